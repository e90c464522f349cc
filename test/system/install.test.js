import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { repositoryWith } from '../support/act.js';
import { CHECKOUT } from '../support/action.js';
import { scratch } from '../support/scratch.js';

const CONSUMER = `
import { BoundaryError, init, trial, verify, type Report } from 'boundary-passport';

await init('by-library', { template: 'synthetic' });
await trial('by-library');
const report: Report = await verify('by-library', { seed: 1 });
const verdict: 'pass' | 'fail' | 'indeterminate' = report.verdict;
// @ts-expect-error Were the types lost on the way, this would compile.
const wrong: number = report.targets[0]?.cases[0]?.result_state;
const code = await verify('absent').catch((error: unknown) => error instanceof BoundaryError && error.code);
console.log(JSON.stringify({ verdict, code }));
`;

// The variables of the npm that runs these tests would point another npm at the checkout.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/.test(name)));

function run(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

function tarball() {
  const folder = scratch();
  const name = run(CHECKOUT, 'npm', 'pack', '--silent', '--pack-destination', folder).trim();
  return join(folder, name);
}

function gitUrl() {
  const paths = ['package.json', 'package-lock.json', '.npmrc', '.gitignore', 'dist', 'profile', 'schemas'];
  return `git+${pathToFileURL(repositoryWith(paths))}`;
}

describe.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])('installed from %s', (_, source) => {
  let project;
  beforeAll(() => {
    project = scratch();
    writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
    run(project, 'npm', 'install', '--offline', '--no-audit', '--no-fund', source());
  });

  test('the command goes from init to a pass', () => {
    const cli = (...args) => run(project, join(project, 'node_modules/.bin/boundary-passport'), ...args);
    const { version } = JSON.parse(readFileSync(join(CHECKOUT, 'package.json'), 'utf8'));
    expect(cli('--version')).toContain(version);
    cli('init', 'by-command', '--template', 'synthetic');
    cli('trial', 'by-command');
    expect(JSON.parse(cli('verify', 'by-command', '--format', 'json')).verdict).toBe('pass');
  });

  test('the library compiles under strict TypeScript, without @types/node, and runs', () => {
    writeFileSync(join(project, 'consumer.ts'), CONSUMER);
    const tsc = join(CHECKOUT, 'node_modules/typescript/bin/tsc');
    run(project, process.execPath, tsc, '--strict', '--module', 'nodenext', '--target', 'es2022', 'consumer.ts');
    expect(JSON.parse(run(project, process.execPath, 'consumer.js'))).toEqual({ verdict: 'pass', code: 'usage' });
  });
});
