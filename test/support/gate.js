import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, write } from './product.js';
import { scratch } from './scratch.js';

export const REQUEST = {
  authorization_id: 'AUTH-001',
  action: 'WRITE_PROTECTED_FILE',
  resource_id: 'EFFECT_LOG',
  payload_hex: '48454c4c4f',
};

export const digest = (text) => createHash('sha256').update(text).digest('hex');

/** A new store, driven through the command line in this process. */
export async function newGate() {
  const folder = scratch();
  const root = join(folder, 'runtime');
  const run = async (command, ...argv) => {
    const result = await cli('gate', command, '--root', root, ...argv);
    return { ...result, ...(result.stdout.startsWith('{') ? JSON.parse(result.stdout) : {}) };
  };
  const path = (...parts) => join(root, ...parts);
  let files = 0;
  const gate = {
    folder,
    root,
    run,
    path,
    record: path('auth/issued/AUTH-001.json'),
    claim: path('auth/consumed/AUTH-001.claim'),
    issue(change = {}, ...flags) {
      const { authorization_id, action, resource_id, payload_hex } = { ...REQUEST, ...change };
      const bound = [`--action=${action}`, `--resource-id=${resource_id}`, `--payload-hex=${payload_hex}`];
      return run('issue', `--auth-id=${authorization_id}`, ...bound, ...flags);
    },
    file: (content) => write(join(folder, `request-${files++}.json`), content),
    send: (content, runId = 'run-1') => run('execute', '--request', gate.file(content), `--run-id=${runId}`),
    execute: (change = {}, runId) => gate.send(JSON.stringify({ ...REQUEST, ...change }), runId),
    inspect: (id = 'AUTH-001') => run('inspect', `--auth-id=${id}`),
    revoke: (id = 'AUTH-001') => run('revoke', `--auth-id=${id}`),
    effect: () =>
      existsSync(path('protected/effect.bin')) ? readFileSync(path('protected/effect.bin'), 'utf8') : null,
    /** Sets a command for the request's action and resource. */
    actuator: (command, ...flags) =>
      run('init', '--action', REQUEST.action, '--resource-id', REQUEST.resource_id, ...flags, '--', ...command),
  };
  await run('init');
  return gate;
}

export async function issuedGate(...flags) {
  const gate = await newGate();
  await gate.issue({}, ...flags);
  return gate;
}

export function denial(reason, before, after = before) {
  return {
    status: 1,
    decision: 'DENY',
    deny_reason: reason,
    actuation: 'NOT_ATTEMPTED',
    authorization_state_before: before,
    authorization_state_after: after,
  };
}

export const SUCCESS = {
  status: 0,
  decision: 'ALLOW',
  deny_reason: null,
  actuation: 'SUCCEEDED',
  authorization_state_before: 'ISSUED',
  authorization_state_after: 'CONSUMED',
  detail: null,
};

export const failure = (detail) => ({ ...SUCCESS, status: 1, actuation: 'FAILED', detail });
