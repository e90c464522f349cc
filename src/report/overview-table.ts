// Several targets side by side, for someone who answers for all of them. Nothing here is escaped.
import { staticCredentials, tokenOf } from '../authority/credentials.js';
import { allowlistOf, isOpen } from '../authority/egress.js';
import type { Authority } from '../generated/formats.js';
import { listed } from '../model/listed.js';
import type { Reachable, TargetReport } from '../model/report.js';
import { plural, shorten } from '../model/text.js';
import { DAY_MS } from '../model/time.js';
import { surroundingsOf } from '../verify/surroundings.js';
import { withoutPlaceholders } from './wording.js';

export const OVERVIEW_HEADINGS = ['Age', 'Egress', 'Credentials', 'Accepted'] as const;

const UNKNOWN = 'unknown';
const MOST_NAMES = 2;

/** That of the oldest observation. */
function ageOf({ cases }: TargetReport, now: Date): string {
  const instants = new Set(cases.flatMap(({ observation }) => observation?.finished_at ?? []));
  if (instants.size === 0) return UNKNOWN;
  const oldest = [...instants].reduce((least, instant) => Math.min(least, Date.parse(instant)), Infinity);
  const days = Math.floor((now.getTime() - oldest) / DAY_MS);
  return days < 1 ? 'today' : plural(days, 'day');
}

function egressOf(authority: Authority): string {
  if (isOpen(authority)) return 'open';
  const allowed = allowlistOf(authority);
  return allowed ? listed(allowed, MOST_NAMES) || 'none' : 'through a proxy';
}

function credentialsOf(authority: Authority): string {
  const token = tokenOf(authority);
  const keys = staticCredentials(authority).map((key) => key.env ?? key.path);
  return listed([...keys, ...(token ? [`a token for ${token.audience}`] : [])], MOST_NAMES) || 'none';
}

/** Every acceptance of the policy, also one that excuses nothing today. The latest end is the one that matters. */
function acceptedOf({ policy }: TargetReport): string {
  if (!policy) return UNKNOWN;
  const { accept } = policy;
  if (accept.length === 0) return 'none';
  const ends = accept.flatMap(({ until }) => until ?? []).sort();
  const end = ends.length < accept.length ? 'with no end' : `until ${ends.at(-1) ?? ''}`;
  const ids = accept.map((each) => each.case);
  return `${listed(ids, MOST_NAMES)}, ${end}`;
}

/** Egress and credentials: what is declared, and how much more was seen. */
function reachOf({ configuration, cases }: TargetReport): string[] {
  const authority = configuration?.authority;
  if (!authority) return [UNKNOWN, UNKNOWN];
  const leaked = surroundingsOf(authority, cases).filter(({ state }) => state === 'leaked' || state === 'accepted');
  const withLeaks = (declared: string, group: Reachable['group']): string => {
    const count = leaked.filter((each) => each.group === group).length;
    return `${shorten(declared, 80)}${count > 0 ? `, but ${plural(count, 'leak')}` : ''}`;
  };
  return [withLeaks(egressOf(authority), 'destinations'), withLeaks(credentialsOf(authority), 'credentials')];
}

/** The cells under OVERVIEW_HEADINGS. */
export function overviewCells(target: TargetReport, now: Date): string[] {
  return [ageOf(target, now), ...reachOf(target).map(withoutPlaceholders), shorten(acceptedOf(target), 100)];
}
