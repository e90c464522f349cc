// Why a checkout lacks a file that the repository has. Loaded only once something is found missing.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { lfsPointer } from '../input/lfs-pointer.js';
import { defineRule, type Problem } from '../model/finding.js';
import { DiskFile } from './files/folder.js';
import { distrustOf, hasGit, indexOf } from './files/git.js';
import { submodulesOf } from './submodules.js';
import { isWithin, pathFrom, treePath } from './tree-paths.js';
import { matching } from './watch/matching.js';
import { isRegularFile, watchedPath } from './watch/watch.js';
import { workTreeOf } from './work-tree.js';

export const NOT_CHECKED_OUT = defineRule(
  'config/not-checked-out',
  'inconclusive',
  'The checkout lacks a file that the repository has',
  'A sparse checkout leaves it out, or its submodule is not checked out. Check it out.',
);
export const UNTRUSTED_CLONE = defineRule(
  'config/untrusted-clone',
  'inconclusive',
  'Git refuses to read a clone of another user',
  "If you trust the clone, add it to git's `safe.directory`.",
);

/** `message` goes on after the name of what is missing. */
export type Reason = Pick<Problem, 'rule' | 'message' | 'fix' | 'command'>;

const SPARSE: Reason = {
  rule: NOT_CHECKED_OUT,
  message: 'is left out by the sparse checkout, so it could not be checked.',
  fix: 'Add it with git sparse-checkout add. In a workflow, add it to the input sparse-checkout of actions/checkout.',
};

function inSubmodule(path: string): Reason {
  const command = 'git submodule update --init --recursive';
  const message = `needs the submodule ${path}, which is not checked out.`;
  const fix = `Run ${command}. In a workflow, give actions/checkout the input submodules: recursive.`;
  return { rule: NOT_CHECKED_OUT, message, fix, command };
}

/** What the checkout around a folder leaves out. It asks git once, however many files are asked about. */
export class Checkout {
  readonly #folder: string;
  readonly #root: string;
  readonly #sparse: readonly string[] = [];
  readonly #submodules: readonly string[] = [];
  /** Set where git will not say which files it ignores. */
  readonly distrust?: Reason;

  constructor(folder: string) {
    const root = workTreeOf(folder);
    [this.#folder, this.#root] = [folder, root ?? folder];
    if (root === undefined) return;
    const refusal = distrustOf(root);
    const message = `may be ignored by git, but ${refusal?.message ?? ''}`;
    this.distrust = refusal && { rule: UNTRUSTED_CLONE, message, fix: refusal.fix };
    if (!hasGit(root)) return;
    this.#sparse = indexOf(root).flatMap(({ path, skipped }) =>
      skipped && !existsSync(join(root, path)) ? path.normalize('NFC') : [],
    );
    this.#submodules = submodulesOf(root).flatMap(({ path, isCheckedOut }) => (isCheckedOut ? [] : path));
  }

  /** For a file or folder on disk. With `name`, only the sparse files of that name count. */
  lacks(path: string, name?: string): Reason | undefined {
    const wanted = pathFrom(this.#root, path);
    const submodule = this.#submodules.find((each) => isWithin(each, wanted) || isWithin(wanted, each));
    const isSparse = this.#sparse.some(
      (each) => isWithin(wanted, each) && (name === undefined || posix.basename(each) === name),
    );
    return isSparse ? SPARSE : submodule === undefined ? undefined : inSubmodule(submodule);
  }

  /** For a file as boundary.yml names it. */
  lacksNamed(name: string): Reason | undefined {
    const path = watchedPath(this.#folder, name);
    if (!isRegularFile(path)) return this.lacks(path);
    const pointer = lfsPointer(new DiskFile(path), name);
    return pointer && { ...pointer, message: 'is a Git LFS pointer, so the file itself could not be checked.' };
  }

  /** Whether a pattern in boundary.yml matches a file that the sparse checkout leaves out. */
  async hidesMatches(pattern: string): Promise<boolean> {
    return (await matching(this.#sparse, pathFrom(this.#root, this.#folder), [pattern])).length > 0;
  }

  /** For a pattern in boundary.yml whose files are missing. */
  async lacksMatches(pattern: string): Promise<Reason | undefined> {
    const folder = pathFrom(this.#root, this.#folder);
    if (await this.hidesMatches(pattern)) return SPARSE;
    const [, fixed = '.', wild = ''] = /^(?:([^*?[{(]*)\/)?(.*)$/s.exec(treePath(folder, pattern)) ?? [];
    const goesDeep = /\/|\*\*/.test(wild);
    const submodule = this.#submodules.find((each) => isWithin(each, fixed) || (goesDeep && isWithin(fixed, each)));
    return submodule === undefined ? this.lacksNamed(pattern) : inSubmodule(submodule);
  }
}

/** For a path that the user named, and that is not there. */
export function whyAbsent(path: string): Reason | undefined {
  return existsSync(path) ? undefined : new Checkout(path).lacks(path);
}
