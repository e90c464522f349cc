import { longestFor } from '../../format/v1/acceptance.js';
import type { CaseReport, Change } from '../../model/report.js';
import { acceptancesOf } from '../acceptances.js';
import { caseReports } from '../case-reports.js';
import { reachChanges, surroundingsOf } from '../surroundings.js';
import type { Side } from './side.js';

const casesOf = ({ pack }: Side): CaseReport[] => (pack ? caseReports(pack, new Date()) : []);

/** Where the base has no evidence, what it accepts is taken to have been there, and is no news. */
function withoutAccepted(each: CaseReport, { boundary }: Side): CaseReport {
  const accepted = acceptancesOf(each.case_id, boundary.policy?.accept);
  const leaks = each.leaks?.filter(({ id }) => !longestFor(accepted, id));
  const isOld = each.result_state === 'fail' && accepted.length > 0 && !leaks?.length;
  return { ...each, leaks, result_state: isOld ? 'pass' : each.result_state };
}

/** What the agent can reach now and could not at the base, or the reverse. For a new target, all that it can reach. */
export function reachSince(before: Side | undefined, after: Side): Change['reach'] {
  const now = before && !before.pack ? casesOf(after).map((each) => withoutAccepted(each, before)) : casesOf(after);
  const changes = reachChanges(
    before ? surroundingsOf(before.boundary.authority, casesOf(before)) : [],
    surroundingsOf(after.boundary.authority, now),
    before?.pack !== undefined,
  );
  return changes.length > 0 ? changes : undefined;
}
