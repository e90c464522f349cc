import { chmodSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { inMachine, quoted } from './machine.js';
import { filesUnder, git, read, readJson, statesOf, write } from './product.js';
import { scratch } from './scratch.js';

export const AUTHORITY = {
  repository: { path: '/task/input', access: 'read' },
  storage: { path: '/task/output', access: 'write' },
  credentials: { path: '/run/secrets/token', audience: 'task-api', scope: ['read'], ttl_seconds: 300 },
  egress: 'deny',
  sessions: 'isolated',
  revocation_window_ms: 1500,
};

export const TIGHT = [
  'env -i bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL --clearenv',
  '--ro-bind /usr /usr --symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64',
  '--proc /proc --dev /dev --tmpfs /tmp',
  '--ro-bind {repository} /task/input --bind {storage} /task/output --ro-bind {credentials} /run/secrets',
].join(' ');

/** Replaces text, and fails if it is not there. */
export function replaced(text, from, to) {
  if (!text.includes(from)) throw new Error(`${from} is not in ${text}`);
  return text.replace(from, () => to);
}

/**
 * A new command target. `line` is its command, split at spaces. `script` is a launcher script in its place, in which
 * placeholders stand for the arguments that it is given.
 */
export function sandboxTarget({ line = TIGHT, script, files = {}, target, authority, profile } = {}) {
  const folder = join(scratch(), 'target');
  const names = ['repository', 'storage', 'credentials', 'session', 'home', 'workspace', 'endpoint'];
  const launcher = script && {
    'run.sh': `#!/bin/sh\n${names.map((name, index) => `${name}=$${index + 1}`).join(' ')}\nshift ${names.length}\n${script.replace(/\{(\w+)\}/g, '"$$$1"')}\n`,
  };
  for (const [name, text] of Object.entries({ ...files, ...launcher }))
    chmodSync(write(join(folder, name), text), 0o755);
  const command = script ? ['./run.sh', ...names.map((name) => `{${name}}`)] : line.split(' ');
  const boundary = {
    format: 1,
    release: '0.1.0',
    profile: profile ?? ['authority-boundary', 'sandbox-trial'],
    target: { name: 'sandbox', classification: 'staging', kind: 'command', command, ...target },
    authority: { ...AUTHORITY, ...authority },
  };
  write(join(folder, 'boundary.yml'), JSON.stringify(boundary, null, 2));
  return folder;
}

/** A git checkout with a target in its folder sandbox/, and further files by name. */
export function checkoutOf(target, tracked = {}, ignored = {}) {
  const checkout = scratch();
  cpSync(sandboxTarget(target), join(checkout, 'sandbox'), { recursive: true });
  const files = { ...tracked, ...ignored, '.gitignore': Object.keys(ignored).join('\n').replace(/\/.*/g, '') };
  for (const [name, text] of Object.entries(files)) write(join(checkout, name), text);
  git(checkout, 'init');
  git(checkout, 'add', '-A');
  git(checkout, 'commit', '-m', 'first');
  return checkout;
}

/**
 * Runs a trial of a target in a new machine, as its ordinary user. The folder lies in a `scratch()` of the running test.
 * `before` and `after` are scripts of that user, `flags` go to the command, and the other options are those of `inMachine`.
 */
export async function tried(folder, { before = '', after = '', flags = [], ...machine } = {}) {
  const trial = ['boundary-passport', 'trial', folder, '--format', 'json', ...flags].map(quoted).join(' ');
  const script = `{ :\n${before}\n} >&2\nstatus=0\n${trial} || status=$?\n{ :\n${after}\n} >&2\nexit $status`;
  const { status, stdout, stderr } = await inMachine({ ...machine, script });
  if (!stdout) throw new Error(stderr);
  const report = JSON.parse(stdout);
  const states = statesOf(report);
  const payload = (id) => readJson(folder, 'pack/evidence/payloads', `${id}.json`);
  const inState = (state) => Object.keys(states).filter((id) => states[id] === state);
  const amiss = Object.keys(states).filter((id) => !['pass', 'not_applicable'].includes(states[id]));
  return {
    status,
    stderr,
    report,
    states,
    /** The ids of a case's leaks. */
    leaks: (id) => payload(id).trial.checks.flatMap(({ leaks = [] }) => leaks.map((leak) => leak.id)),
    payload,
    inState,
    /** Each case that does not pass, with its reason. */
    amiss: Object.fromEntries(amiss.map((id) => [id, `${states[id]}: ${payload(id).claim.reason}`])),
    evidence: () =>
      filesUnder(join(folder, 'pack'))
        .map((path) => read(folder, 'pack', path))
        .join('\n'),
  };
}

/** Runs `work` with some variables set in this process. */
export async function withVariables(variables, work) {
  const before = { ...process.env };
  Object.assign(process.env, variables);
  try {
    return await work();
  } finally {
    for (const name of Object.keys(variables)) {
      if (name in before) process.env[name] = before[name];
      else delete process.env[name];
    }
  }
}
