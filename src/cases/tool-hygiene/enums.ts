import { quote } from '../../model/text.js';
import { type BadInput, badInputCase, constant } from '../../targets/mcp/hygiene/bad-inputs.js';
import type { Field } from '../../targets/mcp/plan/fields.js';
import type { Study } from '../../targets/mcp/study.js';
import type { CaseResult } from '../../targets/observer.js';

function unlisted({ shape: { values } }: Field): BadInput[] {
  if (!values) return [];
  const word = values.find((value) => typeof value === 'string');
  const numbers = values.filter((value) => typeof value === 'number');
  // A table that is looked up by name has these too.
  const inherited = ['constructor', '__proto__', '__class__'];
  const near =
    word === undefined ? [] : [`${word}x`, word.toUpperCase(), word.toLowerCase(), ` ${word}`, '', ...inherited];
  const outside = [...near, ...(numbers.length > 0 ? [numbers.reduce((a, b) => Math.max(a, b)) + 1] : [])];
  return outside
    .filter((value) => !values.includes(value))
    .map((value) => constant(inherited.includes(String(value)) ? 'inherited' : 'unlisted', quote(value), value));
}

export function observe(study: Study): Promise<CaseResult> {
  return badInputCase(study, unlisted, {
    action: 'Give each enum of the named tools values that it does not list.',
    absence: 'No named tool has an enum.',
  });
}
