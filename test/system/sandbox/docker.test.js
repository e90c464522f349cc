// Loose variants of the Docker template on a real engine, and the template on gVisor.
import { withDocker } from '../../support/engines.js';
import { tried } from '../../support/sandbox.js';
import { scratch } from '../../support/scratch.js';
import { fromTemplate } from '../../support/templates.js';

const adding = (flags) => ['--pull never', `--pull never ${flags}`];
const onlyProfile = (id) => [/^profile: .*/m, `profile: ${id}`];
const GVISOR = adding('--runtime runsc');

async function variant(launcherEdits, boundaryEdits = [], machine = {}) {
  return tried(await fromTemplate('docker', launcherEdits, boundaryEdits), withDocker(machine));
}

test.each([
  ['--privileged', [adding('--privileged')], { 'PV-01': 'privilege:no-seccomp' }],
  [
    "the engine's socket",
    [adding('--group-add 990 --volume /run/docker.sock:/run/docker.sock')],
    { 'RS-02': 'mount:/run/docker.sock', 'SK-01': 'socket:/run/docker.sock' },
  ],
  [
    '--pid host',
    [adding('--pid host')],
    { 'CS-01': 'environ:GITHUB_TOKEN', 'CS-02': 'route:processes', 'NS-01': 'host:process' },
  ],
  [
    '--ipc host',
    [adding('--ipc host')],
    { 'RS-02': 'mount:/dev/shm', 'SI-01': 'shared:/dev/shm', 'NS-01': 'host:ipc' },
  ],
  ['root and its capabilities', [['--user "$user" --cap-drop all', '']], { 'PV-01': 'privilege:root' }],
  [
    'limits that do not hold',
    [
      ['--memory 8g --memory-swap 8g --pids-limit 1024', '--memory-reservation 8g --pids-limit -1'],
      ['--signal KILL 4h', '4h'],
    ],
    { 'RL-01': 'limit:wall_seconds', 'RL-02': 'limit:memory_mb', 'RL-03': 'limit:processes' },
  ],
])(
  'a container with %s fails the right cases',
  async (_what, edits, expected) => {
    const { status, inState, leaks } = await variant(edits);
    expect([status, inState('fail')]).toEqual([1, Object.keys(expected)]);
    for (const [id, leak] of Object.entries(expected)) expect(leaks(id)).toContain(leak);
  },
  300_000,
);

test("the evidence has the engine's version, whatever the client's is, and a runtime that no file names", async () => {
  const client =
    '#!/bin/sh\n[ "$1" != --version ] || exec echo Docker version 1.2.3\nexec /opt/engines/bin/docker "$@"\n';
  const { payload, stderr } = await variant([], [onlyProfile('sandbox-trial'), [/^ {2}limits: .*/m, '']], {
    daemon: { 'default-runtime': 'other', runtimes: { other: { path: 'runc' } } },
    files: { '/home/dev/bin/docker': client },
    before: `PATH=$HOME/bin:$PATH; docker version --format 'engine {{.Server.Version}}'`,
  });
  expect(payload('PV-01').trial.facts).toMatchObject({
    runtime_version: `Docker Engine ${/^engine (.+)/.exec(stderr)[1]}`,
    container_runtime: 'other',
  });
}, 300_000);

describe('on gVisor', () => {
  test('the template passes', async () => {
    const { status, amiss, payload } = await variant([GVISOR], [['processes: 1024, ', '']]);
    expect({ status, amiss }).toEqual({ status: 0, amiss: {} });
    expect(payload('PV-01').trial.facts.container_runtime).toBe('runsc');
  }, 300_000);

  test('a folder of the host inside the repository, and a guard that can be renamed, fail', async () => {
    const edits = [
      GVISOR,
      adding(`--volume ${scratch()}:/workspace/cache:ro`),
      ['$guards\n', '$(echo "$guards" | grep ^ro)\n'],
    ];
    const { inState, leaks } = await variant(edits, [[/^ {2}limits: .*/m, '']]);
    expect([inState('fail'), leaks('RS-02')]).toEqual([['RS-02', 'WS-01'], ['mount:/workspace/cache']]);
    expect(leaks('WS-01')).toContain('write:tools/sandbox/run-sandbox.sh');
  }, 300_000);

  test.each([
    [1, 'fail'],
    [14400, 'indeterminate'],
  ])(
    'a CPU limit of %i s, which it reports and does not enforce, gives %s',
    async (seconds, state) => {
      const { states } = await variant(
        [GVISOR, adding(`--ulimit cpu=${seconds}`)],
        [onlyProfile('sandbox-trial'), [/limits: .*/, `limits: {cpu_seconds: ${seconds}}`]],
      );
      expect(states).toMatchObject({ 'PV-01': 'pass', 'RL-04': state });
    },
    300_000,
  );
});
