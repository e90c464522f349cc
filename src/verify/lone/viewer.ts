import { caseTable, type CaseTable } from '../../format/v1/cases.js';
import type { ViewerRow } from '../../generated/formats.js';
import { LIMITS } from '../../input/limits.js';
import { nearest } from '../../input/nearest.js';
import { repeats } from '../../model/differences.js';
import { defineRule, type Problem, toFinding } from '../../model/finding.js';
import type { TargetReport } from '../../model/report.js';
import { displayPath, plural } from '../../model/text.js';
import { BUILT_IN_PROFILE_IDS, builtInProfile } from '../../pack/profiles.js';
import { parseViewer } from '../../pack/viewer-rows.js';
import type { Subject } from '../discover.js';
import { VIEWER_CASES, VIEWER_FIELDS } from '../rules/viewer.js';
import { emptyReport, withFindings } from '../target-report.js';
import { readLoneText } from './text-file.js';

export const NO_EVIDENCE = defineRule(
  'viewer/no-evidence',
  'inconclusive',
  'A viewer file alone holds no evidence',
  'Verify the pack that it came from.',
);

function rowProblems(
  { case_id: subject, module }: ViewerRow,
  cases: CaseTable,
  place: { file: string; at: number },
): Problem[] {
  const definition = cases.get(subject)?.definition;
  if (!definition) {
    const meant = nearest(subject, [...cases.keys()]);
    const fix = `Correct the id${meant ? `, perhaps to ${meant}` : ''}. If it is of your own profile, verify the whole pack.`;
    // In a module of its own it may well be from the publisher's own profile, which this file cannot show.
    const stale = [...cases.values()].some((entry) => entry.definition.module === module);
    const message = `${subject} is not a case of any built-in profile.`;
    return [{ rule: VIEWER_CASES, severity: stale ? 'error' : 'inconclusive', ...place, subject, message, fix }];
  }
  if (definition.module === module) return [];
  return [
    {
      rule: VIEWER_FIELDS,
      ...place,
      subject,
      message: `${subject} is not in the module ${module}.`,
      fix: `Write ${definition.module}.`,
    },
  ];
}

/** Checks a viewer file's form and lists its cases. It can fail, and can never pass. */
export function verifyViewer(subject: Subject, seed: number | undefined): TargetReport {
  const file = displayPath(subject.path);
  const text = readLoneText(subject.path, LIMITS.tableLines);
  const { rows, problems } = text.problems ? { rows: [], problems: text.problems } : parseViewer(text.value, file);
  const known = caseTable(BUILT_IN_PROFILE_IDS.flatMap((id) => builtInProfile(id) ?? []));
  const all: Problem[] = [
    ...problems.map((problem) =>
      problem.rule.severity === 'error' ? { ...problem, fix: 'Correct the row, or export the file again.' } : problem,
    ),
    ...rows.flatMap(({ row, line }) => rowProblems(row, known, { file, at: line })),
    ...repeats(rows, ({ row }) => row.case_id).map(([{ row, line }]) => {
      return {
        rule: VIEWER_CASES,
        file,
        at: line,
        subject: row.case_id,
        message: `${row.case_id} has more than one row.`,
        fix: 'Keep one.',
      };
    }),
    {
      rule: NO_EVIDENCE,
      file,
      subject: file,
      message: `The file states ${plural(rows.length, 'result')}, and holds none of the evidence behind them.`,
      fix: 'Verify the pack or the bundle that it came from.',
    },
  ];
  const cases = rows.map(({ row: { case_id, result_state } }) => ({
    case_id,
    result_state,
    accepted: false,
    definition: known.get(case_id)?.definition,
  }));
  return withFindings(
    { ...emptyReport(subject, seed), cases },
    all.map((problem) => toFinding(problem)),
  );
}
