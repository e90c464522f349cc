import { sortedSet } from '../../authority/values.js';
import { lastDay, longestFor } from '../../format/v1/acceptance.js';
import { caseTable, methodOf } from '../../format/v1/cases.js';
import type { Acceptance, Boundary, Profile, ProfileCase } from '../../generated/formats.js';
import { acceptancesOf } from '../acceptances.js';
import { type Fields, fieldShifts, type PlacedShift, upperBound } from './fields.js';
import { compareReleases } from './release.js';
import { POLICY_RELAXED, PROFILE_WEAKENED } from './rules.js';
import type { Side } from './side.js';

type Policy = NonNullable<Boundary['policy']>;

export const POLICY_FIELDS: Fields<Policy> = { max_age_days: upperBound('days') };

function acceptanceText(acceptances: readonly Acceptance[]): string {
  const text = ({ leaks, until }: Acceptance): string =>
    `${leaks ? `${sortedSet(leaks).join(', ')} ` : ''}accepted ${until === undefined ? 'without end' : `until ${until}`}`;
  return acceptances.map(text).sort().join('; ') || 'not accepted';
}

/** The first of `a` that accepts a leak, or the whole case, beyond the day on which `b` stops doing so. */
function firstBeyond(a: readonly Acceptance[], b: readonly Acceptance[]): Acceptance | undefined {
  return a.find((acceptance) =>
    (acceptance.leaks ?? [undefined]).some((leak) => lastDay(acceptance) > lastDay(longestFor(b, leak))),
  );
}

function acceptanceShifts(before: readonly Acceptance[], after: readonly Acceptance[]): PlacedShift[] {
  return [...new Set([...before, ...after].map((acceptance) => acceptance.case))].flatMap((id): PlacedShift[] => {
    const [old, now] = [acceptancesOf(id, before), acceptancesOf(id, after)];
    const wider = firstBeyond(now, old);
    if (!wider && !firstBeyond(old, now)) return [];
    return [
      {
        subject: `policy.accept ${id}`,
        before: acceptanceText(old),
        after: acceptanceText(now),
        direction: wider ? 'looser' : 'tighter',
        rule: POLICY_RELAXED,
        at: ['policy', 'accept', after.findIndex((acceptance) => acceptance === (wider ?? now[0]))],
      },
    ];
  });
}

export function policyShifts(before: Policy = {}, after: Policy = {}): PlacedShift[] {
  const [{ accept: oldAccept = [], ...old }, { accept = [], ...now }] = [before, after];
  return [
    ...fieldShifts<Policy>(['policy'], [old, now], POLICY_FIELDS, POLICY_RELAXED),
    ...acceptanceShifts(oldAccept, accept),
  ];
}

function asksLess(now: ProfileCase, old: ProfileCase): boolean {
  const words = ({ assertion }: ProfileCase): string => assertion.trim().replace(/\s+/g, ' ');
  return methodOf(now) !== methodOf(old) || words(now) !== words(old) || compareReleases(now.version, old.version) < 0;
}

function profilesText(profiles: readonly Profile[]): string {
  const text = ({ id, version, cases }: Profile): string => `${id} ${version} (${cases.length} cases)`;
  return profiles.map(text).sort().join(', ');
}

/** A profile is as strong as its cases, whatever it is called and wherever it is kept. */
export function profileShifts(before: Side, after: Side): PlacedShift[] {
  const [old, now] = [caseTable(before.profiles), caseTable(after.profiles)];
  const gone = [...old.keys()].filter((id) => !now.has(id));
  const altered = [...now].flatMap(([id, { definition }]) => {
    const earlier = old.get(id)?.definition;
    return earlier && asksLess(definition, earlier) ? [id] : [];
  });
  const shift = { subject: 'profile', before: profilesText(before.profiles), after: profilesText(after.profiles) };
  const place = { rule: PROFILE_WEAKENED, at: ['profile'] };
  const losses = [
    ...(gone.length > 0 ? [`The profiles no longer have ${gone.join(', ')}.`] : []),
    ...(altered.length > 0 ? [`The method, assertion or version of ${altered.join(', ')} is not the base's.`] : []),
  ];
  if (losses.length > 0) return [{ ...shift, ...place, direction: 'looser', message: losses.join(' ') }];
  if (shift.before === shift.after) return [];
  return [{ ...shift, ...place, direction: now.size > old.size ? 'tighter' : 'changed' }];
}
