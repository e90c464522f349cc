// The base commit together with the commits that it names for its submodules.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { StoredFile } from '../../files/stored-file.js';
import { BOUNDARY } from '../../format/v1/layout.js';
import { Commit, hasCommit } from '../../pack/files/git.js';
import { gitlinksOf, submodulesOf, withSubmodules } from '../../pack/submodules.js';
import { isWithin } from '../../pack/tree-paths.js';
import { type BaseReading, type BaseTarget, baseTargets, nameIn, readBaseTarget } from './base-tree.js';
import { keptObjects, targetsBetween } from './kept-submodules.js';

/** A submodule that changed, and in which a target could have changed unseen. */
export interface UnreadSubmodule {
  readonly path: string;
  /** The commit at the base. For a new submodule, the one that it has now. */
  readonly id: string;
  readonly state: 'checked out' | 'not checked out' | 'removed';
  /** Set where it is known to hold one. */
  readonly holdsTarget?: boolean;
}

interface Tree {
  /** From the project's root. */
  readonly path: string;
  readonly commit: Commit;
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
    for (const { path, commit } of this.#trees) this.#openSubmodules(path, commit.submodules);
    this.targets = this.#trees.flatMap(({ path, commit }) =>
      baseTargets(commit).map((target) => ({ ...target, folder: posix.join(path, target.folder) })),
    );
  }

  /** `before` has the commit that the base names for each submodule of the work tree at `parent`. */
  #openSubmodules(parent: string, before: ReadonlyMap<string, string>): void {
    const root = join(this.#root, parent);
    // The submodules of one that was removed have no work tree to ask.
    const owner = existsSync(join(root, '.git')) ? root : this.#root;
    const present = owner !== root ? [] : before.size > 0 ? gitlinksOf(root) : submodulesOf(root);
    for (const { path: name, id, isCheckedOut } of present) {
      const [path, old] = [posix.join(parent, name), before.get(name)];
      if (isCheckedOut && old === undefined) this.#openSubmodules(path, new Map());
      if (isCheckedOut || old === id) continue;
      const targets = targetsBetween(root, name, old, id);
      if (targets === 'none') continue;
      this.unread.push({ path, id: old ?? id, state: 'not checked out', holdsTarget: targets === 'some' });
    }
    for (const [name, id] of before) {
      const [path, now] = [posix.join(parent, name), present.find((submodule) => submodule.path === name)];
      if (now && !now.isCheckedOut) continue;
      // One that is no longer at its path may have moved.
      const clones = now ? [join(root, name)] : [...withSubmodules(this.#root), ...keptObjects(owner, name)];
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
