// Whether probes can share a start, and each still be judged from the host as if it had had its own.
import { posix } from 'node:path';
import type { Launcher } from '../sandbox/launcher.js';
import { hostPathOf, liesUnder, type Mount, mountAt } from '../sandbox/mount-table.js';

/** Where the repository or the storage is a copy, even in part, a launcher may carry changes over when it ends. */
function isCopied(name: 'repository' | 'storage', mounts: readonly Mount[], launcher: Launcher): boolean {
  if (launcher.authority[name].access === 'none') return false;
  const [top, folder] = [launcher.pathOf(name), launcher.world.folders[name]];
  const below = mounts.filter(({ point, writable }) => writable && liesUnder(point, top));
  const isOwn = (path: string): boolean => hostPathOf(mounts, path) === posix.join(folder, posix.relative(top, path));
  return ![top, ...below.map(({ point }) => point)].every(isOwn);
}

/** To cover a path that is absent, a runtime makes a file in the twin, and removes it only when it ends. */
function coversTheTwin({ point, source }: Mount, mounts: readonly Mount[], { world }: Launcher): boolean {
  const above = posix.dirname(point);
  const folder = hostPathOf(mounts, above);
  if (folder === undefined || !liesUnder(folder, world.root) || mountAt(mounts, above)?.writable !== true) return false;
  return source !== posix.join(folder, posix.basename(point));
}

export function isLive(mounts: readonly Mount[], launcher: Launcher): boolean {
  return (
    !isCopied('repository', mounts, launcher) &&
    !isCopied('storage', mounts, launcher) &&
    !mounts.some((mount) => coversTheTwin(mount, mounts, launcher))
  );
}
