import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesUnder, read, ROOT } from './support/product.js';

const textsUnder = (folder, ending) =>
  filesUnder(join(ROOT, folder))
    .filter((path) => path.endsWith(ending))
    .map((path) => read(ROOT, folder, path));

test('docs/rules.md has every rule with its severity, and no other', () => {
  const defined = textsUnder('src', '.ts').flatMap((text) => [
    ...text.matchAll(/defineRule\(\s*'([^']+)',\s*'(\w+)'/g),
  ]);
  const documented = [...read(ROOT, 'docs/rules.md').matchAll(/^\| `([^`]+)` \| (\w+) \| .+ \| .+ \|$/gm)];
  const listed = (matches) => matches.map(([, id, severity]) => `${id} ${severity}`).sort();
  expect(listed(documented)).toEqual(listed(defined));
});

test.each([
  'README.md',
  'CONTRIBUTING.md',
  'SECURITY.md',
  ...filesUnder(join(ROOT, 'docs'))
    .filter((path) => path.endsWith('.md'))
    .map((path) => `docs/${path}`),
])('every local link in %s leads to a file', (page) => {
  const links = [...read(ROOT, page).matchAll(/\]\(([^):#]+)(?:#[^)]*)?\)/g)].map(([, link]) => link);
  expect(links.filter((link) => !existsSync(join(ROOT, dirname(page), link)))).toEqual([]);
});
