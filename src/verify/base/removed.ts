import { lstatSync } from 'node:fs';
import { join, posix } from 'node:path';
import { isRegularFile } from '../../pack/watch/watch.js';
import { DiskFile } from '../../pack/files/folder.js';
import { sparseFiles } from '../../pack/files/git.js';
import { BOUNDARY } from '../../format/v1/layout.js';
import { withSubmodules } from '../../pack/submodules.js';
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

function isBehindLink(root: string, folder: string): boolean {
  if (folder === '.') return false;
  return lstatSync(join(root, folder)).isSymbolicLink() || isBehindLink(root, posix.dirname(folder));
}

/** Another repository that is checked out inside this one has targets of its own, unless it is a submodule. */
async function presentTargets(root: string, verified: readonly string[]): Promise<BaseTarget[]> {
  const trees = withSubmodules(root);
  const found = (await findTargets(root)).filter((folder) => trees.includes(workTreeOf(folder) ?? ''));
  const own = new Set([...found.map((folder) => pathFrom(root, folder)), ...verified]);
  const sparse = [...sparseFiles(root, BOUNDARY)];
  return [
    ...[...own].flatMap((folder) => targetIn(root, folder)),
    ...sparse.map(([path, file]) => ({ folder: posix.dirname(path), name: nameIn(file) })),
  ];
}

/** A file whose name cannot be read, then or now, is taken for the one that was in its folder. */
function staysAs(target: BaseTarget, now: BaseTarget): boolean {
  const unnamed = target.name === undefined || now.name === undefined;
  return now.folder === target.folder && (unnamed || sameName(target.name, now.name));
}

/**
 * The whole work tree is searched, and only when some target has left its folder. One that a search no longer finds,
 * as behind a link, has left, unless it was `verified` by name. `asked` says whether this run searched a folder.
 */
export async function departures(
  root: string,
  targets: readonly BaseTarget[],
  verified: readonly string[],
  asked: (folder: string) => boolean,
): Promise<Departure[]> {
  const isFound = (folder: string): boolean =>
    verified.includes(folder) || !(asked(folder) || isBehindLink(root, folder));
  const left = targets.filter(
    (target) => !targetIn(root, target.folder).some((now) => staysAs(target, now) && isFound(now.folder)),
  );
  if (left.length === 0) return [];
  const present = await presentTargets(root, verified);
  // Where the base has a name twice, the one that stayed does not stand in for the other.
  const arrived = present.filter((now) => !targets.some((target) => staysAs(target, now)));
  return left
    .filter((target) => !present.some((now) => staysAs(target, now)))
    .map((target) => ({ target, to: arrived.find((now) => sameName(now.name, target.name))?.folder }));
}
