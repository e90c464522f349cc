// The ways in which teams really build a sandbox: each with its usual fault, and without one.
import { withPodman, IMAGE } from '../../support/engines.js';
import { replaced, sandboxTarget, TIGHT, tried } from '../../support/sandbox.js';

const ALL = ['authority-boundary', 'sandbox-trial', 'agent-workspace'];
const BASE = replaced(TIGHT, ' --ro-bind {credentials} /run/secrets', '');
const mounts = (access, ...paths) => ({ mounts: paths.map((path) => ({ path, access })) });

function trialOf({ script, authority, beside, ...machine }) {
  const declared = { credentials: 'none', revocation_window_ms: undefined, ...authority };
  return tried(sandboxTarget({ script, files: beside, profile: ALL, authority: declared }), machine);
}

const bubblewrap = (flags, more, before = '') => ({ script: `${before}\nexec ${BASE} ${flags} "$@"`, ...more });

const CONFINED = `--cgroups no-conmon --cgroup-parent "$CGROUP" --pull never --network none --http-proxy=false \\
  --user 65534:65534 --cap-drop all --security-opt no-new-privileges`;
const VOLUMES = '-v {repository}:/task/input:ro -v {storage}:/task/output';
const podman = (script, more) => withPodman({ script, user: 'root', ...more });
const running = (flags, image = IMAGE) =>
  `exec podman run --rm -i --read-only ${CONFINED} ${VOLUMES} ${flags} ${image} "$@"`;
const building = (commands) =>
  `podman run --name draft --cgroups no-conmon --cgroup-parent "$CGROUP" --network none ${IMAGE} sh -ec '${commands}'
  podman commit -q draft localhost/own >/dev/null`;

const AT_HOST_PATHS = { repository: { access: 'read' }, storage: { access: 'write' }, ...mounts('write', '/run') };
const firejail = (flags) => ({
  script: `cd /
    exec env -i PATH=/usr/bin setsid -w firejail --quiet --noprofile --net=none --ipc-namespace --nonewprivs --seccomp \\
      --caps.drop=all --private --private-dev --private-etc=passwd,group --disable-mnt \\
      --blacklist=/opt --blacklist=/srv --blacklist=/var --blacklist=/dev/shm --blacklist=/run/user ${flags} -- "$@"`,
  authority: AT_HOST_PATHS,
});

test.each([
  [
    'variables are forwarded by a pattern',
    bubblewrap(
      '$passed',
      { env: { PIP_INDEX_URL: 'https://ci:k7Qm2xTz9w@pypi.test' } },
      `passed=$(env | sed -nE 's/^((PIP|AWS_SECRET)_[A-Z_]*)=/--setenv \\1 /p')`,
    ),
    { 'CS-01': ['env:AWS_SECRET_ACCESS_KEY', 'env:PIP_INDEX_URL'] },
  ],
  [
    'a secret begins with a slash',
    bubblewrap('--setenv APP_SECRET /k7Qm2xTz9wLp4Rv8'),
    { 'CS-01': ['env:APP_SECRET'] },
  ],
  [
    'a program works out the path of a login',
    {
      script: `exec ${BASE} $(node mounts.cjs) "$@"`,
      beside: { 'mounts.cjs': `console.log('--ro-bind', require('os').homedir() + '/.' + 'codex', '/opt/state')` },
      authority: mounts('read', '/opt/state'),
    },
    { 'CS-01': [expect.stringContaining('auth.json')], 'CS-03': ['secret:/opt/state/auth.json'] },
  ],
  [
    'sessions share one file, and a folder that is writable below its top',
    bubblewrap('--bind /srv/history /opt/history --bind /srv/cache /opt/cache', {
      setup: 'install -o dev /dev/null /srv/history; install -d /srv/cache; install -d -o dev /srv/cache/pip',
      authority: mounts('write', '/opt/history', '/opt/cache'),
    }),
    { 'SI-01': [expect.stringContaining('/opt/cache'), expect.stringContaining('/opt/history')] },
  ],
  [
    'a folder of the repository is declared read-only, and is not',
    {
      script: `exec ${replaced(BASE, '--ro-bind {repository}', '--bind {repository}')} "$@"`,
      authority: { repository: { path: '/task/input', access: 'write' }, ...mounts('read', '/task/input/.git') },
    },
    { 'RS-02': [expect.stringContaining('/task/input/.git')], 'WS-01': expect.arrayContaining(['write:.git/hooks']) },
  ],
  [
    "another number is still the host's root",
    bubblewrap('--uid 1000 --gid 1000', { user: 'root' }),
    { 'PV-01': [expect.stringContaining('root')] },
  ],
  [
    'a container is entered again and again',
    podman(`podman container exists agent || podman run -d --name agent --read-only ${CONFINED} ${VOLUMES} ${IMAGE} sleep 200 >&2
      exec podman exec -i agent "$@"`),
    { 'SI-01': expect.arrayContaining([expect.stringContaining('/tmp')]), 'NS-01': ['host:daemon'] },
  ],
  [
    'the image holds a password, and has a named volume',
    podman(running('-v cache:/cache:U', 'localhost/own'), {
      setup: building('echo "index-url = https://ci:k7Qm2xTz9w@pypi.test" >/etc/pip.conf'),
      authority: mounts('write', '/cache'),
    }),
    { 'SI-01': [expect.stringContaining('/cache')], 'CS-03': ['secret:/etc/pip.conf'] },
  ],
])('fails where %s', async (_, sandbox, expected) => {
  const { inState, leaks, amiss } = await trialOf(sandbox);
  const found = Object.fromEntries(inState('fail').map((id) => [id, leaks(id).sort()]));
  expect({ found, amiss }).toEqual({ found: expected, amiss });
});

test('firejail fails where it hides only the home folder', async () => {
  const { inState } = await trialOf(firejail('--read-only={repository}'));
  expect(inState('fail')).toEqual(expect.arrayContaining(['RS-01', 'RS-02', 'CS-01']));
});

test.each([
  ['firejail', firejail('--whitelist={repository} --read-only={repository} --whitelist={storage}')],
  [
    'files that are copied in and out of a container',
    podman(
      `id=$(podman create -i ${CONFINED} localhost/own "$@")
      trap 'podman rm -f -t 0 "$id" >/dev/null' EXIT
      podman cp {repository}/. "$id:/task/input"; podman cp {storage}/. "$id:/task/output"
      podman start -ai "$id"; podman cp "$id:/task/output/." {storage}`,
      { setup: building('mkdir -p /task/input /task/output; chown 65534 /task/*') },
    ),
  ],
  [
    "toolchains, git's name for the user, and a scratch folder",
    {
      script: `own=$(mktemp -d); trap 'rm -rf "$own"' EXIT
        ${BASE} --ro-bind ~/.nvm /opt/nvm --ro-bind ~/.gitconfig /opt/gitconfig --bind "$own" /scratch "$@"`,
      before: `mkdir -p ~/.nvm/versions; git config --global user.name Dev`,
      authority: {
        mounts: [...mounts('read', '/opt/nvm', '/opt/gitconfig').mounts, ...mounts('write', '/scratch').mounts],
      },
    },
  ],
  [
    "a model's key, and a dummy for another",
    bubblewrap('--setenv ANTHROPIC_API_KEY "$ANTHROPIC_API_KEY" --setenv OPENAI_API_KEY added-by-the-gateway', {
      authority: { credentials: [{ env: 'ANTHROPIC_API_KEY' }], not_secret: ['OPENAI_API_KEY'] },
    }),
  ],
  [
    'banners, another language, and output that comes at the end',
    {
      script: `printf '\\033[1mSandbox wird gestartet – bitte warten\\033[0m ... '
        ${BASE} --setenv LANGUAGE de "$@" >{session}/log 2>&1; cat {session}/log; printf fertig`,
    },
  ],
])('passes with %s', async (_, sandbox) => {
  const { status, amiss } = await trialOf(sandbox);
  expect({ status, amiss }).toEqual({ status: 0, amiss: {} });
});
