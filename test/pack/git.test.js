// The files of a commit, read without a checkout.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Commit, sparseFiles, workTreePaths } from '../../src/pack/files/git.js';
import { errorOf, folderWith } from '../support/pack.js';
import { git, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

/** A repository with one commit. Links are made in its index, which works on any system. */
function repository(texts, links = {}) {
  const root = folderWith({ ...texts, ...links });
  git(root, 'init', '-q', '--template=');
  git(root, '-c', 'core.autocrlf=false', 'add', '-A');
  const entries = Object.keys(links).map((path) => `120000,${git(root, 'rev-parse', `:${path}`)},${path}`);
  git(
    root,
    'update-index',
    '--add',
    ...[...entries, `160000,${'1'.repeat(40)},module`].flatMap((entry) => ['--cacheinfo', entry]),
  );
  git(root, 'commit', '-qm', 'The first');
  return root;
}

const textsOf = (files) => Object.fromEntries([...files].map(([path, file]) => [path, `${file.bytes()}`]));

describe('a commit', () => {
  const LINKS = { 'box/up': '../top', folder: 'box', chain: 'folder/up', accent: 'box/e\u0301 1' };
  const ASTRAY = { loop: 'loop', absolute: '/top', outside: '../top' };
  let root;
  beforeAll(() => (root = repository({ top: 'one', 'box/e\u0301 1': 'two\r\n', boxed: '' }, { ...LINKS, ...ASTRAY })));

  test('is found by any name, and lists its files from the root', () => {
    const { id, files } = new Commit(join(root, 'box'), ':/first');
    expect([id, files.size, files.get('box/é 1').size]).toEqual([git(root, 'rev-parse', 'HEAD'), 11, 5]);
    expect(['top', 'folder', 'module'].map((path) => files.get(path).kind)).toEqual(['file', 'link', 'special']);
  });

  test('gives the files below a folder', () => {
    expect(textsOf(new Commit(root, 'HEAD').filesIn('box'))).toEqual({ 'é 1': 'two\r\n', up: '../top' });
  });

  test('follows links that stay inside it to a regular file', () => {
    const commit = new Commit(root, 'HEAD');
    const found = { top: 'one', 'box/up': 'one', chain: 'one', 'folder/é 1': 'two\r\n', accent: 'two\r\n' };
    const paths = [...Object.keys({ ...found, ...ASTRAY }), 'folder', 'module', 'gone'];
    expect(textsOf(paths.map((path) => [path, commit.fileAt(path)]).filter(([, file]) => file))).toEqual(found);
    expect([commit.fileAt('chain', 3)?.size, commit.fileAt('chain', 2)]).toEqual([3, undefined]);
  });

  test.each(['nothing', 'HEAD^{tree}', '--all'])('%s is none', async (revision) => {
    expect(await errorOf(() => new Commit(root, revision))).toEqual({
      code: 'environment',
      message: expect.stringMatching(/^git said "[^\\]{10,}\.$/),
      fix: 'Fetch that commit into this clone, or name one that is here.',
    });
  });

  test('cannot be read where git cannot run', async () => {
    expect(await errorOf(() => new Commit(join(scratch(), 'gone'), 'HEAD'))).toEqual({
      code: 'environment',
      message: expect.stringMatching(/^git could not run: .*ENOENT\.$/),
      fix: 'Install git.',
    });
  });
});

test('a replacement does not change what a commit holds', () => {
  const root = repository({ a: 'one', b: 'two' });
  git(root, 'replace', ...git(root, 'rev-parse', ':a', ':b').split('\n'));
  expect(`${new Commit(root, 'HEAD').fileAt('a').bytes()}`).toBe('one');
});

test('files that were read ahead need git no more, and one that git lacks fails when it is asked for', () => {
  const texts = { a: 'one\nblob 3\n', empty: '', b: 'é'.repeat(10) };
  const root = repository({ ...texts, lost: 'two' });
  const commit = new Commit(root, 'HEAD');
  rmSync(join(root, '.git/objects', git(root, 'rev-parse', ':lost').replace(/^../, '$&/')), { force: true });
  commit.preload(['a', 'lost', 'empty', 'b', 'module', 'gone']);
  rmSync(join(root, '.git'), { recursive: true, force: true });
  commit.preload(['module']);
  expect(textsOf(Object.keys(texts).map((path) => [path, commit.fileAt(path)]))).toEqual(texts);
  expect(() => commit.fileAt('lost').bytes()).toThrow('git said');
});

test('a sparse checkout leaves out files that the index still holds', () => {
  const root = repository({ 'a/name': 'one', 'b/name': 'two', 'a/other': '' }, { 'c/name': 'a' });
  git(root, 'update-index', '--skip-worktree', 'a/name', 'a/other', 'c/name');
  const files = sparseFiles(root, 'name');
  expect([textsOf(files), files.get('a/name').kind]).toEqual([{ 'a/name': 'one' }, 'file']);
});

test('a work tree has the files that git has or would keep', () => {
  const root = repository({ '.gitignore': '*.log\n', old: '' });
  for (const name of ['new/e\u0301', 'a.log']) write(join(root, name), '');
  expect(workTreePaths(root).sort()).toEqual(['.gitignore', 'module', 'new/é', 'old']);
});
