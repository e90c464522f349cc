import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from './action.js';
import { filesIn } from './artifact-server.js';
import { scratch } from './scratch.js';

/** Copies these paths of the checkout into a new git repository with one commit. */
export function repositoryWith(paths) {
  const repository = scratch();
  for (const path of paths) cpSync(join(CHECKOUT, path), join(repository, path), { recursive: true });
  const env = { PATH: process.env.PATH, HOME: scratch() };
  const git = (...args) => execFileSync('git', args, { cwd: repository, env, stdio: 'pipe' });
  git('init', '--initial-branch', 'main');
  git('add', '--all');
  git('-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '--message', 'Start');
  return repository;
}

/** Runs act on this machine, without Docker, and with no network but its own loopback. */
export async function runAct(repository, ...args) {
  const namespaces = process.getuid() === 0 ? ['--net'] : ['--map-root-user', '--net'];
  const inside = [process.execPath, join(CHECKOUT, 'test/support/act-offline.js'), ...args];
  const output = execFileSync('unshare', [...namespaces, ...inside], {
    cwd: repository,
    env: { PATH: process.env.PATH, HOME: scratch(), ACT_DISABLE_VERSION_CHECK: '1' },
    maxBuffer: 2 ** 28,
    timeout: 100_000,
  });
  const { status, log, artifacts } = JSON.parse(output);
  const events = log.split('\n').flatMap((line) => (line.startsWith('{') ? [JSON.parse(line)] : []));
  const commands = (name) => events.filter((event) => event.command === name);
  const opened = artifacts.map(async ({ name, zip }) => ({ name, files: await filesIn(Buffer.from(zip, 'base64')) }));
  return {
    status,
    log,
    outputs: Object.fromEntries(commands('set-output').map(({ name, arg }) => [name, arg])),
    summary: commands('summary')
      .map(({ content }) => content)
      .join(''),
    artifacts: await Promise.all(opened),
  };
}
