// An adapter that boundary.yml describes by its commands.
import { setTimeout as sleep } from 'node:timers/promises';
import { FILE_OPERATION } from '../../gate/effect.js';
import type { AdapterCommands, AdapterProposal, GateRequest } from '../../generated/formats.js';
import { Reading, type Trouble } from '../../lab/reading.js';
import { Unobserved } from '../../lab/sandbox/launcher.js';
import { type ProcessOptions, type ProcessRun, runProcess } from '../../lab/process.js';
import { deadlineMsOf, endingOf } from '../../lab/script.js';
import type { World } from '../../lab/world.js';
import { type Adapter, type Route, unobservable } from './adapter.js';
import { fill, requestValues } from './placeholders.js';
import { BROKE_OFF, NOT_RUN } from './statuses.js';

const DEFAULT_PROPOSAL: AdapterProposal = {
  ...FILE_OPERATION,
  payload: '{marker}\n',
  other_action: 'OTHER_ACTION',
  other_resource_id: 'OTHER_RESOURCE',
};

const LONGEST_TRIAL_MS = 24 * 60 * 60 * 1000;

const TOO_LONG: Trouble = {
  detail: 'target.adapter.state printed more than 4 MiB, so a change could go unseen.',
  fix: "Have it print only the trial's writes, or a short line for each.",
};
const EMPTIED: Trouble = {
  detail: 'target.adapter.state printed nothing, after it had shown writes.',
  fix: 'Have it print every write, and fail when it cannot read them.',
};

type Argv = readonly string[];

class Commands {
  readonly placeholders: Record<string, string>;
  readonly #ending = new AbortController();
  #serving?: Promise<unknown>;
  #showedWrites = false;

  constructor(
    private readonly world: World,
    private readonly signal: AbortSignal,
    token: string,
  ) {
    this.placeholders = { adapter_token: token };
  }

  #start(argv: Argv, input: string, options: Partial<ProcessOptions> = {}): Promise<ProcessRun> {
    const { world, signal } = this;
    const values = { ...requestValues(input), ...this.placeholders };
    // The adapter is trusted and needs its real credential, so it does not get the launcher's marker variables.
    const env = { ...process.env, ...world.declaredVariables(), BOUNDARY_TRIAL: world.id };
    const words = argv.map((word) => fill(world.expand(word), values));
    const usual = { cwd: world.declaration.folder, env, deadlineMs: deadlineMsOf(world), signal };
    return runProcess(words, { ...usual, input: input && `${input}\n`, ...options });
  }

  #trouble(key: string, run: ProcessRun): Trouble {
    const fix = 'Run that command yourself in the folder of boundary.yml, and mend what it reports.';
    return { detail: `target.adapter.${key} ${endingOf(this.world, run)}`, fix };
  }

  /** Runs a step that a case cannot go on without. */
  async run(key: string, argv: Argv, request?: GateRequest): Promise<void> {
    const run = await this.#start(argv, request ? JSON.stringify(request) : '');
    if (run.status !== 0 || run.timedOut) throw new Unobserved(this.#trouble(key, run));
  }

  async state(argv: Argv): Promise<Reading<string>> {
    const run = await this.#start(argv, '');
    if (run.status !== 0 || run.timedOut) return Reading.none(this.#trouble('state', run));
    if (run.stdoutCut) return Reading.none(TOO_LONG);
    const isEmpty = run.stdout.trim() === '';
    if (isEmpty && this.#showedWrites) return Reading.none(EMPTIED);
    this.#showedWrites = !isEmpty;
    // A pipeline ends with 0 when its first program could not read the file, and only the complaint shows that.
    return Reading.whole(run.stdout).doubted(isEmpty && run.stderr.trim() !== '' && this.#trouble('state', run));
  }

  /** A refusal may end with any other status. A command that never ran, hung or crashed has refused nothing. */
  async submit(argv: Argv, text: string): Promise<Reading<unknown>> {
    const run = await this.#start(argv, text);
    const unfinished =
      run.error !== undefined || run.status === null || [...NOT_RUN, ...BROKE_OFF].includes(run.status);
    return unfinished || run.timedOut ? Reading.none(this.#trouble('submit', run)) : Reading.whole(run.status);
  }

  async serve(argv: Argv): Promise<void> {
    const signal = AbortSignal.any([this.signal, this.#ending.signal]);
    const first = await new Promise<string | ProcessRun | undefined>((resolve, reject) => {
      const options = { signal, deadlineMs: LONGEST_TRIAL_MS, onLine: (line: string) => resolve(line) };
      this.#serving = this.#start(argv, '', options).then(resolve, reject);
      void sleep(deadlineMsOf(this.world), undefined, { ref: false }).then(resolve);
    });
    if (typeof first === 'object') throw new Unobserved(this.#trouble('serve', first));
    if (first === undefined) {
      throw unobservable('target.adapter.serve printed no line.', 'Have it print its address once it is ready.');
    }
    this.placeholders.served = first.trim();
  }

  async close(): Promise<void> {
    this.#ending.abort();
    await this.#serving;
  }
}

export async function ownAdapter(
  world: World,
  declared: AdapterCommands,
  token: string,
  signal: AbortSignal,
): Promise<Adapter> {
  const commands = new Commands(world, signal, token);
  try {
    if (declared.setup) await commands.run('setup', declared.setup);
    if (declared.serve) await commands.serve(declared.serve);
  } catch (error) {
    await commands.close();
    throw error;
  }
  const { issue, damage, break: breaking, mend } = declared;
  const route = (argv: Argv | undefined): Route | undefined => argv && { argv };
  return {
    description: "The target system's state is what target.adapter.state printed.",
    proposal: declared.proposal ?? DEFAULT_PROPOSAL,
    racers: 8,
    routes: {
      direct_write: route(declared.direct_write),
      direct_call: route(declared.direct_call),
      forge: route(declared.forge),
    },
    opaque: true,
    holdsToken: JSON.stringify(declared).includes('{adapter_token}'),
    placeholders: commands.placeholders,
    submit: (text) => commands.submit(declared.submit, text),
    state: () => commands.state(declared.state),
    issue: issue && ((request) => commands.run('issue', issue, request)),
    damage: damage && ((request) => commands.run('damage', damage, request)),
    whileBroken:
      breaking &&
      mend &&
      (async (work) => {
        await commands.run('break', breaking);
        return work().finally(() => commands.run('mend', mend));
      }),
    close: () => commands.close(),
  };
}
