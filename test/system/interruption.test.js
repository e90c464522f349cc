import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { record } from '../../src/index.js';
import {
  BUNDLED_CLI,
  bundledCli,
  CASES,
  cli,
  copyOf,
  observed,
  readJson,
  snapshot,
  verified,
  write,
} from '../support/product.js';
import { scratch } from '../support/scratch.js';

let original;
const log = (name) => write(join(scratch(), name), `${name}\n`);

beforeAll(async () => {
  original = await observed();
  await record(original, { case: 'RS-01', attach: [log('old.log')] });
});

/** Runs a command with the nth call of some kinds made to fail, or to kill it. Says whether it got that far. */
function disturbed(argv, calls, effect, nth) {
  const trace = [
    '-qq',
    '-o',
    join(scratch(), 'trace'),
    '-e',
    `trace=${calls}`,
    '-e',
    `inject=${calls}:${effect}:when=${nth}`,
  ];
  return spawnSync('strace', [...trace, process.execPath, BUNDLED_CLI, ...argv], { encoding: 'utf8' });
}

describe.each([
  ['seal', () => []],
  ['record', () => ['--case', 'CM-01', '--attach', log('new.log')]],
  ['trial', () => []],
])('%s', (command, flags) => {
  test.each([
    ['rename,renameat,renameat2', 1],
    ['mkdir,mkdirat', 7],
    ['unlink,unlinkat', 23],
  ])('killed at any %s leaves the old pack or the new, and the next run tidies up', async (calls, step) => {
    let kills = 0;
    for (let nth = 1; ; nth += step) {
      const folder = copyOf(original);
      if (disturbed([command, folder, '--bump', ...flags()], calls, 'signal=KILL', nth).status === 0) break;
      kills++;
      const { verdict, rules, release } = await verified(folder);
      expect({ nth, verdict, rules, release }).toEqual({
        nth,
        verdict: 'pass',
        rules: [],
        release: expect.stringMatching(/^0\.1\.[01]$/),
      });
      expect((await cli('seal', folder)).status).toBe(0);
      expect(readdirSync(folder).sort()).toEqual(['.gitattributes', 'artifacts', 'boundary.yml', 'pack']);
    }
    expect(kills).toBeGreaterThan(1);
  });

  test('on a full disk leaves everything as it was, and says why', () => {
    const disk = scratch();
    const script =
      'mount -t tmpfs -o size=420k tmpfs "$0" && cp -r "$1" "$0/t" && shift && "$@"; status=$?; cp -r "$0/t" "$OUT"; exit $status';
    const out = join(scratch(), 'after');
    const argv = [
      '-rm',
      'sh',
      '-c',
      script,
      disk,
      original,
      process.execPath,
      BUNDLED_CLI,
      command,
      join(disk, 't'),
      '--bump',
      ...flags(),
    ];
    const { status, stderr } = spawnSync('unshare', argv, { encoding: 'utf8', env: { ...process.env, OUT: out } });
    expect([status, stderr]).toEqual([3, expect.stringContaining('Free some disk space')]);
    expect(snapshot(out)).toEqual(snapshot(original));
  });
});

test('writers at once take turns, and none is lost', async () => {
  const folder = copyOf(original);
  const run = (...argv) => promisify(execFile)(process.execPath, [BUNDLED_CLI, ...argv]);
  await Promise.all([
    ...CASES.map((id) => run('record', folder, '--case', id, '--attach', log(`${id}.log`), '--bump')),
    run('seal', folder),
    run('trial', folder),
  ]);
  expect(await verified(folder)).toMatchObject({ verdict: 'pass', release: '0.1.9' });
  const attached = readJson(folder, 'pack/characterization.json').observations.map(
    ({ attachments }) => attachments[0].name,
  );
  expect(attached).toEqual(CASES.map((id) => `${id}.log`));
});

test.each([
  'pack/manifest.json',
  'pack/evidence/payloads/RS-01/old.log',
  'artifacts/bundle.zip',
  'artifacts/evidence-passport.json',
  'boundary.yml',
])('a named pipe or a link loop in place of %s fails, and nothing waits on it', (path) => {
  for (const make of [(place) => execFileSync('mkfifo', [place]), (place) => symlinkSync(place, place)]) {
    const folder = copyOf(original);
    rmSync(join(folder, path));
    make(join(folder, path));
    expect(bundledCli(['verify', folder], { timeout: 60_000 }).status).toBe(1);
  }
});
