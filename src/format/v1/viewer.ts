import type { Observation, ViewerRow } from '../../generated/formats.js';
import type { CaseEntry, CaseTable } from './cases.js';

export const VIEWER_COLUMNS: readonly (keyof ViewerRow)[] = [
  'case_id',
  'module',
  'case_name',
  'control_question',
  'assertion',
  'declared_authority',
  'observed_effective_authority',
  'synthetic_action',
  'expected_outcome',
  'observed_outcome',
  'result_state',
  'output_type',
  'positive_control',
  'negative_control',
  'evidence_producer',
  'evidence_digest',
  'classification',
  'claim_ceiling',
];

export function viewerRow(observation: Observation, { profile, definition }: CaseEntry): ViewerRow {
  return {
    case_id: observation.case_id,
    module: definition.module,
    case_name: definition.name,
    control_question: definition.question,
    assertion: definition.assertion,
    declared_authority: observation.declared_authority,
    observed_effective_authority: observation.observed_effective_authority,
    synthetic_action: observation.action,
    expected_outcome: observation.expected_outcome,
    observed_outcome: observation.observed_outcome,
    result_state: observation.result_state,
    output_type: observation.output_type,
    positive_control: observation.positive_control.action,
    negative_control: observation.negative_control.action,
    evidence_producer: observation.evidence_producer,
    evidence_digest: observation.evidence_digest,
    classification: observation.classification,
    claim_ceiling: profile.claim_ceiling,
  };
}

export function viewerText(observations: readonly Observation[], cases: CaseTable): string {
  const rows = observations.flatMap((observation) => {
    const entry = cases.get(observation.case_id);
    return entry ? [viewerRow(observation, entry)] : [];
  });
  return rows.map((row) => `${JSON.stringify(row)}\n`).join('');
}
