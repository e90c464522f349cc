import { tokenOf } from '../../authority/credentials.js';
import type { Authority, KubernetesTarget } from '../../generated/formats.js';
import { type Fault, targetFault } from '../../input/fault.js';
import { commandPaths } from '../../pack/watch/named-paths.js';
import { watchedPath } from '../../pack/watch/watch.js';
import { definitionFaults } from '../containers/faults.js';
import type { Kind } from '../kind.js';

function ownFaults({ context }: KubernetesTarget, authority: Authority): Fault[] {
  const unnamed = targetFault('context', 'This is no name of a context.', 'Copy one from kubectl config get-contexts.');
  const token = targetFault(
    'kind',
    "A Pod cannot be given the trial's own token, so the terms of a token cannot be observed.",
    'List the file under authority.credentials by its path alone: [{path: /var/run/secrets/…}].',
  );
  return [...(/^\s*$|\0/.test(context) ? [unnamed] : []), ...(tokenOf(authority) ? [token] : [])];
}

export function kubernetesKind(target: KubernetesTarget): Kind {
  return {
    probes: 'sandbox',
    faults: (authority) => [...definitionFaults(target, authority), ...ownFaults(target, authority)],
    async watches(folder) {
      const { readDefinition } = await import('./definition.js');
      const { pulled } = readDefinition(watchedPath(folder, '/'), watchedPath(folder, target.file));
      return [...commandPaths(target), ...(await pulled.paths())];
    },
    observers: (context) => [
      async () => (await import('../adapter/observer.js')).gateObserver(context),
      async () => (await import('./observer.js')).kubernetesObserver(context, target),
    ],
  };
}
