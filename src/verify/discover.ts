import { type Dirent, existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { glimpseText } from '../input/decode.js';
import { BoundaryError, hasErrorCode } from '../model/errors.js';
import type { SubjectForm } from '../model/report.js';
import { byCodeUnit, displayPath } from '../model/text.js';
import { DiskFile } from '../pack/files/folder.js';
import { ignoredByGit, workTreeOf } from '../pack/work-tree.js';
import { ARTIFACTS, BOUNDARY, looksLikePack, PACK, PASSPORT, WORK } from '../format/v1/layout.js';

export interface Subject {
  readonly path: string;
  readonly form: SubjectForm;
  /** On the first subject of a search: the folders that it could not open. */
  readonly unsearched?: readonly string[];
}

const NEVER_SEARCHED = ['.git', 'node_modules', WORK];

/** Whether targets are looked for in a folder. A workflow may well be called boundary.yml, and is no target. */
export function isSearched(folder: string): boolean {
  return !NEVER_SEARCHED.includes(basename(folder)) && !/(^|[/\\])\.(github|gitea|forgejo)[/\\]workflows$/.test(folder);
}

export function isPack(folder: string): boolean {
  return looksLikePack((path) => existsSync(join(folder, path)));
}

// A folder whose boundary.yml was deleted or misnamed is still a target, so that it fails and does not drop out unseen.
function isTarget(folder: string, entries: readonly Dirent[]): boolean {
  const has = (name: string): boolean => entries.some((entry) => entry.name === name);
  const misnamed = (entry: Dirent): boolean =>
    entry.isFile() &&
    /^boundary\.ya?ml$/i.test(entry.name) &&
    /^(authority|profile):/m.test(startOf(join(folder, entry.name)));
  const declared = entries.some((entry) => entry.name === BOUNDARY && !entry.isDirectory());
  return declared || entries.some(misnamed) || (has(PACK) && has(ARTIFACTS) && existsSync(join(folder, PASSPORT)));
}

export interface Search {
  readonly targets: readonly string[];
  /** Folders that may not be read, or whose name is not UTF-8. */
  readonly unsearched: readonly string[];
}

function walk(root: string): Search {
  const [folders, targets, unsearched] = [[root], new Array<string>(), new Array<string>()];
  for (const folder of folders) {
    let entries: Dirent[];
    let target: boolean;
    try {
      entries = readdirSync(folder, { withFileTypes: true });
      target = isTarget(folder, entries);
    } catch (error) {
      if (folder === root || !hasErrorCode(error, 'EACCES', 'EPERM', 'ENOENT', 'ENAMETOOLONG')) throw error;
      unsearched.push(folder);
      continue;
    }
    if (target) targets.push(folder);
    for (const entry of entries) {
      const own = target && entry.name === PACK;
      const path = join(folder, entry.name);
      if (entry.isDirectory() && !own && isSearched(path)) folders.push(path);
    }
  }
  return { targets: targets.sort(byCodeUnit), unsearched };
}

/** Also those of which git ignores every entry, as it does with `build/*`. */
async function ignoredWhole(tree: string, folders: readonly string[], closed: readonly string[]): Promise<string[]> {
  const isClosed = new Set(closed.map((folder) => resolve(folder)));
  const entriesOf = (folder: string): string[] =>
    isClosed.has(folder) ? [folder] : [BOUNDARY, 'any other name'].map((name) => join(folder, name));
  const ignored = await ignoredByGit(tree, [...new Set([...folders, ...folders.flatMap(entriesOf)])]);
  return folders.filter((folder) => ignored.has(folder) || entriesOf(folder).every((path) => ignored.has(path)));
}

/** Leaves out the folders that git ignores, such as a build's copy of a target, unless just such a place was named. */
async function search(root: string): Promise<Search> {
  const { targets, unsearched } = walk(root);
  const below = [...targets, ...unsearched].filter((folder) => folder !== root).map((folder) => resolve(folder));
  const [outer, ignored] = [workTreeOf(root), new Set<string>()];
  const treesOf = (folder: string): (string | undefined)[] => [outer, workTreeOf(dirname(folder))];
  for (const tree of new Set(below.flatMap(treesOf))) {
    const inTree = below.filter((folder) => treesOf(folder).includes(tree));
    if (tree !== undefined) for (const folder of await ignoredWhole(tree, inTree, unsearched)) ignored.add(folder);
  }
  const isKept = (folder: string): boolean => !ignored.has(resolve(folder));
  const wasNamed = outer !== resolve(root) && !targets.some(isKept);
  return { targets: wasNamed ? targets : targets.filter(isKept), unsearched: unsearched.filter(isKept) };
}

/** The targets in and below a folder, in order of path. Links to folders are not followed. */
export async function findTargets(root: string): Promise<readonly string[]> {
  return (await search(root)).targets;
}

const SNIFFED_BYTES = 4096;

function startOf(path: string): string {
  const range = { start: 0, size: Math.min(statSync(path).size, SNIFFED_BYTES) };
  return glimpseText(new DiskFile(path, { range }).bytes()).trimStart();
}

function subjectOfFile(path: string): Subject {
  if (basename(path) === BOUNDARY) return { path: dirname(path), form: 'target' };
  const start = startOf(path);
  if (/\.zip$/i.test(path) || start.startsWith('PK\u0003\u0004')) return { path, form: 'bundle' };
  if (/\.(jsonl|ndjson)$/i.test(path) || /^\{[^\r\n]*"case_id"/.test(start)) return { path, form: 'viewer' };
  return { path, form: start.startsWith('{') ? 'none' : 'checksums' };
}

/** What there is to verify at a path. Never empty: where there is nothing, that is the subject. */
export async function findSubjects(path: string): Promise<Subject[]> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) {
    const { whyAbsent } = await import('../pack/checkout.js');
    if (whyAbsent(path)) return [{ path, form: 'none' }];
    const fix = 'Name a target, a folder of targets, a pack or a bundle.';
    throw new BoundaryError('usage', `${displayPath(path)} does not exist.`, fix);
  }
  if (stats.isFile()) return [subjectOfFile(path)];
  if (!stats.isDirectory()) return [{ path, form: 'none' }];
  if (isPack(path)) return [{ path, form: 'pack' }];
  const { targets, unsearched } = await search(path);
  const [first = { path, form: 'none' }, ...others] = targets.map((folder): Subject => ({
    path: folder,
    form: 'target',
  }));
  return [unsearched.length > 0 ? { ...first, unsearched } : first, ...others];
}
