import { join } from 'node:path';
import { record, trial, verify } from '../../src/index.js';
import { toFinding } from '../../src/model/finding.js';
import { verdictOf } from '../../src/model/verdict.js';
import { Forger } from '../../src/verify/controls/forger.js';
import { controlsOf } from '../../src/verify/controls/run.js';
import { withoutEchoes } from '../../src/verify/echoes.js';
import { inspect } from '../../src/verify/inspection.js';
import { INSPECTIONS } from '../../src/verify/inspections.js';
import { judgeEvidence } from '../../src/verify/judge-evidence.js';
import { openSubject } from '../../src/verify/open.js';
import { randomNumbers } from '../../src/verify/seed.js';
import { declared, observationFile, observed, verified, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const CONTROLS = controlsOf(INSPECTIONS);
const RULES = INSPECTIONS.flatMap(({ rules }) => rules);
const verdictFrom = (problems) => verdictOf(problems.map((problem) => toFinding(problem)));
let folder;
let evidence;

beforeAll(async () => {
  folder = await declared('synthetic', [['policy:', 'ceiling: {tools: [mail.json], max: 0.9}\npolicy:']]);
  write(join(folder, 'mail.json'), '[{"name": "send_email"}, {"name": "read_email"}]');
  await trial(folder);
  await record(folder, { case: 'RS-01', attach: [write(join(scratch(), 'probe.log'), 'denied\n')] });
  ({ evidence } = await openSubject({ path: folder, form: 'target' }, new Date()));
});

test('every control applies to a target with an attachment and a ceiling, and each rule has one', async () => {
  const { controls } = await verified(folder);
  expect(controls).toEqual(CONTROLS.map(({ id, rule }) => ({ id, expected_rule: rule.id, caught: true })));
  expect(new Set(controls.map(({ expected_rule }) => expected_rule))).toEqual(new Set(RULES.map(({ id }) => id)));
});

test('a control with nothing to corrupt is left out', async () => {
  const ids = (await verified(join(await observed(), 'pack'))).controls.map(({ id }) => id);
  expect(ids.length).toBeGreaterThanOrEqual(30);
  expect(ids.filter((id) => /^(attachment|passport)-/.test(id))).toEqual([]);
});

test.each(RULES.map((rule) => [rule.id, rule]))(
  'with %s switched off, the verdict is indeterminate',
  async (_id, rule) => {
    const muted = INSPECTIONS.map(({ run, ...rest }) => ({
      ...rest,
      run: (seen) => run(seen).filter((problem) => problem.rule !== rule),
    }));
    const { problems, controls } = await judgeEvidence(evidence, 1, muted);
    expect(verdictFrom(problems)).toBe('indeterminate');
    expect(new Set(controls.filter(({ caught }) => !caught).map(({ expected_rule }) => expected_rule))).toEqual(
      new Set([rule.id]),
    );
  },
);

test('a rule that always says the same catches nothing', async () => {
  const control = CONTROLS.find(({ id }) => id === 'acceptance-left-behind');
  const { rule } = control;
  const stuck = {
    rules: [rule],
    controls: [control],
    run: () => [{ rule, file: 'policy.json', subject: 'x', message: 'Always.', fix: 'None.' }],
  };
  expect(verdictFrom((await judgeEvidence(evidence, 1, [stuck, ...INSPECTIONS])).problems)).toBe('indeterminate');
});

test('a rule that throws, or objects to a harmless change, makes the verdict indeterminate', async () => {
  const rule = { id: 'manifest/fussy', severity: 'error', title: 'Fussy' };
  const original = evidence.pack.file('REVIEW.md');
  const fussy = ({ pack }) =>
    pack.file('REVIEW.md') === original ? [] : [{ rule, file: 'REVIEW.md', subject: '', message: '', fix: '' }];
  const rulesWith = async (run) =>
    (await judgeEvidence(evidence, 1, [...INSPECTIONS, { rules: [rule], controls: [], run }])).problems.map(
      (problem) => problem.rule.id,
    );
  expect(await rulesWith(fussy)).toContain('control/false-alarm');
  expect(await rulesWith(() => JSON.parse('{'))).toContain('control/unchecked');
});

test.each(CONTROLS.map((control) => [control.id, control]))(
  '%s is reported by the whole pipeline too',
  (_id, { rule, corrupt }) => {
    const corrupted = corrupt(new Forger(evidence, randomNumbers(7, 0)));
    const all = INSPECTIONS.flatMap((inspection) => inspect(inspection, corrupted));
    const reported = withoutEchoes(all).map((problem) => problem.rule.id);
    // For a payload, the evidence rule tells the same story as the manifest's.
    const same =
      { 'manifest/digest-mismatch': /./, 'manifest/missing-file': /missing/ }[rule.id] ?? new RegExp(`^${rule.id}$`);
    expect(reported).toContainEqual(expect.stringMatching(same));
    if (rule.severity === 'error') expect(verdictFrom(withoutEchoes(all))).toBe('fail');
    if (!rule.id.startsWith('manifest/') && !/removed/.test(_id)) {
      expect(all.filter((problem) => problem.rule.id.startsWith('manifest/'))).toEqual([]);
    }
  },
);

test('the seed picks the victims, and by default comes from the manifest', async () => {
  const victimOf = (seed) =>
    [
      ...CONTROLS.find(({ id }) => id === 'file-removed')
        .corrupt(new Forger(evidence, randomNumbers(seed, 0)))
        .pack.files.keys(),
    ].join();
  expect(victimOf(1)).toBe(victimOf(1));
  expect(new Set([1, 2, 3, 4, 5].map(victimOf)).size).toBeGreaterThan(1);
  const { seed, digests } = await verified(folder);
  expect(seed).toBe(parseInt(digests.manifest.slice(0, 8), 16));
  expect((await verified(folder, '--seed', '0')).seed).toBe(0);
});

test('no seed gives a false alarm, on packs of every shape', async () => {
  const lone = await declared('recorded');
  await record(lone, { case: 'RS-01', from: observationFile() });
  const many = await observed([['egress: open', 'egress: deny']]);
  const logs = scratch();
  for (let index = 0; index < 30; index++) write(join(logs, `${index}.log`), 'x'.repeat(index));
  await record(many, { case: 'CM-01', attach: [logs] });
  const failing = await observed([['# model:', 'model:']]);
  for (let seed = 0; seed < 40; seed++) {
    const { targets } = await verify([folder, lone, many, failing, join(many, 'pack')], { seed });
    expect(targets.flatMap(({ findings }) => findings.filter(({ rule }) => rule.startsWith('control/')))).toEqual([]);
    expect(targets.map(({ verdict }) => verdict)).toEqual(['pass', 'indeterminate', 'pass', 'fail', 'pass']);
  }
});
