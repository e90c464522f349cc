import { cpSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { verify } from '../../../src/index.js';
import { cli, git, observed, read, snapshot, verified } from '../../support/product.js';
import { Repository, sealedBase } from '../../support/repository.js';
import { scratch } from '../../support/scratch.js';

const named = (name) => (b) => (b.target.name = name);
const longerWindow = (b) => (b.authority.revocation_window_ms = 6000);
const remove = (path) => rmSync(path, { recursive: true });

async function twoTargets() {
  return (await (await sealedBase()).observe(named('second'), { folder: 'other' })).commit();
}

test('a first target passes, whatever it declares', async () => {
  const repository = await new Repository().commit().observe(longerWindow);
  expect(await repository.gate()).toMatchObject({ verdict: 'pass', change: { status: 'new' } });
});

test('a target that only moved passes, and is still held to its old bar', async () => {
  const watch = (b) => (b.target.watch = ['/Dockerfile', 'run.sh']);
  const repository = await sealedBase(watch, { Dockerfile: 'FROM a\n', 'sandbox/run.sh': 'true\n' });
  const folder = 'déjà vu/deep';
  mkdirSync(repository.at('déjà vu'));
  repository.git('mv', 'sandbox', folder);
  for (const path of ['.', folder]) {
    const change = { status: 'unchanged', moved_from: 'sandbox' };
    expect(await repository.gate({}, path)).toMatchObject({ verdict: 'pass', findings: [], change });
  }
  await repository.observe(longerWindow, { folder, bump: true });
  const { blocking } = await repository.gate({}, folder);
  expect(blocking.map(({ subject }) => subject)).toEqual(['authority.revocation_window_ms', 'watched files']);
});

test("a target at the repository's root is compared too", async () => {
  const repository = (await new Repository().observe(undefined, { folder: '.' })).commit();
  expect((await repository.gate()).verdict).toBe('pass');
  await repository.observe(longerWindow, { folder: '.' });
  expect((await repository.gate()).rules).toEqual(['policy/authority-widened', 'drift/release-reused']);
});

test.each(['.', 'sandbox', 'sandbox/boundary.yml'])('the last target is missed when %s is verified', async (path) => {
  const repository = await sealedBase();
  remove(repository.at('sandbox'));
  const gone = await repository.gate({}, path);
  expect(gone).toMatchObject({ verdict: 'fail', rules: ['policy/target-removed'], change: { status: 'removed' } });
  const allowed = await verified(repository.at(path), '--base', 'main', '--allow-loosening');
  expect(allowed).toMatchObject({ status: 0, name: 'runner', findings: [{ severity: 'warning' }] });
});

test('one of several targets can be verified alone, and a removed one is still found', async () => {
  const repository = await twoTargets();
  expect((await repository.gate({}, 'sandbox')).findings).toEqual([]);
  repository.git('mv', 'other', 'elsewhere');
  expect((await repository.gate({}, 'sandbox')).findings).toEqual([]);
  remove(repository.at('elsewhere'));
  expect((await repository.gate({}, 'sandbox')).rules).toEqual(['policy/target-removed']);
  expect((await repository.gate({}, 'sandbox/boundary.yml')).findings).toEqual([]);
});

test('a new name is a removed target, and so is one whose boundary.yml is gone', async () => {
  const repository = await sealedBase();
  await repository.observe(named('renamed'));
  expect(await repository.gate()).toMatchObject({ targets: [{ name: 'renamed' }], rules: ['policy/target-removed'] });
  remove(repository.at('sandbox/boundary.yml'));
  expect((await repository.gate()).rules).toEqual(['config/missing', 'policy/target-removed']);
});

test('a copy in another repository or in node_modules does not stand in for a removed target', async () => {
  const repository = await sealedBase();
  for (const copy of ['vendor/sandbox', 'node_modules/sandbox']) {
    cpSync(repository.at('sandbox'), repository.at(copy), { recursive: true });
  }
  git(repository.at('vendor'), 'init', '-q');
  remove(repository.at('sandbox'));
  const { targets } = await verify(repository.at('sandbox'), { base: 'HEAD' });
  expect(targets).toMatchObject([{ name: 'runner', verdict: 'fail', change: { status: 'removed' } }]);
});

test('a boundary.yml that was never a target is not missed', async () => {
  const files = ['.github/workflows/boundary.yml', 'node_modules/a/boundary.yml'];
  const repository = await sealedBase(undefined, Object.fromEntries(files.map((path) => [path, 'name: other\n'])));
  for (const path of files) remove(repository.at(path));
  expect(await repository.gate()).toMatchObject({ verdict: 'pass', findings: [] });
});

test('a target that a sparse checkout leaves out is not gone', async () => {
  const repository = await twoTargets();
  repository.git('sparse-checkout', 'set', 'sandbox');
  expect(await repository.gate()).toMatchObject({ verdict: 'pass', targets: [{ name: 'runner' }] });
});

test('a target that moved out of the verified path blocks', async () => {
  const repository = await sealedBase();
  repository.git('mv', 'sandbox', 'elsewhere');
  expect((await repository.gate({}, 'sandbox')).rules).toContain('drift/moved-out-of-path');
});

test('once that is allowed it is a warning, and an emptied path is no pass', async () => {
  const repository = await sealedBase();
  repository.git('mv', 'sandbox', 'elsewhere');
  const result = await repository.gate({ allowLoosening: true }, 'sandbox');
  expect(result).toMatchObject({ verdict: 'indeterminate', warnings: ['drift/moved-out-of-path'] });
});

test('a base whose boundary.yml is a link, saved as UTF-16, is read', async () => {
  const repository = new Repository().declare();
  repository.write('common.yml', Buffer.from(`\ufeff${read(repository.at('sandbox/boundary.yml'))}`, 'utf16le'));
  remove(repository.at('sandbox/boundary.yml'));
  symlinkSync('../common.yml', repository.at('sandbox/boundary.yml'));
  await repository.commit().observe(longerWindow);
  expect((await repository.gate()).rules).toEqual(['policy/authority-widened']);
});

describe('a base that cannot be read is indeterminate', () => {
  const unreachable = { status: 3, rules: ['drift/base-unreachable'] };

  test.each(['no-such-branch', '', '0'.repeat(40), '--all', 'HEAD:sandbox', 'HEAD..HEAD', '^HEAD'])(
    '%j',
    async (base) => {
      const { root } = await sealedBase();
      expect(await verified(root, `--base=${base}`, '--allow-loosening')).toMatchObject(unreachable);
    },
  );

  test('outside git, and for a bundle', async () => {
    expect(await verified(await observed(), '--base', 'main')).toMatchObject(unreachable);
    const bundle = (await sealedBase()).at('sandbox/artifacts/bundle.zip');
    expect(await verified(bundle, '--base', 'main')).toMatchObject(unreachable);
  });

  test('beyond the depth of a shallow clone, which is left as it was', async () => {
    const origin = (await sealedBase()).commit();
    const clone = join(scratch(), 'clone');
    git(origin.root, 'clone', '-q', '--depth', '1', pathToFileURL(origin.root).href, clone);
    const before = snapshot(clone);
    expect(await verified(clone, '--base', origin.git('rev-parse', 'HEAD~1'))).toMatchObject(unreachable);
    expect((await cli('verify', clone, '--base', 'origin/main')).status).toBe(0);
    expect(snapshot(clone)).toEqual(before);
  });
});
