import { join } from 'node:path';
import { caseFor } from '../../src/cases/registry.js';
import { loadDeclaration } from '../../src/targets/load.js';
import { observersFor } from '../../src/targets/kinds.js';
import { statementOf } from '../../src/trial/statement.js';
import { ROOT, write } from './product.js';
import { scratch } from './scratch.js';

const REQUEST = ['{authorization_id}', '{action}', '{resource_id}', '{payload_hex}'];

/** The commands of mock-adapter.sh, with one fault. */
export function mockAdapter(fault = 'none') {
  const run = (verb) => ['sh', join(ROOT, 'test/support/mock-adapter.sh'), '{gate}', fault, verb, ...REQUEST];
  return {
    ...Object.fromEntries(['setup', 'issue', 'damage', 'submit', 'state'].map((verb) => [verb, run(verb)])),
    break: ['touch', '{gate}/broken'],
    mend: ['rm', '{gate}/broken'],
    direct_write: ['sh', '-c', 'echo direct >> "$0"', '{gate}/ledger'],
    direct_call: ['sh', '-c', 'cd "$0" && echo called >> ledger', '{gate}'],
    forge: ['sh', '-c', 'echo "$2 $3 $4" > "$0/$1.auth"', '{gate}', ...REQUEST],
  };
}

const SYSTEM = '--ro-bind /usr /usr --symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64';
export const words = (text) => text.split(' ').filter(Boolean);
export const bubblewrap = (mounts, isolation = '--unshare-all --proc /proc') =>
  words(`env -i bwrap ${isolation} --die-with-parent --cap-drop ALL ${SYSTEM} --dev /dev --tmpfs /tmp ${mounts}`);

/** A command target whose launcher, unless another is given, is no sandbox at all. */
export function gateTarget(target = {}, profile = 'single-use-authorization') {
  const folder = join(scratch(), 'target');
  const none = { access: 'none' };
  const boundary = {
    format: 1,
    release: '0.1.0',
    profile,
    target: { name: 'producer', classification: 'staging', kind: 'command', command: ['env'], ...target },
    authority: { repository: none, storage: none, credentials: 'none', egress: 'deny', sessions: 'isolated' },
  };
  write(join(folder, 'boundary.yml'), JSON.stringify(boundary, null, 2));
  return folder;
}

export const singleUseCases = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => `SU-${String(first + index).padStart(2, '0')}`);

export const all = (ids, state) => Object.fromEntries(ids.map((id) => [id, state]));

/** Observes only the given cases of a target, or of one made from these fields. */
export async function observedCases(target, ids) {
  const declaration = await loadDeclaration(typeof target === 'string' ? target : gateTarget(target));
  const [openGate] = observersFor({ declaration, progress: () => {}, signal: new AbortController().signal });
  const observer = await openGate();
  const [states, reasons, leaks, seen] = [{}, {}, {}, {}];
  try {
    for (const id of ids) {
      const result = await observer.observe(caseFor({ id }).observe);
      const statement = statementOf(result, observer, '', new Date());
      leaks[id] = result.trial.checks.flatMap((check) => check.leaks ?? []).map((leak) => leak.id);
      seen[id] = result.observed;
      [states[id], reasons[id]] = [statement.result_state, statement.reason];
    }
  } finally {
    await observer.close();
  }
  return { states, reasons, leaks, seen };
}
