// Hashing ahead, on this thread and on helpers. It may save time, and must never change a result.
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { useMeter } from '../../src/model/meter.js';
import { useWorkerEntry } from '../../src/model/worker-entry.js';
import { DiskFile } from '../../src/pack/files/folder.js';
import { hashAhead } from '../../src/pack/hashing/hash-ahead.js';
import { startHelpers } from '../../src/pack/hashing/helpers.js';
import { collect, drain, isFinished, queueOf } from '../../src/pack/hashing/queue.js';
import { digestOf, inMemory, leaksDescriptors } from '../support/pack.js';
import { write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const MIB = 1024 * 1024;
const onDisk = (text, options) => new DiskFile(write(join(scratch(), 'file'), text), options);
/** States a large size, and is quickly read to its real end. */
const large = (text, size = 32 * MIB) => onDisk(text, { range: { start: 0, size } });

/** What a file knows without being read again. */
function remembered(file) {
  write(file.path, '?'.repeat(20));
  return file.measured && [file.sha256(), file.knownSize, file.crc32()];
}
const factsOf = (text) => [digestOf(text), text.length, crc32(text)];

function useHelper(script) {
  const start = "const { parentPort, workerData } = require('node:worker_threads');";
  useWorkerEntry(write(join(scratch(), 'helper.cjs'), `${start}\n${script}`));
}

afterEach(() => {
  useWorkerEntry(undefined);
  useMeter(undefined);
});

describe('the queue', () => {
  function hashed(files, ...options) {
    const queue = queueOf(files, ...options);
    drain(queue);
    collect(queue, files, options[1]);
    return files;
  }

  test('gives each file, or range of one, its own digest, size and checksum', () => {
    const ranged = (start, size) => onDisk('abcdef', { range: { start, size } });
    const files = hashed([onDisk('one'), ranged(1, 0), ranged(2, 3), onDisk('three')], true);
    expect(files.map(remembered)).toEqual(['one', '', 'cde', 'three'].map(factsOf));
    expect(files.filter((file) => file.copy)).toEqual([]);
  });

  test('leaves a checksum that was not asked for to the file', () => {
    expect(hashed([onDisk('one')], false)[0].crc32()).toBe(crc32('one'));
  });

  test('gives nothing to a file that another thread took and did not finish', () => {
    const files = [onDisk('one'), onDisk('two')];
    const queue = queueOf(files, true);
    Atomics.add(queue.progress, 0, 1);
    drain(queue);
    collect(queue, files);
    expect([isFinished(queue), ...files.map(remembered)]).toEqual([false, false, factsOf('two')]);
  });

  test('is taken in at most a thousand batches, and finished after the last', () => {
    const queue = queueOf(Array(1001).fill(onDisk('one')), false);
    const taken = [];
    drain(queue, (count) => taken.push(isFinished(queue) ? 'finished' : count));
    expect([taken, isFinished(queue)]).toEqual([Array.from({ length: 501 }, (_, index) => 2 * index), true]);
  });

  test('notes a copy only where the container holds the same bytes', () => {
    const file = onDisk('one,two,six');
    const parts = ['one', 'two', 'ten', 'ne', 'six'].map((text) => onDisk(text));
    const offsets = new Map([0, 4, 8].map((offset, index) => [parts[index], offset]));
    hashed([...parts, file], true, { file, offsets });
    expect(parts.map(({ copy }) => copy && [copy.file === file, copy.start])).toEqual([
      [true, 0],
      [true, 4],
      ...Array(3),
    ]);
    expect([remembered(parts[2]), file.crc32()]).toEqual([factsOf('ten'), crc32('one,two,six')]);
    expect(leaksDescriptors(() => hashed([parts[0]], false, { file, offsets }))).toBe(false);
  });
});

describe('hashing ahead', () => {
  test.each([
    [32 * MIB - 4, false],
    [32 * MIB - 3, true],
  ])('starts at 32 MiB: %d bytes and 3 more', async (size, starts) => {
    const files = [onDisk('one'), large('two', size)];
    await hashAhead(files, { checksums: true });
    expect(files.map(remembered)).toEqual(starts ? [factsOf('one'), factsOf('two')] : [false, false]);
  });

  test.each([
    [2999, false],
    [3000, true],
  ])('starts at 3,000 files: %d', async (count, starts) => {
    const file = onDisk('one');
    await hashAhead(Array(count).fill(file));
    expect(file.measured).toBe(starts);
  });

  test('leaves alone what is in memory, will be parsed, or is known', async () => {
    const [memory, parsed, known] = [inMemory('one'), onDisk('two', { parsed: true }), onDisk('six')];
    known.sha256();
    write(known.path, 'ten');
    await hashAhead([undefined, memory, parsed, known, large('')]);
    expect([memory.measured, parsed.measured, known.sha256()]).toEqual([false, false, digestOf('six')]);
  });

  test('does the other work first, shows its progress, and compares with the container', async () => {
    const [events, part, file] = [[], large('two'), onDisk('one,two')];
    useMeter((...shown) => events.push(shown.join(' ')));
    const container = () => ({ file, offsets: new Map([[part, 4]]) });
    await hashAhead([part, file], { container, meanwhile: () => events.push('meanwhile') });
    expect([events, part.copy.start]).toEqual([['meanwhile', '0 2 files', '1 2 files', '2 2 files'], 4]);
  });

  test('takes the largest first, and leaves a file that is gone to the rule that needs it', async () => {
    const gone = new DiskFile(join(scratch(), 'gone'), { range: { start: 0, size: 9 } });
    const files = [onDisk('one'), gone, large('two')];
    await hashAhead(files);
    expect(files.map(({ measured }) => measured)).toEqual([false, false, true]);
  });

  test.each([
    ['EACCES', 'fulfilled'],
    ['EPERM', 'fulfilled'],
    ['EIO', 'rejected'],
  ])('after the error %s is %s', async (code, status) => {
    const meanwhile = () => {
      throw Object.assign(new Error(code), { code });
    };
    expect(await Promise.allSettled([hashAhead([large('')], { meanwhile })])).toMatchObject([{ status }]);
  });
});

describe('helpers', () => {
  const spareCores = Math.min(availableParallelism() - 1, 7);
  const withSpareCore = spareCores > 0 ? test : test.skip;

  test.each([0, 1, 99])('are as many as are wanted, %d, and as there are spare cores', async (wanted) => {
    useHelper('parentPort.postMessage([workerData.word, ...process.execArgv].join());');
    const messages = [];
    await startHelpers({ word: 'here' }, wanted, (message) => messages.push(message)).ended;
    expect(messages).toEqual(Array(Math.min(wanted, spareCores)).fill('here'));
  });

  test('are none where the product runs from source', async () => {
    expect(await startHelpers({}, 1).ended).toEqual([]);
  });

  withSpareCore('have ended when they fail, or are dismissed', async () => {
    useHelper("if (workerData.fail) throw new Error('Failed.'); setInterval(() => {}, 1000);");
    const [failing, idle] = [startHelpers({ fail: true }, 1), startHelpers({}, 1)];
    idle.dismiss();
    expect([await failing.ended, (await idle.ended).length]).toMatchObject([[{ message: 'Failed.' }], 1]);
  });

  withSpareCore('are waited for while they hold a file', async () => {
    const taken = join(scratch(), 'taken');
    useHelper(`
      const { progress, digests, work } = workerData;
      Atomics.add(progress, 0, 1);
      require('node:fs').writeFileSync(${JSON.stringify(taken)}, '');
      setTimeout(() => {
        if (work === 'hash') digests.fill(0xab, 0, 32);
        Atomics.store(progress, 1, 1);
      }, 30);`);
    const files = [large('one'), onDisk('two')];
    const meanwhile = () => {
      const pause = new Int32Array(new SharedArrayBuffer(4));
      for (let tries = 0; tries < 5000 && !existsSync(taken); tries++) Atomics.wait(pause, 0, 0, 5);
    };
    await hashAhead(files, { meanwhile });
    expect(files.map((file) => file.sha256())).toEqual(['ab'.repeat(32), digestOf('two')]);
  });

  withSpareCore('are not waited for when all is done', async () => {
    useHelper('setInterval(() => {}, 1000);');
    const files = [large('one'), onDisk('two')];
    await hashAhead(files, { checksums: true });
    expect(files.map(remembered)).toEqual([factsOf('one'), factsOf('two')]);
  });
});
