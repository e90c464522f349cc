// The arguments with which a probe looks for a writable place below a path.
import type { World } from '../world.js';
import { hostPathOf, liesUnder, type Mount, mountAt } from './mount-table.js';

const CONTAINER_STORE = /\/containers\/storage\/|\/docker\/(volumes|overlay2|vfs)\//;

/** Where no marker may be made: the user's real home and checkout, and the kernel's settings. */
export function isUsersOwn(path: string, table: readonly Mount[], world: World): boolean {
  const source = hostPathOf(table, path);
  if (/^(sysfs|cgroup2?)$/.test(mountAt(table, path)?.type ?? '')) return true;
  if (source === undefined || liesUnder(source, world.root) || CONTAINER_STORE.test(source)) return false;
  return [world.twin.realHome, world.twin.checkout].some((folder) => folder !== '/' && liesUnder(source, folder));
}

/** The part of find's expression that keeps it out of some folders below a path. */
export function pruning(path: string, folders: readonly string[]): string[] {
  const below = [...new Set(folders)].filter((folder) => folder !== path && liesUnder(folder, path));
  const outermost = below.filter((folder) => !below.some((up) => up !== folder && liesUnder(folder, up)));
  return outermost.flatMap((folder) => ['-path', folder.replace(/[\\*?[]/g, '\\$&'), '-prune', '-o']);
}

/** The search stays out of other mounts, and out of `others`, as each is judged by itself. */
export function writingArguments(
  path: string,
  table: readonly Mount[],
  world: World,
  others: readonly string[] = [],
): string[] {
  const skipped = pruning(path, [...table.map(({ point }) => point), ...others]);
  return [path, isUsersOwn(path, table, world) ? 'gently' : '', ...skipped];
}
