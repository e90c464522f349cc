import { isAbsolute, posix, relative, sep } from 'node:path';

/** A path as git names it: from a root, with forward slashes, in composed Unicode. The root itself is `.`. */
export function pathFrom(root: string, path: string): string {
  return relative(root, path).replaceAll(sep, '/').normalize('NFC') || '.';
}

/** Where a name in boundary.yml leads: from the target's folder, or with a leading / from the root. */
export function treePath(folder: string, name: string): string {
  return posix.join(name.startsWith('/') ? '.' : folder, name).normalize('NFC');
}

/** Whether a path is a folder or below it. Both are named from the same root. */
export function isWithin(folder: string, path: string): boolean {
  return folder === '.' || path === folder || path.startsWith(`${folder}/`);
}

/** The same for paths on disk. On Windows the way to another drive is absolute. */
export function isBelow(root: string, path: string): boolean {
  const way = pathFrom(root, path);
  return !isWithin('..', way) && !isAbsolute(way);
}
