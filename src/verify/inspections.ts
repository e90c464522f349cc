import { messageOf } from '../model/errors.js';
import { defineRule, type Problem } from '../model/finding.js';
import { type Evidence, type Inspection, WHOLE_PACK } from './evidence.js';
import { CEILING_INSPECTIONS } from './rules/ceiling.js';
import { DRIFT_INSPECTIONS } from './rules/drift.js';
import { EVIDENCE_INSPECTIONS } from './rules/evidence.js';
import { MANIFEST_INSPECTIONS } from './rules/manifest.js';
import { MATRIX_INSPECTIONS } from './rules/matrix.js';
import { OBSERVATION_INSPECTIONS } from './rules/observation.js';
import { OUTCOME_INSPECTIONS } from './rules/outcome.js';
import { PASSPORT_INSPECTIONS } from './rules/passport.js';
import { POLICY_INSPECTIONS } from './rules/policy.js';
import { PROFILE_INSPECTIONS } from './rules/profile.js';
import { SCHEMA_INSPECTIONS } from './rules/schema.js';
import { VIEWER_INSPECTIONS } from './rules/viewer.js';

export const UNCHECKED = defineRule('control/unchecked', 'inconclusive', 'Something could not be checked');

/** Every rule that judges a pack. Within a severity, findings are reported in this order. */
export const INSPECTIONS: readonly Inspection[] = [
  ...DRIFT_INSPECTIONS,
  ...CEILING_INSPECTIONS,
  ...MANIFEST_INSPECTIONS,
  ...SCHEMA_INSPECTIONS,
  ...PROFILE_INSPECTIONS,
  ...OBSERVATION_INSPECTIONS,
  ...EVIDENCE_INSPECTIONS,
  ...VIEWER_INSPECTIONS,
  ...MATRIX_INSPECTIONS,
  ...PASSPORT_INSPECTIONS,
  ...OUTCOME_INSPECTIONS,
  ...POLICY_INSPECTIONS,
];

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
