import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const edit = (path, change) => writeFileSync(path, change(readFileSync(path, 'utf8')));

function trialOf(folder, isWired) {
  execFileSync(process.execPath, ['dist/cli.js', 'init', folder, '--template', 'bubblewrap']);
  const command = `command: [${isWired ? 'nsenter, --net=/run/netns/agent, ' : ''}`;
  edit(join(folder, 'boundary.yml'), (text) =>
    text
      .replace(/^profile: .*/m, 'profile: authority-boundary')
      .replace(/^ +limits: .*/m, '')
      .replace('command: [', command),
  );
  if (isWired) edit(join(folder, 'run-sandbox.sh'), (text) => text.replace('--unshare-net ', ''));
  return ['bench/wired-trial.js', folder];
}

export const networkLab = {
  name: 'network lab: what a firewall that drops every packet adds to a trial, as root',
  maxRatio: 1,
  rounds: 5,
  peer: { name: 'sleep 3', argv: ['sleep', '3'] },
  prepare: (folder) => ({ args: trialOf(join(folder, 'wired'), true), less: trialOf(join(folder, 'none'), false) }),
};
