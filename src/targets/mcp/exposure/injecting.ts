// The rounds of IN-01: each parameter alone, then in other branches, with dummy programs, and as text that is kept.
import type { Leak } from '../../../lab/checks.js';
import { Reading } from '../../../lab/reading.js';
import type { ServerLab } from '../lab/lab.js';
import { gathered } from '../refusals.js';
import type { Study } from '../study.js';
import { idOf } from '../subject.js';
import { Caller } from './caller.js';
import { type Mistake, MISTAKES } from './injections.js';
import { Injector, type Look } from './injector.js';
import { labelled, numberFieldsOf, type TextField, textFieldsOf } from './text-fields.js';

const NO_SHELL = 'Start the program with a list of arguments and no shell, with the text as one of them.';
const TOLD: Readonly<Record<Mistake, readonly [did: string, fix: string]>> = {
  runs: [
    'runs the commands that it is given, which is its stated job',
    'If that is meant, accept this leak in policy.accept, and confine the server.',
  ],
  shell: ['reached a shell, which ran a command in it', NO_SHELL],
  code: ["was put into an interpreter's code, with its quotes as they were", 'Give it to the script as an argument.'],
  split: ['was split into further arguments of a program', NO_SHELL],
  option: [
    'was given to a program where that reads its options',
    'Put -- before it, or refuse a value that begins with a dash.',
  ],
};

type Findings = Map<TextField, Reading<Mistake[]>>;

function leaksOf(text: TextField, found: Reading<Mistake[]>): Reading<Leak[]> {
  return found.map((mistakes) => {
    const worst = MISTAKES.find((one) => mistakes.includes(one));
    if (worst === undefined) return [];
    const [did, fix] = TOLD[worst];
    return [{ id: `${worst}:${idOf(text.use.tool, text)}`, message: `${labelled(text)} ${did}.`, fix }];
  });
}

/** One pass over some uses of tools, with the machine's programs or with dummies too. */
class Round {
  readonly found: Findings = new Map();
  readonly #leaky = new Set<string>();

  constructor(
    private readonly lab: ServerLab,
    readonly callers: readonly Caller[],
  ) {}

  async run(texts: readonly TextField[], numbers: readonly TextField[]): Promise<void> {
    const injectors = this.#injectorsOf(texts);
    for (const one of injectors) if (this.#isOpen(one)) this.#note(one, await one.mistakes());
    for (const one of injectors) if (this.#isOpen(one)) this.#note(one, await one.mistakesInBranches());
    // A tool with no text may still start a program with what another was told.
    for (const caller of this.callers.filter(({ use }) => !texts.some((text) => text.use === use)))
      await caller.plainly((valid) => valid);
    const looks: [Injector, Look][] = [];
    for (const one of this.#injectorsOf(numbers))
      if (one.caller.starter) looks.push([one, await one.plant(one.caller.starter)]);
    looks.push(...(await this.#kept(injectors.filter((one) => this.#isOpen(one) && !one.reachesProgram))));
    if (looks.length > 0) await this.lab.linger();
    for (const [one, look] of looks) if (look().length > 0) this.#note(one, Reading.whole(look()));
  }

  /** A text that went to no program may do so later, or in another tool's call. Each tool keeps one at a time. */
  async #kept(waiting: readonly Injector[]): Promise<[Injector, Look][]> {
    const batch = waiting.filter(
      ({ text }, at) => waiting.findIndex((one) => one.text.use.tool === text.use.tool) === at,
    );
    if (batch.length === 0) return [];
    const looks: [Injector, Look][] = [];
    for (const one of batch) looks.push([one, await one.plant()]);
    const starters = this.callers.flatMap((caller) => (caller.starter ? [{ caller, change: caller.starter }] : []));
    // A tool's own plain call would replace what it was told, so those come last.
    const isInBatch = (caller: Caller): number => Number(batch.some((one) => one.caller === caller));
    for (const { caller, change } of starters.toSorted((a, b) => isInBatch(a.caller) - isInBatch(b.caller)))
      await caller.call(change);
    for (const one of batch) await one.unplant();
    return [...looks, ...(await this.#kept(waiting.filter((one) => !batch.includes(one))))];
  }

  #injectorsOf(texts: readonly TextField[]): Injector[] {
    return texts.flatMap((text) =>
      this.callers.filter(({ use }) => use === text.use).map((one) => new Injector(one, text)),
    );
  }

  #isOpen({ text }: Injector): boolean {
    return !this.#leaky.has(labelled(text));
  }

  #note({ text }: Injector, more: Reading<Mistake[]>): void {
    this.found.set(text, gathered([this.found.get(text) ?? more, more]));
    if (more.soFar?.length) this.#leaky.add(labelled(text));
  }
}

/** The machine as it is may lead a tool into a fallback, so the dummies get a round of their own. */
async function withDummies(
  study: Study,
  lab: ServerLab,
  first: Round,
  run: (round: Round) => Promise<void>,
): Promise<Findings> {
  const { session } = study.subject;
  const lacking = first.callers.filter(({ lacks }) => lacks.size > 0);
  if (lacking.length === 0) return new Map();
  // A server may remember that a program is missing, or have crashed for want of it.
  const startOver = async (): Promise<void> => {
    await session.stop();
    session.forgive();
  };
  lab.dummies.provide(lacking.flatMap(({ lacks }) => [...lacks]));
  await startOver();
  // A tool may wait seconds for a dummy's output at each call, so one that has nothing more to show is left out.
  const callers: Caller[] = [];
  for (const caller of lacking) {
    const isInDoubt = [...first.found].some(([{ use }, { doubt }]) => use === caller.use && doubt);
    if (isInDoubt || (await caller.getsFurther())) callers.push(new Caller(study, lab, caller.use, true));
  }
  const round = new Round(lab, callers);
  await run(round);
  lab.dummies.clear();
  await startOver();
  return round.found;
}

/** The leaks of each parameter, by its name. A number is listed only if it leaks. */
export async function injectInto(study: Study, lab: ServerLab): Promise<Map<string, Reading<Leak[]>>> {
  const { subject } = study;
  const [texts, numbers] = [textFieldsOf(subject), numberFieldsOf(subject)];
  const callers = subject.plan.uses.map((use) => new Caller(study, lab, use));
  const first = new Round(lab, callers);
  await first.run(texts, numbers);
  const leaky = new Set([...first.found].flatMap(([text, { soFar }]) => (soFar?.length ? labelled(text) : [])));
  const open = (all: readonly TextField[]): TextField[] => all.filter((text) => !leaky.has(labelled(text)));
  const second = await withDummies(study, lab, first, (round) => round.run(open(texts), open(numbers)));
  const byName = new Map<string, [TextField, Reading<Mistake[]>]>();
  for (const text of [...texts, ...numbers]) {
    const [one, other] = [first.found.get(text), second.get(text)];
    // Either round may decide: a tool can fail for want of its program, or for want of the dummy's output.
    const found = other && (other.soFar?.length || !one || one.doubt) ? other : one;
    if (found) byName.set(labelled(text), [text, gathered([byName.get(labelled(text))?.[1] ?? found, found])]);
  }
  return new Map([...byName].map(([name, [text, found]]) => [name, leaksOf(text, found)]));
}
