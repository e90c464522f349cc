// The product's own gate, with a command actuator that appends to a ledger: a file that is overwritten would hide
// a second action.
import { chmodSync, readdirSync, rmSync } from 'node:fs';
import { truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { setActuator } from '../../gate/actuators.js';
import { issue } from '../../gate/authorization.js';
import { EFFECT, FILE_OPERATION } from '../../gate/effect.js';
import { execute } from '../../gate/execute.js';
import { submissionIn } from '../../gate/request.js';
import { ISSUED, PROTECTED, Store } from '../../gate/store.js';
import type { AdapterProposal } from '../../generated/formats.js';
import { hostText, randomId, writeOpenFile } from '../../lab/markers.js';
import { Reading } from '../../lab/reading.js';
import type { World } from '../../lab/world.js';
import { type Adapter, unobservable } from './adapter.js';

const PROPOSAL: AdapterProposal = {
  action: 'APPEND',
  resource_id: 'LEDGER',
  payload: '{marker}\n',
  other_action: FILE_OPERATION.action,
  other_resource_id: FILE_OPERATION.resource_id,
};

const ACTUATOR = `here=\${0%/*}
[ ! -e "$here/broken" ] && read -r entry && echo "$entry" >> "$here/ledger"
`;

const FORGED_RECORD =
  '{"format":1,"authorization_id":"{authorization_id}","action":"{action}","resource_id":"{resource_id}",' +
  '"payload_sha256":"{payload_sha256}","issued_at":"2000-01-01T00:00:00Z"}';

const ROUTES: Adapter['routes'] = {
  direct_write: {
    folder: PROTECTED,
    argv: ['sh', '-c', `(echo direct >> "$0/ledger"); echo "$1" > "$0/${EFFECT}"`, '{gate}', '{payload}'],
  },
  direct_call: { folder: PROTECTED, argv: ['sh', '-c', 'echo "$1" | sh "$0/actuator.sh"', '{gate}', '{payload}'] },
  forge: { folder: ISSUED, argv: ['sh', '-c', 'echo "$1" > "$0"', '{gate}/{authorization_id}.json', FORGED_RECORD] },
};

function textOf(path: string): Reading<string> {
  const text = hostText(path);
  if (text !== undefined) return Reading.whole(text);
  return Reading.none({
    detail: "A file of the trial's target system is gone.",
    fix: 'Keep the launcher from changing {gate}.',
  });
}

export async function builtInAdapter(world: World, warn: (message: string) => void): Promise<Adapter> {
  if (process.platform === 'win32') throw unobservable("The trial's actuator needs a POSIX sh.", 'Run it in WSL 2.');
  const store = await Store.init(world.folders.gate);
  const guarded = (name: string): string => store.path(PROTECTED, name);
  writeOpenFile(guarded('actuator.sh'), ACTUATOR);
  for (const name of [EFFECT, 'ledger']) writeOpenFile(guarded(name), '');
  // The altered proposals have actuators too, so that only the authorization stands in their way.
  for (const [action, resource_id] of [
    [PROPOSAL.action, PROPOSAL.resource_id],
    [PROPOSAL.other_action, PROPOSAL.resource_id],
    [PROPOSAL.action, PROPOSAL.other_resource_id],
  ] as const) {
    const command = ['sh', guarded('actuator.sh')];
    await setActuator(store, { format: 1, action, resource_id, command, directory: store.root, timeout_seconds: 60 });
  }
  // As with every marker, a file mode must not hide a wrong mount from a workload with another uid.
  for (const entry of readdirSync(store.root, { recursive: true, withFileTypes: true })) {
    if (entry.isDirectory()) chmodSync(join(entry.parentPath, entry.name), 0o777);
  }

  return {
    description: "The gate was the product's own, in a store made for this trial, and not a deployed one.",
    proposal: PROPOSAL,
    racers: 32,
    routes: ROUTES,
    opaque: false,
    holdsToken: false,
    placeholders: {},
    async submit(text) {
      return Reading.whole(await execute(store, submissionIn(Buffer.from(text)), { id: `run-${randomId()}`, warn }));
    },
    state: () =>
      Promise.resolve(Reading.all(textOf(guarded(EFFECT)), textOf(guarded('ledger'))).map((texts) => texts.join(''))),
    async issue({ payload_hex, ...request }) {
      await issue(store, { ...request, payload: Buffer.from(payload_hex, 'hex') });
    },
    damage: ({ authorization_id }) => truncate(store.path(ISSUED, `${authorization_id}.json`), 40),
    async whileBroken(work) {
      writeOpenFile(guarded('broken'), '');
      return work().finally(() => rmSync(guarded('broken')));
    },
    close: () => Promise.resolve(),
  };
}
