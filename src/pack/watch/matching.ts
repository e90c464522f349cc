import { posix } from 'node:path';
import { isWithin, treePath } from '../tree-paths.js';
import { splitPattern } from './pattern.js';

/** Those of a tree's files that a target's watch patterns match. It must agree with `watchedFiles`, which reads a disk. */
export async function matching(
  paths: readonly string[],
  folder: string,
  patterns: readonly string[],
): Promise<string[]> {
  const { default: picomatch } = await import('picomatch');
  const matchers = patterns.map((pattern): ((path: string) => boolean) => {
    // A file's own name is no pattern, even if it reads like one, as pages/[id].ts does.
    const exact = treePath(folder, pattern).replace(/\/$/, '');
    if (paths.includes(exact)) return (path) => path === exact;
    const from = pattern.startsWith('/') ? '.' : folder;
    const isFolder = (name: string): boolean => {
      const prefix = `${posix.join(from, name)}/`;
      return paths.some((path) => path.startsWith(prefix));
    };
    const { start: leading, globs } = splitPattern(pattern.replace(/^\/+/, '').normalize('NFC'), isFolder);
    // A pattern that only excludes matches nothing. `!(a)` is another thing: any name but a.
    if (globs.some((glob) => /^!(?!\()/.test(glob))) return () => false;
    const start = posix.join(from, leading, '.');
    const isMatch = picomatch(globs.map(withFilesBelow), { dot: true, posix: true });
    // From above the tree, the way down into it has names that git does not know. Only a wildcard can match those.
    if (isWithin('..', start)) return (path) => isMatch(posix.join(start.replaceAll('..', 'unknown'), path));
    return (path) => isWithin(start, path) && isMatch(start === '.' ? path : path.slice(start.length + 1));
  });
  return paths.filter((path) => matchers.some((matches) => matches(path)));
}

/** A pattern that names a folder matches all that is in it, unless it ends with a star. */
function withFilesBelow(glob: string): string {
  const name = glob.replace(/\/$/, '');
  return name.endsWith('*') ? name : `${name}/**`;
}
