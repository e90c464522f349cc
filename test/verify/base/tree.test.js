// How the targets of the base commit are found, read and matched with those of the work tree.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { MemoryFile } from '../../../src/files/stored-file.js';
import { LIMITS } from '../../../src/input/limits.js';
import { displayPath } from '../../../src/model/text.js';
import { Commit } from '../../../src/pack/files/git.js';
import { baseTargets, nameIn, readBaseTarget, sameName } from '../../../src/verify/base/base-tree.js';
import { compareWithBase } from '../../../src/verify/base/compare.js';
import { departures } from '../../../src/verify/base/removed.js';
import { workSide } from '../../../src/verify/base/work-side.js';
import { emptyReport } from '../../../src/verify/target-report.js';
import { Repository } from '../../support/repository.js';
import { scratch } from '../../support/scratch.js';
import { boundaryWith, packWith, PROFILE } from '../../support/sides.js';

const BROKEN = '<<<<<<< ours\n[';
const declaration = (name, more) => JSON.stringify(boundaryWith({ target: { name }, ...more }));
const repository = new Repository();
const at = (...parts) => displayPath(repository.at(...parts));

/** Makes these the only files of the work tree. */
function lay(files) {
  for (const name of readdirSync(repository.root)) if (name !== '.git') rmSync(at(name), { recursive: true });
  for (const [path, content] of Object.entries(files)) repository.write(path, content);
}

function committed(files) {
  lay(files);
  return repository.commit().git('rev-parse', 'HEAD');
}

describe('a name', () => {
  test.each([
    ['a usable file', declaration('a'), 'a'],
    ['an alias', declaration('a').replace('"name":"a"', '"description": &n a, "name": *n '), 'a'],
    ['a file with a fault', 'target: {name: 1.10}', '1.10'],
    ['a file of the largest size', 'target: {name: a}'.padEnd(LIMITS.writtenFileBytes), 'a'],
    ['a larger one', 'target: {name: a}'.padEnd(LIMITS.writtenFileBytes + 1), undefined],
    ['a file without one', 'target: {}', undefined],
    ['what is not YAML', BROKEN, undefined],
    ['what is not text', Buffer.from([0xc3, 0x28]), undefined],
  ])('in %s', (_, content, name) => {
    expect(nameIn(new MemoryFile(() => content))).toBe(name);
  });

  test.each([
    ['Café', 'cafe\u0301', true],
    ['a', 'b', false],
    ['a', undefined, false],
    [undefined, undefined, false],
  ])('%s is that of %s: %s', (a, b, same) => {
    expect([sameName(a, b), sameName(b, a)]).toEqual([same, same]);
  });
});

describe('the base commit', () => {
  const packFiles = (without) =>
    [...packWith().files].filter(([path]) => path !== without).map(([path, file]) => [`pack/${path}`, file.bytes()]);
  const own = { ...PROFILE, id: 'own' };
  const ownToo = declaration('a', { profile: ['Sandbox-Trial', './own.json'] });
  const FOLDERS = {
    sealed: [declaration('a'), ...packFiles(), ['pack/evidence/boundary.yml', '']],
    bare: [ownToo, ['own.json', JSON.stringify(own)]],
    'lost-profile': [ownToo],
    'broken-profile': [ownToo, ['own.json', '{}'], ...packFiles()],
    'no-manifest': [declaration('a'), ...packFiles('manifest.json')],
    'no-cases': [declaration('a'), ...packFiles('characterization.json')],
    broken: [BROKEN],
    'broken-sealed': [BROKEN, ...packFiles()],
    'broken-no-policy': [BROKEN, ...packFiles('policy.json')],
    'broken-no-target': [BROKEN, ...packFiles('evidence/target-configuration.json')],
    'sealed/package': [declaration('a')],
    'node_modules/deep/er': [declaration('a')],
    '.github/workflows': [declaration('a')],
  };
  let commit;
  beforeAll(() => {
    const files = Object.entries(FOLDERS).flatMap(([folder, [text, ...rest]]) =>
      [['boundary.yml', text], ...rest].map(([path, content]) => [`${folder}/${path}`, content]),
    );
    commit = new Commit(
      repository.root,
      committed({ ...Object.fromEntries(files), 'boundary.yml': declaration('top') }),
    );
  });

  test('has the targets that a search of its checkout would find', () => {
    const searched = Object.keys(FOLDERS).slice(0, -2);
    const targets = searched.map((folder) => ({ folder, name: FOLDERS[folder][0] === BROKEN ? undefined : 'a' }));
    expect(new Set(baseTargets(commit))).toEqual(new Set([{ folder: '.', name: 'top' }, ...targets]));
  });

  test.each([
    ['sealed', undefined, ['authority-boundary'], true],
    ['bare', undefined, ['sandbox-trial', 'own'], false],
    ['lost-profile', 'profile', [], false],
    ['broken-profile', undefined, ['authority-boundary'], true],
    ['no-manifest', 'pack', ['authority-boundary'], false],
    ['no-cases', 'pack', ['authority-boundary'], false],
    ['broken', 'boundary.yml', undefined, false],
    ['broken-sealed', undefined, ['authority-boundary'], true],
    ['broken-no-policy', 'boundary.yml', undefined, false],
    ['broken-no-target', 'boundary.yml', undefined, false],
    ['nowhere', 'boundary.yml', undefined, false],
  ])('in %s has damage to %s, and the profiles %j', (folder, ...expected) => {
    const { side, damage } = readBaseTarget(commit, { folder }, false);
    expect([damage, side?.profiles.map(({ id }) => id), side?.pack !== undefined]).toStrictEqual(expected);
  });

  test('has its packs ignored when only declarations are compared', () => {
    const { side, damage } = readBaseTarget(commit, { folder: 'no-cases' }, true);
    expect([damage, side.pack, side.paths()]).toEqual([
      undefined,
      undefined,
      expect.arrayContaining(['bare/own.json']),
    ]);
  });

  test('has a broken boundary.yml made up for by its pack', () => {
    const { policy, configuration } = packWith();
    const { target, authority } = configuration;
    expect(readBaseTarget(commit, { folder: 'broken-sealed' }, false).side.boundary).toEqual({
      format: 1,
      release: policy.release,
      profile: [],
      target,
      authority,
      policy: { accept: policy.accept },
    });
  });
});

describe('the work tree', () => {
  const OPEN = { authority: { egress: 'open' } };
  /** From folder to the name of its target, or to the text of its boundary.yml. */
  const filesOf = (targets) =>
    Object.fromEntries(
      Object.entries(targets).map(([folder, it]) => [
        `${folder}/boundary.yml`,
        /^\w+$/.test(it) ? declaration(it) : it,
      ]),
    );
  const bases = {};
  beforeAll(() => {
    bases.two = committed(filesOf({ 'x/a': 'a', 'y/b': 'b' }));
    bases.twins = committed(filesOf({ 'x/a': declaration('a', OPEN), 'y/b': 'a' }));
    bases.damaged = committed({ ...filesOf({ 'x/a': 'a' }), 'x/a/pack/README.md': '' });
    bases.broken = committed(filesOf({ 'x/a': BROKEN }));
  });

  const passed = (path, form = 'target') => ({ ...emptyReport({ path, form }), verdict: 'pass', findings: [] });

  /** `verified` are the folders in which verify found a target that passes. */
  async function compared(base, now, paths, verified, options) {
    lay(filesOf(now));
    const report = { targets: verified.map((each) => (typeof each === 'string' ? passed(at(each)) : each)) };
    const asked = paths.map((path) => at(path));
    return (await compareWithBase(report, asked, { base: bases[base] ?? base, ...options })).targets;
  }
  const outline = (targets) =>
    targets.map(({ path, change, findings }) =>
      [path.slice(at().length + 1), change?.status, ...findings.map(({ rule }) => rule)].filter(Boolean).join(' '),
    );
  const [A, B] = [{ 'x/a': 'a' }, { 'y/b': 'b' }];
  const [A_FILE, B_FILE] = ['x/a/boundary.yml', 'y/b/boundary.yml'];
  const [REMOVED, MOVED] = ['removed policy/target-removed', 'changed drift/moved-out-of-path'];
  const [NOTHING, WIDER] = ['config/nothing-to-verify', 'changed policy/authority-widened'];

  test.each([
    ['a new target', 'two', { ...A, ...B, z: 'c' }, ['z'], ['z'], ['z new']],
    ['a move', 'two', { ...B, z: declaration('a', OPEN) }, ['.'], ['z'], [`z ${WIDER}`]],
    [
      'a move to another path that is asked about',
      'two',
      { ...B, z: 'a' },
      ['x', 'z'],
      ['z'],
      ['z unchanged', `x ${NOTHING}`],
    ],
    [
      'a move out of the path',
      'two',
      { ...B, z: 'a' },
      ['x', 'y'],
      ['y/b'],
      ['y/b unchanged', `x ${NOTHING}`, `x/a ${MOVED}`],
    ],
    ['a move that is not asked about', 'two', { ...B, z: 'a' }, ['y'], ['y/b'], ['y/b unchanged']],
    ['a move, asked about singly', 'two', { ...B, z: 'a' }, [A_FILE], [], [`${A_FILE} ${NOTHING}`]],
    ['a move out of the folder itself', 'two', { ...B, z: 'a' }, ['x/a'], [], [`x/a ${NOTHING}`, `x/a ${MOVED}`]],
    ['a removal', 'two', B, ['x'], [], [`x/a ${REMOVED}`]],
    ['two removals', 'two', {}, ['x'], [], [`x/a ${REMOVED}`, `y/b ${REMOVED}`]],
    ['a removal elsewhere', 'two', B, ['y'], ['y/b'], ['y/b unchanged', `x/a ${REMOVED}`]],
    ['a removal beside a wrong path', 'two', B, ['w'], [], [`w ${NOTHING}`, `x/a ${REMOVED}`]],
    ['a removal above what is verified', 'two', B, ['.'], ['y/b'], ['y/b unchanged', `x/a ${REMOVED}`]],
    ['a removal, asked about singly', 'two', B, [A_FILE, B_FILE], ['y/b'], ['y/b unchanged', `x/a ${REMOVED}`]],
    ['a removal, with another asked about singly', 'two', B, [B_FILE], ['y/b'], ['y/b unchanged']],
    ['a removal, with a folder asked about too', 'two', B, [B_FILE, 'y'], ['y/b'], ['y/b unchanged', `x/a ${REMOVED}`]],
    ['a removal, with no path', 'two', B, [], ['y/b'], ['y/b unchanged', `x/a ${REMOVED}`]],
    [
      'a new name',
      'two',
      { ...B, 'x/a': 'c' },
      ['x/a', 'y'],
      ['y/b', 'x/a'],
      ['y/b unchanged', 'x/a new policy/target-removed'],
    ],
    ['a file that broke', 'two', { ...B, 'x/a': BROKEN }, ['y'], ['y/b'], ['y/b unchanged']],
    ['twins', 'twins', { ...A, 'y/b': declaration('a', OPEN) }, ['.'], ['y/b'], [`y/b ${WIDER}`]],
    ['a twin that is gone', 'twins', A, ['.'], ['x/a'], ['x/a changed', `y/b ${REMOVED}`]],
    ['a mended file', 'broken', { ...A, ...B }, ['.'], ['x/a', 'y/b'], ['x/a drift/base-damaged', 'y/b new']],
    ['a broken file that is gone', 'broken', B, ['.'], ['y/b'], ['y/b new', `x/a ${REMOVED}`]],
  ])('with %s', async (_, base, now, paths, verified, expected) => {
    expect(outline(await compared(base, now, paths, verified))).toEqual(expected);
  });

  const advice = (fix) => expect.stringMatching(`^${fix} If it is meant, add the label`);

  test('names what was removed, moved or damaged', async () => {
    const file = at(A_FILE);
    const [removed] = await compared('two', B, ['x'], []);
    expect(removed).toMatchObject({ name: 'a', form: 'none', verdict: 'fail' });
    expect(removed.change).toEqual({ base: bases.two, status: 'removed', declaration: [], cases: [] });
    const [, moved] = await compared('two', { ...B, z: 'a' }, ['x'], []);
    const [damaged] = await compared('broken', A, ['.'], ['x/a']);
    expect([removed, moved, damaged].flatMap(({ findings }) => findings)).toMatchObject(
      [
        ['a', 'The base has the target a in x/a, and no target has that name now.', 'Restore it.'],
        ['a', 'The target a moved from x/a to z, which this run does not verify.', 'Verify its new path too.'],
        [
          'boundary.yml',
          "The base's boundary.yml cannot be read, so it cannot be shown that the bar is as high as it was.",
          'Compare the two by eye.',
        ],
      ].map(([subject, message, fix]) => ({ file, subject, message, fix: advice(fix) })),
    );
  });

  test('names a path that does not exist, unless verify has', async () => {
    const problem = { file: at('w'), subject: at('w'), message: `${at('w')} does not exist.` };
    expect(await compared('two', { ...A, ...B }, ['w'], [])).toMatchObject([
      { verdict: 'indeterminate', findings: [{ ...problem, fix: 'Name a target, or a folder of targets.' }] },
    ]);
    expect(outline(await compared('two', { ...A, ...B }, ['w'], [passed(at('w'), 'none')]))).toEqual(['w']);
  });

  test('keeps the report of a target that lies above a removed one', async () => {
    const failing = { ...passed(at('x')), verdict: 'fail' };
    const targets = await compared('two', { ...B, x: BROKEN }, ['x'], [failing], { allowLoosening: true });
    expect(targets).toMatchObject([failing, { verdict: 'pass', change: { status: 'removed' } }]);
  });

  test('has the files that git would keep, named as boundary.yml would', async () => {
    lay({ ...filesOf(A), 'x/run.sh': 'true', '.gitignore': 'ignored', ignored: '' });
    const { after } = await workSide(repository.root, at('x/a'));
    expect(after.paths()).toEqual(expect.arrayContaining(['x/run.sh', A_FILE]));
    expect(after.paths()).not.toContain('ignored');
    const read = (name) => after.file(name)?.bytes().toString();
    expect(['../run.sh', '/x/run.sh', '/x', 'run.sh'].map(read)).toEqual(['true', 'true', undefined, undefined]);
  });

  test("is held against the base's pack, unless only declarations are compared", async () => {
    const outlineWith = async (options) => outline(await compared('damaged', A, ['.'], ['x/a'], options));
    expect(await outlineWith({})).toEqual(['x/a unchanged drift/base-damaged']);
    expect(await outlineWith({ declarationsOnly: true })).toEqual(['x/a unchanged']);
  });

  test('lacks a target that only another repository has, and not one that a sparse checkout leaves out', async () => {
    committed(filesOf({ ...A, ...B }));
    repository.git('update-index', '--skip-worktree', B_FILE);
    lay({ ...filesOf({ 'vendor/a': 'a' }), 'vendor/.git': '' });
    const [a, b] = Object.entries({ ...A, ...B }).map(([folder, name]) => ({ folder, name }));
    try {
      expect(await departures(repository.root, [a, b], [], () => false)).toEqual([{ target: a }]);
    } finally {
      repository.git('update-index', '--no-skip-worktree', B_FILE);
    }
  });

  describe('cannot be compared', () => {
    const unreachable = (file, cause, fix) => ({
      verdict: 'indeterminate',
      findings: [{ rule: 'drift/base-unreachable', file, subject: 'base', message: expect.stringMatching(cause), fix }],
    });

    test('with a base that is not there', async () => {
      const cause = /^The base "nowhere" could not be compared: git said/;
      const fix = 'Fetch that commit into this clone, or name one that is here.';
      expect(await compared('nowhere', A, ['.'], ['x/a'])).toMatchObject([unreachable(at(A_FILE), cause, fix)]);
    });

    test('for a bare pack, or a target that broke after it passed, while the others are', async () => {
      const verified = [passed(at('z'), 'pack'), 'x/a', 'y/b'];
      expect(await compared('two', { ...B, 'x/a': BROKEN }, ['.'], verified)).toMatchObject([
        unreachable(at('z'), /only a target has a base\.$/, "Name the target's folder, or leave out the base."),
        unreachable(at(A_FILE), /boundary\.yml changed after it was verified\.$/, 'Run it again.'),
        { verdict: 'pass', change: { status: 'unchanged' } },
      ]);
    });

    test('outside git, while what is inside is', async () => {
      const outside = displayPath(join(scratch(), 'a'));
      lay(filesOf(B));
      const report = { targets: [passed(at('y/b')), passed(outside)] };
      const { targets } = await compareWithBase(report, [at(B_FILE), outside], { base: bases.two });
      expect(targets).toMatchObject([
        { verdict: 'pass', change: { status: 'unchanged' } },
        unreachable(
          `${outside}/boundary.yml`,
          /not in a git work tree\.$/,
          'Run it in a clone, or leave out the base.',
        ),
      ]);
    });
  });
});
