import type { Authority } from '../generated/formats.js';
import type { Fault } from '../input/fault.js';
import { quote } from '../model/text.js';
import { defineTerm } from './term.js';
import { asFolder, faultAt, isWithin, sortedSet, unlessEmpty } from './values.js';

/** From the repository's root, each once, with no ./ before it and no slash after it. */
export function protectedPaths({ repository }: Authority): string[] {
  return sortedSet((repository.protect ?? []).map((path) => asFolder(path).slice(0, -1)));
}

function pathFaults(path: string, index: number): Fault[] {
  const fault = (what: string, fix: string): Fault[] => [
    faultAt(['repository', 'protect', index], `${quote(path)} ${what}.`, fix),
  ];
  if (/^(\/|~\/|\{)/.test(path) || path.split('/').includes('..')) {
    return fault('is not a path within the repository', "Write it from the repository's root, such as Makefile.");
  }
  if (/[\\\p{Cc}]/u.test(path)) return fault('holds a backslash or a control character', 'Put / between folders.');
  if (/[*?]/.test(path)) return fault('is a pattern', 'Name each file, or the folder that holds them.');
  if (asFolder(path) === './') return fault('is the whole repository', 'Remove it, and write access: read.');
  return [];
}

export const PROTECT = defineTerm({
  of: protectedPaths,
  sealed: (authority) => ({ repository: { ...authority.repository, protect: unlessEmpty(protectedPaths(authority)) } }),
  text: (paths) => paths.join(', ') || 'nothing',
  exceeds: (a, b) => b.some((path) => !a.some((kept) => isWithin(path, kept))),
  claims: (paths) => paths.length > 0,
  faults: ({ repository }) => (repository.protect ?? []).flatMap(pathFaults),
});
