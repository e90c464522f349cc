// npm run mutate -- [OPTION...] [PATH...]
import { relative, resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { coverageOf } from './coverage.js';
import { mutateFile } from './mutate-file.js';
import { compileProject } from './project.js';
import { survivorLines, table } from './report.js';
import { Sandbox } from './sandbox.js';
import { digest, isKilled, resultsOf, ROOT, save } from './store.js';

function positive(text) {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('Give a number above 0.');
  return Number(text);
}

const program = new Command('npm run mutate --')
  .argument('[path...]', 'files or folders among those that project.js lists')
  .option('--tests <path>', 'use only these test files (repeatable)', (path, paths = []) => [...paths, path])
  .option('--cap <seconds>', 'the effort after which a mutant has survived', positive, 2)
  .option('--workers <count>', 'source files to try at a time', positive, 1)
  .option('--retry', 'try survivors against tests that they have outlived, too')
  .option('--all', 'try killed mutants again, too')
  .option('--remeasure', 'measure coverage again')
  .option('--control', 'run with mutants that change nothing, store nothing, and fail if one is killed')
  .option('--report', 'print the stored results, and run nothing')
  .option('--quiet', 'print the table without the survivors')
  .parse();
const options = program.opts();

function select(files, paths) {
  const under = (given) => {
    const prefix = relative(ROOT, resolve(given));
    const found = files.filter(({ path }) => path === prefix || path.startsWith(`${prefix}/`));
    return found.length > 0 ? found : program.error(`${given} holds no file that mutation testing uses.`);
  };
  return paths?.length > 0 ? [...new Set(paths.flatMap(under))] : files;
}

async function shareOut(sandboxes, items, work) {
  const done = [];
  const queue = items.entries();
  const drain = async (sandbox) => {
    for (const [index, item] of queue) done[index] = await work(sandbox, item);
  };
  await Promise.all(sandboxes.map(drain));
  return done;
}

async function mutate({ compiled, sources, suites }, targets) {
  const sandboxes = Array.from({ length: Math.ceil(options.workers) }, () => new Sandbox(compiled));
  const covered = await shareOut(sandboxes, select(suites, options.tests), (sandbox, suite) =>
    coverageOf(sandbox, suite, { sources, targets, remeasure: options.remeasure }),
  );
  const ids = covered.flatMap(({ tests }) => tests.filter(({ failure }) => failure === undefined).map(({ id }) => id));
  const testList = `tests/${digest(ids)}.json`;
  save(testList, ids);
  const files = await shareOut(sandboxes, targets, async (sandbox, source) => {
    const start = performance.now();
    const results = await mutateFile(sandbox, source, covered, { ...options, capMs: 1000 * options.cap, testList });
    const killed = source.mutants.filter(({ key }) => isKilled(results[key])).length;
    const seconds = Math.round((performance.now() - start) / 1000);
    console.error(`${source.path}: ${killed} of ${source.mutants.length} killed, ${seconds} s`);
    if (options.control && killed > 0) process.exitCode = 1;
    return { source, results };
  });
  for (const sandbox of sandboxes) sandbox.stop();
  return files;
}

const project = await compileProject();
const targets = select(project.sources, program.args);
const files = options.report
  ? targets.map((source) => ({ source, results: resultsOf(source.path) }))
  : await mutate(project, targets);
const listed = options.quiet || options.control ? [] : files;
console.log([...listed.flatMap(({ source, results }) => survivorLines(source, results)), ...table(files)].join('\n'));
