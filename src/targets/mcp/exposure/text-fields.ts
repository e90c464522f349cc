import { type Check, undecided } from '../../../lab/checks.js';
import type { Trouble } from '../../../lab/reading.js';
import { shorten } from '../../../model/text.js';
import type { CaseResult } from '../../observer.js';
import type { Field } from '../plan/fields.js';
import type { Use } from '../plan/plan.js';
import { nameOf, type Subject } from '../subject.js';

/** One string parameter of one use of a tool. */
export interface TextField {
  readonly use: Use;
  readonly field: Field;
}

export function textFieldsOf({ plan }: Subject): TextField[] {
  const all = plan.uses.flatMap((use) => use.fields.map((field) => ({ use, field })));
  return all.filter(({ field }) => (field.shape.type ?? 'string') === 'string');
}

export const labelled = ({ use, field }: TextField): string => nameOf(use.tool, { field });

/** The result of a case that has tools to try, and no lab to try them in. */
export function withoutLab(action: string, expected: string, { detail, fix }: Trouble): CaseResult {
  const checks: Check[] = [undecided(action, { detail: `This needs the sealed lab. ${shorten(detail, 1000)}`, fix })];
  return { action, expected, observed: 'nothing, as there was no lab', trial: { checks } };
}
