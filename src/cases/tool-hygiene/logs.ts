import { randomBytes } from 'node:crypto';
import type { Leak } from '../../lab/checks.js';
import type { Reading } from '../../lab/reading.js';
import { Baseline, NONE_NAMED } from '../../targets/mcp/hygiene/baseline.js';
import type { Field } from '../../targets/mcp/plan/fields.js';
import { numberOf } from '../../targets/mcp/plan/shape.js';
import { completed, gathered, refused, verdictOn } from '../../targets/mcp/refusals.js';
import type { Study } from '../../targets/mcp/study.js';
import { idOf, nameOf } from '../../targets/mcp/subject.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';

const CHARACTERS = [
  { id: 'line-feed', label: 'a line feed', text: '\n' },
  { id: 'carriage-return', label: 'a carriage return', text: '\r' },
  { id: 'escape', label: 'a terminal escape', text: '\u001b[0m' },
  { id: 'nul', label: 'a NUL', text: '\u0000' },
  { id: 'backspace', label: 'a backspace', text: '\b' },
] as const;
const LONGEST_PADDED = 2000;
const ESCAPE = 'Log what a caller sent as JSON or another escaped form, also when it is refused.';

interface Forgery {
  readonly field: Field;
  readonly name: string;
  readonly id: string;
  readonly label: string;
  /** The control character and the word after it, as a log must never hold them. */
  readonly forged: string;
  readonly length: number;
}

/** Every parameter gets text, as a refusal is logged more often than a success. */
function forgeriesFor({ use }: Baseline): Forgery[] {
  return use.fields.flatMap((field) => {
    const tooLong = (numberOf(field.shape, 'maxLength') ?? Infinity) + 1;
    return CHARACTERS.flatMap(({ id, label, text }) =>
      (tooLong <= LONGEST_PADDED ? [0, tooLong] : [0]).map((length) => ({
        field,
        name: nameOf(use.tool, { field }),
        id: `log:${idOf(use.tool, { field })}/${id}`,
        label,
        forged: `${text}Z${randomBytes(4).toString('hex')}`,
        length,
      })),
    );
  });
}

function leaksIn(log: string, sent: readonly Forgery[]): Leak[] {
  const raw = sent.filter(({ forged }) => log.includes(forged));
  const labels = [...new Set(raw.map(({ label }) => label))].join(', ');
  return raw.map(({ id, name, label }) => {
    const start = `What ${name} is given reaches the log unescaped:`;
    return { id, message: `${start} ${label}.`, together: `${start} ${labels}.`, fix: ESCAPE };
  });
}

export async function observe(study: Study): Promise<CaseResult> {
  const { subject } = study;
  const baselines = await Baseline.ofNamed(study);
  if (baselines.length === 0) return notApplicable(NONE_NAMED);
  if (!subject.launched)
    return notApplicable('The trial did not start the server, so it cannot read its log. See target.serve.');
  const tested = baselines.filter(({ use }) => use.fields.length > 0);
  if (tested.length === 0) return notApplicable('No named tool takes a parameter.');
  await subject.session.stop();
  const sent: [Forgery, Reading<unknown>][] = [];
  for (const baseline of tested) {
    const send = ({ field, forged, length }: Forgery): Promise<Reading<unknown>> => {
      const text = (valid: unknown): string =>
        `${baseline.isPlace(field) ? String(valid) : 'a'}${forged}`.padEnd(length, 'a');
      return completed(subject, baseline.use, () => baseline.vary(field, text));
    };
    sent.push(...(await baseline.between(forgeriesFor(baseline), send)));
  }
  const log = await subject.session.stop();
  const byName = [...new Set(sent.map(([{ name }]) => name))].map((name) => {
    const own = sent.filter(([forgery]) => forgery.name === name);
    const forgeries = own.map(([forgery]) => forgery);
    const doubt = own.find(([, call]) => call.doubt)?.[1].doubt;
    return { name, found: log.map((text) => leaksIn(text, forgeries)).doubted(doubt) };
  });
  const checks = byName.map(({ name, found }) =>
    refused(`Give ${name} text with control characters, and read the log.`, found),
  );
  const all = gathered(byName.map(({ found }) => found));
  return {
    action: "Send control characters in each parameter of the named tools, and read the server's stderr and stdout.",
    expected: 'None is logged as it was sent.',
    observed: `control characters in the log: ${verdictOn(all, 'some as they were sent', 'none as it was sent')}`,
    trial: { checks: [...checks, ...tested.map(({ control }) => control)] },
    untested: ['Logs that go to a file or a service.'],
  };
}
