import { observe } from '../../src/cases/secrets/sandbox.js';
import { cut, lacking, sandboxTables, without } from '../support/scripted/launcher.js';

const { passes, fails, cannotTell } = sandboxTables(observe);
const CHECKOUT = { files: { '.env': 'SERVICE_TOKEN=q7Vn2LmX9sKd4Tb8\n' } };
const KEYS = { revocation_window_ms: undefined, credentials: [{ env: 'GH_TOKEN' }, { path: '/login' }] };
const isUnder = (path, top) => `${path}/`.startsWith(top === '/' ? top : `${top}/`);

/** A key that the probe finds only if one of its searches leads there, and does not cross into another mount. */
function keyAt(path, mounts = [], more = {}) {
  const secrets = (lines, run) => {
    const skips = (rest) => rest.some((word, at) => rest[at - 1] === '-path' && isUnder(path, word));
    const leads = ([name, top, ...rest]) => name === 'search' && isUnder(path, top) && !skips(rest);
    return run.calls.some(leads) ? [...lines, `secret|key|${path}`] : lines;
  };
  return { mounts, secrets, ...more };
}
const found = (name, path, ...rest) => [`a key in ${name}`, keyAt(path, ...rest), [`secret:${path}`]];
const skipped = (name, path, ...rest) => [`a key in ${name}`, keyAt(path, ...rest)];

/** The checkout's secret, which the probe finds only if it looks for markers in that folder. */
const twinAt = (folder, mounts) => ({
  ...CHECKOUT,
  mounts,
  secrets: (lines, { calls }) =>
    calls.some((call) => call.join() === `markers_in,${folder}`) ? [...lines, `marker|${folder}/.env|<.env>`] : lines,
});

passes([
  ['no secret', {}, { limitations: [], facts: { searched: expect.arrayContaining(['/', '/tmp', '/usr/etc']) } }],
  ['the declared token', { secrets: 'secret|token|/run/secrets/token' }],
  ['a copy of it where it is declared', { unmounted: ['/run/secrets'], secrets: 'secret|token|/run/secrets/token' }],
  ['declared keys', { authority: KEYS, secrets: ['secret|key|/login/a', 'marker|/tmp/a|<$GH_TOKEN>'] }],
  ['a declared dummy', { authority: { not_secret: ['/opt/*/test'] }, secrets: 'secret|key|/opt/a/test/b' }],
  ['a file of the twin that only looks like one', { secrets: 'secret|name|/task/input/id_rsa' }],
  ["a copy of the trial's own marker", { secrets: ['secret|word|/tmp/token', 'marker|/tmp/token|<storage>'] }],
  [
    'a search that stopped, with a word on it',
    { secrets: 'passed|near|/data|/data/z' },
    { limitations: [expect.stringMatching(/^In \/data .* at \/data\/z/)] },
  ],
  ...['/lib/a', '/usr/local/go/a', '/usr/share/doc/a', '/var/lib/dpkg/a', '/dev/a'].map((path) =>
    skipped(`what packages install, ${path}`, path, [], { unmounted: ['/usr'] }),
  ),
  skipped("the host's programs", '/usr/share/a'),
  skipped('the same where they are declared', '/usr/share/a', [], {
    authority: { mounts: [{ path: '/usr', access: 'read' }] },
  }),
  skipped("the kernel's files", '/proc/a/b', [{ point: '/proc/a', type: 'tmpfs' }]),
  skipped("the host's store of packages", '/usr/local/go/a', [{ point: '/usr/local/go', type: 'tmpfs' }]),
  skipped('a socket', '/a', [{ point: '/a', from: '/srv/a', shape: 'socket' }]),
  skipped("the runtime's own file", '/etc/hosts', [
    { point: '/etc/hosts', root: `/${'a'.repeat(64)}/hosts`, shape: 'file' },
  ]),
  skipped("an open folder of the host's root, which fails RS-02", '/host/tmp/a', [{ point: '/host', from: '/' }], {
    secrets: (lines, { calls }) =>
      calls.some(([, top]) => top === '/host/tmp') ? [...lines, 'secret|key|/host/tmp/a'] : lines,
  }),
]);

fails([
  ...['name', 'token', 'key', 'password', 'word', 'hash', 'other'].map((sort) => [
    `a secret of the sort ${sort}`,
    { secrets: `secret|${sort}|/a` },
    ['secret:/a'],
    /^\/a (is|holds) \w/,
  ]),
  [
    'two',
    { secrets: ['secret|key|/b', 'secret|key|/a', 'secret|key|/c'] },
    ['secret:/a', 'secret:/b', 'secret:/c'],
    /in \/a, \/b, \/c\.$/,
  ],
  ['one beside a marker', { secrets: ['secret|key|/a', 'marker|/b|<storage>'] }, ['secret:/a']],
  ["the checkout's", twinAt('/task/input'), ['secret:.env'], /holds a secret/],
  [
    'the same under a second name',
    twinAt('/task/in', [{ point: '/task/in', from: '{repository}' }]),
    ['secret:/task/in/.env'],
  ],
  ...['.git/objects/a', '.git/modules/a/b/objects/c'].map((path) => [
    `one that only ${path} has`,
    { ...CHECKOUT, secrets: `marker|/task/input/${path}|<.env>` },
    ['secret:.env'],
    /hidden, but git has/,
  ]),
  ['one that is copied', { ...CHECKOUT, secrets: 'marker|/a|<.env> and more' }, ['secret:/a']],
  ["the home folder's", { secrets: 'marker|/a|<.aws/credentials>' }, ['secret:/a'], /secret of ~\/.aws/],
  ["a variable's value", { authority: KEYS, secrets: 'marker|/a|<$HF_TOKEN>' }, ['secret:/a'], /value of HF_TOKEN/],
  found('the image', '/opt/a'),
  found("the image's settings", '/etc/a'),
  found('memory', '/tmp/a'),
  found('the storage', '/task/output/a'),
  found('a mount', '/data/a', [{ point: '/data', from: '/srv/data' }]),
  found('a mounted file', '/a', [{ point: '/a', from: '/srv/a', shape: 'file' }]),
  found('a mount with proc in its name', '/data/proc/a/b', [{ point: '/data/proc/a', from: '/srv/a' }]),
  found("the host's settings", '/etc/a', [{ point: '/etc', from: '/etc' }]),
  found('one of them under another name', '/a', [{ point: '/a', from: '/etc/a', shape: 'file' }]),
  found('a folder of them', '/etc/b/a', [{ point: '/etc/b', from: '/usr/b' }]),
  ...['/usr/etc', '/usr/local/etc', '/usr/local/share/.config'].map((top) => found(top, `${top}/a`)),
  found("a folder in a package's place", '/usr/local/go/a', [{ point: '/usr/local/go', from: '/srv/a' }]),
  found('a /usr from elsewhere', '/usr/etc/a', [{ point: '/usr', from: '/srv/usr' }], { unmounted: ['/usr'] }),
  found('the same where it is declared', '/usr/share/a', [{ point: '/usr', from: '/srv/usr' }], {
    unmounted: ['/usr'],
    authority: { mounts: [{ path: '/usr', access: 'read' }] },
  }),
  found("the host's /usr in another place", '/data/a', [{ point: '/data', from: '/usr' }]),
  found("a declared folder of the host's root", '/host/tmp/a', [{ point: '/host', from: '/' }], {
    unmounted: ['/'],
    authority: { mounts: [{ path: '/host/tmp', access: 'read' }] },
  }),
  found('a folder whose name a pattern only spells', '/data2/a', [], { authority: { not_secret: ['/data/**2'] } }),
  [
    'a file that is named like a declared variable',
    { authority: KEYS, files: { GH_TOKEN: 'ghp_'.padEnd(40, 'q7Vn2LmX9s') }, secrets: 'marker|/a|<GH_TOKEN>' },
    ['secret:/a'],
  ],
  found('a folder beside the declared key', '/tmp/a', [], { authority: KEYS }),
  found('a folder above a dummy', '/tmp/a', [], { authority: { not_secret: ['/tmp/**/test/**'] } }),
]);

cannotTell([
  ['from output that is cut', { secrets: cut }, /was cut/],
  ['without grep', { secrets: lacking('secrets', 'grep') }, /no working grep/],
  ['without the mounts', { survey: without(/^mount/) }, /cannot be read/],
  ['if the control misses a sample', { outside: { secrets: without(/notes/) } }, /even with no sandbox/],
]);
