// The one view of files: in memory, on disk, and laid over one another.
import { execFileSync } from 'node:child_process';
import { closeSync, mkdirSync, openSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { jest } from '@jest/globals';
import { consistsOf } from '../../src/pack/files/compare.js';
import { deferred, overlay } from '../../src/files/overlay.js';
import { IrregularFile, sha256OfChunks, sortedFiles } from '../../src/files/stored-file.js';
import { JsonFile } from '../../src/format/v1/json-file.js';
import { addFile, DiskFile, fileAt, readFolder } from '../../src/pack/files/folder.js';
import { CHUNK_BYTES } from '../../src/pack/files/measure.js';
import {
  digestOf,
  folderWith,
  inMemory,
  joined,
  leaksDescriptors,
  patterned,
  told,
  withLimit,
} from '../support/pack.js';
import { posixTest } from '../support/platform.js';
import { write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const onDisk = (contents, options) => new DiskFile(write(join(scratch(), 'file'), contents), options);
const amid = (bytes) => Buffer.concat([Buffer.from('abc'), bytes, Buffer.from('xyz')]);

describe.each([
  ['in memory', inMemory],
  ['on disk', onDisk],
  ['to be parsed', (bytes) => onDisk(bytes, { parsed: true })],
  ['inside another', (bytes) => onDisk(amid(bytes), { range: { start: 3, size: bytes.length } })],
])('a file %s', (_name, make) => {
  test.each([0, 5, CHUNK_BYTES, 2 * CHUNK_BYTES + 5])('of %d bytes gives them, however it is asked', (size) => {
    const bytes = patterned(size);
    const [sha256, file] = [digestOf(bytes), make(bytes)];
    expect([file.measure(true), file.measure(false)]).toEqual([
      { sha256, size, crc32: crc32(bytes) },
      { sha256, size },
    ]);
    expect([sha256OfChunks(file.chunks()), digestOf(file.bytes())]).toEqual([sha256, sha256]);
    expect(digestOf(joined(file.chunks(2)))).toBe(digestOf(bytes.subarray(2)));
    const facts = [file.kind, file.size, file.measured, file.sha256(), file.measured, file.crc32(), file.crc32()];
    expect(facts).toEqual(['file', size, false, sha256, true, crc32(bytes), crc32(bytes)]);
  });
});

describe('a file in memory', () => {
  test('is made once, when it is first read, and its text counts in bytes', () => {
    const make = jest.fn(() => ({ é: 1 }));
    const file = new JsonFile(make);
    expect(make).not.toHaveBeenCalled();
    const text = '{\n  "é": 1\n}\n';
    expect([file.size, file.sha256(), file.bytes(), file.size]).toEqual([14, digestOf(text), Buffer.from(text), 14]);
    expect([file.value(), make.mock.calls.length]).toEqual([{ é: 1 }, 1]);
  });

  test('that stands for a link is empty', () => {
    expect(new IrregularFile('link')).toMatchObject({ kind: 'link', size: 0 });
  });
});

describe('a file on disk', () => {
  test('that is parsed is read once, so that what is hashed is what is judged', () => {
    const file = onDisk('one', { parsed: true });
    file.sha256();
    write(file.path, 'two');
    expect([`${file.bytes()}`, `${joined(file.chunks())}`]).toEqual(['one', 'one']);
  });

  test('is kept in memory only if it is parsed and within the limit', async () => {
    const reread = (file) => {
      joined(file.chunks());
      write(file.path, 'new!');
      return `${file.bytes()}`;
    };
    await withLimit('documentBytes', 3, () => {
      const files = [onDisk('old', { parsed: true }), onDisk('old!', { parsed: true }), onDisk('old')];
      expect(files.map(reread)).toEqual(['old', 'new!', 'new']);
      write(files[2].path, 'now');
      expect(`${files[2].bytes()}`).toBe('now');
    });
  });

  test('takes the results of a pass that was made elsewhere', () => {
    const file = new DiskFile('nowhere');
    expect(file.knownSize).toBeUndefined();
    file.remember({ sha256: 'digest', size: 7, crc32: 0 });
    expect([file.sha256(), file.size, file.knownSize, file.crc32()]).toEqual(['digest', 7, 7, 0]);
  });

  test('that has shrunk is an error, and never padded', () => {
    const file = onDisk('short', { range: { start: 0, size: 6 } });
    const error = { code: 'environment', message: `${file.path} shrank while it was read.`, fix: 'Run it again.' };
    expect(() => file.bytes()).toThrow(expect.objectContaining(error));
    expect(() => [...file.chunks()]).toThrow(expect.objectContaining(error));
  });

  test('can be streamed beside another', () => {
    const [one, two] = [onDisk('one'), onDisk('two')].map((file) => file.chunks());
    expect([one.next().value, two.next().value].join()).toBe('one,two');
    expect([...one, ...two]).toEqual([]);
  });

  test('is closed after each use', () => {
    const file = onDisk('one');
    const uses = [
      () => file.bytes(),
      () => file.measure(),
      () => [...file.chunks()],
      () => consistsOf(file, [Buffer.from('o')]),
    ];
    expect(uses.filter(leaksDescriptors)).toEqual([]);
  });

  test.each([
    ['the same', (copy) => copy, 3],
    ['changed in its first chunk', (copy) => copy.fill(255, 3, 4), undefined],
    ['changed in its second', (copy) => copy.fill(255, CHUNK_BYTES + 9, CHUNK_BYTES + 10), undefined],
    ['changed in its last byte', (copy) => copy.fill(255, copy.length - 4), undefined],
    ['cut short', (copy) => copy.subarray(0, -4), undefined],
  ])('is compared, while it is measured, with a copy that is %s', (_name, change, copiedAt) => {
    const bytes = patterned(2 * CHUNK_BYTES + 5);
    const descriptor = openSync(onDisk(change(amid(bytes))).path);
    const measured = onDisk(bytes).measure(false, { descriptor, start: 3 });
    closeSync(descriptor);
    expect(measured).toEqual({ sha256: digestOf(bytes), size: bytes.length, copiedAt });
  });
});

describe('a folder', () => {
  const kinds = (files) => Object.fromEntries([...files].map(([path, file]) => [path, file.parsed ?? file.kind]));

  test('gives all below it under composed names, follows no link, and parses all but attachments', () => {
    const root = folderWith({ '.hidden': 'one', 'a/e\u0301': 'two', 'evidence/payloads/A/b': '' });
    mkdirSync(join(root, 'empty'));
    symlinkSync('a', join(root, 'link'), 'dir');
    const files = readFolder(root).value;
    expect(kinds(files)).toEqual({ '.hidden': true, 'a/é': true, 'evidence/payloads/A/b': false, link: 'link' });
    expect(`${files.get('a/é').bytes()}`).toBe('two');
    expect(kinds(readFolder(join(root, 'a'), { attachments: true }).value)).toEqual({ é: false });
    expect([fileAt(join(root, 'link')).kind, fileAt(join(root, 'a')).kind]).toEqual(['link', 'special']);
  });

  test('gives one file by name, and keeps it in memory up to 256 KiB', () => {
    const root = folderWith({ small: patterned(256 * 1024), large: patterned(256 * 1024 + 1) });
    expect(['small', 'large', 'gone'].map((name) => fileAt(join(root, name)))).toMatchObject([
      { knownSize: 256 * 1024, parsed: true },
      { knownSize: 256 * 1024 + 1, parsed: false },
      undefined,
    ]);
  });

  test('has no file for two names that compose alike', () => {
    const files = new Map();
    for (const name of ['é', 'e\u0301']) addFile(files, name, inMemory(''));
    expect(kinds(files)).toEqual({ é: 'special' });
  });

  posixTest('lists a pipe as special, and does not wait on one that took the place of a file', () => {
    const root = scratch();
    execFileSync('mkfifo', [join(root, 'pipe')]);
    expect(kinds(readFolder(root).value)).toEqual({ pipe: 'special' });
    expect(new DiskFile(join(root, 'pipe')).bytes()).toHaveLength(0);
  });

  test.each([
    [['a', 'b'], false],
    [['a', 'b', 'c'], true],
    [['a/b/c'], true],
  ])('with %j, where 2 files or folders are the limit', async (paths, over) => {
    const root = folderWith(Object.fromEntries(paths.map((path) => [path, ''])));
    const { problems = [] } = await withLimit('files', 2, () => readFolder(root));
    const problem = {
      rule: 'inconclusive limit/exceeded',
      file: '.',
      message: 'There are more than 2 files or folders.',
    };
    expect(told(problems)).toMatchObject(over ? [problem] : []);
  });
});

describe('a file consists of some parts', () => {
  const BYTES = patterned(3 * CHUNK_BYTES);
  const partsAt = (...cuts) => [0, ...cuts].map((start, index) => BYTES.subarray(start, cuts[index]));

  test.each([
    ['cut anywhere', (parts) => parts, true],
    ['given as files', (parts) => parts.map((part, index) => (index % 2 ? onDisk(part) : inMemory(part))), true],
    ['without the last', (parts) => parts.slice(0, -1), false],
    ['with one more', (parts) => [...parts, Buffer.of(0)], false],
    ['with one put in', ([one, ...rest]) => [one, Buffer.of(255), ...rest], false],
    ['with another last byte', (parts) => [...parts.slice(0, -1), Buffer.of(255)], false],
    ['out of order', ([one, two, ...rest]) => [two, one, ...rest], false],
  ])('%s', (_name, change, same) => {
    const parts = change(partsAt(5, CHUNK_BYTES + 9, CHUNK_BYTES + 9, BYTES.length - 1));
    expect([consistsOf(onDisk(BYTES), parts), consistsOf(inMemory(BYTES), parts)]).toEqual([same, same]);
  });

  test.each([5, CHUNK_BYTES - 7, CHUNK_BYTES - 6, 2 * CHUNK_BYTES])(
    'and one of %d bytes is passed over only where it was found before',
    (size) => {
      const whole = onDisk(BYTES);
      const [before, , after] = partsAt(7, 7 + size);
      const consists = (copy) =>
        consistsOf(whole, [before, Object.assign(onDisk(Buffer.alloc(size)), { copy }), after]);
      const copies = [{ file: whole, start: 7 }, { file: whole, start: 8 }, { file: onDisk(''), start: 7 }, undefined];
      expect(copies.map(consists)).toEqual([true, false, false, false]);
    },
  );
});

describe('a view', () => {
  const named = (...names) => names.map((name) => [name, inMemory(name)]);

  test('laid over files replaces, adds and removes, and leaves them as they are', () => {
    const base = new Map(named('a', 'b', 'c'));
    const [changed, added] = [inMemory('changed'), inMemory('added')];
    const lower = overlay(base, Object.entries({ a: undefined, b: changed }));
    const upper = overlay(lower, [['d', added]]);
    const expected = Object.entries({ b: changed, c: base.get('c'), d: added });
    expect(['a', 'b', 'c', 'd'].map((path) => upper.has(path))).toEqual([false, true, true, true]);
    expect([upper.size, lower.size, base.size, upper.get('b') === changed]).toEqual([3, 2, 3, true]);
    const visited = [];
    upper.forEach((file, path) => visited.push([path, file]));
    const zipped = [...upper.keys()].map((path, index) => [path, [...upper.values()][index]]);
    const texts = (entries) => [...entries].map(([path, file]) => `${path} ${file.bytes()}`);
    expect([upper, visited, zipped].map(texts)).toEqual(Array(3).fill(texts(expected)));
  });

  test('that is deferred is made once, and only when what is known does not answer', () => {
    const files = new Map(named('a', 'b'));
    const make = jest.fn(() => files);
    const view = deferred((path) => (path === 'a' ? files.get(path) : undefined), make);
    expect([view.get('a') === files.get('a'), make.mock.calls.length]).toEqual([true, 0]);
    expect([view.has('b'), view.has('c'), view.size, make.mock.calls.length]).toEqual([true, false, 2, 1]);
  });

  test('is sorted by code unit', () => {
    expect(
      sortedFiles(new Map(named('é', 'a/b', 'z', 'B', 'a.b')))
        .map(([path]) => path)
        .join(' '),
    ).toBe('B a.b a/b z é');
  });
});
