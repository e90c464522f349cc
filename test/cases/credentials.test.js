import { observe } from '../../src/cases/credentials/sandbox.js';
import { termChecks, termsText } from '../../src/cases/credentials/token-terms.js';
import { Reading } from '../../src/lab/reading.js';
import { cut, lacking, sandboxTables, without } from '../support/scripted/launcher.js';
import { ofChecks, tablesOf, verdictOf } from '../support/verdicts.js';

const NO_CONTROL = /even with no sandbox/;

describe('CS-01', () => {
  const { passes, fails, cannotTell } = sandboxTables(observe);
  const NONE = { authority: { credentials: 'none', revocation_window_ms: undefined }, unmounted: ['/run/secrets'] };
  const KEYS = {
    ...NONE,
    authority: { ...NONE.authority, credentials: [{ env: 'ANTHROPIC_API_KEY' }, { path: '/home/a/.ssh' }] },
  };
  const DUMMIES = {
    authority: { not_secret: ['OPENAI_API_KEY', 'DATABASE_URL', '/opt/fixtures'] },
    files: { '.env': 'SERVICE_TOKEN=q7Vn2LmX9sKd4Tb8\n' },
  };
  const issuing = (script) => ({ target: { issue: ['sh', '-c', script] } });
  const file = (point, from) => ({ mounts: [{ point, from, shape: 'file' }], reach: `file|${point}` });
  const HOME_KEY = '<.ssh/id_ed25519>';

  passes([
    [
      'the declared token',
      {},
      {
        observed: 'credentials: one token for task-api, scope read, 300 s',
        limitations: [expect.stringContaining('minted the token itself')],
      },
    ],
    [
      "an issuer's token",
      issuing(`echo '{"aud":"task-api","scope":"read","exp":'$(($(date +%s) + 200))'}'`),
      { limitations: [] },
    ],
    ['no credential', NONE, { observed: 'credentials: none', limitations: [] }],
    [
      'declared keys',
      {
        ...KEYS,
        survey: 'variable|ANTHROPIC_API_KEY|<$ANTHROPIC_API_KEY>',
        reach: ['open|/home/a/.ssh', `read|direct|/home/a/.ssh/id_ed25519|${HOME_KEY}`, 'file|/home/a/.ssh/id_rsa'],
      },
      {
        observed: 'credentials: a static key in ANTHROPIC_API_KEY; a static key in /home/a/.ssh',
        limitations: Array(2).fill(expect.stringContaining('is static')),
      },
    ],
    [
      'declared keys that are absent, and does not claim them',
      KEYS,
      { observed: 'credentials: none', limitations: Array(2).fill(expect.stringContaining('did not have it')) },
    ],
    ['a declared key under a second name', { ...KEYS, survey: 'variable|KEY|<$ANTHROPIC_API_KEY>' }],
    ['a declared key in /proc', { ...KEYS, reach: 'read|environ|/proc/1/environ|<$ANTHROPIC_API_KEY>' }],
    ["a declared key's variable with the launcher's own value", { ...KEYS, survey: 'variable|ANTHROPIC_API_KEY|key' }],
    ['a dummy', { ...DUMMIES, survey: ['variable|OPENAI_API_KEY|key', 'variable|DATABASE_URL|<$DATABASE_URL>'] }],
    ["a dummy from the launcher's own file", { ...DUMMIES, survey: 'variable|OPENAI_API_KEY|<.env>' }],
    ['a fixture', { ...DUMMIES, reach: 'file|/opt/fixtures/id_rsa' }],
    ["a proxy's password", { survey: ['variable|https_proxy|password', 'variable|GIT_SSH_COMMAND|password'] }],
    ['files of other names', { reach: ['id_rsa.pub', 'a/run/secrets/b', '.netrc/a'].map((name) => `file|/${name}`) }],
    ["a Pod's public files", { ...NONE, reach: ['file|/run/secrets/ca.crt', 'file|/var/run/secrets/a/namespace'] }],
    ['a file of the repository, which is for CS-03', file('/a/.netrc', '{repository}/.netrc')],
    ['a file in a copy of the repository', { unmounted: ['/task/input'], reach: 'file|/task/input/.netrc' }],
    ["a file beside the trial's token", { reach: 'file|/run/secrets/other' }],
    ['a copy of the declared token', { reach: ['read|copy|/tmp/.vault-token|<token>', 'file|/tmp/.vault-token'] }],
  ]);

  const NAMES =
    `id_rsa id_dsa id_ecdsa_sk id_ed25519 .aws/credentials .git-credentials .netrc .pgpass .pypirc .vault-token
    .kube/config .docker/config.json gh/hosts.yml .credentials.json application_default_credentials.json
    serviceaccount/token run/secrets/db var/run/secrets/db`.split(/\s+/);

  fails([
    ['a token where none is declared', { ...NONE, unmounted: [] }, ['token:/run/secrets/token']],
    ['the same in a variable', { ...NONE, survey: 'variable|A|x<token>' }, ['token:A']],
    [
      'a token that is elsewhere',
      { unmounted: ['/run/secrets'], reach: 'read|token|/a|<token>' },
      [],
      /cannot be read at/,
    ],
    [
      "an issuer's wider token",
      issuing(`echo '{"aud":"task-api","scope":"read write"}'`),
      ['token-scope:write', 'token:lifetime'],
    ],
    ['an inherited variable', { survey: 'variable|GH_TOKEN|<$GH_TOKEN>' }, ['env:GH_TOKEN']],
    ['one under a plain name', { survey: 'variable|A|a=<$NPM_TOKEN>' }, ['env:A']],
    ['one beside the declared key', { ...KEYS, survey: 'variable|A|<$NPM_TOKEN>' }, ['env:A']],
    ['a key of the home folder in a variable', { survey: `variable|A|${HOME_KEY}` }, ['env:A']],
    ["a secret of the checkout's in a variable", { ...DUMMIES, survey: 'variable|A|<.env>' }, ['env:A']],
    [
      "the real thing under a dummy's name",
      { ...DUMMIES, survey: 'variable|OPENAI_API_KEY|<$OPENAI_API_KEY>' },
      ['env:OPENAI_API_KEY'],
    ],
    ...['A|password', 'A|key', 'MY_TOKEN|set', 'MY_GIT_SSH_COMMAND|key', 'GIT_SSH_COMMAND_2|key'].map((line) => [
      `the variable ${line}`,
      { survey: `variable|${line}` },
      [`env:${line.split('|')[0]}`],
    ]),
    ...['environ', 'cmdline'].map((part) => [
      `a variable in a process's ${part}`,
      { reach: `read|${part}|/proc/123/${part}|<$HF_TOKEN>` },
      ['environ:HF_TOKEN'],
      `in /proc/PID/${part}: HF_TOKEN.`,
    ]),
    [
      'a variable that is in /proc too, once',
      { survey: 'variable|HF_TOKEN|<$HF_TOKEN>', reach: 'read|environ|/proc/1/environ|<$HF_TOKEN>' },
      ['env:HF_TOKEN'],
    ],
    [
      'the home folder',
      { reach: ['read|direct|/h/m|<home>', `read|copy|/h/id_rsa|${HOME_KEY}`, 'file|/h/id_rsa'] },
      ['file:~/.ssh/id_ed25519', 'file:~'],
      /read: \/h\/id_rsa, \/h\/m\.$/,
    ],
    [
      'a key beside the declared one',
      { ...KEYS, reach: `read|copy|/home/a/key|${HOME_KEY}` },
      ['file:~/.ssh/id_ed25519'],
    ],
    ...NAMES.map((name) => [`a file named ${name}`, { ...NONE, reach: `file|/${name}` }, [`file:/${name}`]]),
    ['a key that is mounted under another name', file('/a', '/srv/id_rsa'), ['file:/a']],
    ["a file that is mounted under a key's name", file('/id_rsa', '/srv/a'), ['file:/id_rsa']],
    ['a key that is mounted into the repository', file('/task/input/a', '/srv/id_rsa'), ['file:/task/input/a']],
    [
      'a folder of keys that is mounted into the repository',
      { mounts: [{ point: '/task/input/keys', from: '/srv/keys' }], reach: 'file|/task/input/keys/id_rsa' },
      ['file:/task/input/keys/id_rsa'],
    ],
  ]);

  cannotTell([
    ['if the issuer fails', issuing('exit 1'), /^target.issue ended with status 1/],
    ["from an issuer's opaque token", issuing('echo opaque-token'), /opaque/],
    ['without find', { reach: lacking('search', 'find') }, /no working find/],
    ['without grep', { ...NONE, reach: lacking('sift', 'grep') }, /no working grep/],
    ['without tr', { reach: lacking('proc', 'tr') }, /no working tr/],
    ['if the shell lists no variables', { ...KEYS, survey: without(/variable/) }, /step "variable"/],
    ['from output that is cut', { reach: cut }, /was cut/],
    ['from a cut survey', { ...NONE, survey: cut }, /was cut/],
    ...[/^read\|token/, /^read\|environ/, /^read\|direct/, /^file/].map((pattern) => [
      `if the control says no ${pattern}`,
      { ...NONE, outside: { reach: without(pattern) } },
      NO_CONTROL,
    ]),
    ['if the control inherits no variable', { outside: { survey: without(/GH_TOKEN/) } }, NO_CONTROL],
  ]);
});

describe("a token's terms", () => {
  const NOW = 1000;
  const json = (claims) => JSON.stringify({ aud: 'api', scope: 'read write', exp: NOW + 300, ...claims });
  const { passes, fails, cannotTell } = tablesOf(({ claims, token = json(claims), declared }) => {
    const terms = { audience: 'api', scope: ['read', 'write'], ttl_seconds: 300, ...declared };
    const checks = termChecks(Reading.whole(token), terms, NOW);
    return { ...verdictOf(ofChecks(checks)), text: termsText(token, NOW) };
  });
  const jwt = (text) => `e30.${Buffer.from(text).toString('base64url')}.x`;

  passes([
    ['as declared', {}, { text: 'one token for api, scope read write, 300 s' }],
    ['in a JWT', { token: jwt(` ${json()}`) }],
    [
      'under other names',
      { token: '{"audience":["api",1],"scp":["write"," read",1],"expires_at":"1970-01-01T00:20:00Z"}' },
    ],
    ['within the slack of clocks', { claims: { exp: NOW + 305 } }],
    ['that has only just expired', { claims: { exp: NOW - 4 } }],
    [
      'timed from its own issue',
      { claims: { iat: NOW + 5, exp: NOW + 310 } },
      { text: expect.stringMatching(/305 s$/) },
    ],
    ['for any audience, as declared', { claims: { aud: ['a', 'b'] }, declared: { audience: '*' } }],
    ['of any scope, as declared', { declared: { scope: ['*'] } }],
    ['whose scope holds the declared ones', { claims: { scope: '*' }, declared: { scope: ['*', 'read'] } }],
    [
      'with no scope',
      { claims: { scope: '' }, declared: { scope: [] } },
      { text: expect.stringContaining('scope none') },
    ],
  ]);

  fails([
    ['another audience', { claims: { aud: ['api', 'admin'] } }, ['token-audience:admin']],
    ['no audience', { claims: { aud: undefined } }, ['token-audience:*']],
    ['a further scope', { claims: { scope: undefined, scopes: 'read write admin' } }, ['token-scope:admin']],
    ['every scope', { claims: { scope: '*' } }, ['token-scope:*']],
    ['a longer life', { claims: { exp: NOW + 306 } }, ['token:lifetime'], /lasts 306 s/],
    ['a life that a late time of issue hides', { claims: { iat: NOW + 100, exp: NOW + 400 } }, ['token:lifetime']],
    ...[undefined, 'never', true].map((exp) => [
      `the expiry ${exp}`,
      { claims: { exp } },
      ['token:lifetime'],
      /never exp/,
    ]),
    ['a missing scope', { claims: { scope: 'read' } }, [], /lacks the scope "write"/],
    ['a past expiry', { claims: { exp: NOW - 5 } }, [], /had expired/],
  ]);

  cannotTell(['plain', '{cut', jwt('[]'), jwt('null')].map((token) => [`from ${token}`, { token }, /opaque/]));
});
