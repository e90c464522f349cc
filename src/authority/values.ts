// Lists and paths, as several terms read them.
import { posix } from 'node:path';
import type { Fault } from '../input/fault.js';
import { pathText } from '../model/differences.js';
import type { DataPath } from '../model/finding.js';
import { byCodeUnit, quote } from '../model/text.js';

export function sortedSet(items: readonly string[]): string[] {
  return [...new Set(items)].sort(byCodeUnit);
}

/** An empty list is sealed as one that was left out. */
export function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** One spelling for a path, which ends in a slash. */
export function asFolder(path: string): string {
  return posix.normalize(`${path}/`);
}

/** Whether `path` is `folder`, or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  return asFolder(path).startsWith(asFolder(folder));
}

/** `at` starts below `authority`. */
export function faultAt(at: DataPath, message: string, fix: string): Fault {
  return { at: ['authority', ...at], subject: pathText(['authority', ...at]), message, fix };
}

/** The faults of a path as the workload sees it, which starts at / or at a placeholder. */
export function insidePathFaults(at: DataPath, path: string): Fault[] {
  const fault = (what: string, fix: string): Fault[] => [faultAt(at, `${quote(path)} ${what}.`, fix)];
  if (!/^(\/|\{\w+\}(\/|$))/.test(path)) {
    return fault(
      'is not an absolute path',
      'Write it as the workload sees it, from / or a placeholder such as {home}.',
    );
  }
  if (path.split('/').includes('..')) return fault('holds ..', 'Write the path that it leads to.');
  if (/^[/.*]+$/.test(path)) return fault('stands for every file', 'Name the file or folder that is meant.');
  return [];
}
