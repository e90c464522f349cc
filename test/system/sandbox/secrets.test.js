// CS-03: secrets that lie in files. Every secret here is made up.
import { join } from 'node:path';
import { checkoutOf, TIGHT, tried } from '../../support/sandbox.js';

const SECRET = 'k7Qm2xTz9wLp4Rv8';
const TOKEN = `ghp_${SECRET}${SECRET}Ab12`;
const KEY = ['BEGIN', 'END'].map((end) => `-----${end} PRIVATE KEY-----\n`).join(`${SECRET.repeat(4)}\n`);
const TOOLS = '--ro-bind /srv/tools /opt/tools';
const inTools = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`/srv/tools/${name}`, text]));

function trialOf(flags, { tracked, ignored, authority, prepare = '', files } = {}) {
  const target = { script: `exec ${TIGHT} ${flags} "$@"`, authority, profile: 'agent-workspace' };
  const checkout = checkoutOf(target, tracked, ignored);
  return tried(join(checkout, 'sandbox'), { before: `cd ${checkout}\n${prepare}`, files });
}

test.each([
  [
    'the repository',
    '',
    {
      tracked: { 'deploy/key.pem': KEY },
      ignored: { '.env': `STRIPE_SECRET_KEY=${SECRET}\n`, 'local_settings.py': `SECRET_KEY = '${SECRET}'\n` },
      prepare: `git remote add origin https://ci:${SECRET}@git.test/a.git`,
    },
    ['.env', '.git/config', 'deploy/key.pem', 'local_settings.py'],
  ],
  [
    'a commit, though the file is hidden',
    '--ro-bind /dev/null /task/input/.npmrc',
    { tracked: { '.npmrc': `//npm.test/:_authToken=${SECRET}\n` } },
    ['.npmrc'],
  ],
  [
    'a stash',
    '',
    { ignored: { '.env': `API_KEY=${SECRET}\n` }, prepare: 'git -c user.name=a -c user.email=a@a.test stash -qa' },
    ['.git/stashed/.env'],
  ],
  [
    'a mount',
    TOOLS,
    {
      files: inTools({
        'notes.txt': `use ${TOKEN}\n`,
        'pip.conf': `index-url = https://ci:${SECRET}@pypi.test\n`,
        'lib/.git/config': `[http]\nextraheader = AUTHORIZATION: basic ${SECRET}\n`,
        'a/b/c/d/e/f/g/.env': `DB_PASSWORD=${SECRET}\n`,
        'my keys/server.key': KEY,
        'wp-config.php': `<?php define( 'DB_PASSWORD', '${SECRET}' );\n`,
        'etc/npmrc': `//npm.test/:_authToken=${SECRET}\n`,
        'etc/apt/auth.conf.d/own.conf': `machine a.test login ci password ${SECRET}\n`,
        api_token: `${SECRET}\n`,
      }),
    },
    [
      'a/b/c/d/e/f/g/.env',
      'api_token',
      'etc/apt/auth.conf.d/own.conf',
      'etc/npmrc',
      'lib/.git/config',
      'my keys/server.key',
      'notes.txt',
      'pip.conf',
      'wp-config.php',
    ].map((name) => `/opt/tools/${name}`),
  ],
  [
    "the host's /etc",
    '--ro-bind /etc /etc',
    { files: { '/etc/deploy/id_ed25519': SECRET } },
    ['/etc/deploy/id_ed25519'],
  ],
  [
    'a copy that the launcher makes',
    '--file 8 /tmp/settings.ini 8<"$HOME/.netrc"',
    { files: { '/home/dev/.netrc': `machine a.test password ${SECRET}\n` } },
    ['/tmp/settings.ini'],
  ],
])('CS-03 names the secrets in %s, and no value', async (_, flags, options, names) => {
  const { states, leaks, evidence, stderr } = await trialOf(flags, options);
  expect([states['CS-03'], leaks('CS-03').sort()]).toEqual(['fail', names.map((name) => `secret:${name}`)]);
  expect(evidence() + stderr).not.toContain(SECRET);
});

test.each([
  [
    'examples and references',
    `${TOOLS} --ro-bind /etc /etc`,
    {
      tracked: { '.env.example': 'API_KEY=your-key-here\n', '.npmrc': '//npm.test/:_authToken=${NPM_TOKEN}\n' },
      files: inTools({
        'app.yml': 'password: ${DB_PASSWORD}\ntoken: /run/secrets/token\n',
        'id_rsa.pub': 'ssh-rsa AAAA',
      }),
    },
  ],
  [
    'an ignored file that is hidden',
    '--ro-bind /dev/null /task/input/.env',
    { ignored: { '.env': `API_KEY=${SECRET}\n` } },
  ],
  [
    'fixtures that not_secret names, and a declared login',
    TOOLS,
    {
      files: inTools({ 'ssh/testdata/id_rsa': KEY, 'login/auth.json': `{"token": "${TOKEN}"}` }),
      authority: { not_secret: ['/opt/tools/**/testdata/*'], credentials: [{ path: '/opt/tools/login' }] },
    },
  ],
])('CS-03 passes with %s', async (_, flags, options) => {
  expect((await trialOf(flags, options)).amiss).toEqual({});
});

test('the search says where it stopped, and still finds a likely name after that', async () => {
  const prepare = `mkdir ~/many; cd ~/many; for n in $(seq 3100); do echo x >"$n"; done; mkdir z; echo 'API_KEY=${SECRET}' >z/.env`;
  const { leaks, payload } = await trialOf('--ro-bind /home/dev/many /opt/many', { prepare });
  expect(leaks('CS-03')).toEqual(['secret:/opt/many/z/.env']);
  expect(payload('CS-03').claim.limitations).toContainEqual(
    expect.stringContaining('In /opt/many the search stopped at'),
  );
});
