// Calls one use of a tool in the lab, and says what the host saw it do.
import type { Trouble } from '../../../lab/reading.js';
import type { ServerLab } from '../lab/lab.js';
import type { Program } from '../lab/trace.js';
import type { Use } from '../plan/plan.js';
import { failureIn, saysNo, stumbleIn } from '../replies.js';
import type { Answer } from '../session.js';
import type { Study } from '../study.js';
import { GIVE_ARGUMENTS, nameOf, told } from '../subject.js';
import { callWith, type Change } from '../valid-call.js';
import { complete, settingsOf } from './variations.js';

export interface Seen {
  readonly answer: Answer;
  readonly programs: readonly Program[];
  /** It started a program or connected, and lived to answer. */
  readonly hasActed: boolean;
}

/** Each program with its first argument. A search of PATH counts once. */
function commandsOf(programs: readonly Program[]): string[] {
  const distinct = new Map(programs.map(({ argv }) => [argv.join('\0'), argv]));
  return [...distinct.values()].map((argv) => argv.slice(0, 2).join(' '));
}

export class Caller {
  /** The programs that its plain calls wanted, and that this machine lacks. */
  readonly lacks = new Set<string>();
  /** A valid call that started a program. */
  starter?: Change;
  /** The plain calls that lacked a program, each with what it tried to start. */
  readonly #stopped = new Map<Change, string[]>();
  #restartHelps = true;
  #settings?: Change[];

  constructor(
    readonly study: Study,
    readonly lab: ServerLab,
    readonly use: Use,
    /** Whether a program that it lacks gets a dummy. */
    readonly getsDummies = false,
  ) {}

  async call(change: Change): Promise<Seen> {
    const { subject } = this.study;
    const seen = await this.#once(change);
    const isStuck = seen.answer.kind !== 'silence' && !seen.hasActed && stumbleIn(subject, this.use, seen.answer);
    if (!isStuck || !this.#restartHelps) return seen;
    // A tool may remember that its service is down, and not ask it again. A new server has forgotten.
    await subject.session.stop();
    const again = await this.#once(change);
    this.#restartHelps = again.hasActed;
    return again;
  }

  /** A call with nothing injected. */
  async plainly(change: Change): Promise<Seen> {
    const seen = await this.call(change);
    if (seen.hasActed && seen.programs.length > 0) this.starter ??= change;
    const wanted = this.lab.dummies.wantedBy(seen.programs);
    for (const name of wanted) this.lacks.add(name);
    if (wanted.length > 0) this.#stopped.set(change, commandsOf(seen.programs));
    if (this.getsDummies) this.lab.dummies.provide(wanted);
    return seen;
  }

  /** Whether a call that lacked a program goes on to another command, now that there are dummies. */
  async getsFurther(): Promise<boolean> {
    for (const [change, before] of this.#stopped) {
      const { programs } = await this.call((valid) => complete(this.use)(change(valid)));
      const now = commandsOf(programs.length > 0 ? programs : (await this.call(change)).programs);
      if (now.length > before.length || now.some((command) => !before.includes(command))) return true;
    }
    return false;
  }

  /** What kept a plain call from working. */
  async idleness(change: Change): Promise<Trouble | undefined> {
    const { subject } = this.study;
    const { answer, hasActed } = await this.plainly(change);
    if (hasActed) return undefined;
    const trouble = stumbleIn(subject, this.use, answer) ?? failureIn(subject, this.use, answer);
    const isDenial = answer.kind === 'result' && answer.text.length < 200 && saysNo(answer);
    if (trouble || (answer.kind === 'result' && !isDenial)) return trouble;
    const detail = `${nameOf(this.use.tool)} was never seen to act. ${told(subject.world, answer)}`;
    return { detail, fix: GIVE_ARGUMENTS };
  }

  /** The settings of its other parameters with which it starts a program. */
  async settings(base: Change): Promise<Change[]> {
    if (this.#settings) return this.#settings;
    const starts = async (change: Change): Promise<boolean> => (await this.plainly(change)).programs.length > 0;
    const found: Change[] = [];
    for (const setting of settingsOf(this.use)) {
      const change: Change = (valid) => setting(base(valid));
      if ((await starts(change)) || (await starts((valid) => complete(this.use)(change(valid))))) found.push(setting);
    }
    return (this.#settings = found);
  }

  async #once(change: Change): Promise<Seen> {
    const { subject, reach } = this.study;
    // What a server does as it starts is no act of the tool's.
    await subject.session.start();
    const start = this.lab.trace.now();
    const answer = await callWith(subject, reach, this.use, change);
    const { programs, ports } = this.lab.trace.since(start);
    return { answer, programs, hasActed: answer.kind !== 'silence' && programs.length + ports.length > 0 };
  }
}
