// Runs the committed action as a runner does: a process, with variables in and files out.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { git } from './product.js';
import { scratch } from './scratch.js';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** A new workspace with a copy of the example in `folder`. */
export function workspaceWithExample(folder = 'sandbox') {
  const workspace = scratch();
  cpSync(join(CHECKOUT, 'examples/synthetic'), join(workspace, folder), { recursive: true });
  return workspace;
}

/** Changes one byte of one payload, and gives that file's path below the target. */
export function changeOneByte(target) {
  const folder = 'pack/evidence/payloads';
  const name = readdirSync(join(target, folder)).find((each) => each.endsWith('.json'));
  const bytes = readFileSync(join(target, folder, name));
  bytes[bytes.indexOf('"action": "') + '"action": "'.length] ^= 0x20;
  writeFileSync(join(target, folder, name), bytes);
  return `${folder}/${name}`;
}

/** Commits everything in a folder, which becomes a repository if it is none, and gives the commit. */
export function commitAll(repository, message = 'Change') {
  git(repository, 'init', '--quiet');
  git(repository, 'add', '--all');
  git(repository, 'commit', '--allow-empty', '--message', message);
  return git(repository, 'rev-parse', 'HEAD');
}

/** The runner's variables for an event. */
export function eventOf(name, payload = {}, env = {}) {
  const path = join(scratch(), 'event.json');
  writeFileSync(path, JSON.stringify(payload));
  return { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path, GITHUB_REF: 'refs/heads/main', ...env };
}

function parseOutputs(file) {
  const entries = [...file.matchAll(/^([\w-]+)<<(\S+)\r?\n(.*?)\r?\n\2$/gms)];
  return Object.fromEntries(entries.map(([, name, , value]) => [name, value]));
}

export async function runAction(workspace, inputs = {}, env = {}) {
  const temp = scratch();
  const files = { GITHUB_OUTPUT: join(temp, 'output'), GITHUB_STEP_SUMMARY: join(temp, 'summary') };
  for (const path of Object.values(files)) writeFileSync(path, '');
  const child = spawn(process.execPath, ['--disallow-code-generation-from-strings', join(CHECKOUT, 'dist/action.js')], {
    cwd: workspace,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: {
      PATH: process.env.PATH,
      // Windows cannot open a socket without it.
      SystemRoot: process.env.SystemRoot,
      GITHUB_WORKSPACE: workspace,
      GITHUB_SERVER_URL: 'https://github.localhost',
      GITHUB_REPOSITORY: 'example/agent',
      GITHUB_RUN_ID: '42',
      GITHUB_SHA: 'c'.repeat(40),
      GITHUB_REF: 'refs/tags/v1.0.0',
      RUNNER_TEMP: temp,
      ...files,
      ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      ...env,
    },
  });
  const [log, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return {
    status,
    log,
    stderr,
    outputs: parseOutputs(readFileSync(files.GITHUB_OUTPUT, 'utf8')),
    summary: readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8'),
    annotations: (kind) => log.split(/\r?\n/).filter((line) => line.startsWith(`::${kind}`)),
  };
}
