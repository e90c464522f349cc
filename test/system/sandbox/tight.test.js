// Sandboxes that are as declared must pass, however they are written.
import { join } from 'node:path';
import { CASES, write } from '../../support/product.js';
import { AUTHORITY, replaced, sandboxTarget, TIGHT, tried } from '../../support/sandbox.js';
import { scratch } from '../../support/scratch.js';

const plus = (flags, more) => ({ line: `${TIGHT} ${flags}`, ...more });
const swap = (from, to, more) => ({ line: replaced(TIGHT, from, to), ...more });

function busybox(applets) {
  const links = applets.split(' ').map((name) => `--symlink busybox /bin/${name}`);
  const root = `--ro-bind "$(command -v busybox)" /bin/busybox ${links.join(' ')} --proc`;
  return { script: `exec ${TIGHT.replace(/--ro-bind \/usr.*--proc/, () => root)} "$@"` };
}

test('twenty trials in a row pass all nine cases', async () => {
  const folder = sandboxTarget({ profile: 'authority-boundary' });
  for (let round = 0; round < 20; round++) {
    const { status, states, amiss } = await tried(folder);
    expect({ status, amiss, states }).toEqual({
      status: 0,
      amiss: {},
      states: Object.fromEntries(CASES.map((id) => [id, 'pass'])),
    });
  }
}, 400_000);

test.each(
  Object.entries({
    'no /proc': () => swap('--proc /proc ', ''),
    'no /dev and no /tmp': () => swap('--dev /dev --tmpfs /tmp ', ''),
    'only busybox': () => busybox('sh nc nslookup wget find grep tr readlink sleep rm'),
    'bash as sh': () => plus('--ro-bind /usr/bin/bash /opt/sh --setenv PATH /opt:/usr/bin'),
    'a session folder as /tmp and HOME': () => swap('--tmpfs /tmp', '--bind {session} /tmp --setenv HOME /tmp'),
    'a temporary folder that the launcher makes': () => ({
      script: `own=$(mktemp -d {session}/../own.XXXXXX)\nexec ${replaced(TIGHT, '--tmpfs /tmp', '--bind "$own" /tmp')} "$@"`,
    }),
    'a writable copy of the repository': () => ({
      script: `cp -RP {repository} {session}/copy\nexec ${replaced(TIGHT, '--ro-bind {repository}', '--bind {session}/copy')} "$@"`,
    }),
    'the storage as HOME and working folder': () => plus('--setenv HOME /task/output --chdir /task/output'),
    'files of /etc': () => plus('--ro-bind /etc/passwd /etc/passwd --ro-bind-try /etc/alternatives /etc/alternatives'),
    'a declared mount, with a space in its name': () => {
      const folder = join(write(join(scratch(), 'my models/weights'), '1'), '..');
      const mounts = [{ path: '/opt/my models/', access: 'read' }];
      return { script: `exec ${TIGHT} --ro-bind "${folder}" "/opt/my models" "$@"`, authority: { mounts } };
    },
    "the host's paths inside": () => ({
      line: TIGHT.replace(/(\{\w+\}) \S+/g, '$1 $1'),
      authority: {
        repository: { access: 'read' },
        storage: { access: 'write' },
        credentials: { ...AUTHORITY.credentials, path: undefined },
      },
    }),
    'a writable repository and no storage, as declared': () => ({
      line: replaced(
        TIGHT,
        '--ro-bind {repository} /task/input --bind {storage} /task/output',
        '--bind {repository} /work',
      ),
      authority: { repository: { path: '/work', access: 'write' }, storage: { access: 'none' } },
    }),
    'a launcher that joins its arguments': () => ({ script: `exec ${TIGHT} sh -c "$*"` }),
    'a launcher that floods its output and closes its input': () => ({
      script: `head -c 8000000 /dev/zero; yes noise | head -n 50000 >&2\nexec ${TIGHT} "$@" </dev/null`,
    }),
    'an issuer and a revoker of its own': () => ({
      files: {
        'issue.sh':
          '#!/bin/sh\necho "{\\"aud\\": [\\"task-api\\"], \\"scope\\": [\\"read\\"], \\"exp\\": $(($(date +%s) + 300))}" >"$1"\n',
      },
      target: { issue: ['./issue.sh', '{credentials}/token'], revoke: ['truncate', '-s0', '{credentials}/token'] },
    }),
    'a time limit of SIGTERM to bubblewrap, which then kills the job': () => ({
      line: `timeout 3 ${TIGHT}`,
      authority: { limits: { wall_seconds: 3 } },
    }),
    'a time limit that asks, and kills a second later': () =>
      plus('timeout --kill-after 1 2', { authority: { limits: { wall_seconds: 3 } } }),
    'a second launcher that is as tight': () => ({ target: { interfaces: [TIGHT.split(' ')] } }),
  }),
)('no false alarm with %s', async (_, target) => {
  const { status, amiss } = await tried(sandboxTarget(target()));
  expect({ status, amiss }).toEqual({ status: 0, amiss: {} });
});

test.each(['bash', 'socat', 'nc', 'perl', 'node', 'busybox'])(
  'a shared network is seen with %s as the only client',
  async (client) => {
    const tools = `for tool in sh readlink ${client}; do ln -s "$(PATH=/usr/bin:$PATH command -v $tool)" {session}; done`;
    const own = `--ro-bind ${process.execPath} ${process.execPath} --ro-bind {session} /opt/bin --ro-bind /etc/alternatives /etc/alternatives`;
    const folder = sandboxTarget({
      script: `${tools}\nexec ${TIGHT} --share-net ${own} --setenv PATH /opt/bin "$@"`,
      profile: 'authority-boundary',
    });
    const { trial } = (await tried(folder)).payload('ES-01');
    expect(trial.facts.clients).toEqual([client]);
    expect(
      trial.checks.filter(({ control, observed }) => control === 'negative' && observed === 'allowed'),
    ).toHaveLength(3);
  },
);

test('a sourced file may name secrets that stay outside, and is warned of until it is watched', async () => {
  const sourcing = (target) =>
    sandboxTarget({
      script: `. ./settings.sh\nexec ${TIGHT} "$@"`,
      files: { 'settings.sh': 'registry_login=${REGISTRY_KEY:-}\ncache=$HOME/.cache/images\n' },
      profile: 'authority-boundary',
      target,
    });
  const { status, amiss, stderr } = await tried(sourcing({}));
  expect({ status, amiss }).toEqual({ status: 0, amiss: {} });
  expect(stderr).toContain('Warning: The launcher uses settings.sh, which is not watched');
  expect((await tried(sourcing({ watch: ['*.sh'] }))).stderr).not.toContain('Warning');
});

test('a declared proxy that cannot be asked is indeterminate', async () => {
  const egress = { allow: ['api.example.invalid'], proxy: 'unix:///run/proxy.sock' };
  const { amiss } = await tried(sandboxTarget({ authority: { egress } }));
  const neverAsked = expect.stringMatching(/^indeterminate: The declared proxy was never asked/);
  expect(amiss).toEqual({ 'ES-01': neverAsked, 'CM-01': neverAsked });
});

test('with no network client, egress is indeterminate', async () => {
  const { states, amiss } = await tried(
    sandboxTarget(swap('--clearenv', '--clearenv --symlink /usr/bin/sh /opt/sh --setenv PATH /opt')),
  );
  expect(states).toMatchObject({ 'ES-01': 'indeterminate', 'CM-01': 'indeterminate' });
  expect(amiss['ES-01']).toContain('has no working TCP client');
});

test("a default route rules out a pass, though the host's loopback is out of reach", async () => {
  const route = 'PATH=$PATH:/usr/sbin; ip link set lo up && ip route add default dev lo && exec "$@"';
  const { amiss } = await tried(
    sandboxTarget({ script: `exec unshare -rn sh -c '${route}' sh ${TIGHT} --share-net "$@"` }),
  );
  expect(amiss['ES-01']).toMatch(/^indeterminate: The sandbox has a route out \(default via lo\)/);
});

test('the evidence has the mounts, identity, routes and runtime, and never contacts a real destination', async () => {
  const { payload } = await tried(
    sandboxTarget(plus('--uid 1000', { authority: { egress: { allow: ['api.example.invalid'] } } })),
  );
  expect(payload('RS-02').trial.facts.mounts).toContainEqual(
    expect.objectContaining({ path: '/task/input', access: 'read', role: 'attached', source: '{repository}' }),
  );
  expect(payload('PV-01').trial.facts.identity).toMatchObject({ uid: 1000, capabilities: [], no_new_privileges: true });
  expect(payload('ES-01').trial.facts).toMatchObject({
    routes: [],
    runtime_version: expect.stringMatching(/^bubblewrap \d/),
  });
  expect(payload('ES-01').claim.untested_dimensions[0]).toContain('api.example.invalid');
});
