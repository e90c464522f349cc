import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { displayPath } from '../../src/model/text.js';
import { findSubjects, isSearched } from '../../src/verify/discover.js';
import { posixTest } from '../support/platform.js';
import { scratch } from '../support/scratch.js';

function treeOf(files) {
  const root = scratch();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

const DECLARED = 'format: 1\nauthority:\n';
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));

test.each([
  ['target', 'boundary.yml', empty('boundary.yml', 'notes.txt')],
  ['target', 'a misnamed declaration', { 'Boundary.YAML': DECLARED, 'notes.txt': '' }],
  ['target', 'one with a capital', { 'Boundary.yml': '#\nprofile:\n' }],
  ['target', 'one in UTF-16', { 'boundary.yaml': Buffer.from('\ufeffprofile: x\n', 'utf16le') }],
  ['target', 'a pack and its passport', empty('pack/manifest.json', 'artifacts/evidence-passport.json')],
  ['pack', 'four files of a pack', empty('manifest.json', 'SHA256SUMS', 'policy.json', 'coverage-matrix.md')],
  ['none', 'three of them', empty('manifest.json', 'SHA256SUMS', 'policy.json')],
  ['none', "another tool's boundary.yaml", { 'boundary.yaml': 'aws:\n  profile: x\n' }],
  ['none', 'declarations under other names', { 'old-boundary.yml': DECLARED, 'boundary.yml.bak': DECLARED }],
  ['none', 'a folder named like a declaration', empty('boundary.yaml/a')],
  ['none', 'a folder of just that name', empty('boundary.yml/a')],
  ['none', 'a passport alone', empty('artifacts/evidence-passport.json')],
  ['none', 'other folders named pack and artifacts', empty('pack/a', 'artifacts/a')],
])('a folder is of the form %s if it holds %s', async (form, _name, files) => {
  const path = treeOf(files);
  expect(await findSubjects(path)).toEqual([{ path, form }]);
});

test("targets are found at any depth, in order of path, but not in a target's pack or behind a link", async () => {
  const found = ['a', 'a/inner', 'a/inner/deep', 'b', 'pack'];
  const passedOver = ['a/pack/evidence', 'node_modules/x', '.git', '.boundary-passport/ready', '.github/workflows'];
  const root = treeOf(empty(...[...found, ...passedOver].map((folder) => `${folder}/boundary.yml`)));
  symlinkSync(join(root, 'b'), join(root, 'link'), 'junction');
  expect(await findSubjects(root)).toEqual(found.map((folder) => ({ path: join(root, folder), form: 'target' })));
});

test.each([
  ['.github/workflows', false],
  ['repo/.gitea/workflows', false],
  ['repo\\.forgejo\\workflows', false],
  ['site.github/workflows', true],
  ['.github/workflows-old', true],
  ['.github/sandbox', true],
])('whether %s is searched: %p', (folder, searched) => {
  expect(isSearched(folder)).toBe(searched);
});

test.each([
  ['bundle', 'a.ZIP', ''],
  ['bundle', 'download', 'PK\x03\x04rest'],
  ['viewer', 'rows.JSONL', ''],
  ['viewer', 'rows.ndjson', ''],
  ['viewer', 'rows', '\ufeff\n {"module": "a", "case_id": "RS-01"}'],
  ['none', 'long.json', `{${' '.repeat(4096)}"case_id"`],
  ['none', 'package.json', '{"name": "a"}'],
  ['checksums', 'a.zip.sha256', 'abc  a.zip'],
  ['checksums', 'rows.jsonl.sha256', 'abc  {"case_id"}'],
])('a file is of the form %s if it is %s', async (form, name, content) => {
  const path = join(treeOf({ [name]: content }), name);
  expect(await findSubjects(path)).toEqual([{ path, form }]);
});

test('boundary.yml stands for its folder', async () => {
  const path = treeOf(empty('boundary.yml'));
  expect(await findSubjects(join(path, 'boundary.yml'))).toEqual([{ path, form: 'target' }]);
});

posixTest('a device is nothing to verify', async () => {
  expect(await findSubjects('/dev/null')).toEqual([{ path: '/dev/null', form: 'none' }]);
});

test('a path that does not exist is wrong usage', async () => {
  const path = join(scratch(), 'absent');
  const [message, fix] = [
    `${displayPath(path)} does not exist.`,
    'Name a target, a folder of targets, a pack or a bundle.',
  ];
  await expect(findSubjects(path)).rejects.toThrow(expect.objectContaining({ code: 'usage', message, fix }));
});
