import type { SrtTarget } from '../../generated/formats.js';
import { commandPaths } from '../../pack/watch/named-paths.js';
import { isRegularFile, watchedPath } from '../../pack/watch/watch.js';
import type { Kind } from '../kind.js';
import { settingsFaults } from '../settings/faults.js';
import { readSettings } from '../settings/file.js';
import { filesNamedIn } from './settings.js';

export function srtKind(target: SrtTarget): Kind {
  return {
    probes: 'sandbox',
    faults: (authority) => settingsFaults(target, authority),
    watches(folder) {
      const path = watchedPath(folder, target.file);
      const named = isRegularFile(path) ? filesNamedIn(readSettings(path).value, watchedPath(folder, '/')) : [];
      return [...commandPaths(target), path, ...named];
    },
    observers: (context) => [
      async () => (await import('../adapter/observer.js')).gateObserver(context),
      async () => (await import('./observer.js')).srtObserver(context, target),
    ],
  };
}
