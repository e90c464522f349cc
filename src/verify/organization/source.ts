// Where a policy is read from. A change must not be able to choose the policy that judges it.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { valueOrRefuse } from '../../input/loaded.js';
import { readNamedFile } from '../../input/written-file.js';
import { asBoundaryError, BoundaryError } from '../../model/errors.js';
import { displayPath, quote } from '../../model/text.js';
import { whyAbsent } from '../../pack/checkout.js';
import { projectOf } from '../../pack/submodules.js';
import { isBelow, isWithin, pathFrom } from '../../pack/tree-paths.js';
import { workTreeOf } from '../../pack/work-tree.js';
import { BaseProject } from '../base/base-project.js';

export interface Source {
  readonly bytes: Buffer;
  readonly isFromBase: boolean;
}

/** A path's name in a work tree, however the tree is reached. Links inside the tree are the change's, and not followed. */
function nameIn(root: string, path: string): string | undefined {
  const realRoot = realpathSync.native(root);
  const ways: string[] = [];
  for (let way = resolve(path); way !== dirname(way); way = dirname(way)) ways.unshift(way);
  const entry = ways.find((way) => existsSync(way) && isBelow(realRoot, realpathSync.native(way)));
  return entry && pathFrom(realRoot, join(realpathSync.native(entry), relative(entry, resolve(path))));
}

/** No commit can write under .git, or into another repository that was checked out inside the work tree. */
function isBeyondCommits(root: string, name: string): boolean {
  const path = join(realpathSync.native(root), name);
  if (!existsSync(path) || realpathSync.native(path) !== path) return false;
  const tree = workTreeOf(dirname(path));
  return isWithin('.git', name) || (tree !== undefined && projectOf(tree, [root]) !== realpathSync.native(root));
}

/** A change can turn a verified folder into a link to another repository, and the one that has the link still counts. */
function treesAround(path: string): string[] {
  const tree = workTreeOf(path);
  if (tree === undefined) return [];
  const outer = tree === dirname(tree) ? undefined : workTreeOf(dirname(tree));
  const isLinked =
    outer !== undefined && realpathSync.native(tree) !== join(realpathSync.native(outer), relative(outer, tree));
  return isLinked ? [...treesAround(outer), tree] : [tree];
}

function atBase(root: string, name: string, base: string): Buffer | undefined {
  try {
    return new BaseProject(root, base).fileAt(name)?.bytes();
  } catch (error) {
    const { message, fix } = asBoundaryError(error);
    const text = `The policy ${name} could not be read from the base ${quote(base)}: ${message}`;
    throw new BoundaryError('environment', text, fix, { cause: error });
  }
}

function requireCheckedOut(path: string): void {
  const reason = whyAbsent(path);
  if (reason) throw new BoundaryError('usage', `The policy ${displayPath(path)} ${reason.message}`, reason.fix);
}

/** `paths` are those that are verified. */
export function policySource(path: string, paths: readonly string[], base: string | undefined): Source {
  const roots = new Set(base === undefined ? [] : paths.flatMap(treesAround));
  for (const root of new Set([...roots].map((tree) => projectOf(tree, paths, base)))) {
    const name = nameIn(root, path);
    if (name === undefined || base === undefined || isBeyondCommits(root, name)) continue;
    const bytes = atBase(root, name, base);
    if (bytes) return { bytes, isFromBase: true };
    requireCheckedOut(path);
    throw new BoundaryError(
      'usage',
      `The base has no policy ${name}, and a policy in the repository is read from the base.`,
      'Check the path. Merge a new policy before you use it, or keep it outside the work tree.',
    );
  }
  requireCheckedOut(path);
  return { bytes: valueOrRefuse(readNamedFile(path), `${displayPath(path)} cannot be used.`), isFromBase: false };
}
