import { messageOf } from '../model/errors.js';
import { defineRule, type Problem, type RuleInfo } from '../model/finding.js';
import type { Control } from './controls/forger.js';
import { type Evidence, WHOLE_PACK } from './evidence.js';

/** One look at the evidence, with the controls that prove it can object. */
export interface Inspection {
  readonly run: (evidence: Evidence) => readonly Problem[];
  readonly controls: readonly Control[];
  /** The rules that it answers for: those of its controls, so that none is without one. */
  readonly rules: readonly RuleInfo[];
  /** It needs the attachments' digests, so it waits for the threads that work them out. */
  readonly afterHashing?: boolean;
}

export type Controls = readonly [Control, ...Control[]];

export function defineInspection(parts: Omit<Inspection, 'rules'> & { readonly controls: Controls }): Inspection {
  return { ...parts, rules: [...new Set(parts.controls.map(({ rule }) => rule))] };
}

export const UNCHECKED = defineRule(
  'control/unchecked',
  'inconclusive',
  'Something could not be checked',
  'For instance, a file could not be read. Remove the cause that is named.',
);

export function unchecked(error: unknown): Problem {
  const message = `A check could not be made: ${messageOf(error)}`;
  return {
    rule: UNCHECKED,
    file: WHOLE_PACK,
    subject: 'pack',
    message,
    fix: 'Make the files readable, and verify again.',
  };
}

/** An inspection that cannot finish, for instance over a file that may not be read, says so and lets the others run. */
export function inspect(inspection: Inspection, evidence: Evidence): readonly Problem[] {
  try {
    return inspection.run(evidence);
  } catch (error) {
    return [unchecked(error)];
  }
}
