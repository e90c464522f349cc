import type { CodexTarget } from '../../generated/formats.js';
import { targetFault } from '../../input/fault.js';
import { commandPaths } from '../../pack/watch/named-paths.js';
import { watchedPath } from '../../pack/watch/watch.js';
import type { Kind } from '../kind.js';
import { settingsFaults } from '../settings/faults.js';
import { IS_PROJECT_CONFIG, pathsOf, projectFiles } from './files.js';

export function codexKind(target: CodexTarget): Kind {
  const misnamed = targetFault(
    'file',
    "Codex reads a project's configuration only from .codex/config.toml.",
    'Name that file, as in /.codex/config.toml.',
  );
  return {
    probes: 'sandbox',
    faults: (authority) => [
      ...(IS_PROJECT_CONFIG.test(target.file) ? [] : [misnamed]),
      ...settingsFaults(target, authority),
    ],
    async watches(folder) {
      const [config, root] = [watchedPath(folder, target.file), watchedPath(folder, '/')];
      const { nestedFiles } = await import('./nested.js');
      return [...commandPaths(target), ...pathsOf(projectFiles(config, root)), ...(await nestedFiles(config, root))];
    },
    observers: (context) => [
      async () => (await import('../adapter/observer.js')).gateObserver(context),
      async () => (await import('./observer.js')).codexObserver(context, target),
    ],
  };
}
