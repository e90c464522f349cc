import { type Dirent, existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { glimpseText } from '../input/decode.js';
import { BoundaryError } from '../model/errors.js';
import type { SubjectForm } from '../model/report.js';
import { byCodeUnit, displayPath } from '../model/text.js';
import { DiskFile } from '../pack/files/folder.js';
import { ARTIFACTS, BOUNDARY, looksLikePack, PACK, PASSPORT, WORK } from '../format/v1/layout.js';

export interface Subject {
  readonly path: string;
  readonly form: SubjectForm;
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
  return has(BOUNDARY) || entries.some(misnamed) || (has(PACK) && has(ARTIFACTS) && existsSync(join(folder, PASSPORT)));
}

/** The targets in and below a folder, in order of path. Links to folders are not followed. */
export function findTargets(root: string): string[] {
  const targets: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    const entries = readdirSync(folder, { withFileTypes: true });
    const target = isTarget(folder, entries);
    if (target) targets.push(folder);
    for (const entry of entries) {
      const own = target && entry.name === PACK;
      const path = join(folder, entry.name);
      if (entry.isDirectory() && !own && isSearched(path)) folders.push(path);
    }
  }
  return targets.sort(byCodeUnit);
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
export function findSubjects(path: string): Subject[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats)
    throw new BoundaryError(
      'usage',
      `${displayPath(path)} does not exist.`,
      'Name a target, a folder of targets, a pack or a bundle.',
    );
  if (stats.isFile()) return [subjectOfFile(path)];
  if (stats.isDirectory() && isPack(path)) return [{ path, form: 'pack' }];
  const targets = stats.isDirectory() ? findTargets(path) : [];
  return targets.length > 0 ? targets.map((folder) => ({ path: folder, form: 'target' })) : [{ path, form: 'none' }];
}
