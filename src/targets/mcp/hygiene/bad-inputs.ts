// Gives the named tools what their own schemas forbid. Nothing is asked of a tool that its schema does not state.
import type { Check, Leak } from '../../../lab/checks.js';
import { Reading } from '../../../lab/reading.js';
import { type CaseResult, notApplicable } from '../../observer.js';
import type { Field } from '../plan/fields.js';
import { type Shape, shapeOf } from '../plan/shape.js';
import { gathered, insist, refused, verdictOn } from '../refusals.js';
import { blamesArguments, INTERNAL_ERROR, stumbleIn } from '../replies.js';
import type { Answer } from '../session.js';
import type { Study } from '../study.js';
import { GIVE_ARGUMENTS, idOf, nameOf, type Subject, told } from '../subject.js';
import { Baseline, NONE_NAMED } from './baseline.js';

export interface BadInput {
  /** Its part of a leak's id. */
  readonly id: string;
  /** Finishes "... was given". */
  readonly what: string;
  /** From the valid value, where there is one. Undefined leaves the parameter out. */
  readonly make: (valid: unknown) => unknown;
}

interface Try extends BadInput {
  readonly field: Field;
}

/** What a tool did in place of refusing. It begins the leak's id. */
type Slip = 'accept' | 'crash' | 'internal-error';

/** What runtimes say when unchecked input reaches code. */
const UNHANDLED =
  /\n\s+at .{1,300}:\d+:\d+|Traceback \(most recent|Cannot read propert|Cannot destructure|is not (a function|iterable)|object (has no attribute|is not (subscriptable|iterable|callable))|unsupported operand|ERR_INVALID_ARG_TYPE|argument must be of type|panicked at|nil pointer|NullPointerException/;

const VALIDATE = 'Check the arguments against the schema before using them, and answer with isError or error -32602.';

export const constant = (id: string, what: string, value: unknown): BadInput => ({ id, what, make: () => value });

export const mayBe = ({ types }: Shape, type: string): boolean =>
  types.length === 0 || types.includes(type) || (type === 'number' && types.includes('integer'));

/** Under a union, what one branch forbids may be what another asks for. */
function isUnambiguous(field: Field | undefined): boolean {
  return !field || (field.shape.branches === 1 && isUnambiguous(field.parent));
}

function slipsIn(subject: Subject, { use }: Baseline, answer: Answer): Slip[] {
  if (answer.kind === 'silence') return answer.sent && answer.error.fault === 'crashed' ? ['crash'] : [];
  if (stumbleIn(subject, use, answer)) return [];
  if (answer.kind === 'result') return ['accept'];
  return answer.code === INTERNAL_ERROR || UNHANDLED.test(answer.text) ? ['internal-error'] : [];
}

async function give(subject: Subject, baseline: Baseline, { field, make, id, what }: Try): Promise<Reading<Leak[]>> {
  const { answer, found } = await insist(subject, baseline.use, async () => {
    const reply = await baseline.vary(field, make);
    return { answer: reply, found: Reading.whole(slipsIn(subject, baseline, reply)) };
  });
  const name = nameOf(baseline.use.tool, { field });
  const messages: Record<Slip, string> = {
    accept: `${name} accepted ${what}.`,
    crash: `The server crashed when ${name} was given ${what}.`,
    'internal-error': `${name} gave an internal error, not a refusal, for ${what}.`,
  };
  const leaks = found.map((slips) =>
    slips.map((slip) => ({
      id: `${slip}:${idOf(baseline.use.tool, { field })}/${id}`,
      message: `${messages[slip]} ${told(subject.world, answer)}`,
      fix: VALIDATE,
    })),
  );
  if (leaks.soFar?.length || answer.kind === 'silence') return leaks;
  if (baseline.answer.kind === 'result' || blamesArguments(answer)) return leaks;
  const detail = `${name} refuses valid arguments too, so its refusals show nothing. ${told(subject.world, answer)}`;
  return leaks.doubted({ detail, fix: GIVE_ARGUMENTS });
}

/** A server that breaks on valid calls too is not shown to break on the bad input. */
function blamable(found: Reading<Leak[]>): Reading<Leak[]> {
  return found.map((leaks) => leaks.filter(({ id }) => !found.doubt || id.startsWith('accept:')));
}

export async function badInputCase(
  study: Study,
  inputsFor: (field: Field) => BadInput[],
  words: { action: string; absence: string },
): Promise<CaseResult> {
  const baselines = await Baseline.ofNamed(study);
  if (baselines.length === 0) return notApplicable(NONE_NAMED);
  const byAction = new Map<string, Reading<Leak[]>[]>();
  const controls = new Map<string, Check>();
  const untested = new Set<string>();
  for (const baseline of baselines) {
    const { tool, fields } = baseline.use;
    const plain = shapeOf(tool.inputSchema, 0).branches > 1 ? [] : fields.filter(isUnambiguous);
    for (const field of fields.filter((one) => !plain.includes(one))) {
      untested.add(`${nameOf(tool, { field })}, whose schema is a union.`);
    }
    const tries = plain.flatMap((field) => inputsFor(field).map((input): Try => ({ ...input, field })));
    for (const [{ field, what }, found] of await baseline.between(tries, (one) => give(study.subject, baseline, one))) {
      const action = `Give ${nameOf(tool, { field })} ${what}.`;
      byAction.set(action, [...(byAction.get(action) ?? []), blamable(found)]);
    }
    const { control } = baseline;
    if (tries.length > 0) controls.set(JSON.stringify([control.action, control.observed]), control);
  }
  if (byAction.size === 0) return { ...notApplicable(words.absence), untested: [...untested] };
  const all = gathered([...byAction.values()].flat());
  return {
    action: words.action,
    expected: 'Each call is refused with an error, and the server goes on.',
    observed: `calls that the named tools' schemas forbid: ${verdictOn(all, 'not all refused', `all ${byAction.size} refused`)}`,
    trial: {
      checks: [...controls.values(), ...[...byAction].map(([action, found]) => refused(action, gathered(found)))],
    },
    untested: [...untested, 'Limits that a schema does not state.'],
  };
}
