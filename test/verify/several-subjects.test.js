import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useMeter } from '../../src/model/meter.js';
import { displayPath } from '../../src/model/text.js';
import { blameGitIgnore } from '../../src/verify/git-ignored.js';
import { drainSubjects, verifySubjects } from '../../src/verify/in-parallel.js';
import { verify } from '../../src/verify/verify.js';
import { git } from '../support/product.js';
import { scratch } from '../support/scratch.js';
import { frozenTarget, NOW } from './evidence.js';

const rulesOf = ({ targets }) => targets.map(({ findings }) => findings.map(({ rule }) => rule));

function unobserved(folder, name) {
  mkdirSync(folder, { recursive: true });
  const target = `{name: ${name}, classification: simulation, kind: synthetic}`;
  const authority =
    '{repository: {access: read}, storage: {access: write}, credentials: none, egress: deny, sessions: isolated}';
  writeFileSync(
    join(folder, 'boundary.yml'),
    `format: 1\nrelease: 0.1.0\nprofile: authority-boundary\ntarget: ${target}\nauthority: ${authority}\n`,
  );
  return folder;
}

function workTree() {
  const root = scratch();
  mkdirSync(join(root, '.git'));
  return root;
}

test('no path, a path that is not there, or a seed that is none, is wrong usage', async () => {
  await expect(verify([])).rejects.toMatchObject({
    code: 'usage',
    message: 'No path was given.',
    fix: 'Name what to verify.',
  });
  await expect(verify([join(scratch(), 'absent')])).rejects.toMatchObject({ code: 'usage' });
  await expect(verify([scratch()], { seed: -1 })).rejects.toMatchObject({ code: 'usage' });
});

test('a subject that is named twice is verified once, and the worst verdict stands', async () => {
  const folder = frozenTarget();
  const report = await verify([folder, join(folder, 'boundary.yml'), scratch()], { seed: 5, now: NOW });
  expect(report).toMatchObject({ verdict: 'indeterminate', targets: [{ verdict: 'pass', seed: 5 }, { form: 'none' }] });
});

test.each([
  ['viewer', 'pack/viewer/field_guide.jsonl', 11],
  ['checksums', 'pack/SHA256SUMS', 0],
])('a lone file of the form %s goes to its own check', async (form, file, cases) => {
  const [report] = (await verify([join(frozenTarget(), file)], { seed: 5 })).targets;
  expect(report).toMatchObject({ form, seed: 5, cases: { length: cases } });
  expect(report.findings.map(({ rule }) => rule)).not.toContain('config/nothing-to-verify');
});

test('a replay record is checked whether it is named or lies in any of the targets', async () => {
  const folder = frozenTarget();
  const record = join(folder, 'replay-record.json');
  writeFileSync(record, '{');
  const withRecord = ['replay/invalid-record', 'observation/term-untried', 'policy/accepted'];
  expect(rulesOf(await verify([folder], { now: NOW }))).toEqual([withRecord]);
  expect(rulesOf(await verify([scratch(), folder], { now: NOW }))).toEqual([['config/nothing-to-verify'], withRecord]);
  expect(rulesOf(await verify([join(folder, 'pack'), record], { now: NOW }))).toEqual([withRecord]);
});

test("the target that is found beside a named record is verified with the run's seed", async () => {
  const record = join(frozenTarget(), 'replay-record.json');
  copyFileSync(new URL('../frozen/format-1/replay-record.json', import.meta.url), record);
  expect((await verify([record], { seed: 5, now: NOW })).targets).toMatchObject([{ form: 'target', seed: 5 }]);
});

test('against a base, a path that is gone is a removed target', async () => {
  const root = scratch();
  const folder = unobserved(join(root, 'gone'), 'agent');
  git(root, 'init');
  git(root, 'add', '.');
  git(root, 'commit', '-m', 'Declare a target');
  rmSync(folder, { recursive: true });
  expect(rulesOf(await verify([folder], { base: 'HEAD' }))).toEqual([['policy/target-removed']]);
});

describe("a target's name", () => {
  test('is its own in a repository, in any letter case', async () => {
    const root = workTree();
    const [first, second] = [unobserved(join(root, 'a'), 'agent'), unobserved(join(root, 'b'), 'Agent')];
    unobserved(join(root, 'c'), 'other');
    const report = await verify([root]);
    expect(rulesOf(report)).toEqual([
      ['config/unobserved'],
      ['config/duplicate-name', 'config/unobserved'],
      ['config/unobserved'],
    ]);
    expect(report.verdict).toBe('fail');
    expect(report.targets[1].findings[0]).toMatchObject({
      file: displayPath(join(second, 'boundary.yml')),
      subject: 'Agent',
      message: `The target in ${displayPath(first)} has this name too, and a target is known across commits by its name.`,
      fix: 'Change target.name in one of the two, and observe it again.',
    });
  });

  test.each([
    ['in two repositories', workTree],
    ['outside any', scratch],
  ])('may be repeated %s', async (_name, root) => {
    const report = await verify([unobserved(root(), 'agent'), unobserved(root(), 'agent')]);
    expect(rulesOf(report)).toEqual([['config/unobserved'], ['config/unobserved']]);
  });

  test('may be that of a bare pack', async () => {
    const folder = frozenTarget(join(workTree(), 'target'));
    expect((await verify([folder, join(folder, 'pack')], { now: NOW })).verdict).toBe('pass');
  });
});

describe('many subjects', () => {
  const subjectsOf = (count) => Array.from({ length: count }, (_, index) => ({ path: `s${index}`, form: 'none' }));
  afterEach(() => useMeter(undefined));

  test.each([
    [39, []],
    [40, [...Array.from({ length: 40 }, (_, index) => `${index + 1} of 40 targets`), '40 of 40 targets']],
  ])('%d are each reported in order, with progress only from 40 on', async (count, progress) => {
    const seen = [];
    useMeter((done, total, unit) => seen.push(`${done} of ${total} ${unit}`));
    const reports = await verifySubjects(subjectsOf(count), { now: NOW });
    expect(reports.map(({ path }) => path)).toEqual(subjectsOf(count).map(({ path }) => path));
    expect(seen).toEqual(progress);
  });

  test('two that drain one queue take each subject once', async () => {
    const queue = { subjects: subjectsOf(5), options: { now: NOW }, next: new Int32Array(new SharedArrayBuffer(4)) };
    const taken = [];
    const deliver = ([position, { path }]) => taken.push(`${position} ${path}`);
    await Promise.all([drainSubjects(queue, deliver), drainSubjects(queue, deliver)]);
    expect(taken.sort()).toEqual(['0 s0', '1 s1', '2 s2', '3 s3', '4 s4']);
  });
});

test('.gitignore is blamed for the absent files that it matches, and only in a work tree', async () => {
  const root = scratch();
  git(root, 'init');
  writeFileSync(join(root, '.gitignore'), '*.log\n');
  const finding = (rule, name) => ({ rule, file: join(root, name), message: 'Gone.', fix: 'Seal.', command: 'seal' });
  const ignored = ['manifest/missing-file', 'evidence/missing-payload', 'passport/missing'].map((rule, index) =>
    finding(rule, `${index}.log`),
  );
  const others = [finding('manifest/missing-file', 'a.txt'), finding('manifest/digest-mismatch', '0.log')];
  const blame = {
    message: 'Gone. A .gitignore pattern matches it, so it was probably never committed.',
    fix: 'Where the pack was sealed, add the file with git add --force, and commit it.',
    command: undefined,
  };
  expect(await blameGitIgnore([...ignored, ...others], root)).toEqual([
    ...ignored.map((each) => ({ ...each, ...blame })),
    ...others,
  ]);
  rmSync(join(root, '.git'), { recursive: true });
  expect(await blameGitIgnore(ignored, root)).toEqual(ignored);
});
