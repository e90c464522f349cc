import { createHash } from 'node:crypto';
import { type Stats, statSync } from 'node:fs';
import { isAbsolute, join, resolve, sep } from 'node:path';
import { hasErrorCode } from '../../model/errors.js';
import { byCodeUnit } from '../../model/text.js';
import { DiskFile } from '../files/folder.js';
import type { StoredFile } from '../../files/stored-file.js';
import { ARTIFACTS, BOUNDARY, PACK, WORK } from '../../format/v1/layout.js';
import { isBelow, pathFrom } from '../tree-paths.js';
import { ignoredByGit, workTreeOf } from '../work-tree.js';
import { splitPattern } from './pattern.js';

export interface Watched {
  /** By name as the pattern would write it: from the target's folder, or with a leading / from the work tree's root. */
  readonly digests: Record<string, string>;
  /** The positions in `target.watch` of patterns that match nothing. */
  readonly unmatched: readonly number[];
}

const SNIFFED_BYTES = 8000;

/** Text is digested with LF line ends, so that a checkout on Windows is no change. As in git, a NUL marks binary. */
export function watchedDigest(file: StoredFile): string {
  const hash = createHash('sha256');
  let binary: boolean | undefined;
  let heldReturn = '';
  for (const chunk of file.chunks()) {
    binary ??= chunk.subarray(0, SNIFFED_BYTES).includes(0);
    if (binary) {
      hash.update(chunk);
      continue;
    }
    const text = (heldReturn + chunk.toString('latin1')).replaceAll('\r\n', '\n');
    heldReturn = text.endsWith('\r') ? '\r' : '';
    hash.update(text.slice(0, text.length - heldReturn.length), 'latin1');
  }
  return hash.update(heldReturn).digest('hex');
}

/** Outside git, the target's own folder is the root. */
function rootOf(folder: string): string {
  return workTreeOf(folder) ?? resolve(folder);
}

export function watchedPath(folder: string, name: string): string {
  return name.startsWith('/') ? join(rootOf(folder), name) : resolve(folder, name);
}

/** A regular file by its name in boundary.yml, if it lies in the work tree. */
export function fileOfTree(folder: string, name: string): StoredFile | undefined {
  const [root, path] = [rootOf(folder), watchedPath(folder, name)];
  const isInTree = isBelow(root, path) || (root === resolve(folder) && !isAbsolute(name));
  return isInTree && isRegularFile(path) ? new DiskFile(path) : undefined;
}

export function isRegularFile(path: string): boolean {
  return statsOf(path)?.isFile() === true;
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    // Most arguments of a command are not paths at all.
    if (hasErrorCode(error, 'ENOTDIR', 'ENAMETOOLONG', 'ELOOP', 'ERR_INVALID_ARG_VALUE')) return undefined;
    throw error;
  }
}

async function expand(pattern: string, from: string): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  const { start, globs } = splitPattern(pattern, (path) => statsOf(resolve(from, path))?.isDirectory() === true);
  const options = { cwd: resolve(from, start), dot: true, absolute: true, ignore: ['**/.git/**', '**/.git'] };
  const found = await glob(globs, options);
  return found.map((path) => resolve(path));
}

/** What sealing writes, of any target: two that watched each other's could never both be fresh. */
function isSealed(path: string): boolean {
  const steps = path.split(sep);
  const isOfTarget = (step: string, index: number): boolean =>
    [PACK, ARTIFACTS, WORK].includes(step) &&
    (step !== ARTIFACTS ||
      /^(evidence-passport\.json|bundle\.zip|replay-record\.json)$/.test(steps[index + 1] ?? '')) &&
    isRegularFile([...steps.slice(0, index), BOUNDARY].join(sep));
  return steps.slice(0, -1).some(isOfTarget);
}

/** What the patterns match, and those of the `named` words that are files of the work tree. */
export async function watchedFiles(
  folder: string,
  patterns: readonly string[],
  named: readonly string[] = [],
): Promise<Watched> {
  if (patterns.length + named.length === 0) return { digests: {}, unmatched: [] };
  const root = rootOf(folder);
  const own = [BOUNDARY, '.gitattributes'].map((name) => resolve(folder, name));
  // Sealing may add to .gitattributes, and boundary.yml is compared by meaning.
  const watchable = async (paths: string[]): Promise<string[]> => {
    const outside = paths.filter((path) => !own.includes(path) && !isSealed(path));
    const ignored = await ignoredByGit(
      root,
      outside.filter((path) => isBelow(root, path)),
    );
    return outside.filter((path) => !ignored.has(path));
  };
  const names = new Map<string, string>();
  const add = (path: string, rooted: boolean): void => {
    names.set(rooted ? `/${pathFrom(root, path)}` : pathFrom(folder, path), path);
  };

  const unmatched: number[] = [];
  for (const [index, pattern] of patterns.entries()) {
    const rooted = pattern.startsWith('/');
    const [from, rest] = rooted ? [root, pattern.replace(/^\/+/, '')] : [resolve(folder), pattern];
    const exact = resolve(from, rest);
    const paths = isRegularFile(exact) && !own.includes(exact) ? [exact] : await watchable(await expand(rest, from));
    if (paths.length === 0) unmatched.push(index);
    for (const path of paths) add(path, rooted);
  }
  const inTree = (word: string): boolean =>
    isBelow(root, resolve(folder, word)) || (root === resolve(folder) && !isAbsolute(word));
  const files = named
    .filter(inTree)
    .map((word) => resolve(folder, word))
    .filter(isRegularFile);
  for (const path of await watchable(files)) add(path, false);

  const sorted = [...names].sort((a, b) => byCodeUnit(a[0], b[0]));
  return {
    digests: Object.fromEntries(sorted.map(([name, path]) => [name, watchedDigest(new DiskFile(path))])),
    unmatched,
  };
}
