import { dirname } from 'node:path';
import { isRegularFile } from '../../pack/watch/watch.js';
import type { Candidate, Definition, Remark, Scanner } from '../scanner.js';
import { readSettings } from '../settings/file.js';
import { locateLeak, placeOf, unreadable } from '../settings/locate.js';
import { SRT_SETUP } from '../srt/scanner.js';
import { statedBy } from '../srt/stated.js';
import { IS_PROJECT_SETTINGS, projectFiles } from './files.js';
import { Layers } from './layers.js';
import { toSrt } from './to-srt.js';

function read({ file, root }: Candidate): (Definition | Remark)[] {
  const [first, ...others] = projectFiles(file).filter(isRegularFile).map(readSettings);
  // A project's two files are one definition.
  if (first?.path !== file) return [];
  const broken = [first, ...others].flatMap(unreadable);
  if (broken.length > 0) return broken;
  const layers = new Layers([first, ...others].map(({ value }) => value));
  if (layers.one('sandbox') === undefined) {
    const message = 'These settings of Claude Code define no sandbox.';
    const fix = 'If the agent runs on the host with them, give it a sandbox.';
    return [{ place: { file, line: 1 }, message, fix, blocks: false }];
  }
  const { authority, needs } = statedBy(toSrt(layers), dirname(dirname(file)), root);
  return [
    {
      place: placeOf(first, 'sandbox'),
      name: 'claude-code',
      target: { kind: 'claude-code' },
      setup: SRT_SETUP,
      authority: { ...authority, sessions: 'shared' },
      needs,
      parts: [],
      locate: (leak) => locateLeak(leak, [first, ...others], 'sandbox.'),
    },
  ];
}

export const CLAUDE_CODE_SCANNER: Scanner = { looksFor: '.claude/settings.json', files: IS_PROJECT_SETTINGS, read };
