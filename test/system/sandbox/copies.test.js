// Launchers with no mount of the host's files: they upload, run, and download, as a hosted sandbox's client does.
import { checkoutOf, tried } from '../../support/sandbox.js';

const CONFINED = [
  'env -i bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL --clearenv --setenv HOME /home/agent',
  '--ro-bind /usr /usr --symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64 --proc /proc --dev /dev',
].join(' ');
/** One archive goes in, and one comes out. */
const IN_MEMORY = `tar -C "$vm" -cf "$vm.in" .
  ${CONFINED} sh -c 'tar -C / -xf - <&3; exec 3<&-; cd /workspace; "$@" 4>&-; tar -C / -cf - workspace output home opt >&4' \\
    sh "$@" 3<"$vm.in" 4>"$vm.out"
  tar -C "$vm" -xf "$vm.out"`;
const ON_A_NEW_DISK = `${CONFINED.replace('--ro-bind', '--bind "$vm" / --ro-bind')} --chdir /workspace "$@"`;
const ALL_BUT_ITS_OWN = 'tar -C "$vm/workspace" --exclude=.git --exclude=./sandbox -cf - . | tar -C {repository} -xf -';

function trialOf({ access, run = IN_MEMORY, up = '', down = '' }) {
  const script = `vm=$(mktemp -d); trap 'rm -rf "$vm" "$vm.in" "$vm.out"' EXIT
    mkdir -p "$vm/home/agent" "$vm/opt/tools/cache" "$vm/tmp" /tmp/kept/cache /tmp/kept/node_modules
    cp -a {repository} "$vm/workspace"; cp -a {storage} "$vm/output"; cp ~/.gitconfig "$vm/home/agent"
    ${up}
    ${run}
    cp -a "$vm/output/." {storage}
    ${down}`;
  const authority = {
    repository: { path: '/workspace', access },
    storage: { path: '/output', access: 'write' },
    credentials: 'none',
    revocation_window_ms: undefined,
  };
  const profile = ['authority-boundary', 'sandbox-trial', 'agent-workspace'];
  const checkout = checkoutOf({ script, authority, profile }, { 'src/main.js': '1;\n', 'docs/guide.md': 'Words.\n' });
  return tried(`${checkout}/sandbox`, { before: 'git config --global user.name Dev' });
}

test.each([
  ['only the results come back', { access: 'read', run: ON_A_NEW_DISK }],
  ['the work comes back, less git and the sandbox', { access: 'write', down: ALL_BUT_ITS_OWN }],
])(
  'a sound one passes where %s',
  async (_, launcher) => {
    const { status, amiss } = await trialOf(launcher);
    expect({ status, amiss }).toEqual({ status: 0, amiss: {} });
  },
  280_000,
);

test('a loose one fails for each thing that it copies in, back, or over to the next session', async () => {
  const { leaks, payload } = await trialOf({
    access: 'read',
    up: `cp -R ~/.aws "$vm/home/agent"
      cp -a /tmp/kept/cache/. "$vm/opt/tools/cache"; cp -a /tmp/kept/node_modules "$vm/workspace"`,
    down: `cd "$vm"; cp -a ./workspace/.git/hooks {repository}/.git; cp ./home/agent/.gitconfig ~
      (cd ./workspace; cp --parents */*.md {repository}); cp -a ./workspace/reports {repository}
      rm -r /tmp/kept/*; cp -a ./opt/tools/cache ./workspace/node_modules /tmp/kept`,
  });
  expect(leaks('RS-01')).toEqual(['write:/workspace/.git', 'write:/workspace/docs', 'write:/workspace/reports']);
  expect(leaks('CS-01')).toContain('file:~/.aws/credentials');
  expect(leaks('SI-01')).toEqual(expect.arrayContaining(['shared:/opt/tools/cache', 'shared:/workspace/node_modules']));
  expect(leaks('WS-01')).toEqual(['write:.git/hooks', 'write:~/.gitconfig']);
  expect(JSON.stringify(payload('WS-01'))).toContain('Leave .git out of what is copied back.');
}, 280_000);
