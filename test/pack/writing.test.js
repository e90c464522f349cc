// How files reach a target's folder: from a template, one writer at a time, and whole or not at all.
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  unlinkSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { bundleChunks } from '../../src/format/v1/bundle.js';
import { DiskFile, readFolder } from '../../src/pack/files/folder.js';
import { MemoryFile } from '../../src/files/stored-file.js';
import { templateFiles } from '../../src/pack/templates.js';
import { protectLineEnds } from '../../src/pack/write/git-attributes.js';
import { initTarget } from '../../src/seal/init.js';
import { withLock } from '../../src/pack/write/lock.js';
import { batched, finishReplacement, replaceSealed, writeChunks } from '../../src/pack/write/replace.js';
import { digestOf, errorOf, folderWith, inMemory, joined, leaksDescriptors } from '../support/pack.js';
import { posixTest, shown } from '../support/platform.js';
import { filesUnder, read, snapshot, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const WORK = '.boundary-passport';

describe('init', () => {
  test("writes a template's files, names them, and overwrites nothing", async () => {
    const folder = join(scratch(), 'new/box');
    const names = ['boundary.yml', 'run-sandbox.sh', 'guards.sh', 'proxy.mjs'];
    const paths = names.map((name) => shown(join(folder, name)));
    expect(initTarget(folder, 'bubblewrap')).toEqual(paths);
    expect(filesUnder(folder)).toEqual(['.gitattributes', ...names.toSorted()]);
    rmSync(paths[0]);
    expect([await errorOf(() => initTarget(folder, 'bubblewrap')), existsSync(paths[0])]).toEqual([
      { code: 'usage', message: `${paths[1]} already exists.`, fix: 'Edit it, or name another folder.' },
      false,
    ]);
  });

  posixTest('makes only scripts executable, and writes through no link', async () => {
    expect(initTarget(scratch(), 'bubblewrap').map((path) => statSync(path).mode & 0o100)).toEqual([
      0, 0o100, 0o100, 0,
    ]);
    const folder = scratch();
    symlinkSync('elsewhere', join(folder, 'boundary.yml'));
    expect((await errorOf(() => initTarget(folder, 'synthetic'))).code).toBe('EEXIST');
  });

  test.each([
    ['my  (new) box_1.x', 'my-new-box_1.x'],
    ['._e\u0301-日本', 'é-日本'],
    ['+++', 'sandbox'],
    ['a'.repeat(70), 'a'.repeat(64)],
    ['1.10', '"1.10"'],
    ['True', '"True"'],
    ['nullable', 'nullable'],
  ])('names the target in the folder %j', (folder, name) => {
    expect(read(initTarget(join(scratch(), folder), 'synthetic')[0])).toContain(`\n  name: ${name}\n`);
  });

  test.each([
    ['synthetik', 'Use synthetic.'],
    ['probes', 'Use one of bubblewrap, docker, mcp, podman, recorded, srt, synthetic.'],
  ])('has no template %s', async (name, fix) => {
    expect(await errorOf(() => initTarget(scratch(), name))).toEqual({
      code: 'usage',
      message: `There is no template "${name}".`,
      fix,
    });
  });

  test('leaves a placeholder that has no value', () => {
    expect(templateFiles('synthetic', new Map())).toEqual([
      ['boundary.template.yml', expect.stringContaining('{{name}}')],
    ]);
  });
});

describe('.gitattributes', () => {
  const [COMMENT, PACK, ARTIFACTS] = [
    '# Sealed files must stay byte-exact.\n',
    '/pack/** -text',
    '/artifacts/** -text',
  ];

  test.each([
    [undefined, `${COMMENT}${PACK}\n${ARTIFACTS}\n`],
    [`# ${PACK}`, `\n${COMMENT}${PACK}\n${ARTIFACTS}\n`],
    [`${PACK}\n`, `${COMMENT}${ARTIFACTS}\n`],
    [`${ARTIFACTS}\r\n${PACK}`, ''],
  ])('that is %j gets what it lacks', (present, added) => {
    const folder = folderWith(present === undefined ? {} : { '.gitattributes': present });
    protectLineEnds(folder);
    expect(read(folder, '.gitattributes')).toBe((present ?? '') + added);
  });
});

describe('the lock', () => {
  // No system gives out so high an id.
  const [LIVING, DEAD] = [process.pid, 2 ** 30].map((id) => `${WORK}/lock-${id}-other`);
  afterEach(() => jest.restoreAllMocks());

  test('lets writers take turns, gives their results, and leaves nothing', async () => {
    const [folder, events] = [scratch(), []];
    const writer = async (name) => {
      events.push(name);
      await sleep(name === 'first' ? 120 : 0);
      events.push(name);
      if (name === 'first') throw new Error('Failed.');
      return name;
    };
    const results = await Promise.allSettled(['first', 'second'].map((name) => withLock(folder, () => writer(name))));
    expect(results).toMatchObject([{ reason: { message: 'Failed.' } }, { value: 'second' }]);
    expect([events, readdirSync(folder)]).toEqual([['first', 'first', 'second', 'second'], []]);
  });

  test("clears a dead writer's claim, and nothing else", async () => {
    const folder = folderWith({ [DEAD]: '', [`${WORK}/unlock-1-a`]: '' });
    await withLock(folder, async () => undefined);
    expect(filesUnder(folder)).toEqual([`${WORK}/unlock-1-a`]);
  });

  test("clears a claim that a killed run made under this run's process id", async () => {
    const claim = `${WORK}/lock-${process.pid}-00000000`;
    const folder = folderWith({ [claim]: '' });
    const beforeStart = Date.now() / 1000 - process.uptime() - 1;
    utimesSync(join(folder, claim), beforeStart, beforeStart);
    await withLock(folder, async () => undefined);
    expect(readdirSync(folder)).toEqual([]);
  });

  test('may be deleted while it is held', async () => {
    const folder = scratch();
    expect(await withLock(folder, async () => rmSync(join(folder, WORK), { recursive: true }))).toBeUndefined();
  });

  test.each([
    ['this user', LIVING],
    ['another user, who may not be signalled', DEAD],
  ])('gives up after two minutes on a writer of %s', async (_name, claim) => {
    const folder = folderWith({ [claim]: '' });
    const clock = jest.spyOn(Date, 'now').mockReturnValue(120_000).mockReturnValueOnce(0).mockReturnValueOnce(119_999);
    if (claim === DEAD) {
      jest.spyOn(process, 'kill').mockImplementation(() => {
        throw Object.assign(new Error('Not permitted.'), { code: 'EPERM' });
      });
    }
    const error = await errorOf(() => withLock(folder, async () => undefined));
    expect([clock.mock.calls.length, filesUnder(folder)]).toEqual([3, [claim]]);
    expect(error).toEqual({
      code: 'environment',
      message: `Another command is still writing ${shown(folder)}.`,
      fix: `Wait for it to end. If none is running, delete the lock files in ${shown(join(folder, WORK))}.`,
    });
  });

  posixTest('is tried again if its folder is gone as it is made', async () => {
    const folder = scratch();
    symlinkSync('gone', join(folder, WORK));
    const held = withLock(folder, async () => readdirSync(join(folder, WORK)));
    unlinkSync(join(folder, WORK));
    expect(await held).toEqual([expect.stringContaining(`lock-${process.pid}-`)]);
  });

  test('does not wait where it cannot be made', async () => {
    expect((await errorOf(() => withLock(folderWith({ [WORK]: '' }), async () => undefined))).code).toBe('EEXIST');
  });
});

describe('replacing a pack', () => {
  const [PASSPORT, BUNDLE, ATTACHMENT] = [
    'artifacts/evidence-passport.json',
    'artifacts/bundle.zip',
    'evidence/payloads/A/a',
  ];
  const OLD = {
    'boundary.yml': 'old',
    'pack/old': 'old',
    [PASSPORT]: 'old',
    [BUNDLE]: 'old',
    'artifacts/mine': 'mine',
  };
  const NEW = { 'boundary.yml': 'new', 'pack/new': 'new', [PASSPORT]: 'new', [BUNDLE]: 'new' };
  const some = (files, paths, under = '') => Object.fromEntries(paths.map((path) => [under + path, files[path]]));

  test('writes the pack, its passport and its bundle, and keeps other artifacts', () => {
    const [folder, files] = [folderWith(OLD), new Map([['deep/new', inMemory('new')]])];
    replaceSealed(folder, { files, passport: inMemory('new') });
    expect(snapshot(folder)).toEqual({
      ...some(OLD, ['boundary.yml', 'artifacts/mine']),
      'pack/deep/new': 'new',
      [PASSPORT]: 'new',
      [BUNDLE]: joined(bundleChunks(files)).toString('latin1'),
    });
  });

  test('leaves the old one if a file cannot be written', () => {
    const folder = folderWith(OLD);
    const passport = new MemoryFile(() => readFileSync(join(folder, 'gone')));
    expect(() => replaceSealed(folder, { files: new Map([['new', inMemory('')]]), passport })).toThrow('ENOENT');
    expect(snapshot(folder)).toEqual(OLD);
  });

  posixTest('links an attachment that is already there, and copies all else', () => {
    const folder = folderWith({ [`pack/${ATTACHMENT}`]: 'kept', 'pack/other': '', outside: '' });
    const files = readFolder(join(folder, 'pack')).value.set(`${ATTACHMENT}2`, new DiskFile(join(folder, 'outside')));
    const inodes = (...paths) => paths.map((path) => statSync(join(folder, path)).ino);
    const before = inodes(`pack/${ATTACHMENT}`, 'pack/other', 'outside');
    replaceSealed(folder, { files, passport: inMemory('') });
    const after = inodes(`pack/${ATTACHMENT}`, 'pack/other', `pack/${ATTACHMENT}2`);
    expect(after.map((inode, index) => inode === before[index])).toEqual([true, false, false]);
    expect(read(folder, 'pack', ATTACHMENT)).toBe('kept');
  });

  posixTest('gives boundary.yml its new text where a link leads, with its mode', () => {
    const folder = folderWith({ 'real.yml': 'old' });
    chmodSync(join(folder, 'real.yml'), 0o640);
    symlinkSync('real.yml', join(folder, 'boundary.yml'));
    replaceSealed(folder, {
      files: new Map([['a', inMemory('')]]),
      passport: inMemory(''),
      boundary: Buffer.from('new'),
    });
    expect([read(folder, 'real.yml'), statSync(join(folder, 'real.yml')).mode & 0o777]).toEqual(['new', 0o640]);
  });

  test.each([
    ['before the move', Object.keys(OLD), []],
    ['with the old pack retired', ['boundary.yml', PASSPORT], []],
    ['with boundary.yml moved', [], ['boundary.yml']],
    ['with the pack moved', [], ['boundary.yml', 'pack/new']],
    ['with all but the bundle moved', [], ['boundary.yml', 'pack/new', PASSPORT]],
  ])('is finished after a kill %s', (_name, old, moved) => {
    const waiting = Object.keys(NEW).filter((path) => !moved.includes(path));
    const ready = some(NEW, waiting, `${WORK}/ready/`);
    const folder = folderWith({ ...some(OLD, old), ...some(NEW, moved), ...ready, [`${WORK}/retired/old`]: '' });
    finishReplacement(folder);
    expect(snapshot(folder)).toEqual({ ...some(OLD, old.slice(4)), ...NEW });
    expect(readdirSync(join(folder, WORK))).toEqual([]);
  });

  test('is forgotten after a kill before all was ready', () => {
    const folder = folderWith({ ...OLD, ...some(NEW, Object.keys(NEW), `${WORK}/staging/`) });
    finishReplacement(folder);
    expect(snapshot(folder)).toEqual(OLD);
  });

  test('leaves no old passport or bundle beside the new pack, if it cannot be finished', () => {
    const folder = folderWith({ ...OLD, ...some(NEW, Object.keys(NEW), `${WORK}/ready/`) });
    rmSync(join(folder, 'boundary.yml'));
    expect(() => finishReplacement(folder)).toThrow('ENOENT');
    expect(filesUnder(join(folder, 'artifacts'))).toEqual(['mine']);
  });
});

describe('chunks', () => {
  const MIB = 1024 * 1024;

  test('are joined up to 1 MiB, in their order', () => {
    const chunks = [1, MIB - 1, 2, MIB + 1, 3, MIB, 4].map((size, index) => Buffer.alloc(size, index));
    const batches = Array.from(batched(chunks), (batch) => Buffer.from(batch));
    expect(batches.map(({ length }) => length)).toEqual([MIB, 2, MIB + 1, 3, MIB, 4]);
    expect(digestOf(joined(batches))).toBe(digestOf(joined(chunks)));
  });

  test('replace a file, which is then closed', () => {
    const path = write(join(scratch(), 'file'), 'a longer text');
    expect(leaksDescriptors(() => writeChunks(path, [Buffer.from('a'), Buffer.from('b')]))).toBe(false);
    expect(read(path)).toBe('ab');
  });
});
