// The words of the picture of what an agent can reach, and of the table of its changes.
import type { Reachable, ReachChange } from '../model/report.js';
import { type Tone, withoutPlaceholders } from './wording.js';

export const GROUP_TITLES: Readonly<Record<Reachable['group'], string>> = {
  folders: 'Folders',
  credentials: 'Credentials',
  destinations: 'Destinations',
  host: 'The host',
};

export const STATES: Readonly<Record<Reachable['state'], { readonly tone: Tone; readonly words: string }>> = {
  declared: { tone: 'pass', words: 'as declared' },
  leaked: { tone: 'fail', words: 'leaked' },
  accepted: { tone: 'accepted', words: 'leaked, and accepted' },
  'not tried': { tone: 'indeterminate', words: 'not tried' },
};

export const REACH_HEADINGS = ['The agent can reach', 'Group', 'Before', 'After'] as const;

function sideText(side: ReachChange['before'], other: ReachChange['before']): string {
  if (side) return withoutPlaceholders(`${STATES[side.state].words}: ${side.how}`);
  return other?.state === 'leaked' || other?.state === 'accepted' ? 'not seen' : 'not listed';
}

/** The cells under REACH_HEADINGS. */
export function reachCells({ group, name, before, after }: ReachChange): string[] {
  return [withoutPlaceholders(name), GROUP_TITLES[group], sideText(before, after), sideText(after, before)];
}
