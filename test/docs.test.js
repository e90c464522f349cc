import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { load } from 'js-yaml';
import { definedRules, rulesIn, rulesPage } from '../scripts/rules-page.js';
import { repeats } from '../src/model/differences.js';
import { INSPECTIONS } from '../src/verify/inspections.js';
import { cli, filesUnder, read, ROOT } from './support/product.js';

const textsUnder = (folder, ending) =>
  filesUnder(join(ROOT, folder))
    .filter((path) => path.endsWith(ending))
    .map((path) => read(ROOT, folder, path));

describe('the rules', () => {
  const rules = definedRules();

  test('are all in docs/rules.md, as `npm run docs` writes it', () => {
    expect(read(ROOT, 'docs/rules.md')).toBe(rulesPage(rules));
  });

  test('include each that an inspection reports', () => {
    expect(rules).toEqual(expect.arrayContaining(INSPECTIONS.flatMap((inspection) => inspection.rules)));
  });

  test.each(['id', 'title'])('each have their own %s', (field) => {
    expect(repeats(rules, (rule) => rule[field])).toEqual([]);
  });

  test('have a title without a full stop, and help with one', () => {
    expect(rules.filter(({ title, help }) => !/^\S+ .*[^.]$/.test(title) || !help.endsWith('.'))).toEqual([]);
  });

  test('cannot be listed from a computed text', () => {
    expect(() => rulesIn('a.ts', "defineRule('a/b', 'error', title, 'Mend it.');")).toThrow('a.ts gives defineRule');
  });
});

const pagesUnder = (folder) =>
  filesUnder(join(ROOT, folder))
    .filter((path) => path.endsWith('.md') && !path.includes('/pack/'))
    .map((path) => `${folder}/${path}`);
const PAGES = [
  ...['README.md', 'ARCHITECTURE.md', 'CONTRIBUTING.md', 'SECURITY.md', 'bench/ceiling-accuracy.md'],
  ...pagesUnder('docs'),
  ...pagesUnder('examples'),
];

function anchorsOf(path) {
  const headings = [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\w -]/g, '').replaceAll(' ', '-'));
}

test.each(PAGES)('every local link in %s leads to a file, and to its heading', (page) => {
  const broken = [...read(ROOT, page).matchAll(/\]\(([^):#]*)(?:#([^)]*))?\)/g)].filter(([, file, anchor]) => {
    const path = join(ROOT, file ? join(dirname(page), file) : page);
    return !existsSync(path) || (anchor !== undefined && !anchorsOf(path).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test.each([
  ...['scan', 'init', 'trial', 'record', 'seal', 'verify', 'replay', 'receipt verify', 'ceiling'],
  ...['init', 'issue', 'execute', 'inspect', 'revoke', 'mcp'].map((name) => `gate ${name}`),
])('the manual has every flag of %s', async (command) => {
  const flags = (await cli(...command.split(' '), '--help')).stdout.match(/(?<=^ {2})--[a-z-]+/gm);
  const documented = textsUnder('docs', '.md').flatMap((text) => text.match(/--[a-z-]+/g));
  expect(documented).toEqual(expect.arrayContaining(flags));
});

test.each(['Inputs', 'Outputs'])("docs/action.md has the action's %s, and no others", (heading) => {
  const [, section] = read(ROOT, 'docs/action.md')
    .split(/^## /m)
    .find((part) => part.startsWith(heading))
    .split('\n\n');
  const names = section.match(/^\| `.*?` \|/gm).flatMap((cell) => cell.match(/[a-z-]+/g));
  expect(names).toEqual(Object.keys(load(read(ROOT, 'action.yml'))[heading.toLowerCase()]));
});
