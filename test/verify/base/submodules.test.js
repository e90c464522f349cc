import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { posixTest } from '../../support/platform.js';
import { git, verified } from '../../support/product.js';
import { Repository, sealedBase } from '../../support/repository.js';
import { scratch } from '../../support/scratch.js';

const watching = (b) => (b.target.watch = ['/Dockerfile']);
function wider(b) {
  watching(b);
  b.authority.revocation_window_ms = 6000;
}
const submodule = (root, ...argv) => git(root, '-c', 'protocol.file.allow=always', 'submodule', '-q', ...argv);
const WIDENED = ['policy/authority-widened'];

async function project() {
  const library = await sealedBase(watching, { Dockerfile: 'FROM scratch\n' });
  const outer = await new Repository().observe((b) => (b.target.name = 'own'), { folder: 'own' });
  submodule(outer.root, 'add', pathToFileURL(library.root).href, 'vendor/lib');
  const base = outer.commit().git('rev-parse', 'HEAD');
  const bump = () => {
    library.commit();
    git(outer.at('vendor/lib'), 'pull', '-q');
  };
  return { library, outer, base, bump };
}

describe('a target in a submodule', () => {
  test("is held to the commit that the project's base names, however it is asked for", async () => {
    const { library, outer, base, bump } = await project();
    const ownBase = library.git('rev-parse', 'HEAD');
    expect((await outer.gate()).targets.map(({ change }) => change.status)).toEqual(['unchanged', 'unchanged']);
    await library.observe(wider, { bump: true });
    bump();
    expect((await outer.gate()).rules).toEqual(WIDENED);
    expect((await outer.gate({ base }, 'vendor/lib/sandbox/boundary.yml')).rules).toEqual(WIDENED);
    expect((await outer.gate({ base: ownBase }, 'vendor/lib')).rules).toEqual(WIDENED);
  });

  test('is missed when the submodule drops it, or is removed', async () => {
    const { library, outer, bump } = await project();
    library.git('rm', '-rq', 'sandbox');
    bump();
    expect((await outer.gate()).rules).toEqual(['policy/target-removed']);
    outer.git('rm', '-qf', 'vendor/lib');
    expect((await outer.gate()).rules).toEqual(['policy/target-removed']);
  });

  test('keeps its bar when the submodule moves', async () => {
    const { outer } = await project();
    outer.git('mv', 'vendor/lib', 'moved');
    expect(await outer.gate()).toMatchObject({ verdict: 'pass', findings: [] });
  });

  test('is no pass in a clone that lacks the commit of the base', async () => {
    const { library, outer, base, bump } = await project();
    await library.observe(wider, { bump: true });
    bump();
    const clone = join(scratch(), 'clone');
    git(outer.commit().root, 'clone', '-q', '.', clone);
    expect(await verified(clone, '--base', base, '--allow-loosening')).toMatchObject({
      status: 3,
      blocking: [{ rule: 'drift/submodule-unread', fix: expect.not.stringContaining('loosen') }],
    });
    expect((await verified(join(clone, 'own'), '--base', base)).status).toBe(0);
    submodule(clone, 'update', '--init', '--depth=1');
    const { status, blocking } = await verified(join(clone, 'vendor/lib'), '--base', base, '--allow-loosening');
    expect([status, blocking]).toMatchObject([3, [{ command: expect.stringMatching(/fetch origin [\da-f]{40}$/) }]]);
  });

  test('is no pass if it is new and not checked out, where a submodule with no target is', async () => {
    const { library, outer, bump } = await project();
    const without = async (base) => {
      submodule(outer.commit().root, 'deinit', '-f', 'vendor/lib');
      const { rules } = await outer.gate({ base });
      submodule(outer.root, 'update', '--init');
      git(outer.at('vendor/lib'), 'checkout', '-q', 'main');
      return rules;
    };
    expect(await without('HEAD')).toEqual([]);
    outer.git('checkout', '-q', '--orphan', 'bare');
    outer.git('rm', '-q', '--cached', 'vendor/lib');
    outer.git('commit', '-qm', 'No submodule');
    expect(await without('HEAD~')).toEqual(['drift/submodule-unread']);
    library.git('rm', '-rq', 'sandbox');
    bump();
    outer.commit();
    bump();
    expect(await without('HEAD~')).toEqual([]);
  });

  test('keeps the bar of the folder that the submodule replaced', async () => {
    const outer = await (await new Repository().observe(undefined, { folder: 'lib/sandbox' })).commit();
    const library = await sealedBase(
      (b) => {
        wider(b);
        b.release = '2.0.0';
      },
      { Dockerfile: '' },
    );
    outer.git('rm', '-rq', 'lib');
    submodule(outer.root, 'add', pathToFileURL(library.root).href, 'lib');
    expect((await outer.gate()).rules).toEqual(WIDENED);
  });
});

describe('a target that becomes a link', () => {
  async function linked(to) {
    const repository = await (await sealedBase()).observe((b) => (b.target.name = 'own'), { folder: 'own' });
    cpSync(repository.commit().at('sandbox'), repository.at(to), { recursive: true });
    rmSync(repository.at('sandbox'), { recursive: true });
    symlinkSync(to, repository.at('sandbox'));
    return repository;
  }

  posixTest.each(['node_modules/hidden', '../outside'])('to %s, where no search looks, is gone', async (to) => {
    const repository = await linked(to);
    expect((await repository.gate()).rules).toEqual(['policy/target-removed']);
    expect((await repository.gate({}, 'own')).rules).toEqual(['policy/target-removed']);
    expect((await repository.gate({}, 'sandbox')).verdict).toBe('pass');
  });

  posixTest('to a folder that is searched has moved', async () => {
    expect((await (await linked('elsewhere')).gate()).verdict).toBe('pass');
  });

  posixTest('and is verified by that name is still held to its base', async () => {
    const repository = (await linked('node_modules/hidden')).commit();
    await repository.observe((b) => (b.authority.revocation_window_ms = 6000), { bump: true });
    expect((await repository.gate({}, 'sandbox')).rules).toEqual(WIDENED);
  });
});
