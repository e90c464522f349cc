import type { Candidate, Definition, Remark, Scanner } from '../scanner.js';
import { readSettings } from '../settings/file.js';
import { locateLeak, unreadable } from '../settings/locate.js';
import { statedBy } from './stated.js';

export const SRT_SETUP = [
  'sudo apt-get update && sudo apt-get install -y bubblewrap socat ripgrep',
  'sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0',
  'npm install --global @anthropic-ai/sandbox-runtime',
];

function read({ file, root }: Candidate): (Definition | Remark)[] {
  const written = readSettings(file);
  if (written.trouble) return unreadable(written);
  return [
    {
      place: { file, line: 1 },
      name: 'srt',
      target: { kind: 'srt' },
      setup: SRT_SETUP,
      ...statedBy(written.value, root, root),
      parts: [],
      locate: (leak) => locateLeak(leak, [written]),
    },
  ];
}

export const SRT_SCANNER: Scanner = { looksFor: '.srt-settings.json', files: /\/\.?srt-settings\.json$/, read };
