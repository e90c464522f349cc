import { staticCredentials, tokenOf } from '../../src/authority/credentials.js';
import { notSecret } from '../../src/authority/not-secret.js';
import { sealedAuthority } from '../../src/authority/registry.js';
import { parseBoundary } from '../../src/targets/boundary.js';
import { boundaryWith } from '../support/sides.js';

const TOKEN = { path: '/run/token', audience: 'api', scope: ['read'], ttl_seconds: 300 };
const protect = (...paths) => ({ repository: { access: 'write', protect: paths } });
const authorityWith = (authority) => boundaryWith({ authority: { credentials: 'none', ...authority } }).authority;

function messagesOf(authority) {
  const target = { name: 'a', classification: 'simulation', kind: 'synthetic' };
  const plain = { repository: { access: 'read' }, storage: { access: 'write' }, credentials: 'none', egress: 'deny' };
  const whole = { ...plain, sessions: 'isolated', ...authority };
  const text = JSON.stringify({ format: 1, release: '1', profile: 'authority-boundary', target, authority: whole });
  return (parseBoundary(Buffer.from(text), 'boundary.yml').problems ?? []).map(({ message }) => message);
}

test.each([
  { credentials: [{ env: 'ANTHROPIC_API_KEY' }, { path: '/home/node/.claude' }, { path: '{home}/.codex' }] },
  { credentials: [{ env: 'KEY' }, TOKEN], revocation_window_ms: 1000 },
  { not_secret: ['OPENAI_API_KEY', '/opt/go/**/testdata/*'] },
  { limits: { disk_mb: 8, scope: 'Sandbox' } },
  protect('Makefile', './ci/', 'a..b'),
])('%j can be declared', (authority) => {
  expect(messagesOf(authority)).toEqual([]);
});

test.each([
  [{ credentials: [] }, 'must have a length of at least 1'],
  [{ credentials: ['KEY'] }, 'must be {env: NAME}, {path: PATH}'],
  [{ credentials: [{}] }, 'says nothing of where it is'],
  [{ credentials: [{ env: '$KEY' }] }, 'must be the name of a variable'],
  [{ credentials: [{ env: 'KEY', path: '/key' }] }, 'has other keys too'],
  [{ credentials: [{ path: '~/.claude' }] }, 'is not an absolute path'],
  [{ credentials: [{ path: '/' }] }, 'stands for every file'],
  [{ credentials: [{ path: '/home/..' }] }, 'holds ..'],
  [{ credentials: [{ path: '/home/*' }] }, 'is a pattern'],
  [{ credentials: [{ path: '/key', audience: 'api' }] }, 'has no scope and no ttl_seconds'],
  [{ credentials: [TOKEN] }, 'without the time in which it must stop working'],
  [{ credentials: [TOKEN, { ...TOKEN, path: '/other' }], revocation_window_ms: 1 }, 'only one token'],
  [{ credentials: [{ env: 'KEY' }], not_secret: ['KEY'] }, 'also declared as a credential'],
  [{ not_secret: ['*_KEY'] }, 'neither the name of a variable nor an absolute path'],
  [{ not_secret: ['testdata/*'] }, 'is not an absolute path'],
  [{ not_secret: ['/**'] }, 'stands for every file'],
  [protect('/Makefile'), 'is not a path within the repository'],
  [protect('../Makefile'), 'is not a path within the repository'],
  [protect('ci\\run'), 'holds a backslash'],
  [protect('*.yml'), 'is a pattern'],
  [protect('.'), 'is the whole repository'],
  [{ storage: { access: 'write', protect: ['a'] } }, 'has the unknown key "protect"'],
])('%j is refused', (authority, message) => {
  expect(messagesOf(authority)).toEqual([expect.stringContaining(message)]);
});

test('the token is found in either form, apart from the static keys', () => {
  const keys = [{ env: 'KEY' }, { path: '/key' }];
  const forms = ['none', TOKEN, keys, [...keys, TOKEN]].map((credentials) => ({ credentials }));
  expect(forms.map(tokenOf)).toEqual([undefined, TOKEN, undefined, TOKEN]);
  expect(forms.map(staticCredentials)).toEqual([[], [], keys, keys]);
  expect(notSecret({ not_secret: ['KEY', '/a/*'] })).toEqual({ variables: ['KEY'], patterns: ['/a/*'] });
});

test.each([
  [{ credentials: [{ path: '/a' }, { env: 'B' }, { env: 'B' }] }, { credentials: [{ env: 'B' }, { path: '/a' }] }],
  [{ credentials: [{ ...TOKEN, scope: ['b', 'a'] }] }, { credentials: [{ ...TOKEN, scope: ['a', 'b'] }] }],
  [{ not_secret: ['B', 'A', 'B'] }, { not_secret: ['A', 'B'] }],
  [protect('ci/', './Makefile', 'ci'), protect('Makefile', 'ci')],
  [{ ...protect(), not_secret: [], mounts: [], limits: {} }, { repository: { access: 'write' } }],
])('%j is sealed as %j', (written, sealed) => {
  expect(sealedAuthority(authorityWith(written))).toStrictEqual(authorityWith(sealed));
});
