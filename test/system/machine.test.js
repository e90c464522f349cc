import { join } from 'node:path';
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
