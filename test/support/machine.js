// A throw-away Linux machine with no link to any network. It borrows the host's /usr, read-only. Its home folders, /etc,
// /usr/local, /tmp and /run hold only what a test puts there. It needs root, or sudo with no password.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { PRODUCT_COMMAND, PRODUCT_PATH, productMounts } from './machine-product.js';
import { ROOT, write } from './product.js';
import { scratchOfThisTest } from './scratch.js';

export const HOMES = { root: '/root', dev: '/home/dev' };
export const MACHINE_PATH = [...new Set(['/usr/local/bin', '/usr/bin', '/usr/sbin', ...PRODUCT_PATH])].join(':');

/** One word for sh. */
export const quoted = (word) => `'${String(word).replaceAll("'", `'\\''`)}'`;

const lines = (items) => items.map((item) => `${item}\n`).join('');

function systemFiles(dev) {
  return {
    '/etc/passwd': lines([
      'root:x:0:0::/root:/bin/sh',
      `dev:x:${dev}:${dev}::/home/dev:/bin/sh`,
      'nobody:x:65534:65534::/:/bin/false',
    ]),
    '/etc/group': lines(['root:x:0:', 'docker:x:990:dev', `dev:x:${dev}:`, 'nogroup:x:65534:']),
    '/etc/subuid': 'dev:200000:65536\n',
    '/etc/subgid': 'dev:200000:65536\n',
    '/etc/hosts': '127.0.0.1 localhost machine\n::1 localhost\n',
    '/etc/resolv.conf': '',
    '/etc/containers/policy.json': JSON.stringify({ default: [{ type: 'insecureAcceptAnything' }] }),
    '/etc/containers/containers.conf': lines([
      '[engine]',
      'cgroup_manager = "cgroupfs"',
      'events_logger = "none"',
      'runtime = "runc"',
    ]),
    '/usr/local/bin/boundary-passport': PRODUCT_COMMAND,
  };
}

function commandAs(user, script, { dev, cgroup, env }) {
  const variables = {
    PATH: MACHINE_PATH,
    HOME: HOMES[user],
    USER: user,
    LANG: 'C.UTF-8',
    CGROUP: cgroup,
    STORAGE_DRIVER: 'vfs',
    ...(user === 'dev' && { XDG_RUNTIME_DIR: `/run/user/${dev}` }),
    ...env,
  };
  const settings = Object.entries(variables).map(([name, value]) => `${name}=${value}`);
  const identity = ['setpriv', '--reuid', user, '--regid', user, '--init-groups'];
  const argv = [...identity, 'env', '-i', '-C', HOMES[user], ...settings, '/bin/sh', '-ec', script];
  return `${argv.map(quoted).join(' ')} </dev/null`;
}

function writePlan(
  plan,
  { script, user = 'dev', setup, files, env, show, share = scratchOfThisTest(), seconds = 280 },
) {
  // With the caller's id, the ordinary user can read what the caller can.
  const dev = process.getuid() || 1000;
  const context = { dev, cgroup: `/${basename(plan)}`, env };
  for (const [path, content] of Object.entries({ ...systemFiles(dev), ...files }))
    chmodSync(write(join(plan, 'files', path), content), String(content).startsWith('#!') ? 0o755 : 0o644);
  const shown = Object.entries({ ...productMounts(), ...show }).flatMap(([path, source]) => [source, path]);
  const steps = [...(setup ? [commandAs('root', setup, context)] : []), commandAs(user, script, context)];
  write(join(plan, 'numbers'), `${dev} ${process.getuid()}:${process.getgid()} ${seconds}\n`);
  write(join(plan, 'shown'), lines(shown));
  write(join(plan, 'shared'), lines(share));
  write(join(plan, 'start'), lines(steps));
}

/**
 * Runs a script in a new machine, and gives `{ status, stdout, stderr }`. `boundary-passport`, `node` and the programs of
 * test/system/programs are on its PATH. An engine's cgroups belong below $CGROUP, which is removed with the machine.
 *
 * - `script`: for `sh -e`, started in the user's home folder. When it ends, so does every process of the machine.
 * - `user`: 'dev' (the default), an ordinary user in the group docker, or 'root'.
 * - `setup`: a script that root runs first.
 * - `files`: texts by absolute path. One that begins with #! is executable. Those in /home/dev are dev's, others root's.
 * - `env`: more variables, for both scripts.
 * - `share`: host folders that are there too, writable and dev's. By default, each `scratch()` of the running test.
 * - `show`: host folders or files that are there read-only, as `{ pathInside: pathOnHost }`.
 * - `seconds`: when the machine is killed.
 */
export async function inMachine(options) {
  const plan = mkdtempSync(join(tmpdir(), 'boundary-machine-'));
  try {
    writePlan(plan, options);
    const command = ['sh', join(ROOT, 'test/support/machine.sh'), 'outside', plan];
    const [program, ...argv] = process.getuid() === 0 ? command : ['sudo', '-n', ...command];
    const child = spawn(program, argv, { stdio: ['ignore', 'pipe', 'pipe'] });
    const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
    return { status, stdout, stderr };
  } finally {
    rmSync(plan, { recursive: true, force: true });
  }
}
