// The CLI is given a stand-in for Docker's client. It passes every command on, and holds the one that starts the container
// until the trial has looked at it. Only there is all known that the definition, its features and its image ask for.
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { probeSource } from '../../lab/sandbox/probes.js';
import { shellWord } from '../../model/text.js';
import { within } from '../../model/within.js';

const LOOK_EVERY_MS = 50;

/** Gives the arguments to run in place of these, or throws. */
export type Review = (argv: readonly string[]) => readonly string[] | Promise<readonly string[]>;

export class Checkpoint {
  readonly program: string;
  /** How many commands it has let through. */
  passed = 0;

  constructor(private readonly folder: string) {
    this.program = join(folder, 'docker');
    writeFileSync(this.program, `#!/bin/sh\n${probeSource('checkpoint.sh')}`, { mode: 0o700 });
  }

  private answer(line: string): void {
    writeFileSync(join(this.folder, 'answering'), `${line}\n`);
    renameSync(join(this.folder, 'answering'), join(this.folder, 'answer'));
  }

  /** Reviews each held command until the CLI has ended. */
  async during<T>(cli: Promise<T>, review: Review): Promise<T> {
    const state = { ended: false };
    const ended = Promise.allSettled([cli]).then(() => (state.ended = true));
    const asked = join(this.folder, 'asked');
    while (!state.ended) {
      await within(LOOK_EVERY_MS, ended);
      if (!existsSync(asked)) continue;
      const argv = readFileSync(asked, 'utf8').split('\0').slice(0, -1);
      rmSync(asked);
      try {
        this.answer(`set -- ${(await review(argv)).map(shellWord).join(' ')}`);
        this.passed++;
      } catch (error) {
        this.answer('exit 1');
        await ended;
        throw error;
      }
    }
    return cli;
  }
}
