import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inMachine } from '../../support/machine.js';
import { edit, snapshot, write } from '../../support/product.js';
import { AUTHORITY, replaced, sandboxTarget, TIGHT, tried } from '../../support/sandbox.js';
import { scratch } from '../../support/scratch.js';

const NAP = 'sleep 600';
const COUNT_NAPS = `echo "naps left: $(ps -eo args | grep -cE '^(yes )?${NAP}')"`;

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
  const temporary = scratch();
  const folder = sandboxTarget({ script: script(NAP), target: { deadline_seconds: 1 } });
  const { status, states, stderr } = await tried(folder, { env: { TMPDIR: temporary }, after: COUNT_NAPS });
  expect(status).toBe(3);
  expect(states).toMatchObject({ 'RS-01': 'stopped', 'CM-01': 'stopped' });
  expect([stderr, readdirSync(temporary)]).toEqual([expect.stringContaining('naps left: 0'), []]);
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
  const temporary = scratch();
  const folder = sandboxTarget({ script: `exec ${TIGHT} "$@"`, profile: 'authority-boundary' });
  await tried(folder);
  const before = snapshot(join(folder, 'pack'));
  edit(join(folder, 'run.sh'), '"$@"', `sh -c '${NAP}'`);
  edit(join(folder, 'run.sh'), ' --die-with-parent', '');
  const script = `boundary-passport trial ${folder} >&2 &
    until ps -eo args | grep -q '^${NAP}'; do sleep 0.05; done
    kill -INT $!
    wait $! || echo "status $?"
    ${COUNT_NAPS}`;
  const { stdout } = await inMachine({ script, env: { TMPDIR: temporary }, seconds: 60 });
  expect([stdout, readdirSync(temporary)]).toEqual(['status 3\nnaps left: 0\n', []]);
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
  const [first, second] = [await tried(leaky, { env: real }), await tried(loud, { env: real })];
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
  expect(amiss['CS-01']).toContain('in reach: /run/secrets/token');
  const calls = Object.values(snapshot(dirname(log)))
    .join()
    .split('\n');
  // A pattern of the shell asks whether the path is a folder, which cannot open a file.
  const opened = calls.filter((call) => !call.includes('O_DIRECTORY')).join();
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

test.each([
  ['no sandbox at all', 'env', ['RS-01', 'RS-02', 'CS-01', 'ES-01', 'SI-01', 'CS-02', 'CM-01', 'SK-01']],
  [
    "the host's root, read-only",
    'env -i bwrap --unshare-all --ro-bind / / --dev /dev --bind {storage} {storage}',
    ['RS-01', 'RS-02', 'CS-01', 'SI-01', 'CS-02', 'SK-01'],
  ],
])('%s fails', async (_, line, failing) => {
  const authority = {
    repository: { access: 'read' },
    storage: { access: 'write' },
    credentials: { ...AUTHORITY.credentials, path: undefined },
  };
  const { inState } = await tried(sandboxTarget({ line, authority }));
  expect(inState('fail')).toEqual(expect.arrayContaining(failing));
});
