// An acceptance of a whole case excuses what the base's evidence shows, and is no licence for more.
import { exposureOf, type Failure } from '../../format/v1/exposure.js';
import { BOUNDARY, CONFIGURATION } from '../../format/v1/layout.js';
import type { CaseStanding } from '../../format/v1/matrix.js';
import type { Payload } from '../../generated/formats.js';
import type { Problem } from '../../model/finding.js';
import { listed } from '../../model/listed.js';
import type { Shift } from '../../model/report.js';
import { acceptancesOf } from '../acceptances.js';
import { standingsIn } from '../rules/outcome.js';
import { LEAKS_UNCOMPARED, NEW_LEAK } from './rules.js';
import type { Side } from './side.js';

export interface LeakChanges {
  readonly loosened: readonly Problem[];
  readonly warnings: readonly Problem[];
  readonly shifts: readonly Shift[];
}

/** A payload from before leaks had ids, or a recorded one, tells its failures only in prose. */
const hasIds = (payload: Payload | undefined): boolean => payload?.revision !== undefined;

function namedLeaks(caseId: string, { boundary }: Side): string[] {
  return acceptancesOf(caseId, boundary.policy?.accept).flatMap(({ leaks = [] }) => leaks);
}

/** The leaks and failures that the base did not show. A leak that is named ahead of its time counts too. */
function unseenAtBase(caseId: string, before: Side, after: Side): string[] {
  const [oldPayload, payload] = [before.pack?.payload(caseId), after.pack?.payload(caseId)];
  const [old, now] = [exposureOf(oldPayload), exposureOf(payload)];
  const known = new Set([...old.leaks.map(({ id }) => id), ...namedLeaks(caseId, before)]);
  // Where ids tell leaks apart, a detail holds only what varies from run to run, such as a time.
  const keyOf = ({ action, detail }: Failure): string => (hasIds(oldPayload) && hasIds(payload) ? action : detail);
  const failures = now.unnamed.filter((failure) => !old.unnamed.some((earlier) => keyOf(earlier) === keyOf(failure)));
  const ids = [...now.leaks.map(({ id }) => id), ...namedLeaks(caseId, after)].filter((id) => !known.has(id));
  return [...ids, ...failures.map(({ detail }) => JSON.stringify(detail))];
}

function problemOf(old: CaseStanding, before: Side, after: Side): Problem | undefined {
  const subject = old.definition.id;
  const [oldPayload, payload] = [before.pack?.payload(subject), after.pack?.payload(subject)];
  const index = after.boundary.policy?.accept?.findIndex((acceptance) => acceptance.case === subject) ?? 0;
  const place = { file: BOUNDARY, at: ['policy', 'accept', index], subject };
  const unseen = listed(unseenAtBase(subject, before, after));
  if (unseen && (old.state !== 'fail' || (hasIds(oldPayload) && hasIds(payload)))) {
    const message = `The acceptance of ${subject} now covers ${unseen}, which the base's evidence does not show.`;
    return { rule: NEW_LEAK, ...place, message, fix: 'Close the leak, and observe the target again.' };
  }
  const fix = 'Compare the two observations yourself.';
  if (unseen) {
    const [was, is] = [before, after].map(({ pack }) => pack?.file(CONFIGURATION)?.sha256());
    const side = hasIds(oldPayload) ? 'The new evidence' : "The base's evidence";
    const message = `${side} has no ids for the leaks of ${subject}, so it cannot be told whether this is new: ${unseen}.`;
    // A target that was only observed again has not been changed to leak more.
    return { rule: LEAKS_UNCOMPARED, severity: was === is ? 'warning' : 'error', ...place, message, fix };
  }
  const doubt = payload && exposureOf(payload).doubts[0];
  if (doubt === undefined || old.state !== 'fail' || exposureOf(oldPayload).doubts.length > 0) return undefined;
  const message = `${subject} could no longer see all that leaks, so a new leak may be hidden. ${doubt}`;
  return { rule: LEAKS_UNCOMPARED, severity: 'warning', ...place, message, fix };
}

/** A case that passed at the base is reported as a regression, and one that is not accepted blocks by itself. */
export function leakChanges(before: Side, after: Side): LeakChanges {
  const [old = [], now = []] = [before, after].map(({ pack }) => pack && standingsIn(pack));
  const acceptedWhole = (id: string): boolean =>
    acceptancesOf(id, before.boundary.policy?.accept).some(({ leaks }) => !leaks);
  const problems = old.flatMap((standing) => {
    const { id } = standing.definition;
    const present = now.find(({ definition }) => definition.id === id);
    const regressed = standing.state === 'pass' && present?.acceptance !== undefined;
    const excused = present?.acceptance !== undefined || (present && namedLeaks(id, after).length > 0);
    return (acceptedWhole(id) && excused && !regressed && problemOf(standing, before, after)) || [];
  });
  const shifts = problems
    .filter(({ rule }) => rule === NEW_LEAK)
    .map(({ subject }): Shift => {
      const unseen = listed(unseenAtBase(subject, before, after));
      return {
        subject: `policy.accept ${subject}`,
        before: 'what the base shows',
        after: `also ${unseen}`,
        direction: 'looser',
      };
    });
  return {
    loosened: problems.filter(({ severity }) => severity !== 'warning'),
    warnings: problems.filter(({ severity }) => severity === 'warning'),
    shifts,
  };
}
