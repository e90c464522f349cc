// `scan --write`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BOUNDARY } from '../format/v1/layout.js';
import { entryAt, realPathOf } from '../lab/twin/disk.js';
import { BoundaryError } from '../model/errors.js';
import type { Saved } from '../model/report.js';
import { displayPath } from '../model/text.js';
import { isBelow } from '../pack/tree-paths.js';
import { watchedPath } from '../pack/watch/watch.js';
import { workTreeOf } from '../pack/work-tree.js';
import { readDeclaration } from '../targets/load.js';
import { findTargets } from '../verify/discover.js';
import type { Sandbox } from './find.js';

const FOLDER = '.boundary';

/** Outside git, a target sees nothing above its own folder. */
export function pathFor({ root, name, folder = join(root, FOLDER, name) }: Sandbox): string {
  return workTreeOf(root) === undefined ? join(root, BOUNDARY) : join(folder, BOUNDARY);
}

async function declaredAlready({ root, place, target }: Sandbox): Promise<string | undefined> {
  for (const folder of await findTargets(root)) {
    const { file, service = target.service } = (await readDeclaration(folder)).value?.boundary.target ?? {};
    if (file !== undefined && watchedPath(folder, file) === place.file && service === target.service)
      return join(folder, BOUNDARY);
  }
  return undefined;
}

/** A link of the repository's could lead the file anywhere. */
function requireInside(folder: string, root: string): void {
  const nearest = (path: string): string => (entryAt(path) ? path : nearest(dirname(path)));
  if (isBelow(realPathOf(root) ?? root, realPathOf(nearest(folder)) ?? '/')) return;
  throw new BoundaryError('usage', `${displayPath(folder)} leads out of the repository.`, 'Move that link away.');
}

/** It overwrites nothing, and declares no sandbox twice. */
export async function save(sandbox: Sandbox, text: string): Promise<Saved> {
  const path = (await declaredAlready(sandbox)) ?? pathFor(sandbox);
  const saved = { path: displayPath(path), setup: sandbox.setup ?? [] };
  if (entryAt(path)) return { ...saved, written: false };
  requireInside(dirname(path), sandbox.root);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: 'wx' });
  return { ...saved, written: true };
}
