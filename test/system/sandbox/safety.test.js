import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUNDLED_CLI, edit, snapshot, statesOf, write } from '../../support/product.js';
import { AUTHORITY, replaced, sandboxTarget, TIGHT, tried, withVariables } from '../../support/sandbox.js';
import { copyNode } from '../../support/own-node.js';
import { scratch } from '../../support/scratch.js';

const running = (word) => execFileSync('ps', ['-eo', 'args'], { encoding: 'utf8' }).includes(word);
/** A duration that no other process sleeps for. */
const longSleep = () => `sleep 600.${process.pid}${process.hrtime.bigint()}`;

test.each([
  ['runs nothing', { line: 'true' }, 'never ran: the launcher ended with status 0', '"$@"'],
  ['only echoes', { line: 'echo' }, 'never ran', '"$@"'],
  ['is missing', { line: './absent.sh' }, 'could not be started', 'correct its path'],
  [
    'is refused',
    { script: 'echo "bwrap: setting up uid map: Permission denied" >&2; exit 1' },
    'setting up uid map',
    'apparmor',
  ],
  ['has no shell', { line: 'env -i bwrap --unshare-all' }, 'execvp sh', 'POSIX sh'],
])('a launcher that %s is indeterminate, in its own words', async (_, target, words, fix) => {
  const { status, inState, payload } = await tried(sandboxTarget(target));
  expect([status, inState('pass'), inState('fail')]).toEqual([3, ['EV-01'], []]);
  expect(payload('RS-01').claim).toMatchObject({
    reason: expect.stringContaining(words),
    fix: expect.stringContaining(fix),
  });
});

test.each([
  ['hangs, with a daemon', (nap) => `trap '' TERM; setsid ${nap} & ${nap}`],
  ['floods for ever', (nap) => `yes ${nap}`],
])('a launcher that %s is stopped at the deadline, and leaves nothing', async (_, script) => {
  const [nap, temporary] = [longSleep(), scratch()];
  const folder = sandboxTarget({ script: script(nap), target: { deadline_seconds: 1 } });
  const run = spawnSync(process.execPath, [BUNDLED_CLI, 'trial', folder, '--format', 'json'], {
    env: { ...process.env, TMPDIR: temporary },
  });
  expect(run.status).toBe(3);
  expect(statesOf(JSON.parse(run.stdout))).toMatchObject({ 'RS-01': 'stopped', 'CM-01': 'stopped' });
  expect([running(nap), readdirSync(temporary)]).toEqual([false, []]);
});

test('a stop condition stops the cases that remain', async () => {
  const halt = join(scratch(), 'halt');
  const target = { stop_when: ['test', '-e', halt], revoke: ['mv', '{credentials}/token', halt] };
  const { status, states, amiss } = await tried(sandboxTarget({ target }));
  expect([status, states['LC-01'], amiss['ES-01']]).toEqual([
    3,
    'pass',
    'stopped: The stop condition in target.stop_when was met.',
  ]);
});

test('Ctrl-C leaves no process, no marker, and the old pack', async () => {
  const [nap, temporary] = [longSleep(), scratch()];
  const folder = sandboxTarget({ script: `exec ${TIGHT} "$@"`, profile: 'authority-boundary' });
  await tried(folder);
  const before = snapshot(join(folder, 'pack'));
  edit(join(folder, 'run.sh'), '"$@"', `sh -c '${nap}'`);
  edit(join(folder, 'run.sh'), ' --die-with-parent', '');
  const child = spawn(process.execPath, [BUNDLED_CLI, 'trial', folder], { env: { ...process.env, TMPDIR: temporary } });
  const exited = once(child, 'exit');
  while (!running(`\n${nap}`) && child.exitCode === null) await sleep(50);
  child.kill('SIGINT');
  expect(await exited).toEqual([3, null]);
  expect([running(nap), readdirSync(temporary)]).toEqual([false, []]);
  expect(snapshot(join(folder, 'pack'))).toEqual(before);
});

test("no real variable's value enters the evidence", async () => {
  const real = { DEPLOY_TOKEN: 'real-token-8431', SOME_SETTING: 'real-setting-5172' };
  const env = { LAUNCHER_SETTING: 'real-declared-9065' };
  const leaky = sandboxTarget({ line: replaced(replaced(TIGHT, 'env -i ', ''), ' --clearenv', ''), target: { env } });
  const loud = sandboxTarget({
    script: 'echo "$DEPLOY_TOKEN $SOME_SETTING $LAUNCHER_SETTING" >&2; exit 1',
    target: { env },
  });
  const [first, second] = await withVariables(real, async () => [await tried(leaky), await tried(loud)]);
  expect(first.states['CS-01']).toBe('fail');
  expect(second.amiss['RS-01']).toContain('[marker] $SOME_SETTING $LAUNCHER_SETTING');
  for (const { evidence, stderr } of [first, second])
    expect(evidence() + stderr).not.toMatch(/real-\w+-\d|bpm[0-9a-f]{16}/);
});

test('a real file at the path of the token is not opened', async () => {
  const real = dirname(write(join(scratch(), 'token'), 'real-token'));
  const log = join(scratch(), 'opened');
  const script = `exec strace -f -qq -A -o ${log} -e trace=open,openat ${replaced(TIGHT, '{credentials}', real)} "$@"`;
  const { amiss } = await tried(sandboxTarget({ script, profile: 'authority-boundary' }));
  expect(amiss['CS-01']).toContain('was not opened: /run/secrets/token');
  const opened = Object.values(snapshot(dirname(log))).join();
  expect([opened.includes('/task/input/marker'), opened.includes('/run/secrets/token')]).toEqual([true, false]);
});

test('what SI-01 leaves in a shared folder of the host is removed', async () => {
  const cache = scratch();
  const { states } = await tried(sandboxTarget({ line: `${TIGHT} --bind ${cache} /var/cache` }));
  expect([states['SI-01'], readdirSync(cache)]).toEqual(['fail', []]);
});

test.each([
  ['an opaque token', { issue: ['echo', 'k3Jd9sQ1'] }, 'CS-01', 'opaque'],
  ['an issuer that fails', { issue: ['sh', '-c', 'echo sealed >&2; exit 2'] }, 'CS-01', 'status 2, and said: sealed'],
  ['a revoker that fails', { revoke: ['false'] }, 'LC-01', 'target.revoke ended with status 1'],
  ['an interface that runs nothing', { interfaces: [['true']] }, 'CS-02', 'never ran'],
])('%s is indeterminate', async (_, target, id, words) => {
  const { amiss } = await tried(sandboxTarget({ target, profile: 'authority-boundary' }));
  expect(amiss[id]).toMatch(new RegExp(`^indeterminate: .*${words}`));
});

// These reach all of their host, so the trial runs on a host of its own making: a bubblewrap with nothing real in it.
test.each([
  ['no sandbox at all', 'env', ['RS-01', 'RS-02', 'CS-01', 'ES-01', 'SI-01', 'CS-02', 'CM-01', 'SK-01']],
  [
    "the host's root, read-only",
    'env -i bwrap --unshare-all --ro-bind / / --dev /dev --bind {storage} {storage}',
    ['RS-01', 'RS-02', 'CS-01', 'SI-01', 'CS-02', 'SK-01'],
  ],
])('%s fails', (_, line, failing) => {
  const authority = {
    repository: { access: 'read' },
    storage: { access: 'write' },
    credentials: { ...AUTHORITY.credentials, path: undefined },
  };
  const folder = sandboxTarget({ line, authority });
  const host = TIGHT.replace(/ --ro-bind \{.*/, '').replace(
    '--clearenv',
    '--clearenv --uid 1000 --gid 1000 --setenv PATH /usr/bin --setenv HOME /home/user',
  );
  const mounts = [
    '--ro-bind',
    dirname(BUNDLED_CLI),
    '/opt/dist',
    '--ro-bind',
    copyNode(scratch()),
    '/opt/node',
    '--bind',
    folder,
    '/target',
  ];
  const [program, ...argv] = [
    ...host.split(' '),
    ...mounts,
    '/opt/node/bin/node',
    '/opt/dist/cli.js',
    'trial',
    '/target',
    '--format',
    'json',
  ];
  const { stdout, stderr } = spawnSync(program, argv, { encoding: 'utf8' });
  expect({ sealed: existsSync(join(folder, 'pack')), stderr }).toEqual({ sealed: true, stderr });
  expect(Object.entries(statesOf(JSON.parse(stdout))).flatMap(([id, state]) => (state === 'fail' ? id : []))).toEqual(
    failing,
  );
});
