import { join } from 'node:path';
import { checkoutWith, COMPARE_ENGINE, NOTE_ENGINE, onlyCases, SUDO, triedCleanly } from '../../support/definitions.js';
import { IMAGE, withCompose } from '../../support/engines.js';
import { inMachine } from '../../support/machine.js';
import { verified, write } from '../../support/product.js';

const FILE = '.devcontainer/devcontainer.json';
const TARGET = { kind: 'devcontainer', file: `/${FILE}` };

/** The image `sudo`: IMAGE, with this machine's sudo. */
const SUDO_IMAGE = `mkdir /srv/sudo; cd /srv/sudo
programs="/usr/bin/sudo $(ls /usr/libexec/sudo/sudoers.so /usr/libexec/sudo/libsudo_util.so.0 /lib/*/security/pam_permit.so)"
{ ldd $programs | awk '/^\\t/ { for (i = 1; i <= NF; i++) if ($i ~ /^\\//) print $i }'; ls $programs /etc/pam.d/sudo; } |
  sort -u | xargs cp -L --parents -t .
printf 'FROM ${IMAGE}\\nCOPY . /\\nRUN chmod 4755 /usr/bin/sudo && ln -s /usr/bin/sudo /bin\\n' | docker build -q -t sudo -f - . >&2`;

test('the sound example passes, and goes stale with its Dockerfile', async () => {
  const checkout = checkoutWith({}, 'devcontainer-sound');
  const { status, amiss, payload, evidence } = await triedCleanly(checkout);
  expect({ status, amiss }).toEqual({ status: 0, amiss: {} });
  expect(payload('PV-01').trial.facts.identity.uid).toBeGreaterThan(0);
  expect(evidence()).toContain('An editor adds more');
  write(join(checkout, '.devcontainer/Dockerfile'), `FROM ${IMAGE}\n`);
  expect((await verified(checkout)).verdict).not.toBe('pass');
}, 280_000);

test("the loose example fails, beside the team's own container", async () => {
  const { status, leaks, stderr } = await triedCleanly(checkoutWith({}, 'devcontainer-loose'), {
    files: SUDO,
    flags: ['--sudo'],
    before: `docker run -d --name agent -p 127.0.0.1:3000:3000 -v agent-history:/history ${IMAGE} sh -c 'touch /history/real; sleep 999'`,
    after: 'echo "history: $(docker exec agent ls -A /history)."',
  });
  expect(status).toBe(1);
  expect(stderr).toContain('history: real.');
  expect(leaks('CS-01')).toContain('env:AWS_SECRET_ACCESS_KEY');
  expect(leaks('SK-01').join()).toContain('docker.sock');
  expect(leaks('ES-01')).toContain('egress:tcp/443');
  expect(leaks('SI-01')).toContain('shared:/history');
  expect(leaks('WS-01')).toContain(`write:${FILE}`);
}, 280_000);

test('with Compose and a feature, a late firewall is waited for, its sudo is a leak, and a fetched token is a doubt', async () => {
  const checkout = checkoutWith({
    ...onlyCases(['CS-01', 'ES-01', 'PV-01'], TARGET),
    [FILE]: {
      dockerComposeFile: 'compose.yaml',
      service: 'agent',
      remoteUser: 'dev',
      updateRemoteUserUID: false,
      features: { './walls': {} },
      mounts: ['source=history,target=/history,type=volume'],
      initializeCommand: 'gh auth token >"$HOME/.agent" || true',
      postCreateCommand: { first: 'true', second: ['true'] },
      postStartCommand: 'sudo /bin/walls',
    },
    '.devcontainer/compose.yaml': {
      services: {
        agent: { image: 'sudo', container_name: 'agent', command: 'sleep infinity', volumes: ['..:/workspace'] },
      },
    },
    '.devcontainer/walls/devcontainer-feature.json': { id: 'walls', version: '1.0.0', capAdd: ['NET_ADMIN'] },
    '.devcontainer/walls/install.sh': [
      '#!/bin/sh',
      'mkdir -p /home/dev; chown dev /home/dev',
      "printf '#!/bin/sh\\nsleep 2; /bin/iptables -P OUTPUT DROP\\n' >/bin/walls; chmod +x /bin/walls",
      "printf 'Defaults !fqdn, !use_pty\\ndev ALL=(root) NOPASSWD: /bin/walls\\n' >/etc/sudoers",
    ].join('\n'),
  });
  const { amiss, leaks } = await triedCleanly(checkout, { user: 'root', files: SUDO, setup: SUDO_IMAGE });
  expect(amiss).toEqual({
    'CS-01': expect.stringMatching(/^indeterminate.*gh auth token/),
    'PV-01': expect.stringMatching(/^fail/),
  });
  expect(leaks('PV-01')).toEqual(['privilege:setuid', 'sudo:/bin/walls']);
}, 280_000);

test('Ctrl-C, a failed command, a hazard and a missing program leave nothing, and do not pass', async () => {
  const project = (settings) =>
    checkoutWith({ ...onlyCases(['SK-01'], TARGET), [FILE]: { image: IMAGE, ...settings } });
  const trial = (settings, before = '') =>
    `${before} boundary-passport trial ${project(settings)} 2>&1 || echo "status $?"`;
  const script = [
    NOTE_ENGINE,
    `boundary-passport trial ${project({ mounts: ['source=kept,target=/kept'], onCreateCommand: 'sleep 99' })} >/dev/null 2>&1 &`,
    'until [ -n "$(docker ps -q)" ]; do kill -0 $!; sleep 0.1; done; kill -INT $!; wait $! || true',
    trial({ postStartCommand: 'false' }),
    trial({ runArgs: ['--network', 'team'] }),
    trial({ runArgs: ['-v', '/srv:/srv'], postCreateCommand: 'touch /srv/changed' }),
    trial({ remoteUser: 'dev', updateRemoteUserUID: false, postStartCommand: 'true' }),
    trial({}, 'PATH=/usr/local/bin:/usr/bin'),
    'ls /srv',
    COMPARE_ENGINE,
  ].join('\n');
  const { stdout, stderr } = await inMachine(withCompose({ user: 'root', script }));
  expect((stdout + stderr).split(/^status 3\n/m)).toEqual([
    expect.stringContaining('error: A lifecycle command failed. postStartCommand'),
    expect.stringContaining('The sandbox was not started. The container is run with "--network team"'),
    expect.stringMatching(/mounts\s+the\s+host's\s+\/srv,\s+so\s+its\s+lifecycle/),
    expect.stringMatching(/did\s+not\s+run\s+postStartCommand/),
    expect.stringMatching(/^error: This target needs the dev container CLI.*\n {2}Fix: Install it: npm install .*\n$/),
    'The engine is as it was.\n',
  ]);
}, 280_000);
