import type { ComposeTarget } from '../../generated/formats.js';
import { commandPaths } from '../../pack/watch/named-paths.js';
import { watchedPath } from '../../pack/watch/watch.js';
import { definitionFaults } from '../containers/faults.js';
import type { Kind } from '../kind.js';

export function composeKind(target: ComposeTarget): Kind {
  return {
    probes: 'sandbox',
    faults: (authority) => definitionFaults(target, authority),
    async watches(folder) {
      const { pulledByProject } = await import('./pulls.js');
      const pulled = pulledByProject(watchedPath(folder, '/'), watchedPath(folder, target.file), target.service);
      return [...commandPaths(target), ...(await pulled.paths())];
    },
    observers: (context) => [
      async () => (await import('../adapter/observer.js')).gateObserver(context),
      async () => (await import('./observer.js')).composeObserver(context, target),
    ],
  };
}
