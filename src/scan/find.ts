// Walks a folder, and has each scanner read the files that may be its definitions.
import { statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { entriesIn, targetAt } from '../lab/twin/disk.js';
import { BoundaryError } from '../model/errors.js';
import { byCodeUnit, displayPath } from '../model/text.js';
import { ignoredByGit, workTreeOf } from '../pack/work-tree.js';
import { writtenText } from '../targets/containers/written.js';
import type { Definition, Remark, Scanner } from '../targets/scanner.js';
import { SCANNERS } from '../targets/scanners.js';
import { isSearched } from '../verify/discover.js';

export interface Sandbox extends Definition {
  /** That of its work tree. */
  readonly root: string;
}

export interface Found {
  readonly sandboxes: readonly Sandbox[];
  readonly remarks: readonly Remark[];
}

const scannersOf = (file: string): Scanner[] => SCANNERS.filter(({ files }) => files.test(file.replaceAll(sep, '/')));

/** A link to a folder is followed only where a tool would look through it, as for .devcontainer. */
function filesBelow(top: string): string[] {
  const [folders, files] = [[top], new Array<string>()];
  for (const folder of folders) {
    for (const entry of entriesIn(folder)) {
      const path = join(folder, entry.name);
      const isFollowed =
        entry.isSymbolicLink() && /^\.\w/.test(entry.name) && !folder.slice(top.length).includes(`${sep}.`);
      if (entry.isDirectory() || (isFollowed && targetAt(path)?.isDirectory())) {
        if (isSearched(path)) folders.push(path);
      } else if (scannersOf(path).length > 0) files.push(path);
    }
  }
  return files.sort(byCodeUnit);
}

async function readFile(file: string, root: string, isNamed: boolean, context?: string): Promise<(Sandbox | Remark)[]> {
  const text = writtenText(file);
  if (text !== undefined) {
    const found: (Definition | Remark)[] = [];
    for (const scanner of scannersOf(file)) found.push(...(await scanner.read({ file, root, text, isNamed, context })));
    return found.map((each) => ('target' in each ? { ...each, root } : each));
  }
  // Much that ends in .yml is data. Only its name can say that such a file is a definition.
  const blocks = isNamed || !/\.ya?ml$/i.test(file) || /compose[^/\\]*$/i.test(file);
  const message = 'This file is too large, is not text, or may not be read.';
  return [{ place: { file, line: 1 }, message, fix: 'If it defines a sandbox, save it as UTF-8.', blocks }];
}

/** What git ignores is mostly installed or built, and is not the team's own. */
function asIgnored(found: Sandbox | Remark): Remark {
  const fix = 'If an agent runs in it, give scan the path of this file.';
  return { place: found.place, message: 'Git ignores this definition.', fix, blocks: false };
}

export async function findDefinitions(path: string, context?: string): Promise<Found> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats)
    throw new BoundaryError('usage', `${displayPath(path)} does not exist.`, "Name a repository, or a sandbox's file.");
  const [top, isNamed] = [resolve(path), !stats.isDirectory()];
  const outsideGit = (isNamed ? dirname(top) : top).replace(/[/\\]\.devcontainer([/\\][^/\\]+)?$/, '');
  const rootOf = (file: string): string => workTreeOf(dirname(file)) ?? outsideGit;
  const all: (Sandbox | Remark)[] = [];
  for (const file of isNamed ? [top] : filesBelow(top))
    all.push(...(await readFile(file, rootOf(file), isNamed, context)));
  const tree = isNamed ? undefined : workTreeOf(top);
  const ignored =
    tree === undefined
      ? new Set()
      : await ignoredByGit(
          tree,
          all.map(({ place }) => place.file),
        );
  const kept = all.map((each) => ('target' in each && ignored.has(each.place.file) ? asIgnored(each) : each));
  const sandboxes = kept.filter((each) => 'target' in each);
  const parts = sandboxes.flatMap((sandbox) => sandbox.parts);
  const isPart = ({ place, target }: Sandbox): boolean =>
    parts.some(({ file, service = target.service }) => file === place.file && service === target.service);
  const remarks = kept.flatMap((each) => ('target' in each ? [] : each));
  return {
    sandboxes: sandboxes.filter((sandbox) => !isPart(sandbox)),
    remarks: remarks.filter(({ place, blocks }) => blocks || !parts.some(({ file }) => file === place.file)),
  };
}
