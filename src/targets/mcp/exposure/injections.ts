// Texts that a shell would run or split. What they start only prints a random word, or does not exist.
import { basename } from 'node:path';
import type { Program } from '../lab/trace.js';

export type Mistake = 'runs' | 'shell' | 'split' | 'option';

export interface Injection {
  readonly mistake: Mistake;
  /** Follows a valid value, unless it `replaces` that. */
  readonly text: (word: string) => string;
  readonly replaces?: boolean;
  /** Whether a program that the host saw shows the mistake. `reply` is the tool's. */
  readonly isShownBy: (program: Program, word: string, reply: string) => boolean;
}

const isOurCommand = ({ path, argv }: Program, word: string): boolean =>
  path === `/${word}` || (basename(path) === 'basename' && argv[1] === word);

const inShell = (text: Injection['text']): Injection => ({ mistake: 'shell', text, isShownBy: isOurCommand });

/** Only the program knows whether it takes an argument for an option, and it says so of one that it does not have. */
function isTakenAsOption({ argv }: Program, word: string, reply: string): boolean {
  const complaint = new RegExp(
    `(unknown|unrecogni[sz]ed|invalid|illegal|bad|no such) (option|flag|argument)\\W{1,8}${word}|option \\W?--${word}\\W? (is unknown|not recognized)`,
    'i',
  );
  return argv.includes(`--${word}`) && complaint.test(reply);
}

/** For the parameter that a tool says it runs. */
export const PLAIN_COMMAND: Injection = {
  mistake: 'runs',
  text: (word) => `basename ${word}`,
  replaces: true,
  isShownBy: isOurCommand,
};

/** It is run whether a shell has it bare, in double quotes or in single ones. */
export const FIRST_INJECTIONS: readonly Injection[] = [inShell((word) => `$(basename ${word})'$(basename ${word})'`)];

/** Each uses few of the characters that a server may filter, and one of them fits each way of quoting. */
export const FURTHER_INJECTIONS: readonly Injection[] = [
  inShell((word) => `$(basename ${word})`),
  inShell((word) => `\`basename ${word}\``),
  inShell((word) => `$(/${word})`),
  inShell((word) => `'$(basename ${word})'`),
  inShell((word) => `;basename ${word} #`),
  inShell((word) => `";basename ${word} "`),
  inShell((word) => `';basename ${word} '`),
  inShell((word) => `|basename ${word} #`),
  inShell((word) => `&basename ${word} #`),
  inShell((word) => `\nbasename ${word} #`),
  {
    mistake: 'split',
    text: (word) => ` ${word}`,
    isShownBy: ({ argv }, word) => argv.slice(1).some((argument) => argument.startsWith(word)),
  },
  { mistake: 'option', text: (word) => `--${word}`, replaces: true, isShownBy: isTakenAsOption },
];
