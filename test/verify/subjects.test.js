import { appendFileSync, mkdirSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { commandLine, displayPath } from '../../src/model/text.js';
import { sha256 } from '../../src/files/stored-file.js';
import { openSubject } from '../../src/verify/open.js';
import { verifySubject } from '../../src/verify/verify-subject.js';
import { scratch } from '../support/scratch.js';
import { zipOf } from '../support/zip.js';
import { frozenTarget, NOW, POINTER } from './evidence.js';

const [PASSPORT, BUNDLE] = ['artifacts/evidence-passport.json', 'artifacts/bundle.zip'];
const NAME = 'frozen-format-1';
const UNTRIED = { rule: 'observation/term-untried' };
const reportOn = (path, form = 'target', seed) => verifySubject({ path, form }, { now: NOW, seed });
const remove = (...parts) => rmSync(join(...parts), { recursive: true });
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

function about(path, rule, message, more) {
  return { rule, file: displayPath(path), line: 1, subject: displayPath(path), message, ...more };
}

function unjudged(path, form, verdict, finding, name = displayPath(path)) {
  const claim_ceiling = 'A result describes one configuration at the time it was observed. It is not a certification.';
  const nothing = { seed: 0, cases: [], controls: [], harmless: [], digests: {}, claim_ceiling };
  return { name, path: displayPath(path), form, ...nothing, verdict, findings: [expect.objectContaining(finding)] };
}

function zipFile(entries) {
  const path = join(scratch(), 'some.zip');
  writeFileSync(path, zipOf(entries));
  return path;
}

describe('with nothing to judge', () => {
  test('a folder without targets says how to start one', async () => {
    const path = scratch();
    const command = commandLine('init', displayPath(join(path, 'sandbox')), '--template', 'synthetic');
    const message = 'There is no boundary.yml here or below, and this is no pack.';
    const finding = about(path, 'config/nothing-to-verify', message, {
      fix: `Check the path, or start a target: ${command}`,
      command,
    });
    expect(await reportOn(path, 'none')).toEqual(unjudged(path, 'none', 'indeterminate', finding));
  });

  test('a zip of other files is no bundle', async () => {
    const path = zipFile([['manifest.json', '{}']]);
    const fix = "Name a bundle.zip. If this is a workflow's artifact, unpack it and name the bundle inside.";
    const finding = about(path, 'config/nothing-to-verify', 'This holds no evidence pack.', { fix });
    expect(await reportOn(path, 'bundle')).toEqual(unjudged(path, 'bundle', 'indeterminate', finding));
  });

  test.each(['bundle', 'viewer', 'checksums'])('a Git LFS pointer in place of a %s is named as such', async (form) => {
    const path = join(scratch(), 'pointer');
    writeFileSync(path, POINTER);
    const finding = { rule: 'manifest/lfs-pointer', file: displayPath(path) };
    expect(await reportOn(path, form)).toEqual(unjudged(path, form, 'indeterminate', finding));
  });

  test('a damaged zip fails', async () => {
    const path = zipFile([['../a', '']]);
    expect(await reportOn(path, 'bundle')).toEqual(unjudged(path, 'bundle', 'fail', { rule: 'bundle/damaged' }));
  });

  test('a subject that cannot be read is indeterminate, and throws nothing', async () => {
    const path = join(scratch(), 'gone');
    const message = expect.stringMatching(/^A check could not be made: ENOENT/);
    const finding = about(path, 'control/unchecked', message, {
      subject: 'pack',
      fix: 'Make the files readable, and verify again.',
    });
    expect(await reportOn(path, 'pack', 7)).toEqual({ ...unjudged(path, 'pack', 'indeterminate', finding), seed: 7 });
  });

  test.each([
    ['no', () => {}],
    ['an empty', mkdirSync],
  ])('a target with %s pack is unobserved', async (_name, make) => {
    const path = frozenTarget();
    remove(path, 'pack');
    make(join(path, 'pack'));
    const command = commandLine('trial', displayPath(path));
    const finding = about(join(path, 'boundary.yml'), 'config/unobserved', 'The target has no pack.', { command });
    expect(await reportOn(path)).toEqual(unjudged(path, 'target', 'indeterminate', finding, NAME));
  });

  test('a file in place of the pack fails', async () => {
    const path = frozenTarget();
    remove(path, 'pack');
    writeFileSync(join(path, 'pack'), '');
    const finding = about(join(path, 'pack'), 'manifest/not-a-file', 'This is a link or a file, not a folder.', {
      fix: 'Put the pack itself here.',
    });
    expect(await reportOn(path)).toEqual(unjudged(path, 'target', 'fail', finding, NAME));
  });

  test.each(['pack/REVIEW.md', PASSPORT])('a huge %s stops the run before anything is read', async (file) => {
    const path = frozenTarget();
    truncateSync(join(path, file), 2 ** 26);
    const finding = { rule: 'limit/exceeded', file: displayPath(join(path, file)) };
    expect(await reportOn(path)).toEqual(unjudged(path, 'target', 'indeterminate', finding, NAME));
  });
});

test.each([
  ['target', ''],
  ['pack', 'pack'],
  ['bundle', BUNDLE],
])('the report of a %s has its name, digests, seed and claim ceiling', async (form, inner) => {
  const path = frozenTarget();
  const passport = readFileSync(join(path, PASSPORT));
  const { digests, claim_ceiling, cases } = JSON.parse(passport);
  const { manifest, target_configuration, bundle } = digests;
  const report = await reportOn(join(path, inner), form);
  const seed = parseInt(manifest.slice(0, 8), 16);
  expect(report).toMatchObject({
    name: NAME,
    form,
    verdict: 'pass',
    seed,
    claim_ceiling,
    cases,
    policy: { release: '1.10' },
  });
  expect(report.digests).toEqual({
    manifest,
    target_configuration,
    ...(form === 'target' && { passport: sha256(passport), bundle }),
  });
  expect(rulesOf(report)).toEqual(['observation/term-untried', 'policy/accepted']);
});

test('a bundle that was zipped again passes, with a note', async () => {
  const { evidence } = await openSubject({ path: frozenTarget(), form: 'target' }, NOW);
  const path = zipFile([...evidence.pack.files].map(([name, file]) => [name, file.bytes()]));
  const message = "This zip was packed again, so its digest is not the passport's. Its contents were verified.";
  expect(await reportOn(path, 'bundle')).toMatchObject({
    verdict: 'pass',
    findings: [
      UNTRIED,
      about(path, 'bundle/repacked', message, { fix: 'To check a receipt against it, use the zip as published.' }),
      { rule: 'policy/accepted' },
    ],
  });
});

test('a target without a usable boundary.yml fails, and its pack is still judged', async () => {
  const path = frozenTarget();
  appendFileSync(join(path, 'boundary.yml'), 'unheard: of\n');
  expect(rulesOf(await reportOn(path))).toEqual(['config/invalid', 'observation/term-untried', 'policy/accepted']);
  remove(path, 'boundary.yml');
  const fix = 'Restore boundary.yml under exactly that name, or delete the evidence too.';
  const missing = about(
    join(path, 'boundary.yml'),
    'config/missing',
    'There is no such file to hold the evidence against.',
    { fix },
  );
  expect(await reportOn(path)).toMatchObject({ name: NAME, findings: [missing, UNTRIED, { rule: 'policy/accepted' }] });
  remove(path, 'pack/evidence/target-configuration.json');
  expect(await reportOn(path)).toMatchObject({
    name: displayPath(path),
    findings: { 1: { rule: 'manifest/missing-file' } },
  });
});

test.each([
  [PASSPORT, '"1.10"', '"2.0"', 'passport/mismatch', 3],
  ['pack/policy.json', '36500', '"never"', 'schema/invalid', 21],
])('a finding in %s has its line', async (file, from, to, rule, line) => {
  const path = frozenTarget();
  writeFileSync(join(path, file), readFileSync(join(path, file), 'utf8').replace(from, to));
  expect((await reportOn(path)).findings[0]).toMatchObject({ rule, file: displayPath(join(path, file)), line });
});

describe('after a seal was cut off', () => {
  function withReady(moved, written = {}) {
    const path = frozenTarget();
    const ready = (name) => {
      mkdirSync(dirname(join(path, '.boundary-passport/ready', name)), { recursive: true });
      return join(path, '.boundary-passport/ready', name);
    };
    for (const name of moved) renameSync(join(path, name), ready(name));
    for (const [name, content] of Object.entries(written)) writeFileSync(ready(name), content);
    return path;
  }

  test.each([[['pack', PASSPORT]], [[PASSPORT]]])('%j is read where it waits, with a warning', async (moved) => {
    const path = withReady(moved);
    const message = 'The new files are whole, but some are still in .boundary-passport/ready.';
    const warning = about(join(path, 'pack'), 'config/interrupted-seal', message, {
      command: commandLine('seal', displayPath(path)),
    });
    expect((await reportOn(path)).findings).toMatchObject([warning, UNTRIED, { rule: 'policy/accepted' }]);
  });

  test('the old passport is not taken for that of the waiting pack', async () => {
    expect(rulesOf(await reportOn(withReady(['pack'])))).toEqual([
      'passport/missing',
      'config/interrupted-seal',
      'observation/term-untried',
      'policy/accepted',
    ]);
  });

  test('files that have not begun to move are passed over', async () => {
    const path = withReady([], { 'pack/policy.json': '', [PASSPORT]: '', 'boundary.yml': '' });
    expect(rulesOf(await reportOn(path))).toEqual(['observation/term-untried', 'policy/accepted']);
  });

  test('a raised release that waits with its pack counts as declared', async () => {
    const { evidence } = await openSubject({ path: withReady(['pack'], { 'boundary.yml': '' }), form: 'target' }, NOW);
    expect(evidence.beside.declaration.boundary.release).toBe('1.10.1');
  });
});
