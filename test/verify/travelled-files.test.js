import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { record, trial } from '../../src/index.js';
import { copyOf, declared, filesUnder, git, observed, read, verified, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';
import { zipOf } from '../support/zip.js';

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

test.each(['bundle.zip', 'rows.jsonl', 'SHA256SUMS'])(
  'so is a pointer that is named on its own as %s',
  async (name) => {
    expect(await verified(write(join(scratch(), name), POINTER))).toMatchObject({
      status: 3,
      rules: ['manifest/lfs-pointer'],
    });
  },
);

describe('a pack that was zipped again', () => {
  const FINDER = '\0\0\0\x01Bud1 window positions';
  const entriesOf = (folder) =>
    filesUnder(join(folder, 'pack')).map((name) => [`pack/${name}`, readFileSync(join(folder, 'pack', name))]);
  const zipped = (entries) => verified(write(join(scratch(), 'Archive.zip'), zipOf(entries)));

  test("passes with Finder's own files in it, and not with others under their name", async () => {
    const beside = (content) => ['pack', 'pack/evidence/payloads/RS-01'].map((at) => [`${at}/.DS_Store`, content]);
    const { verdict, findings } = await zipped([...entriesOf(original), ...beside(FINDER)]);
    expect([verdict, findings.map(({ rule }) => rule)]).toEqual(['pass', expect.arrayContaining(['bundle/repacked'])]);
    expect((await zipped([...entriesOf(original), ...beside('other')])).rules).toContain('manifest/unlisted-file');
  });

  test('keeps a .DS_Store that was sealed', async () => {
    const folder = copyOf(original);
    await record(folder, { case: 'RS-01', attach: [write(join(scratch(), '.DS_Store'), FINDER)] });
    expect((await zipped(entriesOf(folder))).verdict).toBe('pass');
  });

  test('passes with names in the code page of Windows', async () => {
    const folder = await observed();
    await record(folder, { case: 'RS-01', attach: [write(join(scratch(), 'café.log'), 'denied\n')] });
    const inCodePage = ([name, content]) => [Buffer.from(name.replace('é', '\x82'), 'latin1'), content];
    expect((await zipped(entriesOf(folder).map(inCodePage))).verdict).toBe('pass');
  });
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
