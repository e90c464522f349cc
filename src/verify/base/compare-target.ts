import { resolve } from 'node:path';
import { tokenOf } from '../../authority/credentials.js';
import { ceilingChanges, ceilingShifts } from '../../ceiling/verify/changes.js';
import type { Declaration } from '../../declaration/declaration.js';
import { configurationOf } from '../../declaration/sealed-form.js';
import { BOUNDARY } from '../../format/v1/layout.js';
import { type Finding, type Problem, toFinding } from '../../model/finding.js';
import { caseTitle } from '../../model/case-title.js';
import type { BaseOptions } from '../../model/options.js';
import type { Change, Shift, TargetReport } from '../../model/report.js';
import { displayPath } from '../../model/text.js';
import { watchedPath } from '../../pack/watch/watch.js';
import { withFindings } from '../target-report.js';
import { amendedFindings } from './amend.js';
import { authorityShifts } from './authority.js';
import { type CaseShift, caseShifts } from './cases.js';
import type { PlacedShift } from './fields.js';
import { leakChanges, type OtherEvidence } from './leaks.js';
import { allowable } from './leniency.js';
import { policyShifts, profileShifts } from './policy.js';
import { reachSince } from './reach.js';
import { compareReleases, releaseProblems, sameContents } from './release.js';
import { CASE_DROPPED } from './rules.js';
import type { Side } from './side.js';
import { targetShifts } from './target.js';
import { changedFiles, changedFilesShift, watchShifts } from './watched.js';

export interface Comparison {
  readonly root: string;
  readonly commit: string;
  readonly before: Side;
  readonly after: Side;
  readonly declaration: Declaration;
  readonly others: Omit<OtherEvidence, 'isChanged'>;
}

const UNDO = 'Undo the loosening.';

/** The commands that mint and revoke a token may go when the token does, since that is a narrowing. */
function stillNeeded(before: Side, after: Side): Side {
  const { issue, revoke, ...target } = before.boundary.target;
  const withdrawn = tokenOf(before.boundary.authority) && !tokenOf(after.boundary.authority);
  return withdrawn ? { ...before, boundary: { ...before.boundary, target } } : before;
}

async function declarationShifts({ root, after, declaration, ...comparison }: Comparison): Promise<PlacedShift[]> {
  const before = stillNeeded(comparison.before, after);
  const sealed = ({ boundary }: Side): ReturnType<typeof configurationOf> => configurationOf({ boundary, watched: {} });
  const [old, now] = [sealed(before), sealed(after)];
  return [
    ...authorityShifts(old.authority, now.authority),
    ...targetShifts(old.target, now.target),
    ...(await watchShifts(root, before, after, declaration.watched)),
    ...changedFilesShift(await changedFiles(before, after, declaration.watched)),
    ...profileShifts(before, after),
    ...policyShifts(before.boundary.policy, after.boundary.policy),
    ...ceilingShifts(before.boundary, after.boundary),
  ];
}

function loosening({ rule, at, subject, before, after, message }: PlacedShift): Problem {
  const text = message ?? `${subject} was "${before}" at the base, and is now "${after}".`;
  return { rule, file: BOUNDARY, at, subject, message: text, fix: UNDO };
}

function droppedCase({ subject, before, after }: CaseShift, { profiles }: Side): Problem {
  const definition = profiles.flatMap(({ cases }) => cases).find(({ id }) => id === subject);
  const was = before === 'pass' ? 'passed' : before === 'fail' ? 'failed' : `was ${before}`;
  const message = `${caseTitle({ case_id: subject, definition })} ${was} at the base and is now ${after}, and no narrower authority explains that.`;
  return { rule: CASE_DROPPED, file: BOUNDARY, at: ['target'], subject, message, fix: 'Observe the case again.' };
}

/** A problem has a line of some file, or a place in boundary.yml. */
function located(problem: Problem, { folder, lineOf }: Declaration): Finding {
  const line = typeof problem.at === 'object' ? lineOf(problem.at) : undefined;
  return toFinding(problem, displayPath(resolve(watchedPath(folder, problem.file))), line);
}

function plainShift({ subject, before, after, direction }: Shift): Shift {
  return { subject, before, after, direction };
}

/** Holds one verified target against what it was at the base. */
export async function compareTarget(
  target: TargetReport,
  comparison: Comparison,
  options: BaseOptions,
): Promise<TargetReport> {
  const { before, after, declaration, others } = comparison;
  const shifts = await declarationShifts(comparison);
  const cases = caseShifts(before, after);
  const isChanged = shifts.some(({ at }) => at[0] !== 'policy');
  const leaks = leakChanges(before, after, { ...others, isChanged });
  const ceiling = await ceilingChanges(before, after);
  // A case that left with its profile has been reported as that.
  const inProfiles = (side: Side, id: string): boolean =>
    side.profiles.some((profile) => profile.cases.some((definition) => definition.id === id));
  const dropped = cases.filter(
    ({ fault, subject }) => fault === 'dropped' && (inProfiles(after, subject) || !inProfiles(before, subject)),
  );
  const loosened = [
    ...shifts.filter(({ direction }) => direction === 'looser').map(loosening),
    ...dropped.map((shift) => droppedCase(shift, before)),
    ...leaks.loosened,
    ...ceiling.loosened,
  ];
  const problems = [
    ...loosened.map((problem) => allowable(problem, target.path, options)),
    ...releaseProblems(before, after, target.path),
    ...leaks.warnings,
    ...ceiling.notes,
  ];

  const [old, now] = [before.boundary.release, after.boundary.release];
  const release: Shift[] = old === now ? [] : [{ subject: 'release', before: old, after: now, direction: 'changed' }];
  const untouched =
    shifts.length + release.length + problems.length === 0 && (!before.pack || sameContents(before, after));
  const amendments = {
    forgiveExpiry: untouched && !options.strictExpiry,
    needsBump: before.pack !== undefined && compareReleases(old, now) === 0,
    regressed: cases.filter(({ fault }) => fault === 'regressed'),
  };
  const change: Change = {
    base: comparison.commit,
    status: untouched ? 'unchanged' : 'changed',
    moved_from: before.folder === after.folder ? undefined : before.folder,
    declaration: [...shifts.map(plainShift), ...leaks.shifts, ...release],
    cases: cases.map(plainShift),
    reach: reachSince({ ...before, pack: before.pack ?? others.trial }, after),
  };
  return withFindings({ ...target, change }, [
    ...amendedFindings(target, amendments, options),
    ...problems.map((problem) => located(problem, declaration)),
  ]);
}
