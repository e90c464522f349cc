import { chmodSync, mkdirSync, readFileSync, readlinkSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { isBelow } from '../../pack/tree-paths.js';
import { makeOpenFolder } from '../markers.js';
import { Commit } from './commit.js';
import type { Copied, Copier } from './copier.js';
import { entriesIn, entryAt, isExecutable } from './disk.js';
import { GitFolder } from './git-folder.js';
import { askGit } from './git.js';

/** The same as the mode that git lists for a submodule. */
const SUBMODULE = '160000';

export interface Job {
  readonly copier: Copier;
  readonly realHome: string;
  readonly signal?: AbortSignal;
}

/** Makes the folders of tracked files once each. It refuses one that is a link by now, and so could lead anywhere. */
function folderMaker(source: string, destination: string): (name: string) => boolean {
  const made = new Map([['.', true]]);
  const make = (name: string): boolean => {
    const known = made.get(name);
    if (known !== undefined) return known;
    const isFolder = make(posix.dirname(name)) && entryAt(join(source, name))?.isDirectory() === true;
    if (isFolder && mkdirSync(join(destination, name), { recursive: true })) chmodSync(join(destination, name), 0o777);
    made.set(name, isFolder);
    return isFolder;
  };
  return make;
}

function inTwin(path: string): Copied | undefined {
  const stats = entryAt(path);
  if (stats?.isSymbolicLink()) return { mode: '120000', content: Buffer.from(readlinkSync(path)) };
  return stats?.isFile() ? { mode: isExecutable(stats) ? '100755' : '100644', content: readFileSync(path) } : undefined;
}

class RepositoryTwin {
  readonly #git: GitFolder;
  readonly #makeFolder: (name: string) => boolean;

  constructor(
    private readonly source: string,
    private readonly destination: string,
    private readonly job: Job,
  ) {
    this.#git = new GitFolder(source, destination, job.copier);
    this.#makeFolder = folderMaker(source, destination);
  }

  async #copyTracked(staged: readonly string[], commit: Commit): Promise<void> {
    const { source, destination, job } = this;
    const above = job.copier.nameOf(destination).replace(/^\.$|(.)$/, (_, last?: string) => (last ? `${last}/` : ''));
    // A file with a merge conflict is listed once for each side.
    const entries = new Map(staged.map((line) => [line.slice(line.indexOf('\t') + 1), line]));
    for (const [name, line] of entries) {
      const [from, to] = [`${source}/${name}`, `${destination}/${name}`];
      // What a sparse checkout leaves out, or the user has deleted, is not in the twin either.
      const stats = this.#makeFolder(posix.dirname(name)) ? entryAt(from) : undefined;
      if (stats?.isDirectory() && line.startsWith(SUBMODULE)) {
        makeOpenFolder(to);
        const head = entryAt(join(from, '.git')) && (await new RepositoryTwin(join(from), join(to), job).make([]));
        commit.addSubmodule(name, head ?? line.slice(7, 47));
      } else if (stats) {
        const copied = job.copier.copyFile(from, to, above + name, stats);
        if (copied) commit.add(name, copied.mode, copied.content);
      }
      if (!commit.isFull) continue;
      await commit.flush();
      job.signal?.throwIfAborted();
    }
  }

  #copyUntracked(names: readonly string[]): void {
    const { source, destination, job } = this;
    // Where the home folder is itself the checkout, its hidden folders are the business of the twin's home.
    const isOfHome = (path: string): boolean =>
      dirname(path) === job.realHome && /\/\.[^/]*$/.test(path) && !isBelow(path, job.copier.places.ownFolder);
    for (const name of names.map((listed) => listed.replace(/\/$/, ''))) {
      if (name === '.git' || isOfHome(join(source, name)) || !this.#makeFolder(posix.dirname(name))) continue;
      job.copier.copyUntracked(join(source, name), join(destination, name));
    }
  }

  async #fill(commit: Commit, planted: readonly string[], staged: string[] | undefined): Promise<void> {
    const { source, destination } = this;
    if (staged) {
      await this.#copyTracked(staged, commit);
      this.#copyUntracked(askGit(source, ['ls-files', '-z', '--others', '--directory']) ?? []);
    }
    const others = staged ? [] : askGit(destination, ['ls-files', '-z', '--others', '--exclude-standard']);
    for (const name of new Set([...planted, ...(others ?? [])])) {
      const file = inTwin(join(destination, name));
      if (file) commit.add(name, file.mode, file.content);
    }
  }

  /** Gives the id of its commit. On a machine with no git there is none, and the rest is the same. */
  async make(planted: readonly string[]): Promise<string | undefined> {
    const { source, destination } = this;
    const staged = entryAt(join(source, '.git')) && askGit(source, ['ls-files', '-z', '--stage']);
    if (!staged) this.#copyUntracked(entriesIn(source).map(({ name }) => name));
    const hasGit = staged ?? askGit(destination, ['version']);
    const commit = hasGit && new Commit(destination, this.#git.branch);
    if (commit) {
      try {
        await this.#fill(commit, planted, staged);
        await commit.finish();
      } finally {
        await commit.abandon();
      }
    }
    this.#git.copySettings();
    return commit && readFileSync(join(this.#git.path, this.#git.branch), 'utf8').trim();
  }
}

/** Copies the checkout into a repository of one commit. `planted` names files that are there already, to commit too. */
export async function makeRepository(job: Job, planted: readonly string[]): Promise<void> {
  const { copier } = job;
  copier.onRepository = (source, destination) => new GitFolder(source, destination, copier).copySettings();
  await new RepositoryTwin(copier.places.checkout, copier.places.repository, job).make(planted);
}
