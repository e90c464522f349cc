// Compiles the source and the tests to CommonJS, cached by content. A run sees no later edit.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from '@swc/core';
import { globSync } from 'tinyglobby';
import { digest, isStored, load, ROOT, save } from './store.js';

const MUTATED = new Set(
  globSync(
    [
      'src/{verify,ceiling/verify,ceiling/section,pack,format,files,gate}/**/*.ts',
      // From readings to states.
      'src/lab/{reading,checks,said,seen,script}.ts',
      'src/lab/reach/attachments.ts',
      'src/lab/network/{traffic,proxy-findings,firewall}.ts',
      'src/trial/{statement,observe}.ts',
      'src/cases/**/*.ts',
      'src/targets/{adapter/bench,mcp/refusals}.ts',
    ],
    {
      cwd: ROOT,
      // These only list the cases.
      ignore: ['src/cases/**/{case,registry,revisions}.ts', 'src/cases/tool-hygiene/cases.ts'],
    },
  ),
);
// These spend their time in other processes, where no mutant is active, or in fuzzing.
const UNUSED_TESTS = /^test\/(action\/|mcp\/|input\/parsers|docs\.)/;
// Raise it when the compiled form changes.
const FORMAT = 1;

async function compile(path, content) {
  const { code, mutants } = MUTATED.has(path)
    ? await (await import('./instrument.js')).instrument(path, content)
    : { code: content };
  const jsc = { target: 'es2023', parser: { syntax: 'typescript' } };
  return { code: transformSync(code, { swcrc: false, jsc, module: { type: 'commonjs' } }).code, mutants };
}

export async function compileProject() {
  const ignore = ['**/node_modules', 'test/{mutation,system,frozen}/**'];
  const project = { compiled: {}, sources: [], suites: [] };
  for (const path of globSync(['src/**/*.ts', '{test,bench,scripts}/**/*.js'], { cwd: ROOT, ignore }).sort()) {
    const content = readFileSync(join(ROOT, path), 'utf8');
    const hash = digest(FORMAT, path, content, MUTATED.has(path));
    const name = `compiled/${hash}.json`;
    if (!isStored(name)) save(name, await compile(path, content));
    project.compiled[path] = name;
    if (MUTATED.has(path)) project.sources.push({ path, mutants: load(name).mutants });
    if (path.endsWith('.test.js') && !UNUSED_TESTS.test(path)) project.suites.push({ path, hash });
  }
  return project;
}
