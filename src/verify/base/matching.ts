import { resolve } from 'node:path';
import type { FileSystemAdapter } from 'tinyglobby';
import { isWithin, pathFrom, treePath } from '../../pack/tree-paths.js';

/** Those of some paths that a target's watch patterns match. The library that matches them on disk is shown the list. */
export async function matching(
  paths: readonly string[],
  folder: string,
  patterns: readonly string[],
): Promise<string[]> {
  const { escapePath, globSync } = await import('tinyglobby');
  const root = resolve('/base');
  // The folder that it starts in lists all that is below it, so it has no other to open.
  const filesBelow = (start: string): { name: string; isFile: () => boolean }[] =>
    paths
      .filter((path) => isWithin(pathFrom(root, start), path))
      .map((path) => ({ name: pathFrom(start, resolve(root, path)), isFile: () => true }));
  const fs = { readdirSync: filesBelow } as unknown as FileSystemAdapter;
  const fromRoot = patterns.map((pattern) => treePath(escapePath(folder), pattern));
  return globSync(fromRoot, { cwd: root, dot: true, fs });
}
