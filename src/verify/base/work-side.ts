import type { Declaration } from '../../declaration/declaration.js';
import { isRegularFile, watchedPath } from '../../pack/watch/watch.js';
import { DiskFile } from '../../pack/files/folder.js';
import { workTreePaths } from '../../pack/files/git.js';
import { pathFrom } from '../../pack/tree-paths.js';
import { openSubject } from '../open.js';
import type { Side } from './side.js';

/** A target as it is in the work tree. Undefined where its declaration cannot be used, which verify has reported. */
export async function workSide(
  root: string,
  path: string,
): Promise<{ after: Side; declaration: Declaration } | undefined> {
  const { declaration, evidence } = await openSubject({ path, form: 'target' }, new Date());
  if (!declaration) return undefined;
  const after: Side = {
    folder: pathFrom(root, path),
    boundary: declaration.boundary,
    profiles: declaration.profiles.map(({ profile }) => profile),
    pack: evidence?.pack,
    paths: () => workTreePaths(root),
    file(name) {
      const file = watchedPath(path, name);
      return isRegularFile(file) ? new DiskFile(file) : undefined;
    },
  };
  return { after, declaration };
}
