import type { Observation, ViewerRow } from '../../generated/formats.js';
import { isViewerRow } from '../../generated/pack-validators.cjs';
import { parseJson } from '../../input/json.js';
import { overLimit } from '../../input/limits.js';
import { isRecord } from '../../model/differences.js';
import { defineRule, type Problem } from '../../model/finding.js';
import { RESTORE, validated } from '../documents.js';
import type { CaseEntry, CaseTable } from '../profiles.js';

export const VIEWER_MALFORMED = defineRule('viewer/malformed', 'error', 'A viewer row does not have the 18 columns');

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

export interface ViewerLines {
  readonly rows: readonly { readonly row: ViewerRow; readonly line: number }[];
  readonly problems: readonly Problem[];
}

export function parseViewer(text: string, file: string): ViewerLines {
  const rows: ViewerLines['rows'][number][] = [];
  const problems: Problem[] = [];
  for (const [index, source] of text.split('\n').entries()) {
    if (source.trim() === '') continue;
    const at = index + 1;
    const malformed = (message: string): Problem => ({
      rule: VIEWER_MALFORMED,
      file,
      at,
      subject: `line ${at}`,
      message,
      fix: RESTORE,
    });
    const parsed = parseJson(source);
    if (parsed.fault) {
      problems.push(parsed.fault === 'limit' ? overLimit(file, parsed.message) : malformed(parsed.message));
      continue;
    }
    const row = validated(parsed.value, file, isViewerRow, VIEWER_MALFORMED);
    if (row.problems)
      problems.push(
        ...row.problems.map((problem) => ({
          ...problem,
          at,
          message: problem.message.replace(/^The file/, 'The row'),
        })),
      );
    else if (inOrder(parsed.value)) rows.push({ row: row.value, line: at });
    else problems.push(malformed('The columns are not in the published order.'));
  }
  return { rows, problems };
}

function inOrder(row: unknown): boolean {
  return isRecord(row) && Object.keys(row).every((column, index) => column === VIEWER_COLUMNS[index]);
}
