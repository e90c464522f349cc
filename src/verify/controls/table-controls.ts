import type { ViewerRow } from '../../generated/formats.js';
import type { RuleInfo } from '../../model/finding.js';
import { VIEWER_MALFORMED } from '../../format/v1/viewer.js';
import { MATRIX, VIEWER } from '../../format/v1/layout.js';
import { MATRIX_MALFORMED, MATRIX_MISMATCH, MATRIX_MISSING, MATRIX_UNKNOWN } from '../rules/matrix.js';
import { VIEWER_CASES, VIEWER_FIELDS } from '../rules/viewer.js';
import { type Control, type Forger, onVictim, text } from './forger.js';

type Rewrite = (line: string, forger: Forger) => string[];

/** A control that rewrites the line of one case. It is left out of a pack whose file is already wrong. */
function onLine(
  path: string,
  startOf: (caseId: string) => string,
): (id: string, rule: RuleInfo, rewrite: Rewrite) => Control {
  return (id, rule, rewrite) => ({
    ...onVictim(id, rule, (forger, { observation }) => {
      const lines = forger.pack.file(path)?.bytes().toString().split('\n') ?? [];
      const at = lines.findIndex((line) =>
        line.slice(0, 80).replaceAll(' ', '').startsWith(startOf(observation.case_id)),
      );
      const line = lines[at];
      return line === undefined
        ? undefined
        : forger.rehashed([path, text(lines.toSpliced(at, 1, ...rewrite(line, forger)).join('\n'))]);
    }),
    needsCleanStart: true,
  });
}

const onMatrixRow = onLine(MATRIX, (caseId) => `|${caseId}|`);
const onViewerLine = onLine(VIEWER, (caseId) => `{"case_id":"${caseId}"`);

function onViewerRow(id: string, rule: RuleInfo, change: (row: ViewerRow, forger: Forger) => object): Control {
  return onViewerLine(id, rule, (line, forger) => [JSON.stringify(change(JSON.parse(line) as ViewerRow, forger))]);
}

export const TABLE_CONTROLS: readonly Control[] = [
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
  onMatrixRow('matrix-case-id-stale', MATRIX_UNKNOWN, (line, forger) => [line.replace(/[\w-]+/, forger.caseId())]),
  onMatrixRow('matrix-row-removed', MATRIX_MISSING, () => []),
  onMatrixRow('matrix-coverage-misstated', MATRIX_MISMATCH, (line) => [line.replace(/\| *yes *\|/, '| no |')]),
  {
    ...onVictim('matrix-table-removed', MATRIX_MALFORMED, (forger) =>
      forger.rehashed([MATRIX, text('Every case passed.\n')]),
    ),
    needsCleanStart: true,
  },
];
