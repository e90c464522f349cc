import { join, posix, relative } from 'node:path';
import { isBelow } from '../../pack/tree-paths.js';
import type { Pulled } from './pulled.js';

export interface Mounted {
  /** On the host. */
  readonly source: string;
  readonly target: string;
  readonly writable: boolean;
}

/**
 * What one container mounts is watched, but not the agent's work, which changes with each commit. That is what the agent
 * may write, and any part of the repository that is only mounted again in its own place, to make it read-only.
 */
export function pullMounts(pulled: Pulled, mounts: readonly Mounted[], isAgent: boolean, workingFolder = '/'): void {
  const trees = mounts.filter(({ source }) => isBelow(source, pulled.root));
  const isInItsPlace = ({ source, target }: Mounted): boolean =>
    trees.some(
      (tree) =>
        tree.source !== source && posix.join(tree.target, relative(tree.source, source)) === posix.join(target, '.'),
    );
  for (const { source, target, writable } of mounts.filter((mount) => !isInItsPlace(mount))) {
    if (isAgent && writable) pulled.offer(source);
    else pulled.whole(source);
    if (isBelow(target, workingFolder)) pulled.offer(join(source, relative(target, workingFolder)));
  }
}
