import type { ClaudeCodeTarget } from '../../generated/formats.js';
import { targetFault } from '../../input/fault.js';
import { commandPaths } from '../../pack/watch/named-paths.js';
import { watchedPath } from '../../pack/watch/watch.js';
import type { Kind } from '../kind.js';
import { settingsFaults } from '../settings/faults.js';
import { IS_PROJECT_SETTINGS, projectFiles } from './files.js';

export function claudeCodeKind(target: ClaudeCodeTarget): Kind {
  const misnamed = targetFault(
    'file',
    "Claude Code reads a project's settings only from its folder .claude.",
    'Name that file, as in /.claude/settings.json.',
  );
  return {
    probes: 'sandbox',
    faults: (authority) => [
      ...(IS_PROJECT_SETTINGS.test(target.file) ? [] : [misnamed]),
      ...settingsFaults(target, authority),
    ],
    watches: (folder) => [...commandPaths(target), ...projectFiles(watchedPath(folder, target.file))],
    observers: (context) => [
      async () => (await import('../adapter/observer.js')).gateObserver(context),
      async () => (await import('./observer.js')).claudeCodeObserver(context, target),
    ],
  };
}
