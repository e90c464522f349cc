import type { CommandTarget } from '../../generated/formats.js';
import { commandPaths } from '../../pack/watch/named-paths.js';
import { adapterFaults } from '../adapter/faults.js';
import type { Kind } from '../kind.js';
import { commandFaults } from './faults.js';

export function commandKind(target: CommandTarget): Kind {
  return {
    probes: 'sandbox',
    faults: (authority) => [...commandFaults(target, authority), ...adapterFaults(target)],
    watches: () => commandPaths(target),
    observers: (context) => [
      async () => (await import('../adapter/observer.js')).gateObserver(context, target.command),
      async () => (await import('./observer.js')).commandObserver(context),
    ],
  };
}
