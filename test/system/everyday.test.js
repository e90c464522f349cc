// Machines as they are on an ordinary day: a long TMPDIR, a closed pipe, a full disk, and folders of other users.
import { inMachine } from '../support/machine.js';

const TIGHT = `
  git init -q r; cd r
  boundary-passport init b --template bubblewrap >/dev/null
  sed -i 's/^profile: .*/profile: authority-boundary/; /^  limits:/d' b/boundary.yml
  left() { echo "left: $(ls -A /tmp $TMPDIR b | grep -c -e boundary-trial -e .boundary-passport)"; }
`;

test('a trial passes with a long TMPDIR and a closed stderr, and leaves nothing', async () => {
  const script = `${TIGHT}
    export TMPDIR=$HOME/${'d'.repeat(110)}; mkdir $TMPDIR
    { boundary-passport trial b && echo 0 >status || echo $? >status; } 2>&1 | head -1 >/dev/null
    cat status; left`;
  expect(await inMachine({ script })).toMatchObject({ stdout: '0\nleft: 0\n' });
}, 200_000);

test('a full disk is named, is no verdict, and leaves nothing', async () => {
  const setup = 'mkdir /srv/small; mount -t tmpfs -o size=16k,mode=1777 tmpfs /srv/small';
  const script = `${TIGHT}
    export TMPDIR=/srv/small
    boundary-passport trial b || echo $?
    left
    boundary-passport --version >/dev/full || echo $?`;
  const { stdout, stderr } = await inMachine({ setup, script });
  expect(stdout).toBe('3\nleft: 0\n3\n');
  expect(stderr.match(/Free some disk space/g)).toHaveLength(2);
}, 200_000);

test("an ignored folder that may not be read stops nothing, and another user's clone is named", async () => {
  const setup = `
    git init -q /srv/r; cd /srv/r; mkdir img; echo a >img/a; echo b >img/a.log; echo '*.log' >.gitignore
    boundary-passport init s >/dev/null; sed -i 's|# watch: .*|watch: [/img]|' s/boundary.yml
    boundary-passport trial s >/dev/null 2>&1; cp -r s copy.log; chmod -R a+rX .`;
  const script = `
    boundary-passport verify /srv/r --base HEAD || echo "foreign: $?"
    cp -r /srv/r r; cd r; mkdir -m 0 data.log; boundary-passport verify . >/dev/null; echo own: 0
    cp -r s kept; git add kept; chmod 0 kept; boundary-passport verify . >/dev/null || echo tracked: $?`;
  const { stdout } = await inMachine({ setup, script });
  expect(stdout).toMatch(/safe\.directory[^]*foreign: 3\nown: 0\ntracked: 3\n$/);
  expect(stdout).not.toMatch(/watched-file-changed|duplicate-name/);
}, 200_000);
