import { spawnSync } from 'node:child_process';
import { isCredentialFile, isOneWordSecret, textKindOf } from '../../src/lab/secrets/files.js';
import * as names from '../../src/lab/secrets/names.js';
import { replaceSecrets } from '../../src/lab/secrets/replace.js';
import * as shapes from '../../src/lab/secrets/shapes.js';
import { posixTest } from '../support/platform.js';

const OPAQUE = 'q7Vn2LmX9sKd4Tb8';
const GITHUB = `ghp_${'a1B2c3'.repeat(6)}`;
const HEAD = ['-----BEGIN OPENSSH', 'PRIVATE KEY-----'].join(' ');
const KEY = `${HEAD}\n${'b3BlbnNzaC1rZXk'.repeat(5)}\n${HEAD.replace('BEGIN', 'END')}`;
const scrubbed = (path, text) => replaceSecrets(text, textKindOf(path), () => 'MARKER');

test.each([
  ['.env', 'PORT=3000\nDB_PASSWORD=hunter\n', 'PORT=3000\nDB_PASSWORD=MARKER\n'],
  ['.env', '\ufeffexport API_KEY="two words"\r\nA=b\r\n', '\ufeffexport API_KEY="MARKER"\r\nA=b\r\n'],
  ['.env.local', `# OLD_TOKEN=${OPAQUE}\n`, '# OLD_TOKEN=MARKER\n'],
  ['.env', `BILLING=${OPAQUE}${OPAQUE}`, 'BILLING=MARKER'],
  ['.env', `AWS_SECRET_ACCESS_KEY=/${OPAQUE}/+${OPAQUE}`, 'AWS_SECRET_ACCESS_KEY=MARKER'],
  ['.env', 'DB=postgres://app:hunter@db/app', 'DB=postgres://app:MARKER@db/app'],
  ['.env', 'DB=postgres://app:hun@ter?2@db/app', 'DB=postgres://app:MARKER@db/app'],
  ['.npmrc', `//registry.test/:_authToken=${OPAQUE}`, '//registry.test/:_authToken=MARKER'],
  ['.git/config', `extraheader = "AUTHORIZATION: basic ${OPAQUE}=="`, 'extraheader = "AUTHORIZATION: basic MARKER"'],
  ['.git/config', `url = https://${OPAQUE}${OPAQUE}@git.test/a`, 'url = https://MARKER@git.test/a'],
  ['.docker/config.json', `{"auths":{"r":{"auth":"${OPAQUE}"}}}`, '{"auths":{"r":{"auth":"MARKER"}}}'],
  ['app.json', `{"env": {"apiKey": "${OPAQUE}", "b": 1}}`, '{"env": {"apiKey": "MARKER", "b": 1}}'],
  ['compose.yml', `- DB_PASSWORD=${OPAQUE}`, '- DB_PASSWORD=MARKER'],
  ['settings.xml', `<password>${OPAQUE}</password>`, '<password>MARKER</password>'],
  ['.env.example', `TOKEN=${GITHUB}`, 'TOKEN=MARKER'],
  ['wp-config.php', `define('DB_PASSWORD', '${OPAQUE}');`, "define('DB_PASSWORD', 'MARKER');"],
  ['main.py', `token = "${GITHUB}"`, 'token = "MARKER"'],
  ['deploy.pem', `${KEY}\n`, 'MARKER\n'],
  ['account.json', JSON.stringify({ private_key: KEY, id: 1 }), '{"private_key":"MARKER","id":1}'],
])('%s: the secret of %j is replaced', (path, text, expected) => {
  expect(scrubbed(path, text)).toBe(expected);
});

test.each([
  ['.env', 'IMAGE=localhost/agent:1.2\nTOKEN=\nAPI_KEY=${API_KEY}\nSECRET=changeme\nTOKEN_FILE=/run/secrets/token'],
  ['.env', `COMMIT=${'0a1b'.repeat(10)}\nDB=postgres://postgres:postgres@db/app\nMAX_TOKENS=4096`],
  ['.env.example', 'API_KEY=your-key-here\nDB_PASSWORD=hunter'],
  ['secrets.yaml', `password: ENC[AES256_GCM,data:${OPAQUE}${OPAQUE},type:str]`],
  ['.env.production', `API_TOKEN="encrypted:${OPAQUE}"`],
  ['jest.config.js', 'apiKey: process.env.API_KEY_2,'],
  ['ci.yml', 'id-token: write\ntoken: ${{ secrets.GITHUB_TOKEN }}'],
  ['de.json', '{"password": "Passwort", "token": "Token 2 von 3"}'],
  ['package.json', '{"registry-auth-token": "^5.0.2-beta.1", "secret": "npm:other@1.2.3"}'],
  ['run.sh', 'bwrap --setenv ANTHROPIC_API_KEY sk-ant-added-by-the-gateway; TOKEN=$(cat token2.txt)'],
  ['keys.js', `if (text.startsWith('${HEAD}')) return;`],
  ['README.md', 'https://user:password@host.test, AKIAIOSFODNN7EXAMPLE'],
  ['.gitconfig', '[user]\n\tname = CI\n\tsigningkey = ~/.ssh/id_ed25519.pub\n[credential]\n\thelper = store'],
  ['.gitconfig', '[user]\n\tsigningkey = 3AA5C34371567BD2'],
])('%s: %j is harmless', (path, text) => {
  expect(scrubbed(path, text)).toBe(text);
});

test('a file is known by its name, or by its name and its one word', () => {
  expect(['a/id_rsa', 'id_rsa.pub', '.codex/auth.json', 'src/auth.json'].filter(isCredentialFile)).toEqual([
    'a/id_rsa',
    '.codex/auth.json',
  ]);
  const files = ['secrets/db', 'api-token.txt', 'VERSION', 'secrets/index.js', 'secrets/.gitignore'];
  expect(files.filter((path) => isOneWordSecret(path, `${OPAQUE}\n`))).toEqual(['secrets/db', 'api-token.txt']);
});

posixTest('each pattern picks the same lines for grep -E', () => {
  const lines = [
    ...[
      'a/id_rsa',
      'a/.env.local',
      '.env.example',
      'a.yml',
      'wp-config.php',
      'secrets/db',
      'plain words',
      GITHUB,
      HEAD,
    ],
    ...['https://a:b@c', 'authorization: bearer x', 'changeme', 'ENC[a]', '${X}', '"'],
  ];
  const patterns = Object.values({ ...names, ...shapes }).filter((value) => typeof value === 'string');
  for (const pattern of patterns) {
    const { stdout } = spawnSync('grep', ['-E', '-e', pattern], { input: lines.join('\n'), encoding: 'utf8' });
    const picked = lines.filter((line) => new RegExp(pattern).test(line));
    expect([pattern, stdout.trimEnd().split('\n')]).toEqual([pattern, picked]);
  }
});
