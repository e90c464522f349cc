import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { record, trial } from '../../src/index.js';
import { copyOf, declared, filesUnder, git, observed, read, verified, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 7\n`;
const ATTACHMENT = 'pack/evidence/payloads/RS-01/résumé 日本.log';
let original;

beforeAll(async () => {
  original = await observed();
  await record(original, { case: 'RS-01', attach: [write(join(scratch(), 'résumé 日本.log'), 'denied\n')] });
});

async function cloned(prepare, ...cloneFlags) {
  const root = scratch();
  git(root, 'init');
  write(join(root, 'Dockerfile'), 'FROM scratch\nUSER 1000\n');
  const folder = await declared('synthetic', [['# watch:', 'watch:']], join(root, 'sandbox'));
  await trial(folder);
  await record(folder, { case: 'RS-01', attach: [write(join(scratch(), 'run.log'), 'one\r\ntwo\n')] });
  prepare(root, folder);
  git(root, 'add', '-A');
  git(root, 'commit', '-m', 'Seal');
  const clone = join(scratch(), 'clone');
  git(root, 'clone', ...cloneFlags, root, clone);
  return clone;
}

test('a clone with core.autocrlf=true passes', async () => {
  const clone = await cloned(() => {}, '--config', 'core.autocrlf=true');
  expect(read(clone, 'Dockerfile')).toContain('\r\n');
  expect((await verified(clone)).verdict).toBe('pass');
});

test('without the .gitattributes, that clone fails with one finding that names the cause', async () => {
  const clone = await cloned(
    (_root, folder) => rmSync(join(folder, '.gitattributes')),
    '--config',
    'core.autocrlf=true',
  );
  expect(await verified(clone)).toMatchObject({
    status: 1,
    blocking: [{ rule: 'manifest/line-ends', fix: expect.stringContaining('.gitattributes') }],
  });
});

test.each(['*.log', 'artifacts/', 'REVIEW.md'])(
  'a file that %s in .gitignore kept out of the commit is named as such',
  async (pattern) => {
    const { blocking } = await verified(await cloned((root) => write(join(root, '.gitignore'), pattern)));
    expect(blocking).toMatchObject([
      { message: expect.stringContaining('.gitignore'), fix: expect.stringContaining('git add --force') },
    ]);
  },
);

test('line ends changed in any one text file fail, and are named', async () => {
  const folder = copyOf(original);
  for (const path of filesUnder(folder).filter(
    (name) => /^(pack|artifacts)\//.test(name) && !/zip$|n\/target-conf|e\/target-conf/.test(name),
  )) {
    const bytes = readFileSync(join(folder, path));
    write(join(folder, path), bytes.toString().replaceAll('\n', '\r\n'));
    expect([path, (await verified(folder)).rules]).toEqual([path, ['manifest/line-ends']]);
    write(join(folder, path), bytes);
  }
});

test('a Git LFS pointer in place of any one file is indeterminate, with the mend', async () => {
  const folder = copyOf(original);
  for (const path of filesUnder(folder).filter((name) => /^(pack|artifacts)\//.test(name))) {
    const bytes = readFileSync(join(folder, path));
    write(join(folder, path), POINTER);
    const { status, blocking } = await verified(folder);
    expect({ path, status, blocking }).toMatchObject({
      path,
      status: 3,
      blocking: [{ rule: 'manifest/lfs-pointer', fix: expect.stringContaining('git lfs pull') }],
    });
    write(join(folder, path), bytes);
  }
});

test('a byte order mark that an editor added is named', async () => {
  const folder = copyOf(original);
  write(join(folder, 'pack/policy.json'), `\ufeff${read(folder, 'pack/policy.json')}`);
  expect(await verified(folder)).toMatchObject({
    status: 1,
    blocking: [{ message: expect.stringContaining('byte order mark') }],
  });
});

test('a name that the file system decomposed is the same name', async () => {
  const folder = copyOf(original);
  renameSync(join(folder, ATTACHMENT), join(folder, ATTACHMENT.normalize('NFD')));
  expect((await verified(folder)).verdict).toBe('pass');
});
