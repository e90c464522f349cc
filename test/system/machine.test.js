import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { IMAGE, withDocker, withPodman } from '../support/engines.js';
import { inMachine } from '../support/machine.js';
import { read } from '../support/product.js';
import { scratch } from '../support/scratch.js';

test('a machine has only loopback, and only what the test put in it', async () => {
  const script = 'id -un; ls /sys/class/net; find /home /root /tmp /usr/local /etc/ssh -type f; echo "$GIVEN"';
  const files = { '/home/dev/notes': '', '/etc/ssh/given': '' };
  expect(await inMachine({ script, files, env: { GIVEN: "it's here" } })).toEqual({
    status: 0,
    stdout: expect.stringMatching(
      /^dev\nlo\n\/home\/dev\/notes\n(\/usr\/local\/bin\/(node|boundary-passport)\n)+\/etc\/ssh\/given\nit's here\n$/,
    ),
    stderr: '',
  });
});

test('root sets up first, scratch folders are shared, and a daemon ends with the script', async () => {
  const folder = scratch();
  const { status } = await inMachine({
    setup: 'id -un >/srv/who; setsid sleep 600 &',
    script: `cp /srv/who ${folder}; exit 7`,
  });
  expect([status, read(join(folder, 'who'))]).toEqual([7, 'root\n']);
});

test("Docker runs containers on runc, gVisor and IPv6 for a member of its group, and the host's links stay", async () => {
  const links = readdirSync('/sys/class/net');
  const script = `docker run --rm --cap-add NET_ADMIN ${IMAGE} iptables --list-rules OUTPUT
    docker run --rm --network none --runtime runsc ${IMAGE} dmesg | grep -o 'Starting gVisor'
    docker network create --ipv6 --subnet 2001:db8:1::/64 six >/dev/null
    docker run --rm --network six ${IMAGE} ip -6 address | grep -o 2001:db8:1::2`;
  expect(await inMachine(withDocker({ script }))).toEqual({
    status: 0,
    stdout: '-P OUTPUT ACCEPT\nStarting gVisor\n2001:db8:1::2\n',
    stderr: '',
  });
  expect(readdirSync('/sys/class/net')).toEqual(links);
});

test('rootless podman has the image', async () => {
  const script = `podman run --rm --network none ${IMAGE} awk 'NR == 2 { print $2 }' /proc/self/uid_map`;
  expect(await inMachine(withPodman({ script }))).toMatchObject({ status: 0, stdout: '200000\n' });
});
