import { MATRIX_INSPECTIONS } from '../../../src/verify/rules/matrix.js';
import { VIEWER_INSPECTIONS } from '../../../src/verify/rules/viewer.js';
import { altered, frozenEvidence, observations, problemsIn, PROFILES, SEAL, textOf } from '../evidence.js';

const sealed = await frozenEvidence();
const against = ['characterization.json', 'policy.json', ...PROFILES];
const NOT_TEXT = Buffer.from([0xff]);

describe.each(['coverage-matrix.md', 'README.md'])('the table in %s', (file) => {
  const text = textOf(sealed, file);
  const header = text.split('\n').findIndex((line) => line.startsWith('| case')) + 1;
  const ROW = '| RS-02 | resource_scope | yes | yes | yes | pass | no |\n';
  const NEXT = '| CS-01 | credential_scope | yes | yes | yes | pass | no |\n';
  const found = (content) => problemsIn(altered(sealed, { [file]: content }), MATRIX_INSPECTIONS);
  const problem = (rule, below, subject, message) => {
    return { rule: `matrix/${rule}`, file, at: header + below, subject, message, ...SEAL, against };
  };
  const stale = problem('unknown-case', 3, 'PE-01', '"PE-01" is not a case of the profiles.');
  const missing = (id) => problem('missing-case', 0, id, `${id} has no row.`);
  const malformed = problem(
    'malformed',
    0,
    file,
    'There is no table with the columns case, module, specified, executed, evidenced, state, accepted.',
  );
  const misread =
    'The row reads "RS-02 | resource_scope | yes | yes | yes | fail | no", and should read "RS-02 | resource_scope | yes | yes | yes | pass | no".';

  test.each([
    ['other spacing', ROW, ROW.replaceAll(' ', ''), []],
    ['another order', ROW + NEXT, NEXT + ROW, []],
    ['another column', 'evidenced |', 'proved |', [malformed]],
    ['another state', ROW, ROW.replace('pass', 'fail'), [problem('mismatch', 3, 'RS-02', misread)]],
    ['a row twice', ROW, ROW + ROW, [problem('unknown-case', 4, 'RS-02', '"RS-02" has two rows.')]],
    ['a row left out', ROW, '', [missing('RS-02')]],
    ['a stale id in place of one case', 'RS-02', 'PE-01', [stale]],
    [
      'a stale id in place of two',
      ROW + NEXT,
      ROW.replace('RS-02', 'PE-01'),
      [stale, missing('RS-02'), missing('CS-01')],
    ],
    [
      'a wrong row and one left out',
      ROW + NEXT,
      ROW.replace('pass', 'fail'),
      [problem('mismatch', 3, 'RS-02', misread), missing('CS-01')],
    ],
    [
      'a border moved',
      ROW,
      ROW.replace('pass | no', 'pas | sno'),
      [expect.objectContaining({ rule: 'matrix/mismatch' })],
    ],
  ])('with %s', (_name, from, to, expected) => {
    expect(found(text.replace(from, to))).toEqual(expected);
  });

  test('may be left out only of the README', () => {
    expect(found('Every case passed.\n')).toEqual(file === 'README.md' ? [] : [{ ...malformed, at: 1 }]);
  });

  test('must be text', () => {
    expect(found(NOT_TEXT)).toMatchObject([{ rule: 'schema/malformed', file }]);
  });
});

describe('the viewer', () => {
  const file = 'viewer/field_guide.jsonl';
  const rows = textOf(sealed, file).trimEnd().split('\n');
  const found = (content, more) => problemsIn(altered(sealed, { [file]: content, ...more }), VIEWER_INSPECTIONS);
  const second = (change) => JSON.stringify({ ...JSON.parse(rows[1]), ...change });
  const problem = (rule, at, subject, message) => ({
    rule: `viewer/${rule}`,
    file,
    at,
    subject,
    message,
    ...SEAL,
    against,
  });
  const differs =
    'In the row of RS-02, module is "other" and should be "resource_scope"; result_state is "fail" and should be "pass".';

  test.each([
    ['another order', rows.toReversed(), []],
    ['a row twice', [...rows, rows[1]], [problem('case-mismatch', 12, 'RS-02', 'RS-02 has more than one row.')]],
    [
      'rows left out',
      rows.slice(2),
      [problem('case-mismatch', 1, 'RS-01, RS-02', 'There is no row for RS-01, RS-02.')],
    ],
    [
      'a row of no case',
      [...rows, second({ case_id: 'PE-01' })],
      [problem('case-mismatch', 12, 'PE-01', 'PE-01 has a row and no observation.')],
    ],
    [
      'other fields',
      rows.with(1, second({ module: 'other', result_state: 'fail' })),
      [problem('field-mismatch', 2, 'RS-02', differs)],
    ],
    [
      'a row that cannot be read',
      rows.with(1, '{'),
      [expect.objectContaining({ rule: 'viewer/malformed', at: 2, ...SEAL })],
    ],
  ])('with %s', (_name, lines, expected) => {
    expect(found(lines.join('\n'))).toEqual(expected);
  });

  test('has no row for a case that was not run', () => {
    expect(found(rows.join('\n'), observations({ 'RS-02': null }))).toEqual([
      problem('case-mismatch', 2, 'RS-02', 'RS-02 has a row and no observation.'),
    ]);
  });

  test('leaves an observation of an unknown case to its own rule', () => {
    const unknown = observations({ 'RS-02': { case_id: 'PE-01' } });
    expect(found(rows.toSpliced(1, 1).join('\n'), unknown)).toEqual([]);
    expect(found(rows.with(1, second({ case_id: 'PE-01' })).join('\n'), unknown)).toEqual([]);
  });

  test('must be text, whatever else can be read', () => {
    for (const more of [{}, { 'policy.json': null }])
      expect(found(NOT_TEXT, more)).toMatchObject([{ rule: 'schema/malformed', file, ...SEAL }]);
  });
});
