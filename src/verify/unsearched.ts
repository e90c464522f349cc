import { posix } from 'node:path';
import { BOUNDARY } from '../format/v1/layout.js';
import { defineRule, type Finding, toFinding } from '../model/finding.js';
import { displayPath } from '../model/text.js';
import { hasGit, indexOf } from '../pack/files/git.js';
import { isWithin, pathFrom } from '../pack/tree-paths.js';
import { workTreeOf } from '../pack/work-tree.js';

export const UNSEARCHED = defineRule(
  'config/folder-unsearched',
  'warning',
  'A folder could not be searched for targets',
  'Make it readable, rename it in UTF-8, or have git ignore it. Where git has a target in it, this is inconclusive.',
);

/** Whether git has a target or a submodule in a folder, or will not say. */
function mayHoldTarget(folder: string): boolean {
  const root = workTreeOf(folder);
  if (root === undefined) return false;
  if (!hasGit(root)) return true;
  return indexOf(root).some(
    ({ path, mode }) =>
      (posix.basename(path) === BOUNDARY || mode === '160000') &&
      isWithin(pathFrom(root, folder), path.normalize('NFC')),
  );
}

export function unsearchedFinding(folder: string): Finding {
  const file = displayPath(folder);
  const [cause, fix] = file.includes('\ufffd')
    ? ['has a name that is not UTF-8', 'Rename it.']
    : ['cannot be read', 'Make it readable.'];
  const place = { rule: UNSEARCHED, file, subject: file };
  const message = `${file} ${cause}, so it was not searched for targets.`;
  return toFinding(
    mayHoldTarget(folder)
      ? { ...place, severity: 'inconclusive', message: `${message} The repository may have one there.`, fix }
      : { ...place, message, fix: `If it holds a target: ${fix} If not, have git ignore it.` },
  );
}
