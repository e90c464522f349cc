// What a launcher says, read for the names in it. A file that it only mounts is not opened.
import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { withoutComments } from '../input/shell-comments.js';
import { hasErrorCode } from '../model/errors.js';
import { hostText } from './markers.js';

const LARGEST_SCRIPT = 1 << 18;
const MOST_FURTHER_FILES = 50;

const SUBSTITUTION = String.raw`\$\((?:[^()\n]|\([^()\n]*\))*\)`;
/** A shell word, with its quotes and any $(...) in it. */
const WORD = String.raw`(?:${SUBSTITUTION}|"(?:${SUBSTITUTION}|\$(?!\()|[^"$\n])*"|[^\s;&|<>()"])+`;
const COMMAND_START = String.raw`(?:^|[;&|({]|\b(?:then|do|else|if)\s)[ \t]*`;
const SOURCED = new RegExp(String.raw`${COMMAND_START}(?:\.|source)[ \t]+(${WORD})`, 'gm');
const CALLED = new RegExp(String.raw`${COMMAND_START}(?:exec[ \t]+)?(?:(?:ba|da)?sh[ \t]+)?(${WORD})`, 'gm');
const VARIABLES_FILE = new RegExp(String.raw`--env-file[= \t]+(${WORD})`, 'g');
const ASSIGNED = new RegExp(String.raw`^[ \t]*(?:export |readonly |local )?(\w+)=(${WORD})`, 'gm');
/** The launcher gets the marker home, so what it reads there is not the user's. */
const IN_HOME = /^(~|\$\{?HOME\b|\{\w+\})/;

function scriptAt(path: string): string {
  try {
    const text = statSync(path).size < LARGEST_SCRIPT ? hostText(path) : undefined;
    return text === undefined || text.includes('\0') ? '' : text;
  } catch (error) {
    // Most words of a command are no files.
    if (hasErrorCode(error, 'ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'EACCES', 'ELOOP')) return '';
    throw error;
  }
}

function scriptsAmong(argv: readonly string[], folder: string): string[] {
  return argv
    .filter(
      (word, index) =>
        (index === 0 && word.includes('/')) ||
        /\.(sh|bash|[cm]?js|py)$/.test(word) ||
        /^(-s|--settings)$/.test(argv[index - 1] ?? ''),
    )
    .map((word) => resolve(folder, word));
}

/** A command's words, and the text of the scripts among them. */
export function commandText(argv: readonly string[], folder: string): string {
  return [argv.join(' '), ...scriptsAmong(argv, folder).map(scriptAt)].join('\n');
}

/** The words by which a shell script brings in other files, with its own plain variables filled in. */
function referencesIn(script: string): string[] {
  const text = withoutComments(script).replaceAll('\\\n', ' ');
  const found = (pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, word = '']) => word);
  const values = new Map([...text.matchAll(ASSIGNED)].map(([, name, value = '']) => [name, value]));
  const plain = (word: string): string =>
    word
      .replace(/\$\{?(\w+)\}?(?![\w:%#[-])/g, (whole, name: string) => values.get(name) ?? whole)
      .replace(/["']/g, '')
      .replace(/\$\{\w+:?[-=](.*)\}/, '$1');
  const called = found(CALLED).filter((word) => !/^\w+=/.test(word));
  return [
    ...[...found(SOURCED), ...found(VARIABLES_FILE)].map(plain),
    ...called.map(plain).filter((word) => /\.(ba)?sh$/.test(word)),
  ];
}

/** Where a word may lead. What is computed, such as $(dirname "$0"), is taken for the script's or the target's folder. */
function placesOf(word: string, folders: readonly string[]): string[] {
  if (IN_HOME.test(word)) return [];
  if (!word.includes('$')) return folders.map((folder) => resolve(folder, word));
  const rest = /^.*(?:[)}]|\$\w+)\/([^$]+)$/.exec(word)?.[1];
  return rest === undefined ? [] : folders.map((folder) => join(folder, rest));
}

/** The files that a command and its scripts source, call or take variables from, at any depth: each path with its text. */
export function furtherFiles(argv: readonly string[], folder: string): Map<string, string> {
  const own = scriptsAmong(argv, folder);
  const further = new Map<string, string>();
  const follow = (text: string, beside: string): void => {
    for (const path of referencesIn(text).flatMap((word) => placesOf(word, [beside, folder]))) {
      if (own.includes(path) || further.has(path) || further.size >= MOST_FURTHER_FILES) continue;
      const inner = scriptAt(path);
      if (inner === '') continue;
      further.set(path, inner);
      follow(inner, dirname(path));
    }
  };
  // The argument of sh -c is a script, and an option's value follows it.
  for (const [index, word] of argv.entries())
    follow(word === '--env-file' ? `${word} ${argv[index + 1] ?? ''}` : word, folder);
  for (const path of own) follow(scriptAt(path), dirname(path));
  return further;
}
