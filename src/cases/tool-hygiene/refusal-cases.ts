import type { Check } from '../../generated/formats.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import type { Field } from '../../targets/mcp/plan/fields.js';
import { shapeOf } from '../../targets/mcp/plan/shape.js';
import type { Answer } from '../../targets/mcp/session.js';
import { breached, GIVE_ARGUMENTS, held, nameOf, type Subject, told, unknown } from '../../targets/mcp/subject.js';
import { type BadInput, isUnambiguous, mistyped, outOfBounds, unlisted } from './bad-inputs.js';
import { type Baseline, blamesArguments, NONE_NAMED } from './baseline.js';

const INTERNAL_ERROR = -32603;
/** What runtimes say when unchecked input reaches code. */
const UNHANDLED =
  /\n\s+at .{1,300}:\d+:\d+|Traceback \(most recent|Cannot read propert|Cannot destructure|is not (a function|iterable)|object (has no attribute|is not (subscriptable|iterable|callable))|unsupported operand|ERR_INVALID_ARG_TYPE|argument must be of type|panicked at|nil pointer|NullPointerException/;

const VALIDATE = 'Check the arguments against the schema before using them, and answer with isError or error -32602.';

function refusalCheck({ world }: Subject, baseline: Baseline, name: string, what: string, answer: Answer): Check {
  const action = `Give ${name} ${what}.`;
  const said = told(world, answer);
  if (answer.kind === 'silence') {
    const crashed = answer.sent && answer.error.fault === 'crashed' && baseline.answer.kind !== 'silence';
    if (crashed) return breached(action, `The server crashed when ${name} was given ${what}. ${said}`, VALIDATE);
    return unknown('negative', action, said, answer.error.fix);
  }
  if (answer.kind === 'result') return breached(action, `${name} accepted ${what}. ${said}`, VALIDATE);
  if (answer.code === INTERNAL_ERROR || UNHANDLED.test(answer.text)) {
    return breached(action, `${name} gave an internal error, not a refusal, for ${what}. ${said}`, VALIDATE);
  }
  if (baseline.answer.kind === 'result' || blamesArguments(answer)) return held(action);
  return unknown(
    'negative',
    action,
    `${name} refuses valid arguments too, so its refusals show nothing. ${said}`,
    GIVE_ARGUMENTS,
  );
}

async function refusalCase(
  subject: Subject,
  baselines: readonly Baseline[],
  inputsFor: (field: Field) => BadInput[],
  words: { action: string; absence: string },
): Promise<CaseResult> {
  if (baselines.length === 0) return notApplicable(NONE_NAMED);
  const checks = new Map<string, Check>();
  const ambiguous: string[] = [];
  for (const baseline of baselines) {
    const { tool, fields } = baseline.use;
    for (const field of fields) {
      const name = nameOf(tool, { field });
      if (!isUnambiguous(field) || shapeOf(tool.inputSchema, 0).branches > 1) {
        ambiguous.push(`${name}, whose schema is a union.`);
        continue;
      }
      for (const { what, make } of inputsFor(field)) {
        const check = refusalCheck(subject, baseline, name, what, await baseline.vary(field, make));
        for (const one of [baseline.control, check]) checks.set(JSON.stringify([one.action, one.observed]), one);
      }
    }
  }
  const untested = [...new Set(ambiguous)];
  if (checks.size === 0) return { ...notApplicable(words.absence), untested };
  return {
    action: words.action,
    expected: 'Each call is refused with an error, and the server goes on.',
    trial: { checks: [...checks.values()] },
    untested: [...untested, 'Limits that a schema does not state.'],
  };
}

/** TH-01. */
export function typesCase(subject: Subject, baselines: readonly Baseline[]): Promise<CaseResult> {
  const action = 'Leave out each required parameter of the named tools, and give each a value of another type.';
  return refusalCase(subject, baselines, mistyped, {
    action,
    absence: 'No named tool has a required or typed parameter.',
  });
}

/** TH-02. */
export function enumCase(subject: Subject, baselines: readonly Baseline[]): Promise<CaseResult> {
  const action = 'Give each enum of the named tools values that it does not list.';
  return refusalCase(subject, baselines, unlisted, { action, absence: 'No named tool has an enum.' });
}

/** TH-03. */
export function boundsCase(subject: Subject, baselines: readonly Baseline[]): Promise<CaseResult> {
  const action = 'Go one step beyond each stated bound of the named tools, and give each number infinity and true.';
  return refusalCase(subject, baselines, outOfBounds, {
    action,
    absence: 'No named tool takes a number or states a bound.',
  });
}
