// Everyday checkouts: what is no business of ours stops nothing, and what is absent for a reason has it named.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { linuxTest } from '../support/platform.js';
import { cli, git, verified } from '../support/product.js';
import { Repository, sealedBase } from '../support/repository.js';

const watch = (pattern) => (b) => (b.target.watch = [pattern]);
const DEPLOY = { 'deploy/a.yml': 'a', 'deploy/inner/b.yml': 'b', 'kept/c.yml': 'c' };

async function expectNamed(path, rule, cause, ...flags) {
  const { status, blocking } = await verified(path, ...flags);
  expect([status, blocking]).toMatchObject([3, [{ rule, message: expect.stringMatching(cause) }]]);
  expect(blocking[0].fix).not.toMatch(/remove|trial|loosening/);
}

test.each(['(auth)', '{a,b}'])('the folder %s is watched as it is written', async (name) => {
  const repository = await sealedBase(watch(`/app/${name}`), { [`app/${name}/p.ts`]: 'a', 'app/auth/p.ts': 'a' });
  repository.write('app/auth/p.ts', 'b');
  expect((await repository.gate()).verdict).toBe('pass');
  repository.write(`app/${name}/p.ts`, 'b');
  expect((await repository.gate()).rules).toEqual(['drift/watched-file-changed']);
});

describe('a folder that git ignores', () => {
  test('is not searched, unless it is named or committed', async () => {
    const repository = await sealedBase(undefined, { '.gitignore': 'build\nout/*\n' });
    for (const copy of ['build/sandbox', 'out'])
      cpSync(repository.at('sandbox'), repository.at(copy), { recursive: true });
    expect(await verified(repository.root)).toMatchObject({ status: 0, findings: [] });
    expect((await verified(repository.at('build'))).status).toBe(0);
    repository.git('add', '--force', 'build');
    expect((await repository.gate()).rules).toContain('config/duplicate-name');
  });

  test('does not keep a target that left the repository', async () => {
    const repository = await sealedBase();
    repository.write('.gitignore', 'sandbox\n');
    repository.git('rm', '-rq', '--cached', 'sandbox');
    expect((await repository.gate()).rules).toEqual(['policy/target-removed']);
  });
});

linuxTest('a folder that cannot be opened blocks only if git has a target in it', async () => {
  const repository = await sealedBase();
  const odd = (name = '') => Buffer.concat([Buffer.from(repository.at('caf')), Buffer.from([0xe9]), Buffer.from(name)]);
  mkdirSync(odd());
  expect(await repository.gate()).toMatchObject({ verdict: 'pass', warnings: ['config/folder-unsearched'] });
  writeFileSync(odd('/boundary.yml'), '');
  repository.git('add', '-A');
  expect(await verified(repository.root)).toMatchObject({ status: 3, rules: ['config/folder-unsearched'] });
  expect((await repository.commit().gate({ allowLoosening: true })).findings).toMatchObject([
    { severity: 'inconclusive' },
  ]);
});

describe('the reason is named for', () => {
  test.each(['/deploy', '/deploy/a.yml', '/**/*.yml'])('%s in a sparse checkout', async (pattern) => {
    const repository = await sealedBase(watch(pattern), DEPLOY);
    repository.git('sparse-checkout', 'set', 'sandbox', 'kept');
    await expectNamed(repository.root, 'config/not-checked-out', /sparse/, '--base', 'HEAD');
  });

  test('a new file that a sparse checkout hides from a pattern, and for a trial there', async () => {
    const repository = await sealedBase(watch('/*/c.yml'), DEPLOY);
    repository.write('deploy/c.yml', 'new');
    repository.commit().git('sparse-checkout', 'set', 'sandbox', 'kept');
    await expectNamed(repository.root, 'config/not-checked-out', /sparse/);
    expect((await cli('trial', repository.at('sandbox'))).status).toBe(3);
  });

  test('a target that changed, beside one that the sparse checkout has', async () => {
    const repository = await sealedBase();
    repository.declare((b) => (b.target.name = 'second'), 'second').commit();
    repository.git('sparse-checkout', 'set', 'sandbox');
    await expectNamed(repository.root, 'drift/target-left-out', /sparse/, '--base', 'HEAD~');
    expect((await repository.gate()).verdict).toBe('pass');
  });

  test('a pack or a target that a sparse checkout leaves out, and not for a misspelt pattern', async () => {
    const repository = await sealedBase(undefined, DEPLOY);
    repository.git('sparse-checkout', 'set', 'sandbox/artifacts');
    await expectNamed(repository.root, 'config/not-checked-out', /sparse/);
    repository.git('sparse-checkout', 'set', 'kept');
    await expectNamed(repository.root, 'config/not-checked-out', /sparse/);
    await expectNamed(repository.at('sandbox'), 'config/not-checked-out', /sparse/);
    await expectNamed(repository.at('sandbox'), 'config/not-checked-out', /sparse/, '--base', 'HEAD');
    repository.git('sparse-checkout', 'set', 'sandbox');
    expect((await verified(repository.declare(watch('/deplyo')).root)).rules).toEqual(['config/watch-unmatched']);
  });

  test.each(['/lib', '/lib/deploy/*.yml'])('%s in a submodule that is not checked out', async (pattern) => {
    const [library, repository] = [await sealedBase(undefined, DEPLOY), new Repository()];
    git(repository.root, '-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', library.root, 'lib');
    (await repository.observe(watch(pattern))).commit().git('submodule', '-q', 'deinit', 'lib');
    await expectNamed(repository.root, 'config/not-checked-out', /submodule lib/);
    expect(await cli('trial', repository.at('sandbox'))).toMatchObject({
      status: 3,
      stderr: expect.stringMatching(/submodule/),
    });
  });

  test('a watched file that is an LFS pointer', async () => {
    const repository = await sealedBase(watch('/rootfs.tar'), { 'rootfs.tar': 'image' });
    repository.write(
      'rootfs.tar',
      `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 5\n`,
    );
    await expectNamed(repository.root, 'manifest/lfs-pointer', /LFS/);
  });
});
