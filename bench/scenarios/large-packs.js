import { randomFillSync } from 'node:crypto';
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { init, record, trial } from '../../dist/index.js';

const MIB = 1024 * 1024;
/** BENCH_SCALE=10 shows how time and memory grow. */
const SCALE = Number(process.env.BENCH_SCALE ?? 1);
const ROUNDS = SCALE > 1 ? 1 : 7;

/** A synthetic target with random attachments, and their paths in its pack. */
async function targetWith(folder, count, size) {
  const [target, attached] = [join(folder, 'target'), join(folder, 'data')];
  const names = Array.from({ length: count }, (_, index) => `${index}.bin`);
  const chunk = Buffer.alloc(Math.min(size, 16 * MIB));
  mkdirSync(attached);
  for (const name of names) {
    for (let written = 0; written < size; written += chunk.length)
      appendFileSync(join(attached, name), randomFillSync(chunk));
  }
  await init(target);
  await trial(target);
  // Random bytes can spell a token's prefix.
  await record(target, { case: 'RS-01', attach: [attached], syntheticSecrets: true });
  rmSync(attached, { recursive: true });
  const pack = join(target, 'pack');
  return { target, pack, paths: names.map((name) => join(pack, 'evidence/payloads/RS-01/data', name)) };
}

export const largePacks = [
  {
    name: `a pack of ${SCALE} GiB in 8 files`,
    maxMiB: 150,
    rounds: ROUNDS,
    async prepare(folder) {
      const { pack, target, paths } = await targetWith(folder, 8, 128 * MIB * SCALE);
      const peer = { name: 'openssl dgst -sha256', argv: ['openssl', 'dgst', '-sha256', ...paths] };
      return [
        { name: `a bare pack of ${SCALE} GiB in 8 files`, args: ['dist/cli.js', 'verify', pack], peer, maxRatio: 0.75 },
        {
          name: 'the same as a target, its bundle checked too',
          args: ['dist/cli.js', 'verify', target],
          peer,
          maxRatio: 2,
        },
      ];
    },
  },
  {
    name: `a bare pack of ${50_000 * SCALE} files of 4 KiB`,
    maxRatio: 1,
    maxMiB: 400 * SCALE,
    async prepare(folder) {
      const { pack } = await targetWith(folder, 50_000 * SCALE, 4096);
      return {
        args: ['dist/cli.js', 'verify', pack],
        peer: { name: 'sha256sum -c', argv: ['sha256sum', '-c', 'SHA256SUMS'], cwd: pack },
        rounds: ROUNDS,
      };
    },
  },
  {
    name: `${200 * SCALE} targets in one run`,
    maxRatio: 10 * SCALE,
    async prepare(folder) {
      // Each is observed by itself, so that no two share their evidence.
      for (let index = 0; index < 200 * SCALE; index++) {
        await init(join(folder, `target-${index}`));
        await trial(join(folder, `target-${index}`));
      }
      const peer = { name: 'one target', argv: [process.execPath, 'dist/cli.js', 'verify', join(folder, 'target-0')] };
      return { args: ['dist/cli.js', 'verify', folder], peer, rounds: ROUNDS };
    },
  },
];
