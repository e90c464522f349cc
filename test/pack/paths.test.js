import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as layout from '../../src/format/v1/layout.js';
import { locate } from '../../src/pack/locate.js';
import { isBelow, isWithin, pathFrom, treePath } from '../../src/pack/tree-paths.js';
import { ignoredByGit, workTreeOf } from '../../src/pack/work-tree.js';
import { folderWith, FROZEN, inMemory } from '../support/pack.js';
import { filesUnder, git } from '../support/product.js';

describe('the layout', () => {
  test('a pack of format 1 needs what the frozen one holds, but for its profiles and payloads', () => {
    const needed = filesUnder(join(FROZEN, 'pack')).filter((path) => !/^(profile|evidence\/payloads)\//.test(path));
    expect(layout.REQUIRED_FILES.toSorted()).toEqual(needed);
  });

  test("a target's folder", () => {
    const { BOUNDARY, PACK, ARTIFACTS, PASSPORT, BUNDLE, READY, besidePack } = layout;
    expect([BOUNDARY, PACK, ARTIFACTS, PASSPORT, besidePack(BUNDLE), READY]).toEqual([
      'boundary.yml',
      'pack',
      'artifacts',
      'artifacts/evidence-passport.json',
      '../artifacts/bundle.zip',
      '.boundary-passport/ready',
    ]);
  });

  test('a pack is known by any four of its data files', () => {
    const three = ['README.md', 'manifest.json', 'SHA256SUMS', 'policy.json'];
    const known = (paths) => layout.looksLikePack((path) => paths.includes(path));
    expect([known(three), known([...three, 'coverage-matrix.md'])]).toEqual([false, true]);
  });

  test.each([
    ['evidence/payloads/RS-01/a', true],
    ['evidence/payloads/RS-01.json', false],
    ['evidence/other-folder/RS-01/a', false],
  ])('%s is an attachment: %s', (path, expected) => {
    expect(layout.isAttachment(path)).toBe(expected);
  });

  test('the paths that could leave a folder', () => {
    const leaving = ['/a', '..', '../a', 'a/../b', 'a/..', './a', 'a//b', 'a/', '', 'C:a', 'a+1.x-y:z', 'a\\b', 'a\0'];
    const staying = ['a', 'a/b', '.a', '..a', 'a..', 'a./b', 'a/...', 'a/b:c', '1:a', 'é ü'];
    expect([...leaving, ...staying].filter(layout.leavesFolder)).toEqual(leaving);
  });
});

describe('paths in a tree', () => {
  test('have forward slashes and composed names, and the root is a dot', () => {
    const paths = [join('root', 'a', 'e\u0301'), 'root', 'other'];
    expect(paths.map((path) => pathFrom('root', path))).toEqual(['a/é', '.', '../other']);
  });

  test("start at the target's folder, or with a slash at the root", () => {
    const names = ['e\u0301', '../a', '/a/', 'b/'];
    expect(names.map((name) => treePath('x/y', name))).toEqual(['x/y/é', 'x/a', 'a/', 'x/y/b/']);
  });

  test('are within themselves, their folders and the root', () => {
    expect(['.', 'a', 'a/bc', 'a/b', 'bc', 'a/bc/d'].filter((at) => isWithin(at, 'a/bc'))).toEqual(['.', 'a', 'a/bc']);
  });

  test('on disk are below a root unless the way to them goes up', () => {
    const below = ['a/root', 'a/root/b', 'a/root/..b'];
    const paths = [...below, 'a', 'a/rooted', 'b'];
    expect(paths.filter((path) => isBelow(resolve('a/root'), resolve(path)))).toEqual(below);
  });
});

test('a problem gets its real file, and the line of the value that it is about', () => {
  const files = new Map([
    ['a.json', inMemory('{\n"x": 1,\n"y": [\n2]}')],
    ['b.json', inMemory('\n\n\n\n{"x": 1}')],
  ]);
  const places = [['a.json', ['y', 0]], ['b.json', ['x']], ['a.json', 9], ['../gone.json', ['x']], ['a.json']];
  const problems = places.map(([file, at]) => ({ rule: {}, file, at }));
  expect(locate(problems, 'box/pack', (path) => files.get(path)).map(({ file, line }) => `${file}:${line}`)).toEqual([
    'box/pack/a.json:4',
    'box/pack/b.json:5',
    'box/pack/a.json:9',
    'box/gone.json:1',
    'box/pack/a.json:1',
  ]);
});

describe('a work tree', () => {
  test('is the nearest folder with a .git, which may be a file', () => {
    const top = folderWith({ 'outer/.git/HEAD': '', 'outer/inner/.git': '' });
    const found = ['outer/a/b', 'outer/inner', '.'].map((path) => workTreeOf(join(top, path)));
    expect(found).toEqual([join(top, 'outer'), join(top, 'outer/inner'), undefined]);
  });

  test('ignores by its patterns, and beyond a link or in another repository as it ignores that', async () => {
    const root = folderWith({ '.gitignore': '*.log\n/out\n/vendor\n', 'real/deep/a': '', 'tracked.log': '' });
    folderWith({ 'vendor/.git/HEAD': '', 'module/.git/HEAD': '', 'module/deep/.git/HEAD': '' }, root);
    git(root, 'init', '-q');
    git(root, 'add', '-f', 'tracked.log');
    for (const name of ['out', 'link']) symlinkSync('real', join(root, name), 'dir');
    const ignored = ['a.log', 'gone/é b.log', 'real/deep/a.log', 'out/deep/a', 'vendor/a'];
    const kept = ['tracked.log', 'real/deep/a', 'link/deep/a.log', 'module/a.log', 'module/deep/a.log'];
    const inRoot = (paths) => paths.map((path) => join(root, path));
    expect([...(await ignoredByGit(root, inRoot([...kept, ...ignored])))]).toEqual(inRoot(ignored));
  });

  test('ignores nothing where git fails, even after it has named a file', async () => {
    const root = folderWith({ '.gitignore': '*.log\n' });
    git(root, 'init', '-q');
    expect([...(await ignoredByGit(root, [join(root, 'a.log'), join(root, '../outside')]))]).toEqual([]);
  });
});
