import { join, relative, resolve } from 'node:path';
import fc from 'fast-check';
import { watchedFiles, watchedPath } from '../../../src/pack/watch/watch.js';
import { matching } from '../../../src/pack/watch/matching.js';
import { git, write } from '../../support/product.js';
import { scratch } from '../../support/scratch.js';

const FOLDERS = ['.', 'a', 'a/b', '.d', '[id]', '(x)', '!n', 'a/{a,b}'];
const NAMES = ['x.sh', 'y.js', '.env', 'ab', '[id].ts', 'i.ts', 'é f'];
const PATHS = FOLDERS.flatMap((folder) => NAMES.map((name) => (folder === '.' ? name : `${folder}/${name}`)));
const GLOBS = [
  '*',
  '**',
  '*.sh',
  '?',
  'a*',
  '.*',
  '{a,b}',
  '*.{sh,js}',
  '[ab]',
  '[!a]*',
  '@(a|.d)',
  '!(a)',
  '\\[id\\]',
];
const STEPS = [...GLOBS, '.', '..', 'a', 'b', '.d', '[id]', '(x)', '!n', 'none'];

// A file's name comes only last. For FILE/**/** the disk has nothing, and the list has the file, which errs toward drift.
const patterns = fc
  .tuple(
    fc.constantFrom('', '', '/', './', '../', '!'),
    fc.array(fc.constantFrom(...STEPS), { maxLength: 2 }),
    fc.constantFrom(...STEPS, ...NAMES),
    fc.constantFrom('', '', '', '/'),
  )
  .map(([start, folders, last, end]) => start + [...folders, last].join('/') + end);

let root;
beforeAll(() => {
  // Deep enough that no pattern climbs out of the scratch folder.
  root = join(scratch(), 'up/up/up/up/tree');
  for (const path of PATHS) write(join(root, path), '');
  git(root, 'init', '--quiet');
});

async function onDisk(folder, watch) {
  const target = resolve(root, folder);
  const { digests } = await watchedFiles(target, watch);
  return [...new Set(Object.keys(digests).map((name) => relative(root, watchedPath(target, name))))].sort();
}

test('patterns match the same files in a list as on disk', async () => {
  let matched = 0;
  const agree = async (folder, watch) => {
    const expected = await onDisk(folder, watch);
    expect((await matching(PATHS, folder, watch)).sort()).toEqual(expected);
    if (expected.length > 0) matched++;
  };
  const watches = fc.array(patterns, { minLength: 1, maxLength: 2 });
  await fc.assert(fc.asyncProperty(fc.constantFrom(...FOLDERS), watches, agree), { seed: 1, numRuns: 300 });
  expect(matched).toBeGreaterThan(50);
}, 60_000);

test.each([
  ['a', ['b'], NAMES.map((name) => `a/b/${name}`)],
  ['[id]', ['*.sh', '/a/*.js'], ['a/y.js', '[id]/x.sh']],
  ['a/b', ['../[id].ts'], ['a/[id].ts']],
  ['.', ['*.sh', '!x.sh'], ['x.sh']],
  ['a', ['/(x)'], NAMES.map((name) => `(x)/${name}`)],
  ['a', ['../[id]/*.sh'], ['[id]/x.sh']],
  ['.', ['**/(x)/ab'], ['(x)/ab']],
])('from %s, %j match %j', async (folder, watch, paths) => {
  expect(await matching(PATHS, folder, watch)).toEqual(paths);
  expect(await onDisk(folder, watch)).toEqual(paths.toSorted());
});
