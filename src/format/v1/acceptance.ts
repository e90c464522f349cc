// Which acceptances excuse a case. No date is looked at here, so that a pack's derived files do not age.
import type { Acceptance, Payload } from '../../generated/formats.js';
import { exposureOf } from './exposure.js';

/** The most that the schema lets a reason hold. */
const LONGEST_REASON = 20_000;

export function lastDay(acceptance: Acceptance | undefined): number {
  if (!acceptance) return -Infinity;
  return acceptance.until === undefined ? Infinity : Date.parse(acceptance.until);
}

function shortestFirst(acceptances: readonly Acceptance[]): Acceptance[] {
  return acceptances.toSorted((a, b) => Number(lastDay(a) > lastDay(b)) - Number(lastDay(a) < lastDay(b)));
}

/** Of one case's acceptances, the one that holds longest for a leak. With no id, that of the whole case. */
export function longestFor(ofCase: readonly Acceptance[], leakId?: string): Acceptance | undefined {
  const covers = ({ leaks }: Acceptance): boolean => !leaks || (leakId !== undefined && leaks.includes(leakId));
  return shortestFirst(ofCase.filter(covers)).at(-1);
}

/**
 * Those of a case's acceptances that together excuse it, or none. One of leaks keeps only the ids that it is needed
 * for. Leaks are excused only where their ids tell the whole story.
 */
export function excusing(ofCase: readonly Acceptance[], payloadOf: () => Payload | undefined): Acceptance[] {
  const whole = longestFor(ofCase);
  const otherwise = whole ? [whole] : [];
  if (ofCase.every(({ leaks }) => !leaks)) return otherwise;
  const { leaks, unnamed, doubts } = exposureOf(payloadOf());
  const chosen = new Map(leaks.map(({ id }) => [id, longestFor(ofCase, id)]));
  const named = leaks.length > 0 && [...chosen.values()].every((acceptance) => acceptance?.leaks);
  if (!named || unnamed.length + doubts.length > 0) return otherwise;
  return ofCase
    .map((acceptance) => ({ ...acceptance, leaks: acceptance.leaks?.filter((id) => chosen.get(id) === acceptance) }))
    .filter((acceptance) => acceptance.leaks?.length);
}

/** Several acceptances of one case as one, which ends when the first of them does. */
export function merged(acceptances: readonly Acceptance[]): Acceptance | undefined {
  const [first, second] = shortestFirst(acceptances);
  if (!first || !second) return first;
  return {
    case: first.case,
    leaks: acceptances.flatMap(({ leaks = [] }) => leaks),
    reason: [...new Set(acceptances.map(({ reason }) => reason))].join('; ').slice(0, LONGEST_REASON),
    until: first.until,
  };
}
