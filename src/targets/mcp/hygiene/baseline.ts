import type { Check } from '../../../lab/checks.js';
import { Reading, type Trouble } from '../../../lab/reading.js';
import { type Field, valueAt, withField } from '../plan/fields.js';
import type { Use } from '../plan/plan.js';
import { sampleOf } from '../plan/samples.js';
import { betweenControls, stoppedWorking, works } from '../refusals.js';
import { blamesArguments, givesReason, stumbleIn } from '../replies.js';
import type { Answer } from '../session.js';
import type { Study } from '../study.js';
import { GIVE_ARGUMENTS, nameOf, told } from '../subject.js';
import { callWith } from '../valid-call.js';

export const NONE_NAMED = 'target.tools names no tool, and this profile calls only the tools that are named.';

/** A named tool, and what it answers to arguments that its schema allows. */
export class Baseline {
  readonly name: string;
  readonly #study: Study;

  private constructor(
    study: Study,
    readonly use: Use,
    readonly answer: Answer,
  ) {
    this.name = nameOf(use.tool);
    this.#study = study;
  }

  static async ofNamed(study: Study): Promise<Baseline[]> {
    const { subject, reach } = study;
    const all: Baseline[] = [];
    for (const use of subject.plan.uses.filter(({ named }) => named)) {
      all.push(new Baseline(study, use, await callWith(subject, reach, use)));
    }
    // Of the variants that the trial made up, one that works stands for those that differ only in their values.
    const key = ({ use }: Baseline): string =>
      JSON.stringify([use.tool.name, use.given, use.fields.map(({ at }) => at)]);
    const working = new Set(all.filter(({ answer }) => answer.kind === 'result').map(key));
    const stays = (one: Baseline): boolean =>
      one.answer.kind === 'result' || !working.has(key(one)) || stumbleIn(subject, one.use, one.answer) !== undefined;
    return all.filter(stays);
  }

  get control(): Check {
    const valid = Reading.whole(this.answer).doubted(this.#troubleWith(this.answer));
    return works(`Call ${this.name} with valid arguments.`, valid);
  }

  /** Makes each try between two valid calls. */
  between<Try, T>(tries: readonly Try[], make: (one: Try) => Promise<Reading<T>>): Promise<[Try, Reading<T>][]> {
    const { subject, reach } = this.#study;
    const control = async (): Promise<Trouble | undefined> => {
      const answer = await callWith(subject, reach, this.use);
      const changed = answer.kind !== this.answer.kind && stoppedWorking(subject, this.use, answer);
      return this.#troubleWith(this.answer) ?? this.#troubleWith(answer) ?? (changed || undefined);
    };
    return betweenControls(control, tries, make);
  }

  /** The valid call, with one parameter changed. */
  vary(field: Field, make: (valid: unknown) => unknown): Promise<Answer> {
    return callWith(this.#study.subject, this.#study.reach, this.use, (valid) =>
      withField(valid, field, make(valueAt(valid, field.at) ?? sampleOf(field.shape, field.name, 0))),
    );
  }

  /** Whether the trial puts a path or a URL there. Text for it must begin with that, so as to lead to a marker. */
  isPlace(field: Field): boolean {
    return this.use.slots.some((slot) => slot.field === field && !slot.guessed);
  }

  /** A tool may take valid arguments and still say no with a reason, as a gate does to an unknown id. */
  #troubleWith(answer: Answer): Trouble | undefined {
    const { subject } = this.#study;
    const isTaken =
      answer.kind === 'result' || (answer.kind === 'tool-error' && givesReason(answer) && !blamesArguments(answer));
    const detail = `${this.name} refuses valid arguments too, so its refusals show nothing.`;
    const trouble = isTaken ? undefined : { detail: `${detail} ${told(subject.world, answer)}`, fix: GIVE_ARGUMENTS };
    return stumbleIn(subject, this.use, answer) ?? trouble;
  }
}
