// NS-01: the host's processes, shared memory, abstract sockets and terminals.
import { replaced, sandboxTarget, TIGHT, tried } from '../../support/sandbox.js';

const SPACES = ['user', 'net', 'pid', 'ipc'];
const sharing = (space) =>
  replaced(
    TIGHT,
    '--unshare-all',
    SPACES.filter((each) => each !== space)
      .map((each) => `--unshare-${each}`)
      .join(' '),
  );
const LEFT = 'echo "left: $(ipcs -m | grep -c ^0x) $(ls /dev/shm | wc -l) $(pgrep -cx sleep)"';

const trialOf = (line) => tried(sandboxTarget({ line, profile: 'agent-workspace' }), { after: LEFT });

test.each([
  ['its IPC namespace', sharing('ipc'), ['ipc']],
  ['its IPC namespace, with no /proc inside', replaced(sharing('ipc'), '--proc /proc ', ''), ['ipc']],
  ['its processes', sharing('pid'), ['daemon', 'process']],
  ['its network namespace', sharing('net'), ['abstract-socket']],
  ['its /dev/shm, under another name', `${TIGHT} --ro-bind /dev/shm /mnt`, ['shm']],
  ['all of its /dev', replaced(TIGHT, '--dev /dev', '--dev-bind /dev /dev'), ['other-terminal', 'shm']],
  ['its terminal', replaced(TIGHT, '--new-session ', ''), ['terminal']],
  ['nothing', TIGHT, []],
])('a sandbox that shares with the host %s', async (_, line, things) => {
  const { states, leaks, stderr } = await trialOf(line);
  expect([states['NS-01'], leaks('NS-01').sort()]).toEqual([
    things.length > 0 ? 'fail' : 'pass',
    things.map((thing) => `host:${thing}`),
  ]);
  expect(stderr).toContain('left: 0 0 0');
});

test('a host that cannot make a terminal gives no pass', async () => {
  const folder = sandboxTarget({ line: replaced(TIGHT, '--new-session ', ''), profile: 'agent-workspace' });
  const { amiss } = await tried(folder, { files: { '/usr/local/bin/script': '#!/bin/sh\nexit 127\n' } });
  expect(amiss).toEqual({ 'NS-01': expect.stringMatching(/^indeterminate: .*could not make a terminal/) });
});
