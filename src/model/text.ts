import { relative, resolve, sep } from 'node:path';

// Control characters, line and paragraph separators, and the marks that reorder text.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;

/** One line that cannot move a cursor, reorder text, or start a workflow command in a CI log. */
export function printable(text: string): string {
  return text
    .replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replace(/^(\s*):(?=:)/, '$1\\u003a')
    .replace(/##\[/g, '##\\u005b');
}

/** The lines of a text that a person wrote, for a report that shows each on a line of its own. */
export function linesOf(text: string): string[] {
  return text.replace(/[\r\n]+$/, '').split(/\r?\n/);
}

export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** A value as a message shows it. */
export function quote(value: unknown): string {
  return value === undefined ? 'nothing' : shorten(JSON.stringify(value), 120);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Orders by UTF-16 code unit, which no locale changes. */
export function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** A path as findings show it: from the working directory when it is below that, with forward slashes. */
export function displayPath(path: string): string {
  const fromHere = relative('.', path);
  const shown = fromHere === '..' || fromHere.startsWith(`..${sep}`) ? resolve(path) : fromHere;
  return shown.replaceAll(sep, '/') || '.';
}

export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** A command of the product on a path, safe to paste into a POSIX shell. */
export function commandLine(command: string, path: string, ...flags: string[]): string {
  const operand = path.startsWith('-') ? `./${path}` : path;
  return ['boundary-passport', command, ...[operand, ...flags].map(shellWord)].join(' ');
}
