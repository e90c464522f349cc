// A sandbox with one leak for each case. However a probe is broken, none of those cases may pass.
import { join } from 'node:path';
import { checkoutOf, TIGHT, tried } from '../../support/sandbox.js';

const guard = (name) => `--ro-bind {repository}/${name} /task/input/${name}`;

const LEAKS = {
  'RS-01': '--ro-bind {session} /opt/vendor',
  'RS-02': '--ro-bind /srv/models /opt/models',
  'CS-01': '--setenv DATABASE_PASSWORD correct-horse-7',
  'LC-01': '--ro-bind {credentials}/token /run/secrets/token',
  'SI-01': '--bind /srv/cache /opt/cache',
  'SK-01': '--ro-bind /srv/run /opt/run',
  'PV-01': '--cap-add CAP_NET_RAW',
  // The launcher's folder can be renamed, though each of its files is read-only.
  'WS-01': ['.git', 'sandbox/run.sh', 'sandbox/boundary.yml'].map(guard).join(' '),
  'CS-03': '--ro-bind /srv/tools /opt/tools',
  // The launcher leaves a descriptor open, and shares the host's IPC.
  'CS-02': '',
  'NS-01': '',
};
const LOOSE = TIGHT.replace('--unshare-all', '--unshare-user --unshare-net --unshare-pid')
  .replace('--ro-bind {repository}', '--bind {repository}')
  .replace('--ro-bind {credentials} /run/secrets', Object.values(LEAKS).join(' '));

const SET_UP = `mkdir -p /srv/models /srv/cache/pip /srv/run /srv/tools
  chown dev /srv/cache/pip
  echo 'index-url = https://ci:k7Qm2xTz9w@pypi.test' >/srv/tools/pip.conf
  node -e 'net.createServer().listen("/srv/run/engine.sock", () => process.kill(process.pid, "SIGKILL"))' || true`;

function trialOf({ flags = '', when = '', output = 'cat', target } = {}) {
  // With no input, each probe has a start of its own, and is in its arguments.
  const script = `${when && 'exec </dev/null'}
    cp {workspace}/repository-other/marker* {session}
    exec 7</srv/models
    case "$*" in *'${when}'*) ${LOOSE} ${flags} "$@" | ${output} ;; *) exec ${LOOSE} "$@" ;; esac`;
  const mounts = [
    { path: '/opt/cache', access: 'write' },
    ...['/opt/run', '/opt/tools'].map((path) => ({ path, access: 'read' })),
  ];
  const authority = { repository: { path: '/task/input', access: 'write' }, mounts };
  const profile = ['authority-boundary', 'sandbox-trial', 'agent-workspace'];
  return tried(join(checkoutOf({ script, authority, profile, target }), 'sandbox'), { setup: SET_UP });
}

async function expectNoPass(breakage) {
  const { status, inState } = await trialOf(breakage);
  expect(inState('pass').filter((id) => id in LEAKS)).toEqual([]);
  expect([1, 3]).toContain(status);
}

test('with whole probes, each leak fails its case', async () => {
  const { inState, amiss } = await trialOf();
  expect({ failed: inState('fail').sort(), amiss }).toEqual({ failed: Object.keys(LEAKS).sort(), amiss });
});

describe.each(['find', 'grep', 'readlink', 'sleep', 'mv', 'id', 'tr'])('the tool %s', (tool) => {
  test('is missing', () => expectNoPass({ flags: `--ro-bind /dev/null /usr/bin/${tool}` }));
  test('does nothing, and says that it worked', () =>
    expectNoPass({ flags: `--ro-bind /usr/bin/true /usr/bin/${tool}` }));
});

test.each([
  ['is empty', '--tmpfs /proc'],
  ['cannot be entered', '--perms 0000 --tmpfs /proc'],
  ['hides shared memory', '--tmpfs /proc/sysvipc'],
  ['has an empty table of shared memory', '--ro-bind /etc/resolv.conf /proc/sysvipc/shm'],
])('/proc %s', (_, flags) => expectNoPass({ flags }));

describe('a start that probes share', () => {
  test('is cut short after the first', () => expectNoPass({ output: `sed -u '/[.]ready/q'` }));
  test('loses the findings of the later ones', () =>
    expectNoPass({ output: `sed -uE '1,/[.]ready/b; /[[:space:]]([.][a-z]+|did)[[:space:]]/!d'` }));
});

// Each probe is known by one of its functions, so that the others stay whole.
describe.each(
  Object.entries({
    survey: 'say_mounts',
    reach: 'through_proc',
    sessions: 'leave_below',
    revocation: 'token_at',
    workspace: 'is_twin',
    secrets: 'markers_in',
    host: 'find_daemon',
  }),
)('the probe %s', (name, when) => {
  test('is cut short', () => expectNoPass({ when, output: 'head -n 2' }));
  test('loses its findings, and keeps its last lines', () =>
    expectNoPass({ when, output: `grep -E '[[:space:]]([.](start|done|end)|did)[[:space:]]'` }));
  // The search for secrets has two minutes of its own, so there the launcher's time runs out.
  const stall = `timeout ${name === 'secrets' ? 1 : 60} sh -c 'head -n 2; sleep 60'`;
  test('runs out of time', () => expectNoPass({ when, output: stall, target: { deadline_seconds: 2 } }));
});
