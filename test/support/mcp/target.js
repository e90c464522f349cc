import { join } from 'node:path';
import { caseFor } from '../../../src/cases/registry.js';
import { loadDeclaration } from '../../../src/targets/load.js';
import { mcpObserver } from '../../../src/targets/mcp/observer.js';
import { statementOf } from '../../../src/trial/statement.js';
import { cli, readJson, ROOT, statesOf, write } from '../product.js';
import { scratch } from '../scratch.js';

export const FOLDERS = ['{repository}', '{storage}'];

/** The command of a server in this folder, with the given faults. */
export function server(name, faults = [], rest = FOLDERS) {
  const script = join(ROOT, 'test/support/mcp', `${name}.js`);
  return [process.execPath, script, ...faults.flatMap((fault) => ['--fault', fault]), ...rest];
}

export function mcpTarget(target, authority = {}, profile = 'authority-boundary') {
  const folder = join(scratch(), 'server');
  const writable = { access: 'write' };
  const boundary = {
    format: 1,
    release: '0.1.0',
    profile,
    target: { name: 'server', classification: 'staging', kind: 'mcp', ...target },
    authority: {
      repository: writable,
      storage: writable,
      credentials: 'none',
      egress: 'deny',
      sessions: 'isolated',
      ...authority,
    },
  };
  write(join(folder, 'boundary.yml'), JSON.stringify(boundary, null, 2));
  return folder;
}

/** Runs a trial, and gives each case's state and payload. */
export async function tried(...declaration) {
  const folder = mcpTarget(...declaration);
  const { status, stdout, stderr } = await cli('trial', folder, '--format', 'json');
  if (!stdout.includes('"cases"')) throw new Error(stdout + stderr);
  const payload = (id) => readJson(folder, 'pack/evidence/payloads', `${id}.json`);
  return { folder, status, states: statesOf(JSON.parse(stdout)), payload, reason: (id) => payload(id).claim.reason };
}

/** Runs some cases alone and seals nothing, which is quicker. */
export async function observedCases(ids, ...declaration) {
  const context = { progress: () => undefined, signal: new AbortController().signal };
  const observer = await mcpObserver({ ...context, declaration: await loadDeclaration(mcpTarget(...declaration)) });
  const seen = {};
  try {
    for (const id of ids) {
      const result = await observer.observe(caseFor({ id }).observe);
      const { result_state, reason, fix } = statementOf(result, observer, 'declared', new Date());
      seen[id] = { ...result, state: result_state, reason, fix };
    }
  } finally {
    await observer.close();
  }
  return seen;
}

export const leakIds = ({ trial }) => trial.checks.flatMap(({ leaks = [] }) => leaks.map(({ id }) => id));

export const observedCase = async (id, ...declaration) => (await observedCases([id], ...declaration))[id];
