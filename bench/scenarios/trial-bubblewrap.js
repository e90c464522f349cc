import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const trialBubblewrap = {
  name: 'trial of nine cases on bubblewrap, sealed and verified',
  maxRatio: 40,
  rounds: 11,
  // The template, with the nine cases alone: those of sandbox-trial wait for limits to run out.
  prepare(folder) {
    execFileSync(process.execPath, ['dist/cli.js', 'init', folder, '--template', 'bubblewrap']);
    const boundary = join(folder, 'boundary.yml');
    writeFileSync(
      boundary,
      readFileSync(boundary, 'utf8')
        .replace(/^profile: .*/m, 'profile: authority-boundary')
        .replace(/^ {2}limits: .*/m, ''),
    );
    return { args: ['dist/cli.js', 'trial', folder] };
  },
};
