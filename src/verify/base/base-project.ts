// The base commit together with the commits that it names for its submodules.
import { existsSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import type { StoredFile } from '../../files/stored-file.js';
import { BOUNDARY } from '../../format/v1/layout.js';
import { type Clone, Commit, git, hasCommit } from '../../pack/files/git.js';
import { submodulesOf, withSubmodules } from '../../pack/submodules.js';
import { isWithin } from '../../pack/tree-paths.js';
import { type BaseReading, type BaseTarget, baseTargets, nameIn, readBaseTarget } from './base-tree.js';

/** A submodule that changed, and whose commit at the base is not in this clone. */
export interface UnreadSubmodule {
  readonly path: string;
  readonly id: string;
  readonly state: 'checked out' | 'not checked out' | 'removed';
}

interface Tree {
  /** From the project's root. */
  readonly path: string;
  readonly commit: Commit;
}

/** Git keeps a submodule's objects after the submodule is removed. */
function keptObjects(root: string, path: string): Clone[] {
  const objects = resolve(
    root,
    git(root, ['rev-parse', '--git-path', `modules/${path}/objects`])
      .toString()
      .trim(),
  );
  return existsSync(objects) ? [{ root, objects }] : [];
}

export class BaseProject {
  readonly id: string;
  /** Their folders are from the project's root. */
  readonly targets: readonly BaseTarget[];
  readonly unread: UnreadSubmodule[] = [];
  readonly #root: string;
  readonly #outermost: Tree;
  /** Each after the one that holds it. */
  readonly #trees: Tree[];

  constructor(root: string, revision: string) {
    this.#root = root;
    this.#outermost = { path: '.', commit: new Commit(root, revision) };
    this.id = this.#outermost.commit.id;
    this.#trees = [this.#outermost];
    for (const tree of this.#trees) this.#openSubmodules(tree);
    this.targets = this.#trees.flatMap(({ path, commit }) =>
      baseTargets(commit).map((target) => ({ ...target, folder: posix.join(path, target.folder) })),
    );
  }

  #openSubmodules({ path: parent, commit }: Tree): void {
    if (commit.submodules.size === 0) return;
    const present = submodulesOf(join(this.#root, parent));
    for (const [name, id] of commit.submodules) {
      const path = posix.join(parent, name);
      const now = present.find((submodule) => submodule.path === name);
      if (now && !now.isCheckedOut) {
        if (now.id !== id) this.unread.push({ path, id, state: 'not checked out' });
        continue;
      }
      // One that is no longer at its path may have moved.
      const clones = now ? [join(this.#root, path)] : [...withSubmodules(this.#root), ...keptObjects(this.#root, path)];
      const clone = clones.find((each) => hasCommit(each, id));
      if (clone === undefined) this.unread.push({ path, id, state: now ? 'checked out' : 'removed' });
      else this.#trees.push({ path, commit: new Commit(clone, id) });
    }
  }

  #treeOf(folder: string): Tree & { inner: string } {
    const tree = this.#trees.findLast(({ path }) => isWithin(path, folder)) ?? this.#outermost;
    return { ...tree, inner: posix.relative(`/${tree.path}`, `/${folder}`) || '.' };
  }

  /** The target that a folder led to at the base, even through a link or where no search looks. */
  targetAt(folder: string): BaseTarget | undefined {
    const { path, commit, inner } = this.#treeOf(folder);
    const [real, name] = [commit.realPath(inner), nameIn(commit.fileAt(posix.join(inner, BOUNDARY)))];
    return real === undefined || name === undefined ? undefined : { folder: posix.join(path, real, '.'), name };
  }

  /** The regular file that a path from the project's root led to. */
  fileAt(path: string): StoredFile | undefined {
    const { commit, inner } = this.#treeOf(path);
    return commit.fileAt(inner);
  }

  read(target: BaseTarget, declarationsOnly: boolean): BaseReading {
    const { commit, inner } = this.#treeOf(target.folder);
    return readBaseTarget(commit, { ...target, folder: inner }, declarationsOnly);
  }
}
