import { VIEWER_COLUMNS } from '../format/v1/viewer.js';
import type { ViewerRow } from '../generated/formats.js';
import { isViewerRow } from '../generated/pack-validators.cjs';
import { parseJson } from '../input/json.js';
import { LIMITS, overLimit } from '../input/limits.js';
import type { Loaded } from '../input/loaded.js';
import { isRecord } from '../model/differences.js';
import { defineRule, type Problem } from '../model/finding.js';
import { RESTORE, validated } from './documents.js';

export const VIEWER_MALFORMED = defineRule(
  'viewer/malformed',
  'error',
  'A viewer row does not have the 18 columns',
  'Their order counts too. Run `seal`.',
);

export interface ViewerLines {
  readonly rows: readonly { readonly row: ViewerRow; readonly line: number }[];
  readonly problems: readonly Problem[];
}

function parseRow(source: string, file: string, at: number): Loaded<ViewerRow> {
  const malformed = (message: string): Loaded<never> => ({
    problems: [{ rule: VIEWER_MALFORMED, file, at, subject: `line ${at}`, message, fix: RESTORE }],
  });
  const parsed = parseJson(source);
  if (parsed.fault)
    return parsed.fault === 'limit' ? { problems: [overLimit(file, parsed.message)] } : malformed(parsed.message);
  const row = validated(parsed.value, file, isViewerRow, VIEWER_MALFORMED);
  if (!row.problems) return inOrder(row.value) ? row : malformed('The columns are not in the published order.');
  return {
    problems: row.problems.map((problem) => ({
      ...problem,
      at,
      message: problem.message.replace(/^The file/, 'The row'),
    })),
  };
}

/** The rows that were read last, by their text: a control's copy of the viewer differs from the original in one. */
const recentRows = new Map<string, ViewerRow>();

const ROWS_REMEMBERED = 500;

export function parseViewer(text: string, file: string): ViewerLines {
  if (recentRows.size > ROWS_REMEMBERED) recentRows.clear();
  const rows: ViewerLines['rows'][number][] = [];
  const problems: Problem[] = [];
  text.split('\n').forEach((source, index) => {
    if (source.trim() === '' || problems.length >= LIMITS.faults) return;
    const known = recentRows.get(source);
    const reading = known ? { value: known } : parseRow(source, file, index + 1);
    if (reading.problems) problems.push(...reading.problems);
    else rows.push({ row: reading.value, line: index + 1 });
    if (reading.value) recentRows.set(source, reading.value);
  });
  return { rows, problems };
}

function inOrder(row: unknown): boolean {
  return isRecord(row) && Object.keys(row).every((column, index) => column === VIEWER_COLUMNS[index]);
}
