// Past 32 MiB, attachments are compared with the bundle while they are hashed, and that part of it is not read again.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { record } from '../../src/index.js';
import { CHUNK_BYTES } from '../../src/pack/files/measure.js';
import { observed, verified, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const SIZE = 32 * 1024 * 1024 + 100;
let target, bundlePath, bundle, start;

beforeAll(async () => {
  target = await observed();
  const files = [write(join(scratch(), 'a.bin'), Buffer.alloc(SIZE, 0xf7)), write(join(scratch(), 'b.log'), 'small')];
  await record(target, { case: 'RS-01', attach: files });
  bundlePath = join(target, 'artifacts/bundle.zip');
  bundle = readFileSync(bundlePath);
  start = bundle.indexOf(Buffer.alloc(100, 0xf7));
});

const flipped = (at) => () => Buffer.from(bundle).fill(bundle[at()] ^ 1, at(), at() + 1);

test.each(
  [
    ['as it was sealed', () => bundle, []],
    ['changed just before the attachment', flipped(() => start - 1)],
    ["changed in the attachment's first byte", flipped(() => start)],
    ['changed at the end of a chunk', flipped(() => start + 3 * CHUNK_BYTES - 1)],
    ["changed in the attachment's last byte", flipped(() => start + SIZE - 1)],
    ['changed just after the attachment', flipped(() => start + SIZE)],
    ['changed in the small attachment', flipped(() => bundle.indexOf('small', start + SIZE))],
    ['cut short inside the attachment', () => bundle.subarray(0, start + SIZE - 1)],
    ['made a byte longer', () => Buffer.concat([bundle, Buffer.alloc(1)])],
  ].map(([name, bytes, rules = ['bundle/mismatch']]) => [name, bytes, rules]),
)('a large bundle %s', async (_name, bytes, rules) => {
  writeFileSync(bundlePath, bytes());
  expect((await verified(target)).rules).toEqual(rules);
});
