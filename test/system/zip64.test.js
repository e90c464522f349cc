import { execFileSync } from 'node:child_process';
import { closeSync, openSync, truncateSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { bundleChunks } from '../../src/format/v1/bundle.js';
import { DiskFile, readFolder } from '../../src/pack/files/folder.js';
import { CHUNK_BYTES } from '../../src/pack/files/measure.js';
import { readZip } from '../../src/pack/files/zip.js';
import { isBundleOf } from '../../src/pack/stored-bundle.js';
import { write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const SIZE = 4 * 1024 ** 3 + 5;
const ZEROS = Buffer.alloc(CHUNK_BYTES);

/** Leaves holes for zeros, so that the test needs no disk space. */
function writeSparse(path, chunks) {
  const descriptor = openSync(path, 'w');
  let position = 0;
  for (const chunk of chunks) {
    if (!chunk.equals(ZEROS)) writeSync(descriptor, chunk, 0, chunk.length, position);
    position += chunk.length;
  }
  closeSync(descriptor);
  return path;
}

test('a file of over 4 GiB, and one that comes after it, are read back by unzip and by verify', async () => {
  const folder = scratch();
  truncateSync(write(join(folder, 'evidence/payloads/RS-01/capture.bin'), 'start'), SIZE);
  write(join(folder, 'policy.json'), 'past 4 GiB');
  const files = readFolder(folder).value;
  const zip = writeSparse(join(scratch(), 'bundle.zip'), bundleChunks(files));

  const unzip = (...argv) => execFileSync('unzip', argv, { encoding: 'utf8' });
  expect(unzip('-l', zip)).toMatch(new RegExp(`^ *${SIZE} .*capture\\.bin$`, 'm'));
  expect(unzip('-p', zip, 'policy.json')).toBe('past 4 GiB');
  const { value: unpacked } = await readZip(zip);
  expect([...unpacked.values()].map(({ size }) => size)).toEqual([SIZE, 10]);
  expect(isBundleOf(unpacked, new DiskFile(zip))).toBe(true);
}, 600_000);
