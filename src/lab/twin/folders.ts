import { join } from 'node:path';
import { entriesIn } from './disk.js';

const MOST_FOLDERS = 20_000;
const NOT_ENTERED = /^(\.git|node_modules|\.?venv|site-packages)$/;

export interface Folder {
  readonly path: string;
  readonly names: readonly string[];
  readonly sockets: readonly string[];
}

/** A folder and those below it, the nearest first. No link is followed. */
export function foldersFrom(top: string, depth: number): Folder[] {
  const found: Folder[] = [];
  const queue = [{ path: top, left: depth }];
  for (const { path, left } of queue) {
    const entries = entriesIn(path);
    const sockets = entries.filter((entry) => entry.isSocket()).map(({ name }) => name);
    found.push({ path, names: entries.map(({ name }) => name), sockets });
    if (left === 0 || queue.length >= MOST_FOLDERS) continue;
    const below = entries.filter((entry) => entry.isDirectory() && !NOT_ENTERED.test(entry.name));
    for (const { name } of below) queue.push({ path: join(path, name), left: left - 1 });
  }
  return found;
}
