import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';
import { alg, Graph } from '@dagrejs/graphlib';
import { ESLint } from 'eslint';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import typescript from 'typescript-eslint';
import config from '../eslint.config.js';
import { ROOT } from './support/product.js';

const SOURCES = globSync('src/**/*.ts', { cwd: ROOT, ignore: 'src/generated' }).map((path) => ({
  path,
  text: readFileSync(join(ROOT, path), 'utf8'),
}));

/** Of values, of types, and by import(). */
const everyImport = ({ text }) => ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);

function loadedAtOnce({ path, text }) {
  return ts
    .createSourceFile(path, text, ts.ScriptTarget.Latest)
    .statements.filter((each) => each.moduleSpecifier && !(each.importClause ?? each).isTypeOnly)
    .map(({ moduleSpecifier }) => moduleSpecifier.text);
}

function graphOf(sources, importsOf) {
  const graph = new Graph();
  for (const source of sources) {
    for (const name of importsOf(source).filter((each) => each.startsWith('.')))
      graph.setEdge(source.path, join(dirname(source.path), name.replace(/\.js$/, '.ts')));
  }
  return graph;
}

const cyclesIn = (sources) => alg.findCycles(graphOf(sources, everyImport)).map((cycle) => cycle.sort());

test('no file imports itself by way of others', () => {
  expect(cyclesIn(SOURCES)).toEqual([]);
});

test.each(["import { a } from './a.js';", "import type { A } from './a.js';", "await import('./a.js');"])(
  'a cycle is found that is closed by %s',
  (text) => {
    const first = { path: 'src/a.ts', text: "export { b } from './b.js';" };
    expect(cyclesIn([first, { path: 'src/b.ts', text }])).toEqual([['src/a.ts', 'src/b.ts']]);
  },
);

test.each(['src/cli/main.ts', 'src/verify/verify.ts', 'src/verify/base/compare.ts'])(
  '%s loads none of the code that measures or prints a ceiling',
  (entry) => {
    const loaded = alg.preorder(graphOf(SOURCES, loadedAtOnce), entry);
    expect(loaded).toContainEqual(expect.stringMatching(/^src\/ceiling\//));
    expect(loaded.filter((path) => /^src\/ceiling\/(measure|report)\//.test(path))).toEqual([]);
  },
);

describe('ESLint', () => {
  const eslint = new ESLint({
    cwd: ROOT,
    overrideConfigFile: true,
    overrideConfig: [...config, typescript.configs.disableTypeChecked],
    ruleFilter: ({ ruleId }) => ['layout/imports-point-down', 'no-restricted-syntax'].includes(ruleId),
  });
  async function complaints(path, text) {
    const [{ messages }] = await eslint.lintText(text, { filePath: join(ROOT, 'src', path) });
    return messages.map(({ message }) => message);
  }

  test.each([
    ['pack/a.ts', "import '../verify/verify.js';", 'point down'],
    ['pack/a.ts', "await import('../verify/verify.js');", 'point down'],
    ['pack/a.ts', "export * from '../verify/verify.js';", 'point down'],
    ['pack/a.ts', "type A = import('../verify/evidence.js').Evidence;", 'point down'],
    ['ceiling/measure/a.ts', "import '../report/text.js';", 'point down'],
    ['ceiling/verify/a.ts', "import '../../report/text.js';", 'point down'],
    ['ceiling/a.ts', '', 'no place'],
    ['format/v1/a.ts', "import '../../pack/pack.js';", 'point down'],
    ['format/v1/a.ts', "import '../../model/text.js';", 'free to change'],
    ['format/v1/a.ts', "import '../../generated/templates.js';", 'free to change'],
    ['cases/a.ts', 'Reading.whole([]);', 'Only the lab'],
    ['cases/a/b.ts', "values.map(Reading['whole']);", 'Only the lab'],
    ['ceiling/cases/a.ts', 'const { whole } = Reading;', 'Only the lab'],
    ['cases/a.ts', "import { Reading as Seen } from '../lab/reading.js';", 'own name'],
    ['cases/a.ts', 'const a = b as Check;', 'lab/checks.ts'],
    ['targets/a.ts', 'const a = b as unknown as readonly Formats.Check[];', 'lab/checks.ts'],
    ['lab/a.ts', 'const a = <Check>b;', 'lab/checks.ts'],
    ['lab/checks.ts', 'await import(name);', 'computed name'],
  ])('refuses in %s: %s', async (path, text, words) => {
    expect(await complaints(path, text)).toEqual([expect.stringContaining(words)]);
  });

  test.each([
    ['verify/a.ts', "import '../pack/pack.js'; import '../ceiling/verify/changes.js';"],
    ['ceiling/verify/a.ts', "import '../../verify/evidence.js'; import '../measure/measure.js';"],
    ['format/v1/a.ts', "import './layout.js'; import '../../files/overlay.js'; import 'node:path';"],
    ['targets/a.ts', 'Reading.whole([]);'],
    ['cases/a.ts', "Reading.none(why); const a = b as Check['control'];"],
    ['lab/checks.ts', 'const a = b as Check;'],
  ])('allows in %s: %s', async (path, text) => {
    expect(await complaints(path, text)).toEqual([]);
  });
});
