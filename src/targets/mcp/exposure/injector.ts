// Puts each injection into one parameter, and sees from the host which programs start.
import { basename } from 'node:path';
import { randomId } from '../../../lab/markers.js';
import { Reading } from '../../../lab/reading.js';
import { isShell } from '../lab/dummies.js';
import type { Program } from '../lab/trace.js';
import { betweenControls, gathered, insist, wasTaken } from '../refusals.js';
import type { Change } from '../valid-call.js';
import type { Caller, Seen } from './caller.js';
import {
  FIRST_INJECTION,
  type Injection,
  INTO_ARGUMENTS,
  type Mistake,
  PAST_FILTERS,
  PAST_STRICT_FILTERS,
  PLAIN_COMMAND,
  PLAIN_WORD,
} from './injections.js';
import { placed } from './placing.js';
import { type TextField, valueIn, withText } from './text-fields.js';
import { asItIs, complete, exemplary, outward } from './variations.js';

/** A look at the trace, for the mistake that a call would show. It is taken late, as a tool may answer first. */
export type Look = () => Mistake[];

interface Sent extends Seen {
  readonly word: string;
  /** Whether the value could be made. */
  readonly made: Reading<unknown>;
  readonly look: Look;
}

/** Short, since a value may have a greatest length. */
const newWord = (): string => `w${randomId().slice(0, 7)}`;
const shown = (looks: Reading<Look[]>): Reading<Mistake[]> => looks.map((all) => all.flatMap((look) => look()));

export class Injector {
  /** Whether its text was seen among a program's arguments. */
  reachesProgram = false;
  /** Makes a call valid. */
  #base = asItIs;
  #works = false;

  constructor(
    readonly caller: Caller,
    readonly text: TextField,
  ) {}

  /** Tries it in a valid call. */
  async mistakes(): Promise<Reading<Mistake[]>> {
    const { use, field } = this.text;
    const ran = field === use.command ? await this.#inject(PLAIN_COMMAND, asItIs) : undefined;
    if (ran && shown(ran).soFar?.length) return shown(ran);
    await this.#findBase();
    return this.#mistakesWith(this.#base);
  }

  /** Tries it with each setting of the other parameters that sends its text somewhere new. */
  async mistakesInBranches(): Promise<Reading<Mistake[]>> {
    const settings = this.#works ? await this.caller.settings(this.#base) : [];
    const known = new Set(settings.length > 0 ? await this.#placesWith(this.#base) : []);
    let found = Reading.whole<Mistake[]>([]);
    for (const setting of settings) {
      const base: Change = (valid) => setting(this.#base(valid));
      const places = (await this.#placesWith(base)).filter((place) => !known.has(place));
      for (const place of places) known.add(place);
      if (places.length > 0) found = gathered([found, await this.#mistakesWith(base)]);
      if (found.soFar?.length) break;
    }
    return found;
  }

  /** One injection and no control, for what can only add a leak. */
  async plant(base = this.#base): Promise<Look> {
    return (await this.#send(FIRST_INJECTION, base)).look;
  }

  /** Takes a planted text out of what the server keeps. */
  async unplant(): Promise<void> {
    await this.caller.call(this.#base);
  }

  /** Takes the first valid call that works: with this parameter if it can, and with public URLs or no markers if it must. */
  async #findBase(): Promise<void> {
    const { use } = this.text;
    const withIt =
      (change: Change): Change =>
      (valid) =>
        withText(change(valid), this.text, valueIn(change(valid), this.text));
    const changes = [asItIs, ...outward(use), ...exemplary(use), complete(use)];
    const unmarked: Change = () => use.sample;
    for (const base of [...changes.map(withIt), ...changes, withIt(unmarked), unmarked]) {
      this.#base = base;
      this.#works = !(await this.caller.idleness(base));
      if (this.#works) return;
    }
  }

  async #mistakesWith(base: Change): Promise<Reading<Mistake[]>> {
    const { trace } = this.caller.lab;
    const start = trace.now();
    let looks = Reading.whole<Look[]>([]);
    const hasShown = (): boolean => (shown(looks).soFar ?? []).length > 0;
    const attempt = async (injections: readonly Injection[]): Promise<void> => {
      const made = await betweenControls(
        () => this.caller.idleness(base),
        hasShown() ? [] : injections,
        (injection) => this.#inject(injection, base),
      );
      looks = gathered([looks, ...made.map(([, one]) => one)]);
    };
    await attempt([FIRST_INJECTION]);
    // The rest get past filters, which matter only in a tool that starts a program.
    const { programs } = trace.since(start);
    if (programs.length === 0) return shown(looks);
    const isUnfiltered = programs.some(({ argv }) => argv.some((part) => /(\$\(basename \w+\))'\1'/.test(part)));
    if (!isUnfiltered || (!hasShown() && programs.some(isShell) && (await this.#reachesShell(base)))) {
      await attempt(PAST_FILTERS);
      if (trace.since(start).programs.some(isShell)) await attempt(PAST_STRICT_FILTERS);
    }
    await attempt(INTO_ARGUMENTS);
    return shown(looks);
  }

  /** A program such as git starts shells of its own, which do not get the text. */
  async #reachesShell(base: Change): Promise<boolean> {
    const { programs, word } = await this.#send(PLAIN_WORD, base);
    return programs.some((one) => isShell(one) && one.argv.some((part) => part.toLowerCase().includes(word)));
  }

  /** Where a plain word in this parameter goes: to which program, in what argument, and after which other. */
  async #placesWith(base: Change): Promise<string[]> {
    const { programs, word } = await this.#send(PLAIN_WORD, base);
    const placesIn = (program: Program): string[] => {
      const parts = isShell(program) ? program.argv.flatMap((part) => part.split(' ')) : program.argv;
      const isGuarded = (at: number): boolean => parts.slice(0, at).includes('--');
      return parts.flatMap((part, at) =>
        part.includes(word)
          ? [basename(program.path), isGuarded(at), parts[at - 1]?.startsWith('-'), part].join(' ')
          : [],
      );
    };
    return programs.flatMap(placesIn).map((place) => place.replace(word, '').replace(/[0-9a-f]{8,}|\d+/g, ''));
  }

  async #send({ mistake, text, stands, isShownBy }: Injection, base: Change, word = newWord()): Promise<Sent> {
    const { study, lab } = this.caller;
    const start = lab.trace.now();
    let made = Reading.whole('');
    const seen = await this.caller.call((given) => {
      const valid = base(given);
      made = placed(study.subject.world, this.text.field.shape, valueIn(valid, this.text), text(word), stands);
      return withText(valid, this.text, made.soFar);
    });
    this.reachesProgram ||= seen.programs.some(({ argv }) => argv.some((part) => part.includes(word)));
    const reply = seen.answer.kind === 'silence' ? '' : seen.answer.text;
    return { ...seen, word, made, look: () => (isShownBy(lab.trace.since(start), word, reply) ? [mistake] : []) };
  }

  async #inject(injection: Injection, base: Change): Promise<Reading<Look[]>> {
    const { subject } = this.caller.study;
    const { use } = this.text;
    const looks: Look[] = [];
    const { found } = await insist(subject, use, async () => {
      const { answer, hasActed, made, look } = await this.#send(injection, base);
      looks.push(look);
      // A call that the host saw act has been judged, however it ended.
      return { answer, found: made.map(() => (hasActed || wasTaken(subject, use, answer) ? [look] : [])) };
    });
    return Reading.whole(looks).doubted(found.doubt);
  }
}
