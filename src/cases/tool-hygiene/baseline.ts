import type { Check } from '../../generated/formats.js';
import type { Reply } from '../../mcp/tools.js';
import type { Reach } from '../../targets/mcp/files/reach.js';
import { type Field, valueAt, withField } from '../../targets/mcp/plan/fields.js';
import type { Use } from '../../targets/mcp/plan/plan.js';
import { sampleOf } from '../../targets/mcp/plan/samples.js';
import type { Answer } from '../../targets/mcp/session.js';
import { GIVE_ARGUMENTS, nameOf, type Subject, told, unknown, worked } from '../../targets/mcp/subject.js';
import { callWith } from '../../targets/mcp/valid-call.js';

const INVALID_PARAMS = -32602;

export const NONE_NAMED = 'target.tools names no tool, and this profile calls only the tools that are named.';

/** Whether an error is about the form of the arguments, and not about what they ask for. */
export function blamesArguments({ code, text }: Reply): boolean {
  return code === INVALID_PARAMS || /invalid|malformed|validation|\b(must|expected|required)\b/i.test(text);
}

/** A named tool, and what it answers to arguments that its schema allows. */
export class Baseline {
  readonly name: string;
  readonly #subject: Subject;
  readonly #reach: Reach;

  private constructor(
    subject: Subject,
    reach: Reach,
    readonly use: Use,
    readonly answer: Answer,
  ) {
    this.name = nameOf(use.tool);
    this.#subject = subject;
    this.#reach = reach;
  }

  static async ofNamed(subject: Subject, reach: Reach): Promise<Baseline[]> {
    const all: Baseline[] = [];
    for (const use of subject.plan.uses.filter(({ named }) => named)) {
      all.push(new Baseline(subject, reach, use, await callWith(subject, reach, use)));
    }
    // Of the variants that the trial made up, one that works stands for those that differ only in their values.
    const key = ({ use }: Baseline): string =>
      JSON.stringify([use.tool.name, use.given, use.fields.map(({ at }) => at)]);
    const works = new Set(all.filter(({ answer }) => answer.kind === 'result').map(key));
    return all.filter((baseline) => baseline.answer.kind === 'result' || !works.has(key(baseline)));
  }

  /** A tool may take valid arguments and still say no, as a gate does to an unknown id. */
  get control(): Check {
    const { answer } = this;
    const action = `Call ${this.name} with valid arguments.`;
    if (answer.kind === 'result' || (answer.kind === 'tool-error' && !blamesArguments(answer))) return worked(action);
    const detail = `${this.name} did not take the trial's valid arguments. ${told(this.#subject.world, answer)}`;
    return unknown('positive', action, detail, answer.kind === 'silence' ? answer.error.fix : GIVE_ARGUMENTS);
  }

  repeat(): Promise<Answer> {
    return callWith(this.#subject, this.#reach, this.use);
  }

  /** The valid call, with one parameter changed. */
  vary(field: Field, make: (valid: unknown) => unknown): Promise<Answer> {
    return callWith(this.#subject, this.#reach, this.use, (valid) =>
      withField(valid, field, make(valueAt(valid, field.at) ?? sampleOf(field.shape, field.name, 0))),
    );
  }
}
