import { BoundaryError } from '../model/errors.js';
import { displayPath } from '../model/text.js';
import { mendsFor } from '../pack/mends.js';
import type { Observer, TrialContext } from './observer.js';

/** The observers of a target. The first that has probes for a case observes it. */
export async function observersFor({ declaration }: TrialContext): Promise<Observer[]> {
  const { target, authority } = declaration.boundary;
  switch (target.kind) {
    case 'synthetic': {
      const { syntheticObserver } = await import('./synthetic/observer.js');
      return [syntheticObserver(target, authority)];
    }
    case 'recorded': {
      const { fix } = mendsFor(displayPath(declaration.folder), target.kind).observe();
      throw new BoundaryError('usage', 'A recorded target is observed elsewhere, so it has no trial.', fix);
    }
  }
}
