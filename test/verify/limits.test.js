import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { copyOf, filesUnder, observed, read, rehash, verified, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';
import { zipOf } from '../support/zip.js';

let original;
let entries;

beforeAll(async () => {
  original = await observed();
  entries = filesUnder(join(original, 'pack')).map((name) => [name, readFileSync(join(original, 'pack', name))]);
});

const bomb = [
  'a0: &a0 [x, x, x, x, x, x, x, x, x]',
  ...Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`),
];

test.each([
  ['an alias bomb', bomb.join('\n')],
  ['an alias of itself', 'target: &a [*a]'],
  ['deep nesting', `target: ${'['.repeat(50_000)}`],
  ['a megabyte', '# padding\n'.repeat(110_000)],
])('a boundary.yml with %s is a finding', async (_name, content) => {
  const folder = copyOf(original);
  write(join(folder, 'boundary.yml'), content);
  expect(await verified(folder)).toMatchObject({ status: 3, rules: ['limit/exceeded'] });
});

test.each(
  [
    ['characterization.json', '['.repeat(1_000_000)],
    ['evidence/index.json', `[${'0,'.repeat(1_100_000)}0]`],
    ['viewer/field_guide.jsonl', 'x\n'.repeat(20_000)],
    ['coverage-matrix.md', '|x\n'.repeat(20_000)],
  ].map(([path, content]) => ({ path, content })),
)('$path past a limit is a finding', async ({ path, content }) => {
  const pack = join(copyOf(original), 'pack');
  write(join(pack, path), content);
  expect(await verified(rehash(pack))).toMatchObject({ status: 3, rules: ['limit/exceeded'] });
});

test('a huge manifest is not read', async () => {
  const folder = copyOf(original);
  truncateSync(join(folder, 'pack/manifest.json'), 2 ** 31);
  expect(await verified(folder)).toMatchObject({ status: 3, rules: ['limit/exceeded'] });
});

test('a manifest of nothing but faults gives a bounded number of findings', async () => {
  const pack = join(copyOf(original), 'pack');
  write(join(pack, 'manifest.json'), JSON.stringify({ format: 1, files: Array(100_000).fill({}) }));
  const { status, findings } = await verified(pack);
  expect([status, findings.length <= 1010]).toEqual([1, true]);
});

describe('a zip', () => {
  const zipped = (bytes) => verified(write(join(scratch(), 'bundle.zip'), bytes));

  test('as sealed passes with nothing to note but the acceptance', async () => {
    const { verdict, findings } = await verified(join(original, 'artifacts/bundle.zip'));
    expect([verdict, findings.map(({ rule }) => rule)]).toEqual(['pass', ['policy/accepted']]);
  });

  test('packed again on a Mac passes by its contents, with a note', async () => {
    const wrapped = entries.map(([name, content]) => [`Downloads/pack/${name}`, content]);
    const { verdict, findings } = await zipped(
      zipOf([['Downloads/', ''], ...wrapped, ['__MACOSX/Downloads/._pack', 'x']]),
    );
    expect(verdict).toBe('pass');
    expect(findings).toContainEqual(expect.objectContaining({ rule: 'bundle/repacked', severity: 'note' }));
  });

  test.each(
    [
      ['repeats an entry', ['policy.json', '{}'], 1, 'bundle/damaged'],
      ['points outside', ['../escape', 'x'], 1, 'bundle/damaged'],
      ['has an absolute path', ['/etc/escape', 'x'], 1, 'bundle/damaged'],
      ['has a Windows path', ['..\\escape', 'x'], 1, 'bundle/damaged'],
      ['has two names for one entry', ['extra', 'x', { localName: 'other' }], 1, 'bundle/damaged'],
      ['understates a size', ['extra', Buffer.alloc(5_000_000), { size: 10 }], 1, 'bundle/damaged'],
      ['understates a large size', ['extra', Buffer.alloc(5_000_000), { size: 2_000_000 }], 1, 'bundle/damaged'],
      ['swells', ['extra', 'x', { size: 4_000_000_000 }], 3, 'limit/exceeded'],
      ['holds a link', ['link', '/etc/passwd', { mode: 0o120777 }], 1, 'manifest/not-a-file'],
      ['holds another file', ['.hidden', 'x'], 1, 'manifest/unlisted-file'],
    ].map(([name, entry, status, rule]) => ({ name, entry, status, rule })),
  )('that $name does not pass', async ({ entry, status, rule }) => {
    expect(await zipped(zipOf([...entries, entry]))).toMatchObject({ status, rules: [rule] });
  });

  test('that is cut short anywhere, or has a byte of a file changed, fails', async () => {
    const bytes = readFileSync(join(original, 'artifacts/bundle.zip'));
    for (const length of [0, 3, 1000, bytes.length - 500, bytes.length - 1]) {
      expect((await zipped(bytes.subarray(0, length))).rules).toEqual(['bundle/damaged']);
    }
    bytes[bytes.indexOf(read(original, 'pack/policy.json'))] ^= 1;
    expect((await zipped(bytes)).status).toBe(1);
  });

  test('of something else is indeterminate', async () => {
    expect((await zipped(zipOf([['notes.txt', 'x']]))).status).toBe(3);
  });
});
