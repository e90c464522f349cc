import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT, commitAll } from './action.js';
import { filesIn } from './artifact-server.js';
import { write } from './product.js';
import { scratch } from './scratch.js';

export const OFFLINE_ACT = join(CHECKOUT, 'test/support/act-offline.js');

/** Copies these paths of the checkout into a new git repository with one commit. */
export function repositoryWith(paths) {
  const repository = scratch();
  for (const path of paths) cpSync(join(CHECKOUT, path), join(repository, path), { recursive: true });
  commitAll(repository, 'Start');
  return repository;
}

/** Arguments that make act run a script in place of the pinned action that a workflow names. */
function standIn(action, workflow, inputs, script) {
  const pinned = new RegExp(`uses: (${action}@[\\da-f]{40})`);
  const [, reference] = pinned.exec(readFileSync(join(CHECKOUT, '.github/workflows', workflow), 'utf8'));
  const folder = scratch();
  const declared = Object.fromEntries(inputs.map((name) => [name, { description: name }]));
  const runs = { using: 'node20', main: 'main.cjs' };
  write(join(folder, 'action.yml'), JSON.stringify({ name: action, description: action, inputs: declared, runs }));
  write(join(folder, 'main.cjs'), script);
  return ['--local-repository', `${reference}=${folder}`];
}

/**
 * Arguments with which a workflow can call example/boundary-passport's. act knows no job.workflow_repository, so the
 * stand-in for actions/checkout clones the product whatever it is asked for. act copies the caller's files itself.
 */
export function withProduct() {
  const product = repositoryWith(['action.yml', 'package.json', 'dist', 'examples/synthetic', '.github']);
  const clone = `child_process.execFileSync('git', ['clone', '-q', ${JSON.stringify(product)}, process.env.INPUT_PATH]);`;
  // One line holds both files, since the jobs of a matrix print at the same time.
  const attest = `const read = (name) => require('node:fs').readFileSync(process.env['INPUT_' + name], 'utf8');
    const given = { checksums: read('SUBJECT-CHECKSUMS'), predicate: JSON.parse(read('PREDICATE-PATH')) };
    console.log('::set-output name=attested-' + given.predicate.target + '::' + btoa(JSON.stringify(given)));`;
  return [
    ...['--local-repository', `example/boundary-passport@main=${product}`],
    ...standIn(
      'actions/checkout',
      'check.yml',
      ['path'],
      `const child_process = require('node:child_process');${clone}`,
    ),
    ...standIn('actions/attest', 'release.yml', ['subject-checksums', 'predicate-path'], attest),
  ];
}

/** Runs act on this machine, without Docker, and with no network but its own loopback. */
export function runAct(repository, ...args) {
  const namespaces = process.getuid() === 0 ? ['--net'] : ['--map-root-user', '--net'];
  const inside = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh', process.execPath, OFFLINE_ACT, ...args];
  const output = execFileSync('unshare', [...namespaces, ...inside], {
    cwd: repository,
    env: { PATH: process.env.PATH, HOME: scratch(), ACT_DISABLE_VERSION_CHECK: '1' },
    maxBuffer: 2 ** 28,
    timeout: 240_000,
  });
  return outcomeOfAct(output);
}

/** `output` is what OFFLINE_ACT printed. */
export async function outcomeOfAct(output) {
  const { status, log, artifacts, assets, comments } = JSON.parse(output);
  const events = log.split('\n').flatMap((line) => (line.startsWith('{') ? [JSON.parse(line)] : []));
  const commands = (name) => events.filter((event) => event.command === name);
  const opened = artifacts.map(async ({ name, zip }) => ({ name, files: await filesIn(Buffer.from(zip, 'base64')) }));
  return {
    status,
    log,
    comments,
    assets: Object.fromEntries(assets.map(([name, bytes]) => [name, Buffer.from(bytes, 'base64')])),
    jobs: events.flatMap(({ jobID, jobResult }) => (jobResult ? [`${jobID}: ${jobResult}`] : [])).sort(),
    outputs: Object.fromEntries(commands('set-output').map(({ name, arg }) => [name, arg])),
    summary: commands('summary')
      .map(({ content }) => content)
      .join(''),
    artifacts: await Promise.all(opened),
  };
}
