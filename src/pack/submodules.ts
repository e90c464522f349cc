import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hasCommit, indexOf } from './files/git.js';
import { pathFrom } from './tree-paths.js';
import { workTreeOf } from './work-tree.js';

export interface Submodule {
  /** From the root of the work tree that has it. */
  readonly path: string;
  /** The commit that the index names. */
  readonly id: string;
  readonly isCheckedOut: boolean;
}

const SUBMODULE_MODE = '160000';

export function submodulesOf(root: string): Submodule[] {
  return existsSync(join(root, '.gitmodules')) ? gitlinksOf(root) : [];
}

/** Also those that no .gitmodules names, such as a clone that was committed by mistake. */
export function gitlinksOf(root: string): Submodule[] {
  return indexOf(root)
    .filter(({ mode }) => mode === SUBMODULE_MODE)
    .map(({ path, id }) => ({ path: path.normalize('NFC'), id, isCheckedOut: existsSync(join(root, path, '.git')) }));
}

/** A work tree's root, and those of its submodules that are checked out, however deep. */
export function withSubmodules(root: string): string[] {
  const present = submodulesOf(root).filter(({ isCheckedOut }) => isCheckedOut);
  return [root, ...present.flatMap(({ path }) => withSubmodules(join(root, path)))];
}

/** A work tree's root, and then each one of which the one before is a submodule. */
function withSuperprojects(root: string): string[] {
  const outer = root === dirname(root) ? undefined : workTreeOf(dirname(root));
  const isSubmodule = outer !== undefined && submodulesOf(outer).some(({ path }) => path === pathFrom(outer, root));
  return isSubmodule ? [root, ...withSuperprojects(outer)] : [root];
}

/**
 * The repository in which a base is meant, for a work tree. A submodule's `origin/main` is not the project's, so that
 * is the outermost one, unless the command was run inside the submodule, or names a commit that only the submodule has.
 */
export function projectOf(root: string, paths: readonly string[], base = ''): string {
  const chain = withSuperprojects(root);
  const outermost = chain.at(-1) ?? root;
  if (outermost === root) return root;
  if (/^[\da-f]{7,64}$/.test(base)) return chain.findLast((each) => hasCommit(each, base)) ?? outermost;
  const named = ['.', ...paths].map(workTreeOf);
  return chain.includes(workTreeOf('.') ?? '') ? (chain.findLast((each) => named.includes(each)) ?? root) : outermost;
}
