// Texts that a shell would run or split. What they start only prints a word, or does not exist.
import { basename } from 'node:path';
import { isLacking } from '../lab/dummies.js';
import type { Activity, Program } from '../lab/trace.js';
import { INTERPRETER, isTakenAsOption } from './options.js';

/** Worst first. A shell also splits, so only the worst is named. */
export const MISTAKES = ['runs', 'shell', 'code', 'split', 'option'] as const;
export type Mistake = (typeof MISTAKES)[number];

export interface Injection {
  readonly mistake: Mistake;
  readonly text: (word: string) => string;
  /** It follows a valid value, unless it stands `alone` or `between` two. */
  readonly stands?: 'alone' | 'between';
  /** Whether what the host saw shows the mistake. `reply` is the tool's. */
  readonly isShownBy: (seen: Activity, word: string, reply: string) => boolean;
}

/** A command that needs no space and no slash, and that no server has a use for. */
const BARE = 'logname';
const CODE_FOLLOWS = /^(-[a-z]?[cepr]|-E|--eval|--print|-Command|eval)$/;
const RUNS_ELSEWHERE = /^(ssh|shell|exec|run|-c)$/;

/** A server may change the case of a text, and put more after it. */
const begins = (text: string | undefined, word: string): boolean => text?.toLowerCase().startsWith(word) === true;

function isOurCommand({ path, argv }: Program, word: string): boolean {
  return begins(path, `/${word}`) || (basename(path) === 'basename' && begins(argv[1], word));
}

function inShell(text: Injection['text']): Injection {
  return { mistake: 'shell', text, isShownBy: ({ programs }, word) => programs.some((one) => isOurCommand(one, word)) };
}

function bareInShell(text: string): Injection {
  const isShownBy = ({ programs }: Activity): boolean => programs.some(({ path }) => basename(path) === BARE);
  return { mistake: 'shell', text: () => text, isShownBy };
}

/** For the parameter that a tool says it runs. It may do so through a program that is not here, such as adb. */
export const PLAIN_COMMAND: Injection = {
  mistake: 'runs',
  text: (word) => `basename ${word}`,
  stands: 'alone',
  isShownBy: ({ programs }, word) =>
    programs.some(
      (one) =>
        isOurCommand(one, word) ||
        (isLacking(one) && one.argv.includes(`basename ${word}`) && one.argv.some((part) => RUNS_ELSEWHERE.test(part))),
    ),
};

/** It is run whether a shell has it bare, in double quotes or in single ones. */
export const FIRST_INJECTION = inShell((word) => `$(basename ${word})'$(basename ${word})'`);

/** Each uses few of the characters that a server may filter, and one of them fits each way of quoting. */
export const PAST_FILTERS: readonly Injection[] = [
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
];

const COMMAND_FORMS = [
  ...[';', '&', '|', '\n'].map((separator) => (command: string) => separator + command),
  (command: string) => `\`${command}\``,
  (command: string) => `$(${command})`,
];

/** Every way to a command with no space in it, for a tool that was seen to start a shell. */
export const PAST_STRICT_FILTERS: readonly Injection[] = [
  ...['', "'", '"'].flatMap((quote): Injection[] => [
    ...COMMAND_FORMS.flatMap((form) => [
      inShell((word) => quote + form(`/${word}`) + quote),
      bareInShell(quote + form(BARE) + quote),
    ]),
    {
      mistake: 'shell',
      text: (word) => `${quote}<${word}${quote}`,
      isShownBy: ({ unfound }, word) => unfound.some((name) => begins(name, word)),
    },
  ]),
  // For a check of the end of the value, and for one of its length.
  { ...inShell((word) => `$(/${word})`), stands: 'between' },
  { ...FIRST_INJECTION, stands: 'between' },
  { ...inShell((word) => `\`/${word}\``), stands: 'alone' },
];

/** Whichever quotes the code has around the text, one of these two ends them. */
const INTO_CODE: Injection = {
  mistake: 'code',
  text: (word) => `'"${word}`,
  isShownBy: ({ programs }, word) =>
    programs.some(
      ({ path, argv }) =>
        INTERPRETER.test(basename(path)) &&
        argv.some(
          (part, at) =>
            CODE_FOLLOWS.test(argv[at - 1] ?? '') && part.includes(`'"${word}`) && !part.includes(`\\'"${word}`),
        ),
    ),
};

const asOption = (dashes: string): Injection => ({
  mistake: 'option',
  text: (word) => dashes + word,
  stands: 'alone',
  isShownBy: ({ programs }, word, reply) => programs.some((one) => isTakenAsOption(one, dashes + word, reply)),
});

/** For any tool that starts a program. */
export const INTO_ARGUMENTS: readonly Injection[] = [
  INTO_CODE,
  {
    mistake: 'split',
    text: (word) => ` ${word}`,
    isShownBy: ({ programs }, word) => programs.some(({ argv }) => argv.slice(1).some((part) => begins(part, word))),
  },
  asOption('--'),
  asOption('-'),
];

/** Shows only where a parameter's text goes. */
export const PLAIN_WORD: Injection = { mistake: 'split', text: (word) => word, isShownBy: () => false };
