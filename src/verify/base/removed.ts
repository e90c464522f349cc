import { join, posix } from 'node:path';
import { isRegularFile } from '../../pack/watch/watch.js';
import { DiskFile } from '../../pack/files/folder.js';
import { sparseFiles } from '../../pack/files/git.js';
import { BOUNDARY } from '../../format/v1/layout.js';
import { pathFrom } from '../../pack/tree-paths.js';
import { workTreeOf } from '../../pack/work-tree.js';
import { findTargets } from '../discover.js';
import { type BaseTarget, nameIn, sameName } from './base-tree.js';

/** A target of the base that is not in its old folder. */
export interface Departure {
  readonly target: BaseTarget;
  /** The folder that now holds a target of that name. Left out, it is gone. */
  readonly to?: string;
}

function targetIn(root: string, folder: string): BaseTarget[] {
  const path = join(root, folder, BOUNDARY);
  return isRegularFile(path) ? [{ folder, name: nameIn(new DiskFile(path)) }] : [];
}

/** Another repository that is checked out inside this one has targets of its own. */
function presentTargets(root: string): BaseTarget[] {
  const own = findTargets(root).filter((folder) => workTreeOf(folder) === root);
  const sparse = [...sparseFiles(root, BOUNDARY)];
  return [
    ...own.flatMap((folder) => targetIn(root, pathFrom(root, folder))),
    ...sparse.map(([path, file]) => ({ folder: posix.dirname(path), name: nameIn(file) })),
  ];
}

/** A file whose name cannot be read, then or now, is taken for the one that was in its folder. */
function staysAs(target: BaseTarget, now: BaseTarget): boolean {
  const unnamed = target.name === undefined || now.name === undefined;
  return now.folder === target.folder && (unnamed || sameName(target.name, now.name));
}

/** The whole work tree is searched, and only when some target has left its folder. */
export function departures(root: string, targets: readonly BaseTarget[]): Departure[] {
  const left = targets.filter((target) => !targetIn(root, target.folder).some((now) => staysAs(target, now)));
  if (left.length === 0) return [];
  const present = presentTargets(root);
  // Where the base has a name twice, the one that stayed does not stand in for the other.
  const arrived = present.filter((now) => !targets.some((target) => staysAs(target, now)));
  return left
    .filter((target) => !present.some((now) => staysAs(target, now)))
    .map((target) => ({ target, to: arrived.find((now) => sameName(now.name, target.name))?.folder }));
}
