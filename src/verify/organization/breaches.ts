import { methodOf } from '../../format/v1/cases.js';
import type { Acceptance, Authority, OrganizationPolicy, Policy, ProfileCase } from '../../generated/formats.js';
import { caseTitle } from '../../model/case-title.js';
import type { DataPath, Problem } from '../../model/finding.js';
import { plural } from '../../model/text.js';
import { DAY_MS } from '../../model/time.js';
import { builtInProfile } from '../../pack/profiles.js';
import { excesses } from './bounds.js';
import { ABOVE_MAXIMUM, ACCEPTED_TOO_LONG, NEVER_ACCEPTED, PROFILE_REQUIRED } from './rules.js';

/** What a target says of itself, in its boundary.yml or in its pack. */
export interface Claims {
  readonly authority: Authority;
  readonly profiles: Policy['profiles'];
  readonly cases: readonly ProfileCase[];
  readonly accept: readonly Acceptance[];
}

/** `at` is its place in boundary.yml. */
export type Breach = Pick<Problem, 'rule' | 'subject' | 'message' | 'fix'> & { readonly at: DataPath };

function authorityBreaches({ authority }: Claims, { max_authority = {} }: OrganizationPolicy): Breach[] {
  return excesses(authority, max_authority).map(({ term: { at }, declared, allowed }) => ({
    rule: ABOVE_MAXIMUM,
    at,
    subject: at.join('.'),
    message: `${at.join('.')} is "${declared}", and the organization's policy allows no more than "${allowed}".`,
    fix: 'Narrow the sandbox and this declaration, and observe it again.',
  }));
}

function profileBreaches({ profiles }: Claims, { profiles: required = [] }: OrganizationPolicy): Breach[] {
  // A profile of one's own can take a built-in one's id, and ask nothing.
  const has = (wanted: string): boolean =>
    profiles.some(({ id, origin }) => id.toLowerCase() === wanted && (origin !== 'own' || !builtInProfile(wanted)));
  return [...new Set(required.map((id) => id.toLowerCase()))]
    .filter((id) => !has(id))
    .map((id) => ({
      rule: PROFILE_REQUIRED,
      at: ['profile'],
      subject: id,
      message: `The organization's policy requires the profile ${id}, which this target lacks.`,
      fix: `Add ${id} to profile, and observe the target again.`,
    }));
}

function acceptanceBreaches({ accept, cases }: Claims, policy: OrganizationPolicy, now: Date): Breach[] {
  const { never_accept: never = [], max_accept_days: days = Infinity } = policy;
  return accept.flatMap(({ case: subject, until }, index): Breach[] => {
    const place = { at: ['policy', 'accept', index], subject };
    const title = caseTitle({ case_id: subject, definition: cases.find(({ id }) => id === subject) });
    // A profile of one's own can ask a built-in case's question under another id.
    const names = [subject, ...cases.filter(({ id }) => id === subject).map(methodOf)];
    const barred = names.find((name) => never.includes(name));
    if (barred !== undefined) {
      const message = `${title} is accepted, and the organization's policy never accepts ${barred}.`;
      return [{ rule: NEVER_ACCEPTED, ...place, message, fix: 'Mend the target, and remove the acceptance.' }];
    }
    const latest = now.getTime() + days * DAY_MS;
    if ((until === undefined ? Infinity : Date.parse(until)) <= latest) return [];
    const end = until === undefined ? 'without end' : `until ${until}`;
    const message = `${title} is accepted ${end}, and the organization's policy allows ${plural(days, 'day')}.`;
    const fix = `Give it an until that is at most ${plural(days, 'day')} from today.`;
    return [{ rule: ACCEPTED_TOO_LONG, ...place, message, fix }];
  });
}

export function breachesOf(claims: Claims, policy: OrganizationPolicy, now: Date): Breach[] {
  return [
    ...authorityBreaches(claims, policy),
    ...profileBreaches(claims, policy),
    ...acceptanceBreaches(claims, policy, now),
  ];
}
