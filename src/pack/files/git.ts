import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { posix } from 'node:path';
import { BoundaryError, messageOf } from '../../model/errors.js';
import { quote, shellWord } from '../../model/text.js';
import { addFile } from './folder.js';
import { type FileKind, type Files, IrregularFile, StoredFile } from '../../files/stored-file.js';

const LINK_MODE = '120000';
const MOST_LINKS = 40;
const FETCH = 'Fetch that commit into this clone, or name one that is here.';

/** A work tree's root, or that and another folder of objects for git to read. */
export type Clone = string | { readonly root: string; readonly objects: string };

function runGit(clone: Clone, argv: readonly string[], input = ''): SpawnSyncReturns<Buffer> {
  const [cwd, more] =
    typeof clone === 'string' ? [clone, {}] : [clone.root, { GIT_ALTERNATE_OBJECT_DIRECTORIES: clone.objects }];
  const env = { ...process.env, ...more, GIT_TERMINAL_PROMPT: '0' };
  // A replacement ref would let the clone show another commit under the base's name.
  const options = ['--no-replace-objects', '-c', 'core.fsmonitor=false'];
  return spawnSync('git', [...options, ...argv], { cwd, input, maxBuffer: Infinity, env });
}

function distrust(root: string): BoundaryError {
  const fix = `If you trust it, run: git config --global --add safe.directory ${shellWord(root)}`;
  return new BoundaryError('environment', `git refuses to read ${root}, which belongs to another user.`, fix);
}

/** Why git will not read a clone, if that is because another user owns it. */
export function distrustOf(root: string): BoundaryError | undefined {
  const { status, stderr } = runGit(root, ['rev-parse', '--git-dir']);
  return status && stderr.includes('safe.directory') ? distrust(root) : undefined;
}

/** Whether git is installed, and reads this clone. */
export function hasGit(root: string): boolean {
  return runGit(root, ['rev-parse', '--git-dir']).status === 0;
}

export function hasCommit(clone: Clone, id: string): boolean {
  return runGit(clone, ['cat-file', '-e', `${id}^{commit}`]).status === 0;
}

export function git(clone: Clone, argv: readonly string[], input = ''): Buffer {
  const { error, status, stdout, stderr } = runGit(clone, argv, input);
  if (status === 0) return stdout;
  if (status === null) {
    throw new BoundaryError(
      'environment',
      `git could not run: ${messageOf(error ?? 'it was killed')}.`,
      'Install git.',
    );
  }
  if (stderr.includes('safe.directory')) throw distrust(typeof clone === 'string' ? clone : clone.root);
  const reason = stderr.toString().trim().split('\n')[0] ?? '';
  throw new BoundaryError('environment', `git said ${quote(reason)}.`, FETCH);
}

/** A file of a commit. Its contents are asked of git only if something reads them. */
class Blob extends StoredFile {
  override readonly kind: FileKind;
  readonly id: string;
  contents?: Buffer;
  readonly #root: Clone;

  constructor(root: Clone, id: string, kind: FileKind) {
    super();
    this.#root = root;
    this.id = id;
    this.kind = kind;
  }

  get size(): number {
    return this.bytes().length;
  }

  bytes(): Buffer {
    return (this.contents ??= git(this.#root, ['cat-file', 'blob', this.id]));
  }
}

/** The files of one commit, read through git without a checkout. */
export class Commit {
  readonly id: string;
  /** By path from the repository's root. */
  readonly files: Files;
  /** The commit that each submodule is at, by its path. */
  readonly submodules = new Map<string, string>();
  readonly #root: Clone;

  constructor(root: Clone, revision: string) {
    const resolve = (name: string): string =>
      git(root, ['rev-parse', '--verify', '--end-of-options', name]).toString().trim();
    this.#root = root;
    // In two steps, since a revision such as :/text would take the suffix as part of itself.
    this.id = resolve(`${resolve(revision)}^{commit}`);
    const files = new Map<string, StoredFile>();
    for (const entry of git(root, ['ls-tree', '-r', '-z', '--full-tree', this.id]).toString().split('\0')) {
      const [, mode, type, id, path] = /^(\d+) (\w+) (\w+)\t(.+)$/s.exec(entry) ?? [];
      if (id === undefined || path === undefined) continue;
      if (type === 'commit') this.submodules.set(path.normalize('NFC'), id);
      const kind = mode === LINK_MODE ? 'link' : 'file';
      addFile(files, path, type === 'blob' ? new Blob(root, id, kind) : new IrregularFile('special'));
    }
    this.files = files;
  }

  /** Where a path leads, through any links that stay inside the commit. */
  realPath(path: string, linksLeft = MOST_LINKS): string | undefined {
    const steps = path.split('/');
    for (let count = 1; count <= steps.length && linksLeft > 0; count++) {
      const here = steps.slice(0, count).join('/');
      const file = this.files.get(here);
      if (file?.kind !== 'link') continue;
      const to = file.bytes().toString().normalize('NFC');
      if (posix.isAbsolute(to)) return undefined;
      return this.realPath(posix.join(posix.dirname(here), to, ...steps.slice(count)), linksLeft - 1);
    }
    return path;
  }

  /** The regular file that a path leads to. */
  fileAt(path: string, linksLeft = MOST_LINKS): StoredFile | undefined {
    const file = this.files.get(this.realPath(path, linksLeft) ?? '');
    return file?.kind === 'file' ? file : undefined;
  }

  /** The files below a folder, named from it. */
  filesIn(folder: string): Files {
    const prefix = `${folder}/`;
    const inside = new Map<string, StoredFile>();
    for (const [path, file] of this.files) if (path.startsWith(prefix)) inside.set(path.slice(prefix.length), file);
    return inside;
  }

  /** Reads many files with one run of git. One that git lacks stays unread, and fails when it is asked for. */
  preload(paths: readonly string[]): void {
    const blobs = paths.map((path) => this.files.get(path)).filter((file) => file instanceof Blob);
    if (blobs.length === 0) return;
    const answer = git(this.#root, ['cat-file', '--batch'], blobs.map(({ id }) => `${id}\n`).join(''));
    let offset = 0;
    for (const blob of blobs) {
      const start = answer.indexOf('\n', offset) + 1;
      const size = /^\w+ blob (\d+)\n$/.exec(answer.toString('latin1', offset, start))?.[1];
      offset = size === undefined ? start : start + Number(size) + 1;
      if (size !== undefined) blob.contents = answer.subarray(start, offset - 1);
    }
  }
}

export interface IndexEntry {
  readonly path: string;
  readonly id: string;
  readonly mode: string;
  /** A sparse checkout leaves it out. */
  readonly skipped: boolean;
}

export function indexOf(root: string): IndexEntry[] {
  return git(root, ['ls-files', '-t', '--stage', '-z'])
    .toString()
    .split('\0')
    .flatMap((entry) => {
      const [, tag, mode, id, path] = /^(\S) (\d+) (\w+) 0\t(.+)$/s.exec(entry) ?? [];
      return mode && id && path ? [{ path, id, mode, skipped: tag === 'S' }] : [];
    });
}

/** The files of a name that the index holds and a sparse checkout leaves out, each as a path from the root. */
export function sparseFiles(root: string, name: string): Files {
  const files = new Map<string, StoredFile>();
  for (const { path, id, mode, skipped } of indexOf(root)) {
    if (skipped && mode.startsWith('100') && posix.basename(path) === name) {
      addFile(files, path, new Blob(root, id, 'file'));
    }
  }
  return files;
}

/** The files of a work tree that git has or would keep, from its root. */
export function workTreePaths(root: string): string[] {
  const listed = git(root, ['ls-files', '--cached', '--others', '--exclude-standard', '-z'])
    .toString()
    .normalize('NFC');
  return [...new Set(listed.split('\0'))].filter((path) => path !== '');
}
