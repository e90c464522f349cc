import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'boundary-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

// The template, with the nine cases alone: those of sandbox-trial wait for limits to run out.
execFileSync(process.execPath, [
  join(import.meta.dirname, '../../dist/cli.js'),
  'init',
  folder,
  '--template',
  'bubblewrap',
]);
const boundary = join(folder, 'boundary.yml');
writeFileSync(boundary, readFileSync(boundary, 'utf8').replace(/^profile: .*/m, 'profile: authority-boundary'));

export const trialBubblewrap = {
  name: 'trial of nine cases on bubblewrap, sealed and verified',
  args: ['dist/cli.js', 'trial', folder],
  maxRatio: 40,
  maxMiB: 160,
  rounds: 11,
};
