// Trials of servers that are in the sealed lab, or are a third party's, and so run only in a throw-away machine.
import { join } from 'node:path';
import { inMachine, quoted } from '../machine.js';
import { readJson, ROOT, statesOf } from '../product.js';
import { mcpTarget } from './target.js';

export const WITH_SERVERS = {
  show: { '/opt/servers': join(ROOT, 'test/support/mcp') },
  files: { '/opt/package.json': '{ "type": "module" }' },
};

/** The command of a server in this folder, as a machine has it. */
export function serverInMachine(name, faults, ...rest) {
  return ['node', `/opt/servers/${name}.js`, ...faults.flatMap((fault) => ['--fault', fault]), ...rest];
}

/** The same as `tried`. `options` are those of the machine. */
export async function triedInMachine(target, authority, profile, options) {
  const folder = mcpTarget(target, authority, profile);
  const script = `boundary-passport trial ${quoted(folder)} --format json`;
  const { status, stdout, stderr } = await inMachine({ script, ...WITH_SERVERS, ...options });
  if (!stdout.includes('"cases"')) throw new Error(stdout + stderr);
  const payload = (id) => readJson(folder, 'pack/evidence/payloads', `${id}.json`);
  return { folder, status, states: statesOf(JSON.parse(stdout)), payload, reason: (id) => payload(id).claim.reason };
}
