import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Problem } from '../../model/finding.js';
import { displayPath, shellWord } from '../../model/text.js';
import { git, indexOf } from '../../pack/files/git.js';
import { isWithin } from '../../pack/tree-paths.js';
import { mayBeSparse } from '../../pack/work-tree.js';
import { declarationsAmong } from './base-tree.js';
import { TARGET_LEFT_OUT } from './rules.js';

/** The targets that a sparse checkout leaves out, though their folder differs from the base's. */
export function leftOutChanges(root: string, base: string, asked: (folder: string) => boolean): Problem[] {
  if (!mayBeSparse(root)) return [];
  const absent = indexOf(root).flatMap(({ path, skipped }) => (skipped && !existsSync(join(root, path)) ? path : []));
  const changed = git(root, ['diff-index', '--cached', '--name-only', '-z', base]).toString().split('\0');
  return declarationsAmong(absent).flatMap((path) => {
    const folder = posix.dirname(path);
    if (!asked(folder) || !changed.some((each) => each !== '' && isWithin(folder, each))) return [];
    const command = `git -C ${shellWord(displayPath(root))} sparse-checkout add ${shellWord(folder)}`;
    return {
      rule: TARGET_LEFT_OUT,
      file: displayPath(join(root, path)),
      subject: folder,
      message: `The target in ${folder} changed, and the sparse checkout leaves it out, so it was not verified.`,
      fix: `Check it out: ${command}`,
      command,
    };
  });
}
