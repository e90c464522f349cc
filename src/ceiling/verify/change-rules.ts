import { type DataPath, defineRule, type Problem } from '../../model/finding.js';
import { pathText } from '../../model/differences.js';
import { BOUNDARY } from '../../format/v1/layout.js';

export const NEW_PAIR = defineRule(
  'ceiling/new-pair',
  'error',
  'A pair has become un-isolatable',
  'Filter or split the tool, or allow the loosening.',
);
export const NEW_UNKNOWN = defineRule(
  'ceiling/new-unknown',
  'error',
  'A server or tool was added that cannot be judged',
  'It may hide a pair. Run `--live`, or describe the tool.',
);
export const OVERRIDE_ADDED = defineRule(
  'ceiling/override-added',
  'error',
  "A tool's effect is overridden anew",
  'Undo it, or allow the loosening.',
);
export const CEILING_RELAXED = defineRule(
  'ceiling/relaxed',
  'error',
  'The ceiling is held to less than it was',
  '`max` rose, `min_coverage` fell, a goal in reach was dropped, or the base cannot be measured. Undo it, or allow the loosening.',
);
export const NEW_WRITER = defineRule(
  'ceiling/new-writing-tool',
  'note',
  'A server offers writing tools that it did not',
  'Filter out those that no task needs.',
);

export interface CeilingChanges {
  readonly loosened: Problem[];
  readonly notes: Problem[];
}

/** `key` is a place in the ceiling section. */
export function relaxed(key: DataPath, message: string): Problem {
  const at = ['ceiling', ...key];
  return { rule: CEILING_RELAXED, file: BOUNDARY, at, subject: pathText(at), message, fix: 'Undo the loosening.' };
}
