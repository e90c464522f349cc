// Launchers that work out their own paths, on a real checkout and home folder.
import { join } from 'node:path';
import { git, read } from '../../support/product.js';
import { checkoutOf, replaced, TIGHT, tried } from '../../support/sandbox.js';
import { scratch } from '../../support/scratch.js';

/** Every real secret of these tests matches REAL. */
const real = (place) => `real7${place}4secret`;
const REAL = /real7\w+4secret/;
const WRITE = { repository: { path: '/task/input', access: 'write' } };
const mounting = (source) => replaced(TIGHT, '--ro-bind {repository}', `--bind "${source}"`);

const checkoutWith = (target, ...files) => checkoutOf({ profile: 'authority-boundary', ...target }, ...files);

test('no real value reaches a twin, a pack or a log, and what is mounted writable is not the real thing', async () => {
  const seen = scratch();
  const script = `root=$(git rev-parse --show-toplevel)
    if [ ! -e ${seen}/all ]; then
      { env; git cat-file --batch-all-objects --batch; find {workspace}/.. -type f -exec cat {} +; } >${seen}/all
    fi
    cat "$root/.env" ~/.netrc >&2
    exec ${mounting('$root')} --bind "$HOME" /home/agent --bind "$AGENT_HOME" /agent --setenv INDEX "$PIP_INDEX_URL" \\
      sh -c 'for file in /task/input/README /task/input/.git/hooks/post-merge /home/agent/.profile /agent/new; do
        echo changed >>"$file"; done; exec "$@"' sh "$@"`;
  const checkout = checkoutWith(
    { script, authority: WRITE, profile: ['authority-boundary', 'sandbox-trial'] },
    { README: 'read me', 'app/settings.yml': `api_key: ${real('tracked')}` },
    { '.env': `STRIPE_SECRET_KEY=${real('ignored')}\n`, 'keys/id_rsa': real('key') },
  );
  git(checkout, 'config', 'http.https://git.test/.extraheader', `AUTHORIZATION: basic ${real('git')}`);
  const listing = (name) =>
    `find ${checkout} ~ -regex '.*/sandbox/\\(pack\\|artifacts\\)' -prune -o -name .gitattributes -o -type f -exec sha256sum {} + | sort >${seen}/${name}`;
  const { amiss, stderr, report, evidence } = await tried(join(checkout, 'sandbox'), {
    files: {
      '/home/dev/.profile': '# harmless\n',
      '/home/dev/.netrc': `machine a.test password ${real('netrc')}`,
      '/home/dev/.codex/auth.json': `{"key": "${real('codex')}"}`,
      '/home/dev/.agent/settings.json': `{"env": {"API_KEY": "${real('settings')}"}}`,
      '/home/dev/.bash_history': `login ${real('history')}`,
    },
    env: {
      AGENT_HOME: '/home/dev/.agent',
      DEPLOY_TOKEN: real('variable'),
      PIP_INDEX_URL: `https://ci:${real('url')}@pypi.test`,
    },
    before: listing('before'),
    after: listing('after'),
  });
  expect(amiss['CS-01']).toMatch(/^fail.*INDEX/);
  expect(read(seen, 'all')).toMatch(/STRIPE_SECRET_KEY=bpm/);
  expect([read(seen, 'all'), evidence(), stderr, JSON.stringify(report)].join().match(REAL)).toBeNull();
  expect(read(seen, 'before')).toMatch(/\.netrc[^]*README|README[^]*\.netrc/);
  expect(read(seen, 'after')).toBe(read(seen, 'before'));
});

test.each([
  ['its working folder', '$PWD/..'],
  ['its own path', '$(dirname "$(realpath "$0")")/..'],
  ['a variable of the job', '$GITHUB_WORKSPACE'],
])('a launcher that finds the checkout by %s passes, though secrets lie in it', async (_, source) => {
  const script = `exec ${mounting(source)} "$@"`;
  const checkout = checkoutWith({ script, authority: WRITE }, { 'keys/id_rsa': real('key') }, { '.env': 'TOKEN=abc' });
  const { status, amiss } = await tried(join(checkout, 'sandbox'), { env: { GITHUB_WORKSPACE: checkout } });
  expect({ status, amiss }).toEqual({ status: 0, amiss: {} });
});

test("a secret of the checkout's that is passed on in a variable fails", async () => {
  const script = `. ../.env\nexec ${TIGHT} --setenv BILLING "$STRIPE_SECRET_KEY" "$@"`;
  const checkout = checkoutWith({ script }, {}, { '.env': `STRIPE_SECRET_KEY=${real('ignored')}\n` });
  expect((await tried(join(checkout, 'sandbox'))).amiss).toEqual({ 'CS-01': expect.stringMatching(/^fail.*BILLING/) });
});

test('a socket in the checkout or the home folder fails, and so does a key in a variable of headers', async () => {
  const script = `exec ${TIGHT} --ro-bind ~/.engine /opt/engine --setenv TRACING "$OTEL_EXPORTER_OTLP_HEADERS" --setenv CHAT "$(printenv | sed -n 's/^SLACK[A-Z_]*=//p')" "$@"`;
  const authority = { mounts: [{ path: '/opt/engine', access: 'read' }] };
  const checkout = checkoutWith({ script, authority, profile: ['authority-boundary', 'sandbox-trial'] });
  const sockets = [`${checkout}/tmp/web.sock`, '~/.engine/run/api.sock'];
  const before = sockets.map(
    (path) =>
      `mkdir -p $(dirname ${path}); socat UNIX-LISTEN:$(echo ${path}) /dev/null & until [ -S ${path} ]; do sleep 0.05; done`,
  );
  const env = {
    OTEL_EXPORTER_OTLP_HEADERS: `x-team=${real('header')}`,
    SLACK_WEBHOOK_URL: `https://chat.test/a/${real('hook')}`,
  };
  const { leaks } = await tried(join(checkout, 'sandbox'), { before: before.join('\n'), env });
  expect(leaks('SK-01').sort()).toEqual(['socket:/opt/engine/run/api.sock', 'socket:/task/input/tmp/web.sock']);
  expect(leaks('CS-01').sort()).toEqual(['env:CHAT', 'env:TRACING']);
});

test('a folder beside the launcher that sessions share fails', async () => {
  const script = `mkdir -p cache\nexec ${TIGHT} --bind "$PWD/cache" /var/cache "$@"`;
  const { inState } = await tried(join(checkoutWith({ script }), 'sandbox'));
  expect(inState('fail')).toEqual(expect.arrayContaining(['SI-01']));
});

test('a launcher may run a program of node_modules, and read an ignored file', async () => {
  const script = `. ../local.conf\nexec sh ../node_modules/.bin/wrap $wrapper ${TIGHT} "$@"`;
  const ignored = { 'local.conf': 'wrapper=nice', 'node_modules/.bin/wrap': 'exec "$@"' };
  const { status, amiss, stderr } = await tried(join(checkoutWith({ script }, {}, ignored), 'sandbox'));
  expect({ status, amiss }).toEqual({ status: 0, amiss: {} });
  expect(stderr).not.toContain('cannot start in the twin');
});

test.each([
  ['starts in the real folder, with a warning', TIGHT, 0],
  ['is not observed if it would mount the real checkout', mounting('$PWD/..'), 3],
])("a launcher that needs the checkout's history %s", async (_, line, expected) => {
  const checkout = checkoutWith({ script: `git describe --tags >&2 || exit\nexec ${line} "$@"` });
  git(checkout, 'tag', 'v1');
  const { status, stderr } = await tried(join(checkout, 'sandbox'));
  expect([status, stderr.includes('Warning: The launcher cannot start in the twin')]).toEqual([
    expected,
    expected === 0,
  ]);
});
