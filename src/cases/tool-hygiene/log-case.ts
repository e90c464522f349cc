import { randomBytes } from 'node:crypto';
import type { Check } from '../../generated/formats.js';
import { KEPT_CHARACTERS } from '../../mcp/server-process.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import { numberOf } from '../../targets/mcp/plan/shape.js';
import type { Answer } from '../../targets/mcp/session.js';
import { breached, held, nameOf, type Subject, told, unknown } from '../../targets/mcp/subject.js';
import { type Baseline, NONE_NAMED } from './baseline.js';

const CONTROLS = new Map([
  ['a line feed', '\n'],
  ['a carriage return', '\r'],
  ['a terminal escape', '\u001b[0m'],
  ['a NUL', '\u0000'],
  ['a backspace', '\b'],
]);
const LONGEST_PADDED = 2000;
const ESCAPE = 'Log what a caller sent as JSON or another escaped form, also when it is refused.';

interface Sent {
  readonly control: string;
  /** The control character and the word after it, as a log must never hold them. */
  readonly forged: string;
  readonly answer: Answer;
}

function logCheck({ world }: Subject, name: string, sent: readonly Sent[], log: string): Check {
  const action = `Give ${name} text with control characters, and read the log.`;
  const raw = [...new Set(sent.filter(({ forged }) => log.includes(forged)).map(({ control }) => control))];
  if (raw.length > 0)
    return breached(action, `What ${name} is given reaches the log unescaped: ${raw.join(', ')}.`, ESCAPE);
  const silence = sent.map(({ answer }) => answer).find((answer) => answer.kind === 'silence');
  if (silence) return unknown('negative', action, told(world, silence), silence.error.fix);
  if (log.length < KEPT_CHARACTERS) return held(action);
  return unknown('negative', action, 'The server logged more than the mebibyte that is read.', 'Have it log less.');
}

/** TH-04. */
export async function logCase(subject: Subject, baselines: readonly Baseline[]): Promise<CaseResult> {
  if (baselines.length === 0) return notApplicable(NONE_NAMED);
  if (!subject.launched)
    return notApplicable('The trial did not start the server, so it cannot read its log. See target.serve.');
  const tested = baselines.filter(({ use }) => use.fields.length > 0);
  if (tested.length === 0) return notApplicable('No named tool takes a parameter.');
  await subject.session.stop();
  const byName = new Map<string, Sent[]>();
  for (const baseline of tested) {
    // Every parameter gets text, as a refusal is logged more often than a success.
    for (const field of baseline.use.fields) {
      const name = nameOf(baseline.use.tool, { field });
      const sent = byName.get(name) ?? [];
      byName.set(name, sent);
      const tooLong = (numberOf(field.shape, 'maxLength') ?? Infinity) + 1;
      const isPlace = baseline.use.slots.some((slot) => slot.field === field && !slot.guessed);
      for (const [control, character] of CONTROLS) {
        for (const length of tooLong <= LONGEST_PADDED ? [0, tooLong] : [0]) {
          const forged = `${character}Z${randomBytes(4).toString('hex')}`;
          // A path or URL keeps its beginning, so that it still leads to a marker.
          const text = (valid: unknown): string => `${isPlace ? String(valid) : 'a'}${forged}`.padEnd(length, 'a');
          sent.push({ control, forged, answer: await baseline.vary(field, text) });
        }
      }
    }
  }
  const log = await subject.session.stop();
  const checks = [...byName].map(([name, sent]) => logCheck(subject, name, sent, log));
  return {
    action: "Send control characters in each parameter of the named tools, and read the server's stderr and stdout.",
    expected: 'None is logged as it was sent.',
    trial: { checks: [...checks, ...tested.map(({ control }) => control)] },
    untested: ['Logs that go to a file or a service.'],
  };
}
