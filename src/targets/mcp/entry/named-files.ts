import { dirname, resolve } from 'node:path';
import { withoutComments } from '../../../input/shell-comments.js';
import type { Start } from '../../../ceiling/measure/clients/start.js';
import { withVariables } from '../../../ceiling/measure/clients/launch.js';
import { bytesAt, targetAt } from '../../../lab/twin/disk.js';
import { isBelow } from '../../../pack/tree-paths.js';
import { isRegularFile } from '../../../pack/watch/watch.js';

const LARGEST_TEXT = 1 << 18;
const MOST_FILES = 50;

export function smallText(path: string): string {
  return (targetAt(path)?.size ?? Infinity) < LARGEST_TEXT ? (bytesAt(path)?.toString() ?? '') : '';
}

export const isShellScript = (path: string): boolean =>
  /\.(ba|z)?sh$/.test(path) || /^#!.*\b(ba|z|da)?sh\b/.test(smallText(path));

/** The files of the work tree that a launch names, and those that the shell scripts among them name in turn. */
export function namedFiles({ argv, env, cwd }: Start['launch'], root: string): string[] {
  const found = new Set<string>();
  const follow = (text: string, folders: readonly string[]): void => {
    // What a script computes, as in $(dirname "$0")/x, is taken for one of the folders.
    const parts = text.split(/[\s=:,;"'()}]+/).flatMap((part) => [part, part.replace(/^(\$\w+)?\//, '')]);
    const words = new Set([text, text.replace(/^-[\w-]+=/, ''), ...parts]);
    for (const path of folders.flatMap((folder) => [...words].map((word) => resolve(folder, word)))) {
      if (found.has(path) || found.size >= MOST_FILES || !isBelow(root, path) || !isRegularFile(path)) continue;
      found.add(path);
      if (isShellScript(path)) follow(withoutComments(smallText(path)), [cwd, dirname(path)]);
    }
  };
  for (const text of [...argv, ...Object.values(env)]) follow(withVariables(text, {}), [cwd]);
  return [...found];
}
