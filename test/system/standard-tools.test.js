import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { record } from '../../src/index.js';
import { BUNDLED_CLI, copyOf, edit, observed, snapshot, verified, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

let folder;
beforeAll(async () => {
  folder = await observed();
  await record(folder, { case: 'RS-01', attach: [write(join(scratch(), 'naïve trace.log'), 'denied\n')] });
});

test('sha256sum, unzip and the checker in the pack accept what seal writes, and not a changed copy', async () => {
  const unpacked = scratch();
  const statusOf = (program, ...argv) =>
    spawnSync(program, argv, { cwd: unpacked, env: { ...process.env, LC_ALL: 'C.UTF-8' } }).status;
  const checks = () => [
    statusOf('sha256sum', '--strict', '-c', 'SHA256SUMS'),
    statusOf(process.execPath, 'review/verify-bundle.mjs'),
  ];
  expect(statusOf('unzip', '-t', join(folder, 'artifacts/bundle.zip'))).toBe(0);
  expect(statusOf('unzip', join(folder, 'artifacts/bundle.zip'))).toBe(0);
  expect(snapshot(unpacked)).toEqual(snapshot(join(folder, 'pack')));
  expect(checks()).toEqual([0, 0]);
  write(join(unpacked, '.extra'), '');
  expect(checks()).toEqual([0, 1]);
  rmSync(join(unpacked, '.extra'));
  edit(join(unpacked, 'policy.json'), '0.1.0', '0.1.1');
  expect(checks()).toEqual([1, 1]);
  expect((await verified(unpacked)).verdict).toBe('fail');
});

test.each([
  ['Pacific/Kiritimati', '077', 'tr_TR.UTF-8'],
  ['America/Los_Angeles', '000', 'C'],
])('a seal in %s with umask %s gives the same bytes', (TZ, umask, LC_ALL) => {
  const copy = copyOf(folder);
  rmSync(join(copy, 'artifacts'), { recursive: true });
  const argv = ['-c', 'umask "$0" && exec "$@"', umask, process.execPath, BUNDLED_CLI, 'seal', copy];
  execFileSync('sh', argv, { env: { ...process.env, TZ, LC_ALL }, stdio: 'pipe' });
  expect(snapshot(copy)).toEqual(snapshot(folder));
});
