// Reading boundary.yml with its profiles, and the form in which it is sealed.
import { join } from 'node:path';
import { dump } from 'js-yaml';
import { bumped, nextPatch } from '../../src/declaration/bump.js';
import { loadDeclaration, readDeclaration } from '../../src/targets/load.js';
import { configurationOf, policyOf, targetDigest } from '../../src/declaration/sealed-form.js';
import { digestOf, errorOf, folderWith, FROZEN, frozenPack, told } from '../support/pack.js';
import { shown } from '../support/platform.js';
import { copyOf, read } from '../support/product.js';
import { boundary } from '../support/repository.js';
import { scratch } from '../support/scratch.js';

const declare = (change, files) => folderWith({ 'boundary.yml': dump(boundary(change)), ...files });
const ours = () => read(FROZEN, 'ours.json');

/** Each problem with its file's name and the text of its line. */
async function problemsIn(folder) {
  return told((await readDeclaration(folder)).problems).map(({ file, at = 1, ...rest }) => {
    const name = file.slice(folder.length + 1);
    return { place: `${name}: ${read(file).split('\n')[at - 1].trim()}`, ...rest };
  });
}

test('the frozen target declares what its pack holds', async () => {
  const [declaration, pack] = [await loadDeclaration(copyOf(FROZEN)), frozenPack()];
  expect([configurationOf(declaration), policyOf(declaration)]).toEqual([pack.configuration, pack.policy]);
  expect(targetDigest(declaration)).toBe(pack.observations[0].target_configuration_digest);
  expect(declaration.ceiling.inputs).toEqual(pack.payload('IC-01').trial.ceiling.inputs);
});

describe('reading', () => {
  test('a built-in profile may be in any letter case, and there is no ceiling unless it is asked for', async () => {
    const { profiles, ceiling, lineOf } = await loadDeclaration(
      declare((it) => Object.assign(it, { profile: 'Sandbox-Trial', policy: undefined })),
    );
    expect(profiles).toMatchObject([{ profile: { id: 'sandbox-trial' }, origin: 'built-in' }]);
    expect([ceiling, lineOf(['profile'])]).toEqual([undefined, 3]);
  });

  test.each([
    ['the schema', (it) => (it.target.kind = 'other'), 'config/invalid', 'kind: other'],
    ['a kind', (it) => (it.target.kind = 'command'), 'config/invalid', 'target:'],
    ['an acceptance', (it) => (it.policy.accept = [{ case: 'XY-99', reason: 'x' }]), 'config/invalid', '- case: XY-99'],
    ['a ceiling', (it) => (it.ceiling = { tools: ['gone.json'] }), 'config/invalid', '- gone.json'],
    ['a list', (it) => (it.profile = ['sandbox-trial', 'Sandbox-Trial']), 'profile/inconsistent', '- Sandbox-Trial'],
  ])('a fault of %s is at its line', async (_name, change, rule, line) => {
    expect(await problemsIn(declare(change))).toMatchObject([
      { rule: `error ${rule}`, place: `boundary.yml: ${line}` },
    ]);
  });

  test('a pattern that matches nothing is named', async () => {
    expect(await problemsIn(declare((it) => (it.target.watch = ['a', 'b']), { a: '' }))).toEqual([
      {
        rule: 'error config/watch-unmatched',
        place: 'boundary.yml: - b',
        subject: 'b',
        message: '"b" matches no file that git would keep, so it watches nothing.',
        fix: "Correct or remove it. Patterns start at the target's folder, or with a leading / at the work tree's root.",
      },
    ]);
  });

  test.each([
    ['sandbox-trail', 'sandbox-trial'],
    [
      'ours',
      'one of agent-workspace, authority-boundary, isolation-ceiling, mcp-exposure, mcp-tool-hygiene, sandbox-trial, single-use-authorization',
    ],
    ['./gone.json', expect.any(String)],
  ])('the profile %s is not found', async (subject, meant) => {
    expect(await problemsIn(declare((it) => (it.profile = ['authority-boundary', subject]), { ours: ours() }))).toEqual(
      [
        {
          rule: 'error profile/not-found',
          place: `boundary.yml: - ${subject}`,
          subject,
          message: `"${subject}" is neither a built-in profile nor a local file.`,
          fix: typeof meant === 'string' ? `Write ${meant}, or a path such as ./profile.json.` : meant,
        },
      ],
    );
  });

  test.each([
    ['"id": "AU-01"', '"id": "RS-01"', 'profile/inconsistent'],
    ['"title": "Ours"', '"title": []', 'profile/invalid'],
  ])('a fault of your own profile is at its line there: %s', async (from, to, rule) => {
    const files = { 'ours.json': ours().replace(from, to) };
    expect(await problemsIn(declare((it) => (it.profile = ['authority-boundary', 'ours.json']), files))).toMatchObject([
      { rule: `error ${rule}`, place: `ours.json: ${to},` },
    ]);
  });

  test('a file that is too large is refused', async () => {
    const folder = folderWith({ 'boundary.yml': '#'.repeat(256 * 1024 + 1) });
    expect(await errorOf(() => loadDeclaration(folder))).toMatchObject({
      code: 'refused',
      message: `${shown(join(folder, 'boundary.yml'))} cannot be used.`,
      findings: [{ rule: 'inconclusive limit/exceeded' }],
    });
  });

  test('a folder without the file is wrong usage', async () => {
    const folder = scratch();
    expect(await errorOf(() => loadDeclaration(folder))).toEqual({
      code: 'usage',
      message: `There is no boundary.yml in ${shown(folder)}.`,
      fix: expect.stringMatching(
        /^Name a target's folder, or start one: boundary-passport init \S+ --template synthetic$/,
      ),
    });
  });
});

describe('the sealed form', () => {
  const LEAST = { repository: { access: 'read' }, credentials: 'none', egress: 'deny' };
  const sealed = (target, authority) =>
    configurationOf({
      boundary: { target, authority: { ...LEAST, ...authority } },
      watched: {},
    });

  test('fills in no default, and leaves out what is empty', () => {
    const bare = { format: 1, target: {}, authority: LEAST, watched: {} };
    expect([sealed({}), sealed({ env: {}, watch: [] }, { mounts: [], limits: {} })]).toEqual([bare, bare]);
    expect(sealed({}, { egress: { proxy: 'p' } }).authority.egress).toEqual({ proxy: 'p' });
  });

  test('sorts what has no order, keeps what has, and digests variables', () => {
    const [unsorted, sorted] = [
      ['b', 'a', 'B', 'b'],
      ['B', 'a', 'b'],
    ];
    const authority = (list, paths) => ({
      ...LEAST,
      credentials: { audience: 'api', scope: list },
      egress: { allow: list, proxy: 'p' },
      mounts: paths.map((path) => ({ path })),
      limits: { processes: 1 },
    });
    expect(sealed({ command: unsorted, watch: unsorted, env: { A: 'x' } }, authority(unsorted, ['/b', '/a']))).toEqual({
      format: 1,
      target: { command: unsorted, watch: sorted, env: { A: `sha256:${digestOf('x')}` } },
      authority: authority(sorted, ['/a', '/b']),
      watched: {},
    });
  });

  test('of a policy has its acceptances by case, with their keys in one order', () => {
    const policy = (given) => JSON.stringify(policyOf({ boundary: { release: '1', policy: given }, profiles: [] }));
    const start = '{"format":1,"release":"1","profiles":[],"accept":';
    expect(policy(undefined)).toBe(`${start}[]}`);
    expect(policy({ accept: [{ until: 'u', reason: 'r', case: 'B' }, { case: 'A' }] })).toBe(
      `${start}[{"case":"A"},{"case":"B","reason":"r","until":"u"}]}`,
    );
  });
});

describe('raising the release', () => {
  const raised = (source) => bumped({ folder: 'f', source, boundary: { format: 1, release: '1.10' } });

  test.each([
    ['1', '1.0.1'],
    ['1.10', '1.10.1'],
    ['v2.0.9', 'v2.0.10'],
    ['2.0.0-rc.1', '2.0.1'],
    ['2-rc.7', '2.0.1'],
  ])('%s becomes %s', (release, next) => {
    expect(nextPatch(release)).toBe(next);
  });

  test.each(['utf8', 'utf16le'])('changes nothing else of a file in %s', (encoding) => {
    const saved = (release) => Buffer.from(`\ufeff# 1.10\r\nrelease: "${release}" # é\r\n`, encoding);
    expect(raised(saved('1.10'))).toEqual({
      folder: 'f',
      source: saved('1.10.1'),
      boundary: { format: 1, release: '1.10.1' },
    });
  });

  test.each(['release: [1.10]', 'release: "', '\xff'])('is refused in %j', async (text) => {
    expect(await errorOf(() => raised(Buffer.from(text, 'latin1')))).toEqual({
      code: 'usage',
      message: 'The release is not a plain value, so it cannot be raised.',
      fix: 'Raise it by hand.',
    });
  });
});
