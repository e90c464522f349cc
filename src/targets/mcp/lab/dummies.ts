// Programs that do nothing and succeed, in place of those that a server needs and this machine lacks. With them, a tool
// gets past "is it installed?" and its first steps, to the command that holds its caller's text.
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { makeOpenFolder } from '../../../lab/markers.js';
import type { Program } from './trace.js';
import { PROVIDED } from './walls.js';

const FOLDER = join(PROVIDED, 'bin');
const USUAL_PATH = '/usr/local/bin:/usr/bin:/bin';
const SHELL = /^(ba|da|a|z|k)?sh$/;
/** The first word of each command, or the program that it asks about. */
const NAMED = /(?:^|[;&|(\n]) {0,8}(?:(?:which|type|command -v) )?["']?([a-z][\w.+-]{0,60})(?=["']?(?:[\s;&|)]|$))/gi;
const BUILT_IN = /^(cd|command|type|export|set|exec|exit|eval|source|if|then|else|fi|for|while|do|done|read)$/;

export const isShell = ({ path }: Program): boolean => SHELL.test(basename(path));

/** Whether the machine lacks the program: a search of PATH got as far as the dummies. */
export const isLacking = ({ path }: Program): boolean => dirname(path) === FOLDER;

function namesIn(program: Program): string[] {
  const { path, argv } = program;
  if (isLacking(program)) return [basename(path)];
  // A shell looks for a program without trying to start it.
  const script = isShell(program) ? argv[argv.findIndex((word) => /^-\w*c$/.test(word)) + 1] : undefined;
  const text = basename(path) === 'which' ? argv.at(-1) : script;
  return [...(text ?? '').matchAll(NAMED)].map(([, name = '']) => name).filter((name) => !BUILT_IN.test(name));
}

export class Dummies {
  readonly #folder: string;
  #searched: string[] = [];

  constructor(provided: string) {
    this.#folder = makeOpenFolder(join(provided, basename(FOLDER)));
  }

  /** The server's PATH. The dummies come last, so they hide no real program. */
  after(path = USUAL_PATH): string {
    this.#searched = path.split(':');
    return `${path}:${FOLDER}`;
  }

  /** The programs that these wanted, and that are nowhere on PATH. */
  wantedBy(programs: readonly Program[]): string[] {
    const names = [...new Set(programs.flatMap(namesIn))];
    return names.filter((name) => ![...this.#searched, this.#folder].some((folder) => existsSync(join(folder, name))));
  }

  provide(names: Iterable<string>): void {
    for (const name of names) writeFileSync(join(this.#folder, name), '#!/bin/sh\n', { mode: 0o755 });
  }

  clear(): void {
    for (const name of readdirSync(this.#folder)) rmSync(join(this.#folder, name));
  }
}
