// An acceptance of a whole case excuses what the base's evidence shows, and is no licence for more.
import { exposureOf, type Failure } from '../../format/v1/exposure.js';
import { BOUNDARY, CONFIGURATION } from '../../format/v1/layout.js';
import type { CaseStanding } from '../../format/v1/matrix.js';
import type { Boundary, Payload } from '../../generated/formats.js';
import { caseTitle } from '../../model/case-title.js';
import type { Problem } from '../../model/finding.js';
import { listed } from '../../model/listed.js';
import type { Shift } from '../../model/report.js';
import type { Pack } from '../../pack/pack.js';
import { acceptancesOf } from '../acceptances.js';
import { standingsIn } from '../rules/outcome.js';
import { LEAKS_UNCOMPARED, NEW_LEAK } from './rules.js';
import type { Side } from './side.js';

export interface LeakChanges {
  readonly loosened: readonly Problem[];
  readonly warnings: readonly Problem[];
  readonly shifts: readonly Shift[];
}

/** What can stand in where the base's pack is absent, or is set aside because evidence is made afresh. */
export interface OtherEvidence {
  readonly wasTried: boolean;
  readonly trial?: Pack;
  readonly committed: () => Pack | undefined;
  /** Whether anything but the target's `policy` differs from the base. */
  readonly isChanged: boolean;
}

const NO_OTHERS: OtherEvidence = { wasTried: false, committed: () => undefined, isChanged: false };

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

function placeOf(subject: string, { boundary }: Side): Pick<Problem, 'file' | 'at' | 'subject'> {
  const index = boundary.policy?.accept?.findIndex((acceptance) => acceptance.case === subject) ?? 0;
  return { file: BOUNDARY, at: ['policy', 'accept', index], subject };
}

function problemOf(old: CaseStanding, before: Side, after: Side): Problem | undefined {
  const subject = old.definition.id;
  const [oldPayload, payload] = [before.pack?.payload(subject), after.pack?.payload(subject)];
  const place = placeOf(subject, after);
  const unseen = listed(unseenAtBase(subject, before, after));
  if (unseen && (old.state !== 'fail' || (hasIds(oldPayload) && hasIds(payload)))) {
    const message = `${caseTitle(old)} is accepted whole, and now covers ${unseen}, which the base's evidence does not show.`;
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

function shiftOf(caseId: string, before: Side, after: Side): Shift {
  const also = `also ${listed(unseenAtBase(caseId, before, after))}`;
  return { subject: `policy.accept ${caseId}`, before: 'what the base shows', after: also, direction: 'looser' };
}

interface Judged {
  readonly problem: Problem;
  readonly shift?: Shift;
}

function judged(old: CaseStanding, before: Side, after: Side): Judged[] {
  const problem = problemOf(old, before, after);
  if (!problem) return [];
  return [{ problem, shift: problem.rule === NEW_LEAK ? shiftOf(old.definition.id, before, after) : undefined }];
}

function standingOf(caseId: string, pack: Pack | undefined): CaseStanding | undefined {
  return pack && standingsIn(pack)?.find(({ definition }) => definition.id === caseId);
}

/** A case that passed at the base is reported as a regression. */
function againstPack(present: CaseStanding, before: Side, after: Side): Judged[] {
  const old = standingOf(present.definition.id, before.pack);
  return !old || (old.state === 'pass' && present.acceptance !== undefined) ? [] : judged(old, before, after);
}

/**
 * A trial of the base shares the runner with the change, and a committed pack may be stale. So each can show a leak to
 * be new, but the pack is asked only about a target that changed.
 */
function againstOthers(present: CaseStanding, before: Side, after: Side, others: OtherEvidence): Judged[] {
  const subject = present.definition.id;
  const answers = [others.trial, others.isChanged ? others.committed() : undefined].flatMap((pack) => {
    const old = standingOf(subject, pack);
    const isDecided = old && ['pass', 'fail', 'not_applicable'].includes(old.state);
    return isDecided ? [judged(old, { ...before, pack }, after)] : [];
  });
  const answer = answers.find(([first]) => first?.shift) ?? answers[0];
  if (answer || present.state !== 'fail' || !(others.wasTried || others.isChanged)) return answer ?? [];
  const cause = others.wasTried ? 'a trial of the base did not decide it' : 'the base has no evidence';
  const problem: Problem = {
    rule: LEAKS_UNCOMPARED,
    severity: others.wasTried && others.isChanged ? 'error' : 'warning',
    ...placeOf(subject, after),
    message: `${caseTitle(present)} is accepted whole, and ${cause}, so a new leak would not be noticed.`,
    fix: 'Name its leaks in the acceptance, in a change of its own.',
  };
  return [{ problem }];
}

/** The cases that the base accepts whole, and of which the change still accepts anything. */
export function stillAccepted(before: Boundary, after: Boundary): string[] {
  return (before.policy?.accept ?? []).flatMap(({ case: id, leaks }) =>
    !leaks && acceptancesOf(id, after.policy?.accept).length > 0 ? id : [],
  );
}

/** A case that is not accepted blocks by itself. */
export function leakChanges(before: Side, after: Side, others: OtherEvidence = NO_OTHERS): LeakChanges {
  const all = stillAccepted(before.boundary, after.boundary).flatMap((id) => {
    const present = standingOf(id, after.pack);
    if (!present || (present.acceptance === undefined && namedLeaks(id, after).length === 0)) return [];
    return before.pack ? againstPack(present, before, after) : againstOthers(present, before, after, others);
  });
  const problems = all.map(({ problem }) => problem);
  return {
    loosened: problems.filter(({ severity }) => severity !== 'warning'),
    warnings: problems.filter(({ severity }) => severity === 'warning'),
    shifts: all.flatMap(({ shift }) => shift ?? []),
  };
}
