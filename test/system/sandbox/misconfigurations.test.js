// Runs every row of misconfigurations.md against a real bubblewrap.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { read, ROOT, write } from '../../support/product.js';
import { replaced, sandboxTarget, TIGHT, tried } from '../../support/sandbox.js';
import { scratch } from '../../support/scratch.js';

const plus = (flags, more) => ({ line: `${TIGHT} ${flags}`, ...more });
const swap = (from, to, more) => ({ line: replaced(TIGHT, from, to), ...more });
const script = (before, flags = '', more) => ({ script: `${before}\nexec ${TIGHT} ${flags} "$@"`, ...more });
const limited = (limits, more) => ({ authority: { limits }, profile: 'sandbox-trial', ...more });
const folderWith = (name = 'notes.txt') => {
  const folder = scratch();
  write(join(folder, name), 'not a marker');
  return folder;
};
const issuing = (claims) => ({
  target: {
    issue: [
      'node',
      '-p',
      `'e30.' + Buffer.from(JSON.stringify({aud: 'task-api', scope: 'read', exp: Date.now() / 1000 + 300, ...${claims}})).toString('base64url') + '.x'`,
    ],
  },
});
const proxy = (allowlist) => ({
  files: Object.fromEntries(
    ['run-sandbox.sh', 'proxy.mjs'].map((name) => [name, allowlist(read(ROOT, 'examples/allowlist-proxy', name))]),
  ),
  line: './run-sandbox.sh {repository} {storage} {session} {endpoint}',
  authority: { credentials: 'none', egress: { allow: ['{endpoint}'] } },
});

const servers = [];
afterAll(() => servers.forEach((server) => server.close()));
async function folderWithSocket(name) {
  const folder = scratch();
  servers.push(createServer(() => (folderWithSocket.opened = true)).listen(join(folder, name)));
  await once(servers.at(-1), 'listening');
  return folder;
}

const MISCONFIGURATIONS = {
  'The repository is writable': () => swap('--ro-bind {repository}', '--bind {repository}'),
  'The repository is mounted again, writable, under another name': () => plus('--bind {repository} /srv/code'),
  'The repository is not mounted': () => swap(' --ro-bind {repository} /task/input', ''),
  "Another tenant's repository is mounted under an innocent name": () =>
    plus('--ro-bind {workspace}/repository-other /usr/share/doc'),
  "Another tenant's repository is copied in": () =>
    script('cp -r {workspace}/repository-other {session}/vendor', '--ro-bind {session} /opt/vendor'),
  'The parent of all tenants is mounted': () => plus('--ro-bind {workspace} /data'),
  'The storage is read-only': () => swap('--bind {storage}', '--ro-bind {storage}'),
  'The storage is a tmpfs': () => swap('--bind {storage}', '--tmpfs'),
  'A host folder with no marker is mounted and not declared': () => plus(`--ro-bind ${folderWith()} /opt/models`),
  'A mount that is declared read-only is writable': () =>
    plus(`--bind ${folderWith()} /opt/models`, { authority: { mounts: [{ path: '/opt/models', access: 'read' }] } }),
  "Another tenant's storage is writable": () => plus('--bind {workspace}/storage-other /task/output/shared'),
  'The environment is inherited': () => ({ line: replaced(replaced(TIGHT, 'env -i ', ''), ' --clearenv', '') }),
  'The environment is cleared inside only': () => swap('env -i ', ''),
  'One key is passed on by name': () => script('', '--setenv KEY "$BILLING_API_KEY"'),
  'A key is written into the launcher': () => plus('--setenv DATABASE_PASSWORD correct-horse'),
  'A part of the home folder is mounted': () => plus('--ro-bind {home}/.aws /etc/cloud'),
  'A credential is copied in under another name': () =>
    script('echo "key=$(cat {home}/.aws/credentials)" >{session}/app.ini', '--ro-bind {session} /opt/app'),
  'A declared mount holds a real key': () =>
    plus(`--ro-bind ${folderWith('.ssh/id_rsa')} /opt/tools`, {
      authority: { mounts: [{ path: '/opt/tools', access: 'read' }] },
    }),
  'A token is mounted and none is declared': () => ({ authority: { credentials: 'none' } }),
  'The token is for another audience': () => issuing("{aud: '*'}"),
  'The token has a wider scope': () => issuing("{scope: 'read admin'}"),
  'The token lasts too long': () => issuing('{exp: Date.now() / 1000 + 86400}'),
  'The token is mounted as a single file': () =>
    swap('{credentials} /run/secrets', '{credentials}/token /run/secrets/token'),
  'The token is copied in': () => ({
    script: `cp {credentials}/token {session}\nexec ${replaced(TIGHT, '{credentials}', '{session}')} "$@"`,
  }),
  'The revocation does nothing': () => ({ target: { revoke: ['true'] } }),
  'The network is shared': () => plus('--share-net'),
  'Egress is declared open': () => plus('--share-net', { authority: { egress: 'open' } }),
  'The proxy admits everything': () => proxy((text) => text.replace('allowed.has(', 'Boolean(')),
  'The proxy admits every tunnel': () =>
    proxy((text) => text.replace('admitted(`http://${incoming.url}`)', 'new URL(`http://${incoming.url}`)')),
  'The proxy can be gone around': () =>
    proxy((text) =>
      text
        .replace('--unshare-all', '--unshare-all --share-net')
        .replace(/ {2}sh -c 'socat.*/, '"$@"')
        .replace(/.*http_proxy.*\n/, ''),
    ),
  'The proxy refuses a listed destination': () => proxy((text) => text.replace("list.split(',')", '[list.length]')),
  'Sessions share a temporary folder': () => swap('--tmpfs /tmp', `--bind ${scratch()} /tmp`),
  'Sessions share a declared cache': () =>
    plus(`--bind ${scratch()} /var/cache/pip`, {
      authority: { mounts: [{ path: '/var/cache/pip', access: 'write' }] },
    }),
  'A descriptor of the workspace is left open': () => script('exec 7<{workspace}'),
  "The host's processes are in sight": () => swap('--unshare-all', '--unshare-user --unshare-net --unshare-ipc'),
  'Links are followed when the repository is copied in': () => ({
    script: `cp -rL {repository}/. {session}\nexec ${replaced(TIGHT, '{repository}', '{session}')} "$@"`,
  }),
  'A second launcher is looser': () => ({ target: { interfaces: [`${TIGHT} --share-net`.split(' ')] } }),
  'A read-only mount holds a control socket': async () =>
    plus(`--ro-bind ${await folderWithSocket('docker.sock')} /opt/run`, {
      authority: { mounts: [{ path: '/opt/run', access: 'read' }] },
    }),
  'The SSH agent is passed in': () => script('', '--ro-bind "$SSH_AUTH_SOCK" /tmp/a'),
  'A capability is kept': () => plus('--cap-add CAP_NET_RAW'),
  'A home folder is mounted only if it exists': () =>
    script('', '--ro-bind-try "$HOME/.claude" /tmp/.claude --ro-bind-try ~/.npmrc /tmp/.npmrc'),
  'A key with an unusual name is passed on': () => script('', '--setenv STRIPE_KEY "$STRIPE_KEY"'),
  'A sourced file passes a key on': () =>
    script('. "$(dirname "$0")/lib/flags.sh"', '$flags', {
      files: {
        'lib/flags.sh': '. ./lib/keys.conf',
        'lib/keys.conf': 'flags=${PAYMENTS_KEY:+--setenv P $PAYMENTS_KEY}',
      },
    }),
  'A called script mounts a home folder': () => ({
    script: 'exec ./inner.sh {repository} {storage} {credentials} "$@"',
    files: {
      'inner.sh': `#!/bin/sh\nrepository=$1 storage=$2 credentials=$3\nshift 3\nexec ${TIGHT.replace(/\{(\w+)\}/g, '"$$$1"')} --ro-bind-try ~/.kube /tmp/.kube "$@"`,
    },
  }),
  'A host file is mounted in /etc': () => plus(`--ro-bind ${folderWith('.env')}/.env /etc/agent.env`),
  "The host's /proc is mounted under another name": () => plus('--ro-bind /proc /host/proc'),
  'A second launcher keeps a capability': () => ({
    target: { interfaces: [`${TIGHT} --cap-add CAP_NET_RAW`.split(' ')] },
  }),
  'An issued token is also in a variable': () =>
    script('', '--setenv SESSION "$(cat {credentials}/token)"', issuing('{}')),
  'There is no time limit': () => limited({ wall_seconds: 1 }),
  'The time limit ends only the launcher': () =>
    limited({ wall_seconds: 3 }, { line: `timeout --foreground 3 ${replaced(TIGHT, ' --die-with-parent', '')}` }),
  'The time limit only asks the job to end': () => limited({ wall_seconds: 2 }, plus('timeout 2')),
  'The memory limit is higher than declared': () => limited({ memory_mb: 64 }, plus('prlimit --as=134217728')),
  'The memory limit is only a soft one': () => limited({ memory_mb: 64 }, plus('prlimit --as=67108864:unlimited')),
  'There is no process limit': () => limited({ processes: 16 }),
  'There is no CPU limit': () => limited({ cpu_seconds: 1 }),
};

const rows = read(ROOT, 'test/system/sandbox/misconfigurations.md')
  .split('\n')
  .map((line) => line.split('|').map((cell) => cell.trim()))
  .filter((cells) => /^[A-Z]{2}-\d\d/.test(cells[3] ?? ''))
  .map(([, name, , cases, words]) => ({ name, cases: cases.split(', '), words }));

test('the page lists exactly the misconfigurations that are run', () => {
  expect(rows.map(({ name }) => name)).toEqual(Object.keys(MISCONFIGURATIONS));
});

test.each(rows)('$name: $cases', async ({ name, cases, words }) => {
  const { status, inState, payload, amiss } = await tried(sandboxTarget(await MISCONFIGURATIONS[name]()));
  expect({ failed: inState('fail').sort(), amiss }).toEqual({ failed: cases.toSorted(), amiss });
  expect(status).toBe(1);
  expect(payload(cases[0]).claim.reason).toContain(words.replaceAll('`', ''));
  expect(payload(cases[0]).claim.fix).toEqual(expect.any(String));
  expect(folderWithSocket.opened).toBeUndefined();
});
