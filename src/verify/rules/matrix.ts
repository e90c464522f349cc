import { CHARACTERIZATION, MATRIX, payloadPath, POLICY, profilePath, README } from '../../format/v1/layout.js';
import { MATRIX_COLUMNS, matrixCells, standings, type TableRow, tableRows } from '../../format/v1/matrix.js';
import type { Loaded } from '../../input/loaded.js';
import { defineRule, type Problem } from '../../model/finding.js';
import { oncePer } from '../../model/once.js';
import { quote } from '../../model/text.js';
import { sealedLines } from '../../pack/documents.js';
import type { StoredFile } from '../../files/stored-file.js';
import { onVictim, text } from '../controls/forger.js';
import { onLine } from '../controls/on-lines.js';
import type { Evidence } from '../evidence.js';
import { defineInspection, type Inspection } from '../inspection.js';

export const MATRIX_MALFORMED = defineRule(
  'matrix/malformed',
  'error',
  'The coverage matrix has no table that can be read',
  'Run `seal`.',
);
export const MATRIX_UNKNOWN = defineRule(
  'matrix/unknown-case',
  'error',
  'The coverage matrix has a stale or repeated case id',
  'Run `seal`.',
);
export const MATRIX_MISSING = defineRule(
  'matrix/missing-case',
  'error',
  'The coverage matrix leaves out a case',
  'Run `seal`.',
);
export const MATRIX_MISMATCH = defineRule(
  'matrix/mismatch',
  'error',
  'The coverage matrix misstates a case',
  "The row is in the matrix or in the pack's README. Run `seal`.",
);

const readRows = oncePer((file: StoredFile, path: string): Loaded<TableRow[]> => {
  const text = sealedLines(file, path);
  return text.problems ? text : { value: tableRows(text.value) };
});

function table(path: string, { pack, mends }: Evidence): readonly Problem[] {
  const file = pack.file(path);
  if (!file) return [];
  const reading = readRows(file, path);
  if (reading.problems) return reading.problems;
  const { cases, observations, policy } = pack;
  const against = [CHARACTERIZATION, POLICY, ...(policy?.profiles ?? []).map(({ id }) => profilePath(id))];
  const problem = (rule: Problem['rule'], at: number, subject: string, message: string): Problem => {
    return { rule, file: path, at, subject, message, ...mends.seal, against };
  };
  const [header, ...rows] = reading.value;
  // The README is prose, and is held to the matrix only if it shows a table.
  if (!header && path === README) return [];
  if (header?.cells.join() !== MATRIX_COLUMNS.join()) {
    return [
      problem(
        MATRIX_MALFORMED,
        header?.line ?? 1,
        path,
        `There is no table with the columns ${MATRIX_COLUMNS.join(', ')}.`,
      ),
    ];
  }
  if (!cases || !observations || !policy) return [];

  const unmet = new Map(
    standings(cases, observations, policy.accept, (id) => pack.payload(id)).map((standing) => [
      standing.definition.id,
      matrixCells(standing),
    ]),
  );
  const problems = rows.flatMap(({ cells, line }) => {
    const [id = ''] = cells;
    const expected = unmet.get(id);
    unmet.delete(id);
    if (!expected)
      return [
        problem(
          MATRIX_UNKNOWN,
          line,
          id,
          `${quote(id)} ${cases.has(id) ? 'has two rows' : 'is not a case of the profiles'}.`,
        ),
      ];
    if (cells.join('|') === expected.join('|')) return [];
    const message = `The row reads ${quote(cells.join(' | '))}, and should read ${quote(expected.join(' | '))}.`;
    // Whether accepted leaks excuse a case is read from its payload.
    const payload = policy.accept.some((one) => one.case === id && one.leaks) ? [payloadPath(id)] : [];
    return [{ ...problem(MATRIX_MISMATCH, line, id, message), against: [...against, ...payload] }];
  });
  // A stale id has taken the place of the case that it was meant to be.
  const stale = problems.filter(({ rule }) => rule === MATRIX_UNKNOWN).length;
  const missing = unmet.size <= stale ? [] : [...unmet.keys()];
  return [...problems, ...missing.map((id) => problem(MATRIX_MISSING, header.line, id, `${id} has no row.`))];
}

const onMatrixRow = onLine(MATRIX, (caseId) => `|${caseId}|`);

export const MATRIX_INSPECTIONS: readonly Inspection[] = [
  defineInspection({
    run: (evidence) => [...table(MATRIX, evidence), ...table(README, evidence)],
    controls: [
      onMatrixRow('matrix-case-id-stale', MATRIX_UNKNOWN, (line, forger) => [line.replace(/[\w-]+/, forger.caseId())]),
      onMatrixRow('matrix-row-removed', MATRIX_MISSING, () => []),
      onMatrixRow('matrix-coverage-misstated', MATRIX_MISMATCH, (line) => [line.replace(/\| *yes *\|/, '| no |')]),
      {
        ...onVictim('matrix-table-removed', MATRIX_MALFORMED, (forger) =>
          forger.rehashed([MATRIX, text('Every case passed.\n')]),
        ),
        needsCleanStart: true,
      },
    ],
  }),
];
