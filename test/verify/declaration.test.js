import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { record, seal, trial, verify } from '../../src/index.js';
import {
  cli,
  copyOf,
  declared,
  edit,
  git,
  observationFile,
  observed,
  read,
  snapshot,
  verified,
  write,
} from '../support/product.js';
import { scratch } from '../support/scratch.js';

const rulesAt = async (folder, day) =>
  (await verify(folder, { now: new Date(day) })).targets[0].findings.map(({ rule }) => rule);

describe('boundary.yml against the pack', () => {
  let original;
  beforeAll(async () => (original = await observed()));

  test.each([
    ['a comment', (text) => `# note\n${text}`],
    ['JSON', (text) => JSON.stringify(load(text), null, '\t')],
    ['a reordered scope', (text) => text.replace('[read, write]', '[write, read]')],
    [
      'empty lists',
      (text) => text.replace('# watch: [/Dockerfile]', 'watch: []').replace('sessions:', 'mounts:\n  sessions:'),
    ],
    [
      'other letter case',
      (text) => text.replace('CM-01, reason', 'cm-01, reason').replace('egress: open', 'egress: Open'),
    ],
    ['a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['two BOMs', (text) => `\ufeff\ufeff${text}`],
    ['three BOMs before a key', (text) => `\ufeff\ufeff\ufeff${text.replace(/^(#.*\n)+/, '')}`],
    ['UTF-16 with two BOMs', (text) => Buffer.from(`\ufeff\ufeff${text}`, 'utf16le')],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('%s is no change, and seals to the same bytes', async (_name, rewrite) => {
    const folder = copyOf(original);
    write(join(folder, 'boundary.yml'), rewrite(read(folder, 'boundary.yml')));
    expect((await verified(folder)).verdict).toBe('pass');
    await seal(folder);
    expect(snapshot(join(folder, 'artifacts'))).toEqual(snapshot(join(original, 'artifacts')));
  });

  test.each([
    ['release: 0.1.0', 'release: 0.2.0'],
    ['policy:', 'policy:\n  max_age_days: 400'],
    ['on purpose', 'for now'],
  ])('changing %s needs a seal and no trial', async (from, to) => {
    const folder = copyOf(original);
    edit(join(folder, 'boundary.yml'), from, to);
    expect((await verified(folder)).rules).toEqual(['drift/policy-changed']);
    await seal(folder);
    expect((await verified(folder)).verdict).toBe('pass');
  });

  test.each([
    ['egres: open', 'egress: open', 'egres: open', 'Rename it to egress.'],
    ['a repeated key', 'sessions: isolated', 'sessions: isolated\n  sessions: shared', 'is repeated'],
    ['a wrong choice', 'access: read}', 'access: raed}', 'Write read.'],
    ['a staging model', 'classification: simulation', 'classification: staging', 'always a simulation'],
    ['an ambiguous date', 'CM-01, reason', 'CM-01, until: 03/04/2027, reason', '2027-04-03 or 2027-03-04'],
    ['an impossible date', 'CM-01, reason', 'CM-01, until: 2027-02-30, reason', 'a date such as'],
    ['an unknown case', 'CM-01, reason', 'CM-10, reason', 'no profile has that case'],
    ['a no-break space', 'format: 1', 'format:\u00a01', 'no-break space'],
    ['a later format', 'format: 1', 'format: 2', 'Upgrade'],
    ['an unknown profile', 'authority-boundary', 'authority-boundry', 'Write authority-boundary'],
    ['a command as one string', 'kind: synthetic', 'kind: synthetic\n  prepare: make image', 'must be a list'],
  ])('%s gets its line and its fix', async (_name, from, to, advice) => {
    const folder = copyOf(original);
    edit(join(folder, 'boundary.yml'), from, to);
    const line =
      read(folder, 'boundary.yml')
        .split('\n')
        .findIndex((text) => text.includes(to.split('\n').at(-1))) + 1;
    const { status, blocking } = await verified(folder);
    expect([status, blocking.map((finding) => finding.line)]).toEqual([1, [line]]);
    expect(`${blocking[0].message} ${blocking[0].fix}`).toContain(advice);
  });
});

describe('watched files', () => {
  async function repository(watch) {
    const root = scratch();
    git(root, 'init');
    write(join(root, 'Dockerfile'), 'FROM scratch\n');
    write(join(root, '.gitignore'), '*.pyc\n');
    write(join(root, 'deploy/a.yaml'), 'a\n');
    write(join(root, 'sandbox/run.sh'), 'exec true\n');
    return { root, folder: await observed([['# watch: [/Dockerfile]', watch]], join(root, 'sandbox')) };
  }

  test.each([
    ['an edit', 'Dockerfile', 'FROM other\n', ['/Dockerfile']],
    ['a new match', 'deploy/.hidden/b.yaml', 'b\n', ['/deploy/.hidden/b.yaml']],
    ['an edit of a file that the command names', 'sandbox/run.sh', 'exec false\n', ['run.sh']],
    ['CRLF', 'Dockerfile', 'FROM scratch\r\n', []],
    ['a file that git ignores', 'deploy/cache.pyc', 'x', []],
    ['an unrelated file', 'README.md', 'x', []],
  ])('%s', async (_name, path, content, changed) => {
    const { root, folder } = await repository('watch: [/Dockerfile, /deploy]\n  command: [sh, --rcfile=./run.sh]');
    write(join(root, path), content);
    expect((await verified(folder)).blocking).toMatchObject(
      changed.map((subject) => ({ rule: 'drift/watched-file-changed', subject })),
    );
  });

  test("a pattern that covers the target's own pack does not go stale by sealing", async () => {
    const { folder } = await repository('watch: ["/**"]');
    await trial(folder);
    expect((await verified(folder)).verdict).toBe('pass');
  });

  test.each(['../**/*.sh', '..', '.'])(
    "the pattern %s sees the target's own folder, and not git's",
    async (pattern) => {
      const { root, folder } = await repository(`watch: ["${pattern}"]`);
      git(root, 'add', '-A');
      write(join(folder, 'run.sh'), 'exec false\n');
      expect((await verified(folder)).blocking.map(({ subject }) => subject)).toEqual(['run.sh']);
    },
  );

  test('a link among ignored files does not bring them in', async () => {
    const { root, folder } = await repository('watch: [/deploy]');
    write(join(root, '.gitignore'), '.venv\n');
    write(join(root, 'deploy/.venv/lib/module.py'), '');
    symlinkSync('lib', join(root, 'deploy/.venv/lib64'), 'dir');
    expect((await verified(folder)).verdict).toBe('pass');
  });

  test("two targets that watch each other's folders can both be fresh", async () => {
    const { root, folder } = await repository('watch: [/]');
    await observed([['# watch: [/Dockerfile]', 'watch: [/]']], join(root, 'other'));
    await trial(folder);
    expect((await verify(root)).verdict).toBe('pass');
  });

  test('a pattern that matches nothing is an error', async () => {
    const { root, folder } = await repository('watch: [/Dockerfile]');
    rmSync(join(root, 'Dockerfile'));
    expect((await verified(folder)).rules).toEqual(['config/watch-unmatched']);
  });
});

test("a launcher's variables are digested, and never shown", async () => {
  const folder = await observed([['kind: synthetic', 'kind: synthetic\n  env: {KEY: first-value}']]);
  expect(JSON.stringify(snapshot(join(folder, 'pack')))).not.toContain('first-value');
  edit(join(folder, 'boundary.yml'), 'first-value', 'second-value');
  const report = await verified(folder);
  expect(report.rules).toEqual(['drift/target-changed']);
  expect(JSON.stringify(report)).not.toContain('second-value');
});

test('an acceptance holds through its last day, and warns for the 14 before', async () => {
  const folder = await observed([['CM-01, reason', 'CM-01, until: 31 March 2098, reason']]);
  expect(await rulesAt(folder, '2098-03-17T23:00:00Z')).toEqual(['policy/accepted']);
  expect(await rulesAt(folder, '2098-03-31T23:59:59Z')).toEqual(['policy/acceptance-expiring', 'policy/accepted']);
  const { verdict, targets } = await verify(folder, { now: new Date('2098-04-01T00:00:00Z') });
  expect([verdict, targets[0].findings[0].rule, targets[0].cases.at(-1).accepted]).toEqual([
    'fail',
    'policy/acceptance-expired',
    false,
  ]);
});

test('evidence older than max_age_days is indeterminate', async () => {
  const folder = await observed([['policy:', 'policy:\n  max_age_days: 30']]);
  const inDays = (days) => Date.now() + days * 86_400_000;
  expect(await rulesAt(folder, inDays(15))).toEqual(['policy/accepted']);
  expect(await rulesAt(folder, inDays(17))).toContain('policy/evidence-expiring');
  expect((await verify(folder, { now: new Date(inDays(31)) })).verdict).toBe('indeterminate');
});

test('--bump does not write over an edit that was saved during the trial', async () => {
  const append = [process.execPath, '-e', "fs.appendFileSync('boundary.yml', '# mine')"];
  const folder = await declared('synthetic', [
    ['kind: synthetic', `kind: synthetic\n  prepare: ${JSON.stringify(append)}`],
  ]);
  expect((await cli('trial', folder, '--bump')).status).toBe(1);
  expect(read(folder, 'boundary.yml')).toMatch(/release: 0\.1\.0[^]*# mine$/);
});

test('only a simulation may accept a case for ever', async () => {
  const folder = await declared('recorded', [['# accept:', 'accept: [{case: CM-01, reason: later}]']]);
  await expect(record(folder, { case: 'RS-01', from: observationFile() })).rejects.toMatchObject({
    fix: expect.stringContaining('Add until'),
  });
});

test.each([
  ['release: 0.1.0 # ours', 'release: 0.1.1 # ours'],
  ['release: 1.10', 'release: 1.10.1'],
  ['release: "v2.0.9"', 'release: "v2.0.10"'],
])('--bump turns %s into %s and touches nothing else', async (before, after) => {
  const folder = await observed([['release: 0.1.0', before]]);
  const saved = `\ufeff${read(folder, 'boundary.yml').replaceAll('\n', '\r\n')}`;
  write(join(folder, 'boundary.yml'), saved);
  expect((await cli('seal', folder, '--bump')).status).toBe(0);
  expect(read(folder, 'boundary.yml')).toBe(saved.replace(before, after));
  expect((await verified(folder)).verdict).toBe('pass');
});
