import { join, posix } from 'node:path';
import { allowFrom } from '../../authority/egress.js';
import { differences } from '../../model/differences.js';
import { listed } from '../../model/listed.js';
import { matching } from '../../pack/watch/matching.js';
import { commandPaths } from '../../pack/watch/named-paths.js';
import { watchedDigest, watchedFiles } from '../../pack/watch/watch.js';
import { BUNDLE, PACK, PASSPORT } from '../../format/v1/layout.js';
import { isWithin, treePath } from '../../pack/tree-paths.js';
import { REPLAY_RECORD } from '../replay/record-paths.js';
import type { PlacedShift } from './fields.js';
import { SCRUTINY_REDUCED } from './rules.js';
import type { Side } from './side.js';

type Digests = Readonly<Record<string, string>>;

/** What the patterns that were dropped would match today, and those of them that match nothing any more. */
async function droppedMatches(root: string, before: Side, after: Side): Promise<{ paths: string[]; dead: string[] }> {
  const dropped = (before.boundary.target.watch ?? []).filter(
    (pattern) => before.folder !== after.folder || !after.boundary.target.watch?.includes(pattern),
  );
  const paths: string[] = [];
  let dead = dropped.filter((pattern) => !after.boundary.target.watch?.includes(pattern));
  for (const folder of new Set([before.folder, after.folder])) {
    const { digests, unmatched } = await watchedFiles(join(root, folder), dropped);
    const found = Object.keys(digests).map((name) => treePath(folder, name));
    // From the new folder, only what moved along with the target was meant.
    paths.push(...found.filter((path) => folder === before.folder || isWithin(folder, path)));
    dead = dead.filter((pattern) => unmatched.includes(dropped.indexOf(pattern)));
  }
  return { paths, dead };
}

/** The files that a side's commands and its egress name, which are watched without a pattern. */
function namedFiles(side: Side): string[] {
  const words = commandPaths(side.boundary.target).filter((word) => !word.startsWith('/'));
  return words
    .concat(allowFrom(side.boundary.authority) ?? [])
    .filter((word) => side.file(word))
    .map((word) => treePath(side.folder, word));
}

/** A command may swap one file for another. It may not name fewer, nor hide one behind a wrapper that calls it. */
function namedLosses(before: Side, after: Side, watched: ReadonlySet<string>): string[] {
  const [old, now] = [new Set(namedFiles(before)), new Set(namedFiles(after))];
  const lost = [...old].filter((path) => !watched.has(path) && after.file(`/${path}`));
  if (now.size < old.size) return lost;
  const gained = [...now].filter((path) => !old.has(path)).map((path) => after.file(`/${path}`)?.bytes());
  return lost.filter((path) => gained.some((bytes) => bytes?.includes(posix.basename(path))));
}

/** Compares files, not patterns, so that a target may move and a pattern may be rewritten. */
export async function watchShifts(root: string, before: Side, after: Side, digests: Digests): Promise<PlacedShift[]> {
  const watched = new Set(Object.keys(digests).map((name) => treePath(after.folder, name)));
  const { paths, dead } = await droppedMatches(root, before, after);
  const [old = [], now = []] = [before, after].map(({ boundary }) => boundary.target.watch ?? []);
  const added = now.filter((pattern) => !old.includes(pattern));
  const lost = [
    ...new Set([
      ...paths.filter((path) => !watched.has(path)),
      ...namedLosses(before, after, watched),
      // A file that is gone may have been renamed, so something must be watched in its place.
      ...(dead.length > added.length ? dead : []),
    ]),
  ];
  if (lost.length === 0) return [];
  return [
    {
      subject: 'watched files',
      before: listed(lost),
      after: 'not watched',
      direction: 'looser',
      rule: SCRUTINY_REDUCED,
      at: ['target', 'watch'],
      message: `The base watches ${listed(lost)}, and this no longer does.`,
    },
  ];
}

/** Files that the base watches through a pattern, and that are gone. */
async function deletedFiles(before: Side, after: Side): Promise<string[]> {
  const { watch } = before.boundary.target;
  if (!watch) return [];
  const sealed = [PACK, PASSPORT, BUNDLE, REPLAY_RECORD].map((name) => treePath(before.folder, name));
  return (await matching(before.paths(), before.folder, watch))
    .filter((path) => !sealed.some((place) => isWithin(place, path)))
    .map((path) => `/${path}`)
    .filter((name) => !after.file(name));
}

/** The watched files that are not as they were. A pack also knows those that git does not hold, as in a submodule. */
export async function changedFiles(before: Side, after: Side, digests: Digests): Promise<string[]> {
  const sealed = before.pack?.configuration?.watched;
  if (sealed) return differences(sealed, digests).map(({ path }) => String(path[0]));
  const edited = Object.entries(digests).flatMap(([name, digest]) => {
    const file = before.file(name);
    return file && watchedDigest(file) === digest ? [] : [name];
  });
  return [...edited, ...(before.folder === after.folder ? await deletedFiles(before, after) : [])];
}

export function changedFilesShift(names: readonly string[]): PlacedShift[] {
  if (names.length === 0) return [];
  const shift = { subject: 'watched contents', before: 'as at the base', after: `changed in ${listed(names)}` };
  return [{ ...shift, direction: 'changed', rule: SCRUTINY_REDUCED, at: ['target', 'watch'] }];
}
