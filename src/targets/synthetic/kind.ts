import type { SyntheticTarget } from '../../generated/formats.js';
import { targetFault } from '../../input/fault.js';
import { commandPaths } from '../../pack/watch/named-paths.js';
import type { Kind } from '../kind.js';

const NOT_A_SIMULATION = targetFault(
  'classification',
  'A synthetic target is always a simulation.',
  'Write simulation.',
);

export function syntheticKind(target: SyntheticTarget): Kind {
  return {
    probes: 'synthetic',
    faults: () => (target.classification === 'simulation' ? [] : [NOT_A_SIMULATION]),
    watches: () => commandPaths(target),
    observers: ({ declaration }) => [
      async () => (await import('./observer.js')).syntheticObserver(target, declaration.boundary.authority),
    ],
  };
}
