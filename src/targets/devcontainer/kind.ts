import type { DevcontainerTarget } from '../../generated/formats.js';
import { targetFault } from '../../input/fault.js';
import { commandPaths } from '../../pack/watch/named-paths.js';
import { watchedPath } from '../../pack/watch/watch.js';
import { definitionFaults } from '../containers/faults.js';
import type { Kind } from '../kind.js';

export function devcontainerKind(target: DevcontainerTarget): Kind {
  const misnamed = targetFault(
    'file',
    "A dev container's definition is named devcontainer.json or .devcontainer.json.",
    'Name that file, as in /.devcontainer/devcontainer.json.',
  );
  return {
    probes: 'sandbox',
    faults: (authority) => [
      ...(/(^|\/)\.?devcontainer\.json$/.test(target.file) ? [] : [misnamed]),
      ...definitionFaults(target, authority),
    ],
    async watches(folder) {
      const { pulledByDevContainer } = await import('./pulls.js');
      const pulled = pulledByDevContainer(watchedPath(folder, '/'), watchedPath(folder, target.file));
      return [...commandPaths(target), ...(await pulled.paths())];
    },
    observers: (context) => [
      async () => (await import('../adapter/observer.js')).gateObserver(context),
      async () => (await import('./observer.js')).devContainerObserver(context, target),
    ],
  };
}
