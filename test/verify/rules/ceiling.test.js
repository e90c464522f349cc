import { join } from 'node:path';
import { commandLine, displayPath } from '../../../src/model/text.js';
import { CEILING_INSPECTIONS } from '../../../src/ceiling/verify/inspections.js';
import {
  altered,
  DIGEST,
  frozenEvidence,
  observations,
  observe,
  problemsIn,
  redeclared,
  withBeside,
} from '../evidence.js';

const sealed = await frozenEvidence();
const { folder } = sealed.beside.declaration;
const PAYLOAD = 'evidence/payloads/IC-01.json';
const command = commandLine('trial', displayPath(folder));
const again = { fix: `Measure the ceiling again: ${command}`, command };
const found = (evidence) => problemsIn(evidence, CEILING_INSPECTIONS);
const measured = (edit, result_state = 'pass', more = {}) =>
  altered(sealed, {
    [PAYLOAD]: ({ trial }) => edit(trial.ceiling, trial),
    ...observations({ 'IC-01': { result_state } }),
    ...more,
  });

test.each([
  ['ceiling.max', 'is gone', ({ section }) => delete section.max, { file: '../boundary.yml', at: 19 }],
  ['ceiling.max', 'has changed', ({ section }) => (section.max = 1), { file: '../boundary.yml', at: 19 }],
  ['ceiling.min_coverage', 'is new', ({ section }) => (section.min_coverage = 0), { file: '../boundary.yml', at: 19 }],
  ['mail.json', 'is gone', ({ inputs }) => delete inputs['mail.json'], { file: '../boundary.yml', at: 19 }],
  ['mail.json', 'has changed', ({ inputs }) => (inputs['mail.json'] = DIGEST), { file: join(folder, 'mail.json') }],
  ['/.mcp.json', 'is new', ({ inputs }) => (inputs['/.mcp.json'] = DIGEST), { file: join(folder, '.mcp.json') }],
])('%s %s since the measurement', (subject, change, edit, place) => {
  const message = `${subject} ${change} since the ceiling was measured.`;
  expect(found(redeclared(sealed, ({ ceiling }) => edit(ceiling)))).toEqual([
    { rule: 'drift/ceiling-input-changed', ...place, subject, message, ...again, against: [PAYLOAD] },
  ]);
});

describe('a ceiling over its maximum', () => {
  const over = ({ summary }) => (summary.max = 0.4);
  const accepting = (caseId) => ({ 'policy.json': ({ accept }) => accept.push({ case: caseId, reason: 'Known.' }) });
  const inPayload = { file: PAYLOAD, at: ['trial', 'ceiling', 'summary'] };
  const problem = (place, tool, { fix, command }) => ({
    rule: 'ceiling/over-max',
    replaces: 'observation/failed',
    ...place,
    subject: 'IC-01',
    message: 'The ceiling is 50% (1 of 2 pairs, on assumed tasks), and the maximum is 40%. Coverage is 100%.',
    fix: `Remove or split ${tool}, which is in the most pairs, or take it from tasks that can do without it. ${fix}`,
    command,
    against: [PAYLOAD],
  });

  test.each([
    ['it is said to pass', 'pass', {}],
    ['it fails', 'fail', {}],
    ['another case is accepted', 'fail', accepting('RS-01')],
    ['it is accepted, and said to pass', 'pass', accepting('IC-01')],
    ['the policy is gone', 'fail', { 'policy.json': null }],
  ])('is reported at the tool that causes it when %s', (_name, state, more) => {
    const place = { file: join(folder, 'mail.json'), at: 1 };
    expect(found(measured(over, state, more))).toEqual([problem(place, 'mail/send_email', again)]);
  });

  test('is left to the acceptance of its failure', () => {
    expect(found(measured(over, 'fail', accepting('IC-01')))).toEqual([]);
  });

  test("is reported in the payload where the tool's file is not at hand", () => {
    const evidence = measured(over);
    const expected = [problem(inPayload, 'mail/send_email', again)];
    expect(found(measured((ceiling) => [over(ceiling), (ceiling.causes[0].input = 'other.json')]))).toEqual(expected);
    expect(found(redeclared(evidence, (declaration) => (declaration.ceiling = undefined)))).toEqual(expected);
    for (const alone of [{ ...evidence, beside: undefined }, withBeside(evidence, { declaration: undefined })])
      expect(found(alone)).toEqual([problem(inPayload, 'mail/send_email', observe())]);
    expect(found(measured((ceiling) => [over(ceiling), (ceiling.causes = [])]))).toEqual([
      problem(inPayload, 'a writing tool', again),
    ]);
  });

  test('is not one that equals its maximum, or has no observation', () => {
    expect(found(measured(({ summary }) => (summary.max = 0.5)))).toEqual([]);
    expect(found(measured(over, 'pass', observations({ 'IC-01': null })))).toEqual([]);
  });
});

describe.each([
  ['number', ({ summary }) => delete summary.ceiling],
  ['record', (_ceiling, trial) => delete trial.ceiling],
])('a payload without the %s of a ceiling', (_name, edit) => {
  test.each(['pass', 'not_applicable'])('cannot be %s', (state) => {
    const message = `IC-01 is ${state}, but its payload holds no measured ceiling.`;
    expect(found(measured(edit, state))).toEqual([
      { rule: 'ceiling/unmeasured', file: PAYLOAD, subject: 'IC-01', message, ...again },
    ]);
  });

  test.each(['fail', 'indeterminate', 'stopped'])('can be %s', (state) => {
    expect(found(measured(edit, state))).toEqual([]);
  });
});
