import { BoundaryError } from '../../model/errors.js';
import type { Observer, TrialContext } from '../observer.js';

export function commandObserver({ declaration }: TrialContext): Promise<Observer> {
  const message = `This release has no command probes for ${declaration.boundary.target.name}.`;
  return Promise.reject(new BoundaryError('usage', message, 'Observe it by other means, and use record.'));
}
