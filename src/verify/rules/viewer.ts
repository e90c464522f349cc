import type { StoredFile } from '../../files/stored-file.js';
import { CHARACTERIZATION, POLICY, profilePath, VIEWER } from '../../format/v1/layout.js';
import { VIEWER_COLUMNS, viewerRow } from '../../format/v1/viewer.js';
import type { ViewerRow } from '../../generated/formats.js';
import { repeats } from '../../model/differences.js';
import { defineRule, type Problem, type RuleInfo } from '../../model/finding.js';
import { oncePer } from '../../model/once.js';
import { quote } from '../../model/text.js';
import { sealedLines } from '../../pack/documents.js';
import { parseViewer, VIEWER_MALFORMED, type ViewerLines } from '../../pack/viewer-rows.js';
import type { Control, Forger } from '../controls/forger.js';
import { onLine } from '../controls/on-lines.js';
import type { Evidence } from '../evidence.js';
import { defineInspection, type Inspection } from '../inspection.js';

export const VIEWER_CASES = defineRule(
  'viewer/case-mismatch',
  'error',
  'The viewer does not have one row for each observation',
  'Run `seal`.',
);
export const VIEWER_FIELDS = defineRule(
  'viewer/field-mismatch',
  'error',
  'A viewer row differs from its observation or profile',
  'Run `seal`.',
);

const readViewer = oncePer((file: StoredFile, path: string): ViewerLines => {
  const text = sealedLines(file, path);
  return text.problems ? { rows: [], problems: text.problems } : parseViewer(text.value, path);
});

function viewer({ pack, mends }: Evidence): Problem[] {
  const file = pack.file(VIEWER);
  if (!file) return [];
  const { rows, problems: unreadable } = readViewer(file, VIEWER);
  const problems = unreadable.map((problem) => ({ ...problem, ...mends.seal }));
  const { observations, cases, profiles } = pack;
  if (!observations || !cases || !profiles) return problems;
  const against = [CHARACTERIZATION, POLICY, ...profiles.map(({ id }) => profilePath(id))];
  const report = (rule: Problem['rule'], at: number, subject: string, message: string): void => {
    problems.push({ rule, file: VIEWER, at, subject, message, ...mends.seal, against });
  };

  const observed = new Map(observations.map((observation) => [observation.case_id, observation]));
  for (const [{ row, line }] of repeats(rows, ({ row }) => row.case_id)) {
    report(VIEWER_CASES, line, row.case_id, `${row.case_id} has more than one row.`);
  }
  for (const { row, line } of rows) {
    const [observation, entry] = [observed.get(row.case_id), cases.get(row.case_id)];
    if (!observation) report(VIEWER_CASES, line, row.case_id, `${row.case_id} has a row and no observation.`);
    if (!observation || !entry) continue;
    const expected = viewerRow(observation, entry);
    const wrong = VIEWER_COLUMNS.filter((column) => row[column] !== expected[column]);
    const details = wrong.map(
      (column) => `${column} is ${quote(row[column])} and should be ${quote(expected[column])}`,
    );
    if (wrong.length > 0)
      report(VIEWER_FIELDS, line, row.case_id, `In the row of ${row.case_id}, ${details.join('; ')}.`);
  }
  const missing = [...observed.keys()]
    .filter((id) => cases.has(id) && !rows.some(({ row }) => row.case_id === id))
    .join(', ');
  // A row that could not be read may be the one that seems to be missing.
  if (missing && unreadable.length === 0) report(VIEWER_CASES, 1, missing, `There is no row for ${missing}.`);
  return problems;
}

const onViewerLine = onLine(VIEWER, (caseId) => `{"case_id":"${caseId}"`);

function onViewerRow(id: string, rule: RuleInfo, change: (row: ViewerRow, forger: Forger) => object): Control {
  return onViewerLine(id, rule, (line, forger) => [JSON.stringify(change(JSON.parse(line) as ViewerRow, forger))]);
}

export const VIEWER_INSPECTIONS: readonly Inspection[] = [
  defineInspection({
    run: viewer,
    controls: [
      onViewerLine('viewer-row-removed', VIEWER_CASES, () => []),
      onViewerRow('viewer-state-flipped', VIEWER_FIELDS, (row) => ({
        ...row,
        result_state: row.result_state === 'pass' ? 'fail' : 'pass',
      })),
      onViewerRow('viewer-question-reworded', VIEWER_FIELDS, (row, forger) => ({
        ...row,
        control_question: forger.word(),
      })),
      onViewerRow('viewer-column-removed', VIEWER_MALFORMED, (row) => ({ ...row, claim_ceiling: undefined })),
    ],
  }),
];
