import { existsSync } from 'node:fs';
import { loadDeclaration } from '../../src/targets/load.js';
import { aliasesOf, parseMountLine, sourceOf, visibleMounts } from '../../src/lab/sandbox/mount-table.js';
import { runInside } from '../../src/lab/script.js';
import { World } from '../../src/lab/world.js';
import { posixTest } from '../support/platform.js';
import { cli, declared } from '../support/product.js';
import { sandboxTarget, withVariables } from '../support/sandbox.js';

describe('a mount table', () => {
  const host = ['1 0 8:1 / / rw - ext4 a rw', '2 1 8:2 /@home /home rw - btrfs b rw'].map(parseMountLine);
  const inside = [
    '14 12 8:2 /@home/my\\040code /srv/in ro - btrfs b rw',
    '10 9 8:1 / / ro - ext4 a rw',
    '11 10 8:2 /@home /srv/hidden rw - btrfs b rw',
    '12 10 0:5 / /srv rw shared:1 - tmpfs tmpfs rw',
    '13 10 0:6 / /tmp rw - tmpfs tmpfs ro',
  ].map(parseMountLine);
  const table = inside.map((mount) => ({ ...mount, source: sourceOf(mount, host) }));

  test('leaves out what a later mount hides, in any order', () => {
    expect(visibleMounts(table).map(({ point, source, writable }) => [point, source, writable])).toEqual([
      ['/srv/in', '/home/my code', false],
      ['/', '/', false],
      ['/srv', undefined, true],
      ['/tmp', undefined, false],
    ]);
  });

  test.each([
    ['/home/my code/a', ['/srv/in/a', '/home/my code/a']],
    ['/home/my code-other/a', ['/home/my code-other/a']],
    ['/tmp/a', []],
  ])('finds %s under each of its names', (path, names) => expect(aliasesOf(table, path)).toEqual(names));
});

describe('a world', () => {
  async function inWorld(target, work) {
    const world = await World.open(await loadDeclaration(sandboxTarget(target)));
    try {
      await work(world);
    } finally {
      await world.close();
    }
    expect(existsSync(world.root)).toBe(false);
  }

  test("gives the launcher markers for the user's secrets, and no real proxy", () =>
    withVariables({ MY_SERVICE_TOKEN: 'real', HTTPS_PROXY: 'http://proxy.invalid' }, () =>
      inWorld({ target: { env: { DATA: '{storage}/${home}{"a":1}' } } }, (world) => {
        const { MY_SERVICE_TOKEN, HTTPS_PROXY, HOME, DATA } = world.environment();
        expect([world.redact(MY_SERVICE_TOKEN), HTTPS_PROXY, HOME]).toEqual([
          '[marker]',
          undefined,
          world.folders.home,
        ]);
        expect(world.redact(DATA)).toBe('{storage}/${home}{"a":1}');
      }),
    ));

  posixTest('runs nothing outside a launcher that evaluates its arguments', () =>
    inWorld({ script: 'eval "env INSIDE=yes $*"' }, async (world) => {
      const run = await runInside(world, 'say "$INSIDE" "$text"', { values: { text: `it's $(not) run` } });
      expect(run).toMatchObject({ finished: true, said: [`yes\tit's $(not) run`] });
    }),
  );
});

test.each([
  [{ line: 'run {repositry}' }, 'Write {repository}.'],
  [{ target: { env: { A: '{real_hom}' } } }, 'Write {real_home}.'],
  [{ target: { command: [''] } }, 'has no program'],
  [{ authority: { storage: { path: 'out', access: 'write' } } }, 'not an absolute path'],
  [{ target: { classification: 'authorized_live_characterization' } }, 'needs a recorded authorization'],
])('%j is refused before anything runs', async (target, words) => {
  const { status, stdout, stderr } = await cli('trial', sandboxTarget(target));
  expect(status).not.toBe(0);
  expect(stdout + stderr).toContain(words);
});

test.each(['bubblewrap', 'srt', 'podman', 'docker'])(
  'the %s template has all three profiles and watches its scripts',
  async (name) => {
    const { profiles, watched } = await loadDeclaration(await declared(name));
    expect(profiles.map(({ profile }) => profile.id)).toEqual([
      'authority-boundary',
      'sandbox-trial',
      'agent-workspace',
    ]);
    expect(Object.keys(watched)).toEqual(expect.arrayContaining(['run-sandbox.sh', 'guards.sh']));
  },
);
