// What the rules and the merge gate ask of a pack's acceptances.
import { besidePack, BOUNDARY, POLICY } from '../format/v1/layout.js';
import type { Acceptance } from '../generated/formats.js';
import type { Problem } from '../model/finding.js';
import { DAY_MS } from '../model/time.js';
import type { Evidence } from './evidence.js';

/** An acceptance holds to the end of its last day, in UTC. */
export function timeLeft({ until }: Acceptance, now: Date): number {
  return until === undefined ? Infinity : Date.parse(until) + DAY_MS - now.getTime();
}

export function acceptancesOf(caseId: string, accept: readonly Acceptance[] = []): Acceptance[] {
  return accept.filter((acceptance) => acceptance.case === caseId);
}

/** Where a person would change an acceptance: in boundary.yml if that is at hand. */
export function placeOfAcceptance(wanted: Acceptance, { pack, beside }: Evidence): Pick<Problem, 'file' | 'at'> {
  const [leak] = wanted.leaks ?? [];
  const indexIn = (accept: readonly Acceptance[] = []): number =>
    accept.findIndex(
      ({ case: id, leaks }) => id === wanted.case && (leak === undefined ? !leaks : leaks?.includes(leak)),
    );
  const written = indexIn(beside?.declaration?.boundary.policy?.accept);
  if (written < 0) return { file: POLICY, at: ['accept', indexIn(pack.policy?.accept)] };
  return { file: besidePack(BOUNDARY), at: beside?.declaration?.lineOf(['policy', 'accept', written]) };
}
