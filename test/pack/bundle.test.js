// The bundle's bytes. Those of Zip64 are spelt out from sections 4.3 and 4.5.3 of PKWARE's APPNOTE.TXT.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { StoredFile } from '../../src/files/stored-file.js';
import { bundleChunks, bundleDigest, bundleOffsets } from '../../src/format/v1/bundle.js';
import { isBundleOf } from '../../src/pack/stored-bundle.js';
import { digestOf, FROZEN, frozenPack, inMemory, joined } from '../support/pack.js';

/** States a size and a checksum, and gives no contents. */
class Hollow extends StoredFile {
  constructor(size) {
    super();
    Object.assign(this, { size, crc32: () => 0x01020304, chunks: () => [] });
  }
}
const hollow = (sizes) => new Map(Object.entries(sizes).map(([name, size]) => [name, new Hollow(size)]));
const recordsOf = (files) => Array.from(bundleChunks(files), (chunk) => chunk.toString('hex'));
const hex = (...fields) => fields.join('').replaceAll(' ', '');

// UTF-8 names, stored, 1980-01-01 00:00, and the checksum.
const FIXED = '0008 0000 0000 2100 04030201';
// No comment, the first disk, binary, and mode 0644.
const PLACE = '0000 0000 0000 0000a481';

test('the frozen pack gives the frozen bundle, in whatever order its files come', () => {
  const frozen = readFileSync(join(FROZEN, 'artifacts/bundle.zip'));
  const files = new Map([...frozenPack().files].reverse());
  expect([digestOf(joined(bundleChunks(files))), bundleDigest(files)]).toEqual(Array(2).fill(digestOf(frozen)));
});

test("a name's length is counted in bytes", () => {
  const files = new Map(Object.entries({ é: inMemory('one'), z: inMemory('two') }));
  const bundle = joined(bundleChunks(files));
  expect([...bundleOffsets(files).values()]).toEqual([bundle.indexOf('two'), bundle.indexOf('one')]);
  expect(bundle.readUInt16LE(bundle.indexOf('é') - 4)).toBe(2);
});

test('a file of 4 GiB less a byte, and what comes after it, get Zip64 fields', () => {
  const files = hollow({ a: 0xffffffff, b: 1, c: 2 ** 32 });
  const [a, c] = ['ffffffff00000000', '0000000001000000'];
  expect(recordsOf(files)).toEqual([
    hex('504b0304 2d00', FIXED, 'ffffffff ffffffff 0100 1400 61 0100 1000', a, a),
    hex('504b0304 2d00', FIXED, '01000000 01000000 0100 0000 62'),
    hex('504b0304 2d00', FIXED, 'ffffffff ffffffff 0100 1400 63 0100 1000', c, c),
    hex('504b0102 2d03 2d00', FIXED, 'ffffffff ffffffff 0100 1400', PLACE, '00000000 61 0100 1000', a, a) +
      hex('504b0102 2d03 2d00', FIXED, '01000000 01000000 0100 0c00', PLACE, 'ffffffff 62 0100 0800 3200000001000000') +
      hex('504b0102 2d03 2d00', FIXED, 'ffffffff ffffffff 0100 1c00', PLACE, 'ffffffff 63 0100 1800', c, c) +
      '5200000001000000',
    hex('504b0606 2c00000000000000 2d03 2d00 00000000 00000000 0300000000000000 0300000000000000') +
      hex('c900000000000000 8500000002000000') +
      hex('504b0607 00000000 4e01000002000000 01000000') +
      hex('504b0506 0000 0000 0300 0300 c9000000 ffffffff 0000'),
  ]);
  expect([...bundleOffsets(files).values()]).toEqual([51, 2 ** 32 + 81, 2 ** 32 + 133]);
});

test.each([
  [0xfffffffe, '1400', '504b0506'],
  [0xffffffff, '2d00', '504b0606'],
])('an entry or a directory at the offset %d', (offset, version, ending) => {
  expect(recordsOf(hollow({ a: offset - 31, b: 0 }))[1].slice(8, 12)).toBe(version);
  expect(recordsOf(hollow({ a: offset - 31 }))[2].slice(0, 8)).toBe(ending);
});

test.each([
  [65_534, '504b0506', 'feff'],
  [65_535, '504b0606', 'ffff'],
  [65_536, '504b0606', 'ffff'],
])('the end of a bundle of %d files', (size, signature, count) => {
  // The ending asks only for their number.
  const ending = recordsOf(Object.defineProperty(hollow({ a: 0 }), 'size', { value: size })).at(-1);
  expect([ending.slice(0, 8), ending.slice(-28, -20)]).toEqual([signature, count + count]);
});

describe.each([
  ['before its digest is known', () => undefined],
  ['after its digest is known', bundleDigest],
])('a stored zip is compared with the bundle %s', (_name, prepare) => {
  test.each([
    ['the same', (bytes) => bytes, true],
    ['one with another byte', (bytes) => Buffer.from(bytes).fill(0, 31, 32), false],
    ['a longer one', (bytes) => Buffer.concat([bytes, Buffer.of(0)]), false],
    ['a shorter one', (bytes) => bytes.subarray(0, -1), false],
  ])('%s', (_kind, change, same) => {
    const files = new Map([['a', inMemory('one')]]);
    const bundle = joined(bundleChunks(files));
    prepare(files);
    expect([isBundleOf(files, inMemory(change(bundle))), bundleDigest(files)]).toEqual([same, digestOf(bundle)]);
  });
});
