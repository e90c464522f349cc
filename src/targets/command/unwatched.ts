import { watchedPath } from '../../pack/watch/watch.js';
import { isBelow, pathFrom } from '../../pack/tree-paths.js';
import type { World } from '../../lab/world.js';

/** A file of the work tree that shapes the sandbox and is not watched could change with no new trial. */
export function unwatchedWarnings({ declaration: { folder, watched }, furtherFiles }: World): string[] {
  const known = Object.keys(watched).map((name) => pathFrom(folder, watchedPath(folder, name)));
  const root = watchedPath(folder, '/');
  return furtherFiles
    .filter((path) => isBelow(root, path))
    .map((path) => pathFrom(folder, path))
    .filter((name) => !known.includes(name))
    .map((name) => `The launcher uses ${name}, which is not watched and can change unseen. List it in target.watch.`);
}
