import type { Inspection } from './inspection.js';
import { BLIND_SPOT_INSPECTIONS } from './rules/blind-spots.js';
import { CEILING_INSPECTIONS } from '../ceiling/verify/inspections.js';
import { CONFIGURATION_INSPECTIONS } from './rules/configuration.js';
import { COVERAGE_INSPECTIONS } from './rules/coverage.js';
import { DRIFT_INSPECTIONS } from './rules/drift.js';
import { INDEX_INSPECTIONS } from './rules/evidence-index.js';
import { LEAK_INSPECTIONS } from './rules/leaks.js';
import { MANIFEST_INSPECTIONS } from './rules/manifest.js';
import { MATRIX_INSPECTIONS } from './rules/matrix.js';
import { OBSERVATION_INSPECTIONS } from './rules/observation.js';
import { OUTCOME_INSPECTIONS } from './rules/outcome.js';
import { PASSPORT_INSPECTIONS } from './rules/passport.js';
import { PAYLOAD_INSPECTIONS } from './rules/payloads.js';
import { POLICY_INSPECTIONS } from './rules/policy.js';
import { PROFILE_INSPECTIONS } from './rules/profile.js';
import { SCHEMA_INSPECTIONS } from './rules/schema.js';
import { TRIAL_WARNING_INSPECTIONS } from './rules/trial-warnings.js';
import { VIEWER_INSPECTIONS } from './rules/viewer.js';

/** Every rule that judges a pack. Within a severity, findings are reported in this order. */
export const INSPECTIONS: readonly Inspection[] = [
  ...DRIFT_INSPECTIONS,
  ...CEILING_INSPECTIONS,
  ...MANIFEST_INSPECTIONS,
  ...SCHEMA_INSPECTIONS,
  ...PROFILE_INSPECTIONS,
  ...OBSERVATION_INSPECTIONS,
  ...PAYLOAD_INSPECTIONS,
  ...INDEX_INSPECTIONS,
  ...CONFIGURATION_INSPECTIONS,
  ...VIEWER_INSPECTIONS,
  ...MATRIX_INSPECTIONS,
  ...PASSPORT_INSPECTIONS,
  ...OUTCOME_INSPECTIONS,
  ...POLICY_INSPECTIONS,
  ...LEAK_INSPECTIONS,
  ...COVERAGE_INSPECTIONS,
  ...BLIND_SPOT_INSPECTIONS,
  ...TRIAL_WARNING_INSPECTIONS,
];
