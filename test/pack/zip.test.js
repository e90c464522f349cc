// Reading a zip, which must give what unpacking it would, or nothing.
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { bundleChunks } from '../../src/format/v1/bundle.js';
import { readZip } from '../../src/pack/files/zip.js';
import { digestOf, inMemory, joined, patterned, told, withLimit } from '../support/pack.js';
import { write } from '../support/product.js';
import { scratch } from '../support/scratch.js';
import { zipOf } from '../support/zip.js';

const MIB = 1024 * 1024;
const reading = (bytes) => readZip(write(join(scratch(), 'bundle.zip'), bytes));
const named = (...names) => zipOf(names.map((name) => [name, name.endsWith('/') ? '' : 'text']));
const stored = (texts) =>
  joined(bundleChunks(new Map(Object.entries(texts).map(([name, text]) => [name, inMemory(text)]))));
const namesIn = async (bytes) => [...(await reading(bytes)).value.keys()];

// Where a field is in the local header. In the central one it is two bytes later.
const FIELDS = { flags: 6, method: 8, crc: 14, packedSize: 18, size: 22 };

/** The zip with fields of its last entry's headers written over. */
function patched(zip, local, central = {}) {
  const put = (at, [field, value]) => zip.writeUIntLE(value, at + FIELDS[field], /flags|method/.test(field) ? 2 : 4);
  for (const change of Object.entries(local)) put(zip.lastIndexOf('PK\x03\x04'), change);
  for (const change of Object.entries(central)) put(zip.lastIndexOf('PK\x01\x02') + 2, change);
  return zip;
}

describe('the files of a zip', () => {
  test.each([0, 5, MIB + 1])('have their %d bytes, deflated or stored', async (size) => {
    const bytes = patterned(size);
    for (const zip of [zipOf([['a', bytes]]), stored({ a: bytes })]) {
      const file = (await reading(zip)).value.get('a');
      const facts = [file.size, file.sha256(), digestOf(file.bytes()), file.crc32()];
      expect(facts).toEqual([size, digestOf(bytes), digestOf(bytes), crc32(bytes)]);
    }
  });

  test('are kept in memory, but for attachments', async () => {
    const files = (await reading(stored({ a: '', 'evidence/payloads/A/b': '' }))).value;
    expect([...files.values()].map(({ parsed }) => parsed)).toEqual([true, false]);
  });

  test.each([
    [[], []],
    [
      ['a', 'b/', 'b/c'],
      ['a', 'b/c'],
    ],
    [
      ['box/', 'box/pack/in/a', 'box/pack/index', '__MACOSX/box/._a'],
      ['in/a', 'index'],
    ],
    [
      ['./', './a', './b/c'],
      ['a', 'b/c'],
    ],
    [
      ['one/a', 'two/e\u0301'],
      ['one/a', 'two/é'],
    ],
    [['e\u0301/a'], ['a']],
    [
      ['box\\a', 'box\\b\\c'],
      ['a', 'b/c'],
    ],
  ])('with the entries %j are %j', async (entries, names) => {
    expect(await namesIn(named(...entries))).toEqual(names);
  });

  test('include a folder that has contents', async () => {
    expect(
      await namesIn(
        zipOf([
          ['a', ''],
          ['b/', 'hidden'],
        ]),
      ),
    ).toEqual(['a', 'b/']);
  });

  test('are named in the old code page where that is not UTF-8', async () => {
    expect(
      await namesIn(Buffer.from(named('caf#').toString('latin1').replaceAll('caf#', 'caf\x82'), 'latin1')),
    ).toEqual(['café']);
  });

  test('are regular unless their mode says otherwise', async () => {
    const zip = zipOf([0o644, 0o100755, 0o120777, 0o010644].map((mode) => [`${mode}`, 'text', { mode }]));
    expect([...(await reading(zip)).value.values()].map(({ kind }) => kind)).toEqual([
      'file',
      'file',
      'link',
      'special',
    ]);
  });

  test('may be listed in another order than they are stored', async () => {
    const zip = named('a', 'b');
    const [first, second, end] = [zip.indexOf('PK\x01\x02'), zip.lastIndexOf('PK\x01\x02'), zip.length - 22];
    const parts = [[0, first], [second, end], [first, second], [end]].map((range) => zip.subarray(...range));
    expect(await namesIn(Buffer.concat(parts))).toEqual(['a', 'b']);
  });

  test.each([
    ['after the data', { flags: 8, crc: 0, packedSize: 0, size: 0 }],
    ['in a Zip64 field', { packedSize: 0xffffffff, size: 0xffffffff }],
  ])('may have their sizes %s', async (_name, local) => {
    expect(await namesIn(patched(named('a'), local))).toEqual(['a']);
  });
});

describe("Finder's own files", () => {
  const FINDER = '\0\0\0\x01Bud1';
  const manifest = (...paths) => ['manifest.json', JSON.stringify({ files: paths.map((path) => ({ path })) })];

  test('are left out, unless they are sealed, too large or something else', async () => {
    const kept = [
      manifest('sealed/.DS_Store', 'too/.DS_Store'),
      ['sealed/.DS_Store', FINDER],
      ['too/.DS_Store', FINDER],
      ['large/.DS_Store', FINDER.padEnd(MIB + 1)],
      ['text/.DS_Store', ` ${FINDER}`],
      ['a.DS_Store', FINDER],
    ];
    const zip = zipOf([...kept, ['.DS_Store', FINDER], ['a/.DS_Store', FINDER.padEnd(MIB)]]);
    expect(await namesIn(zip)).toEqual(kept.map(([name]) => name));
  });

  test('stay where no manifest can be read', async () => {
    const entries = [['.DS_Store', FINDER], manifest()];
    const within = (limit) => withLimit('documentBytes', limit, () => namesIn(zipOf(entries)));
    expect([await namesIn(zipOf(entries.slice(0, 1))), await within(11), await within(12)]).toEqual([
      ['.DS_Store'],
      ['.DS_Store', 'manifest.json'],
      ['manifest.json'],
    ]);
  });
});

describe('a zip cannot be trusted', () => {
  const both = (change) => () => patched(named('a'), change, change);
  const sized = (length, size) => () => zipOf([['a', patterned(length), { size }]]);
  const [DISAGREE, MISSTATED] = ['the two headers of "a" disagree', 'an entry does not have its stated size'];
  const UNREADABLE = '"a" is encrypted, or compressed by a method other than deflate';
  const longer = () => ({ packedSize: named('a').readUInt32LE(FIELDS.packedSize) + 1 });

  function overlapping() {
    const zip = named('a', 'b');
    for (const at of [FIELDS.packedSize, zip.indexOf('PK\x01\x02') + FIELDS.packedSize + 2]) zip[at]++;
    return zip;
  }

  test.each([
    ...['../a', '/a', 'a/./b', 'a//', './../', 'C:/a'].map((name) => [
      `"${name}" points outside it`,
      () => named(name),
    ]),
    ['"é" is in it twice', () => named('é', 'e\u0301')],
    ['"b" overlaps another entry', overlapping],
    [DISAGREE, () => zipOf([['a', '', { localName: 'b' }]])],
    [DISAGREE, () => patched(named('a'), { method: 0, flags: 8 })],
    [DISAGREE, () => patched(named('a'), { crc: 1 })],
    [DISAGREE, () => patched(named('a'), { size: 1 })],
    [DISAGREE, () => patched(named('a'), longer())],
    [UNREADABLE, both({ flags: 1 })],
    [UNREADABLE, both({ method: 12 })],
    ['"a" does not match its checksum', both({ crc: 1 })],
    [MISSTATED, sized(5, 4)],
    [MISSTATED, sized(5, 6)],
    [MISSTATED, sized(MIB + 1, MIB + 2)],
    [MISSTATED, sized(2 * MIB, MIB + 1)],
    [MISSTATED, sized(2 * MIB, 0)],
  ])('where %s: %#', async (reason, make) => {
    const [message, fix] = [`The zip cannot be trusted: ${reason}.`, 'Fetch the bundle again.'];
    expect(told((await reading(make())).problems)).toEqual([
      { rule: 'error bundle/damaged', file: '.', subject: 'zip', message, fix },
    ]);
  });

  test.each([5, MIB + 1])('where the data of %d bytes goes on past its stated end', async (size) => {
    const zip = zipOf([['a', patterned(size)]]);
    const shorter = { packedSize: zip.readUInt32LE(FIELDS.packedSize) - 1 };
    const { problems } = await reading(patched(zip, shorter, shorter));
    expect(problems).toMatchObject([{ message: 'The zip cannot be trusted: unexpected end of file.' }]);
  });

  test('where it is cut short', async () => {
    expect((await reading(named('a').subarray(0, -1))).problems[0].message).toMatch(/not found\. .*truncated\.$/);
  });
});

describe('a zip is past a limit', () => {
  const exceeded = (message) => [{ rule: 'inconclusive limit/exceeded', file: '.', message }];

  test('with more than two entries for each file that a pack may have', async () => {
    const within = (...names) => withLimit('files', 2, () => reading(named(...names)));
    expect((await within(...'abcd')).value.size).toBe(4);
    expect(told((await within(...'abcde')).problems)).toMatchObject(
      exceeded('The zip has 5 entries, for at most 2 files.'),
    );
  });

  test('if it would unpack to more than 100 times its size, and 256 MiB', async () => {
    const stating = (size) =>
      zipOf([
        ['a', '', { size: size - 1 }],
        ['b', 'b'],
      ]);
    const { length } = stating(1);
    const most = 100 * length + 256 * MIB;
    expect((await reading(stating(most))).problems[0].rule.id).toBe('bundle/damaged');
    expect(told((await reading(stating(most + 1))).problems)).toMatchObject(
      exceeded(`The zip's ${length} bytes would unpack to ${most + 1}.`),
    );
  });
});
