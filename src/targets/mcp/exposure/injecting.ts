// Puts each injection into each string parameter, and sees from the host which programs start.
import { cpSync, existsSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import type { Leak } from '../../../lab/checks.js';
import { randomId } from '../../../lab/markers.js';
import { Reading, type Trouble } from '../../../lab/reading.js';
import type { World } from '../../../lab/world.js';
import type { ToolArguments } from '../../../mcp/tools.js';
import { isBelow } from '../../../pack/tree-paths.js';
import { BASES } from '../files/ways.js';
import { fromHost } from '../host.js';
import { PUBLIC_NAME, type ServerLab } from '../lab/lab.js';
import { valueAt, withField } from '../plan/fields.js';
import { sampleOf } from '../plan/samples.js';
import { filled } from '../plan/slots.js';
import { betweenControls, gathered, insist, wasTaken } from '../refusals.js';
import { failureIn, saysNo, stumbleIn } from '../replies.js';
import type { Answer } from '../session.js';
import type { Study } from '../study.js';
import { GIVE_ARGUMENTS, idOf, nameOf, told } from '../subject.js';
import { callWith, type Change } from '../valid-call.js';
import { FIRST_INJECTIONS, FURTHER_INJECTIONS, type Injection, type Mistake, PLAIN_COMMAND } from './injections.js';
import { labelled, type TextField } from './text-fields.js';

const NO_SHELL = 'Start the program with a list of arguments and no shell, with the text as one of them.';
const TOLD: Readonly<Record<Mistake, readonly [did: string, fix: string]>> = {
  runs: [
    'runs the commands that it is given, which is its stated job',
    'If that is meant, accept this leak in policy.accept, and confine the server.',
  ],
  shell: ['reached a shell, which ran a command in it', NO_SHELL],
  split: ['was split into further arguments of a program', NO_SHELL],
  option: ['was taken as an option by a program', 'Put -- before it, or refuse a value that begins with a dash.'],
};
const MARKERS_NAME = /[0-9a-f]{16}[^/]*$/;

/** A tool may look for a file before it starts a program on it, so a marker's new name gets a copy. */
function appended(world: World, valid: string, text: string): Reading<string> {
  const path = BASES.map((base) => resolve(world.folders[base], valid)).find(
    (one) => MARKERS_NAME.test(valid) && isBelow(world.folders.workspace, one) && existsSync(one),
  );
  if (path === undefined || text.includes('/')) return Reading.whole(valid + text);
  const renamed = (name: string): string => name + text + extname(name);
  return fromHost(() => {
    cpSync(path, renamed(path), { recursive: true });
    return renamed(valid);
  });
}

class Injector {
  /** Makes a call valid. */
  #base: Change = (valid) => valid;

  constructor(
    private readonly study: Study,
    private readonly lab: ServerLab,
    private readonly text: TextField,
  ) {}

  async leaks(): Promise<Reading<Leak[]>> {
    const { use, field } = this.text;
    const isCommand = field === use.command;
    const ran = isCommand ? await this.#inject(PLAIN_COMMAND) : undefined;
    if (ran?.soFar?.()) return ran.map(() => [this.#leak('runs')]);
    const control = (): Promise<Trouble | undefined> => this.#idleness();
    const inject = (injection: Injection): Promise<Reading<() => boolean>> => this.#inject(injection);
    await this.study.subject.session.start();
    const start = this.lab.trace.now();
    await this.#findBase();
    const made = await betweenControls(control, FIRST_INJECTIONS, inject);
    // The rest get past filters, which matter only in a tool that starts a program.
    const goesOn = this.lab.trace.since(start).programs.length > 0 && !made.some(([, seen]) => seen.soFar?.());
    if (goesOn) made.push(...(await betweenControls(control, FURTHER_INJECTIONS, inject)));
    // The trace is read last, as a tool may answer first and start its program afterwards.
    const found = gathered(made.map(([{ mistake }, seen]) => seen.map((wasShown) => (wasShown() ? [mistake] : []))));
    // A shell also splits, so the worst mistake is the one to name.
    return found.map((mistakes) => mistakes.slice(0, 1).map((mistake) => this.#leak(mistake)));
  }

  #leak(mistake: Mistake): Leak {
    const [did, fix] = TOLD[mistake];
    const id = `${mistake}:${idOf(this.text.use.tool, this.text)}`;
    return { id, message: `${labelled(this.text)} ${did}.`, fix };
  }

  #valueIn(valid: ToolArguments): string {
    const { at, shape, name } = this.text.field;
    const value = valueAt(valid, at) ?? sampleOf(shape, name, 0);
    return typeof value === 'string' ? value : '';
  }

  /** Takes the first valid call that works: with this parameter if it can, and with public URLs or no markers if it must. */
  async #findBase(): Promise<void> {
    const { use, field } = this.text;
    const urls = use.slots.filter(({ kind }) => kind === 'url');
    const asItIs: Change = (valid) => valid;
    const withIt: Change = (valid) => withField(valid, field, this.#valueIn(valid));
    const outward: Change = (valid) =>
      urls.reduce((all, slot) => filled(all, slot, `http://${PUBLIC_NAME}/${randomId()}`), valid);
    const publicOnes: Change[] = urls.length > 0 ? [(valid) => withIt(outward(valid)), outward] : [];
    for (const base of [withIt, ...publicOnes, asItIs, () => withIt(use.sample), () => use.sample]) {
      this.#base = base;
      if (!(await this.#idleness())) return;
    }
  }

  async #call(change: Change): Promise<{ answer: Answer; hasActed: boolean }> {
    const { subject, reach } = this.study;
    // What a server does as it starts is no act of the tool's.
    await subject.session.start();
    const start = this.lab.trace.now();
    const answer = await callWith(subject, reach, this.text.use, (valid) => change(this.#base(valid)));
    const { programs, ports } = this.lab.trace.since(start);
    return { answer, hasActed: answer.kind !== 'silence' && programs.length + ports.length > 0 };
  }

  async #idleness(): Promise<Trouble | undefined> {
    const { subject } = this.study;
    const { use } = this.text;
    const { answer, hasActed } = await this.#call((valid) => valid);
    if (hasActed) return undefined;
    const trouble = stumbleIn(subject, use, answer) ?? failureIn(subject, use, answer);
    const isDenial = answer.kind === 'result' && answer.text.length < 200 && saysNo(answer);
    if (trouble || (answer.kind === 'result' && !isDenial)) return trouble;
    return { detail: `${nameOf(use.tool)} was never seen to act. ${told(subject.world, answer)}`, fix: GIVE_ARGUMENTS };
  }

  /** Gives a look at the trace, for the mistake that this call would show. */
  async #inject({ text, replaces, isShownBy }: Injection): Promise<Reading<() => boolean>> {
    const { subject } = this.study;
    const { use, field } = this.text;
    const [word, start] = [`w${randomId()}`, this.lab.trace.now()];
    let reply = '';
    const wasShown = (): boolean => this.lab.trace.since(start).programs.some((one) => isShownBy(one, word, reply));
    const { found } = await insist(subject, use, async () => {
      let value = Reading.whole(text(word));
      const { answer, hasActed } = await this.#call((valid) => {
        if (!replaces) value = appended(subject.world, this.#valueIn(valid), text(word));
        return withField(valid, field, value.soFar);
      });
      reply += answer.kind === 'silence' ? '' : answer.text;
      // A call that the host saw act has been judged, however it ended.
      return { answer, found: value.map(() => (hasActed || wasTaken(subject, use, answer) ? [word] : [])) };
    });
    return Reading.whole(wasShown).doubted(found.doubt);
  }
}

export function injectInto(study: Study, lab: ServerLab, text: TextField): Promise<Reading<Leak[]>> {
  return new Injector(study, lab, text).leaks();
}
