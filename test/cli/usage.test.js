import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { VERSION } from '../../src/model/version.js';
import {
  bundledCli,
  cli,
  declared,
  edit,
  git,
  observed,
  read,
  readJson,
  ROOT,
  snapshot,
  verified,
  write,
} from '../support/product.js';
import { scratch } from '../support/scratch.js';

test('the committed example verifies from the bundle, without generated code or colour', () => {
  const env = { ...process.env, NODE_OPTIONS: '--disallow-code-generation-from-strings' };
  const { status, stdout } = bundledCli(['verify', 'examples/synthetic'], { cwd: ROOT, env });
  expect([status, stdout.split('\n')[0]]).toEqual([0, 'PASS  synthetic 0.1.0 (simulation)']);
  expect(stdout).not.toContain('\u001b');
});

test('the version is that of the package', async () => {
  expect((await cli('--version')).stdout.trim()).toBe(readJson(ROOT, 'package.json').version);
  expect(VERSION).toBe(readJson(ROOT, 'package.json').version);
});

test.each([
  [[]],
  [['nonsense']],
  [['verify', '--format', 'pdf']],
  [['verify', '--seed', '-1']],
  [['verify', 'no/such/path']],
  [['init', 'x', '--template', 'syntetic']],
  [['record', '.']],
  [['seal', 'no/such/path']],
])('%j is wrong usage', async (argv) => {
  expect(await cli(...argv)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/\S/) });
});

test.each(['text', 'json', 'markdown'])('the exit code is the verdict in %s, to a file too', async (format) => {
  const out = join(scratch(), 'new/report');
  const folder = await observed();
  expect(await cli('verify', folder, '--format', format, '--out', out)).toMatchObject({ status: 0, stdout: '' });
  expect(read(out)).toMatch(/CM-01[^]*accepted/);
  expect((await cli('verify', scratch(), '--format', format)).status).toBe(3);
  write(join(folder, 'pack/extra'), '');
  expect((await cli('verify', folder, '--format', format)).status).toBe(1);
});

test('init overwrites nothing, and keeps the lines of a .gitattributes', async () => {
  const folder = scratch();
  write(join(folder, '.gitattributes'), '*.png binary');
  expect((await cli('init', folder, '--template', 'synthetic')).status).toBe(0);
  expect(read(folder, '.gitattributes')).toMatch(/^\*\.png binary\n[^]*\/pack\/\*\* -text/);
  const before = snapshot(folder);
  expect((await cli('init', folder, '--template', 'recorded')).status).toBe(2);
  expect(snapshot(folder)).toEqual(before);
});

test.each(['123', 'null', 'my sandbox (é)', '-'])('a folder named %j gives a target that works', async (name) => {
  expect((await verified(await observed([], join(scratch(), name)))).verdict).toBe('pass');
});

test("a folder named pack that is someone else's is left alone", async () => {
  const folder = await declared('synthetic');
  write(join(folder, 'pack/main.go'), 'package pack\n');
  expect((await cli('trial', folder)).status).toBe(2);
  expect(read(folder, 'pack/main.go')).toBe('package pack\n');
});

describe('a folder of targets', () => {
  let root;
  beforeEach(async () => {
    root = scratch();
    git(root, 'init');
    for (const path of ['a', 'a/nested', '.github/b']) await observed([], join(root, path));
    await declared('synthetic', [], join(root, 'node_modules/other'));
    write(join(root, '.github/workflows/boundary.yml'), 'on: push\n');
  });
  const verdicts = async () =>
    Object.fromEntries((await verified(root)).targets.map(({ name, verdict }) => [name, verdict]));

  test('gives the worst verdict of all that are below it', async () => {
    expect(await verdicts()).toEqual({ a: 'pass', nested: 'pass', b: 'pass' });
    edit(join(root, 'a/nested/boundary.yml'), '5000', '9000');
    expect(await verdicts()).toEqual({ a: 'pass', nested: 'fail', b: 'pass' });
    expect((await verified(root)).status).toBe(1);
  });

  test('does not lose a target whose boundary.yml is gone', async () => {
    rmSync(join(root, '.github/b/boundary.yml'));
    expect(await verdicts()).toMatchObject({ b: 'fail' });
  });

  test('does not pass over a target whose file is misnamed', async () => {
    write(join(root, 'c/boundary.yaml'), read(root, 'a/boundary.yml'));
    write(join(root, 'd/boundary.yaml'), 'something: else\n');
    expect((await verified(root)).targets.flatMap(({ findings }) => findings.map(({ rule }) => rule))).toContain(
      'config/missing',
    );
    expect(Object.keys(await verdicts())).toHaveLength(4);
  });

  test('fails when two have one name', async () => {
    await observed([], join(root, 'z/b'));
    expect((await verified(root)).targets.at(-1).findings[0].rule).toBe('config/duplicate-name');
  });
});

test('a bare pack and a bundle are verified without looking upward', async () => {
  const folder = await observed();
  edit(join(folder, 'boundary.yml'), 'egress: open', 'egress: deny');
  expect((await verified(folder)).status).toBe(1);
  expect((await verified(join(folder, 'pack'))).status).toBe(0);
  expect((await verified(join(folder, 'artifacts/bundle.zip'))).status).toBe(0);
});

test('a bundle may be left out, and its digest is still checked', async () => {
  const folder = await observed();
  const { digests } = await verified(folder);
  rmSync(join(folder, 'artifacts/bundle.zip'));
  expect(await verified(folder)).toMatchObject({ verdict: 'pass', digests });
  edit(join(folder, 'artifacts/evidence-passport.json'), digests.bundle, '0'.repeat(64));
  expect((await verified(folder)).blocking).toMatchObject([{ rule: 'passport/mismatch', subject: 'digests.bundle' }]);
});
