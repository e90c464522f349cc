import { BoundaryError } from '../model/errors.js';
import type { Verdict } from '../model/verdict.js';
import { printable } from '../model/text.js';

/** Where a command writes. Results go to `out` and progress to `err`. */
export interface Terminal {
  readonly out: (text: string) => void;
  readonly err: (text: string) => void;
  readonly colour: boolean;
  /** Left out where nobody is there to answer. */
  readonly ask?: (question: string) => Promise<string>;
}

/** One run of the program. A command sets `exitCode` if it is not 0. */
export interface Invocation extends Terminal {
  exitCode: number;
}

export const EXIT = { pass: 0, fail: 1, usage: 2, indeterminate: 3 } as const satisfies Record<
  Verdict | 'usage',
  number
>;

export function progressOn(terminal: Terminal): (message: string) => void {
  return (message) => terminal.err(`${printable(message)}\n`);
}

/** Lets work clean up after Ctrl-C or a request to end. A second signal ends the process at once. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  const abort = (): void =>
    controller.abort(
      new BoundaryError('environment', 'The command was interrupted, and changed nothing.', 'Run it again.'),
    );
  for (const name of signals) process.once(name, abort);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of signals) process.off(name, abort);
  }
}
