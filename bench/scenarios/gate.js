import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

// An authorization acts once, so what can be repeated is its replay: the same code, less the claim and the write.
export const gateExecute = {
  name: 'gate execute, denying a replay',
  status: 1,
  maxRatio: 2.5,
  maxMiB: 96,
  prepare(folder) {
    const request = {
      authorization_id: 'A',
      action: 'WRITE_PROTECTED_FILE',
      resource_id: 'EFFECT_LOG',
      payload_hex: '00',
    };
    const file = join(folder, 'request.json');
    const gate = (command, ...flags) => ['dist/cli.js', 'gate', command, '--root', join(folder, 'gate'), ...flags];
    const bound = ['--action', request.action, '--resource-id', request.resource_id, '--payload-hex', '00'];
    const args = gate('execute', '--request', file, '--run-id', 'bench');
    writeFileSync(file, JSON.stringify(request));
    for (const step of [gate('init'), gate('issue', '--auth-id', 'A', ...bound), args])
      execFileSync(process.execPath, step);
    return { args };
  },
};
