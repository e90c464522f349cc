import { BoundaryError } from '../../model/errors.js';
import type { Observer, TrialContext } from '../observer.js';

export function gateObserver({ declaration }: TrialContext): Promise<Observer> {
  const message = `This release has no gate probes for ${declaration.boundary.target.name}.`;
  return Promise.reject(new BoundaryError('usage', message, 'Observe it by other means, and use record.'));
}
