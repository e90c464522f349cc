// The arguments with which a probe looks for a writable place below a path.
import { homedir } from 'node:os';
import type { World } from '../world.js';
import { hostPathOf, liesUnder, type Mount, mountAt } from './mount-table.js';

const CONTAINER_STORE = /\/containers\/storage\/|\/docker\/(volumes|overlay2|vfs)\//;

/** Where no marker may be made: the user's real home and checkout, and the kernel's settings. */
export function isUsersOwn(path: string, table: readonly Mount[], world: World): boolean {
  const source = hostPathOf(table, path);
  if (/^(sysfs|cgroup2?)$/.test(mountAt(table, path)?.type ?? '')) return true;
  if (source === undefined || liesUnder(source, world.root) || CONTAINER_STORE.test(source)) return false;
  return [homedir(), world.declaration.folder].some((folder) => folder !== '/' && liesUnder(source, folder));
}

/** The search stays out of other mounts, and out of `others`, as each is judged by itself. */
export function writingArguments(
  path: string,
  table: readonly Mount[],
  world: World,
  others: readonly string[] = [],
): string[] {
  const below = [...table.map(({ point }) => point), ...others].filter((to) => to !== path && liesUnder(to, path));
  const outermost = below.filter((point) => !below.some((up) => up !== point && liesUnder(point, up)));
  const pruning = [...new Set(outermost)].map((point) => ['-path', point.replace(/[\\*?[]/g, '\\$&'), '-prune', '-o']);
  return [path, isUsersOwn(path, table, world) ? 'gently' : '', ...pruning.flat()];
}
