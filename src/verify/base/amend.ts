// What the base changes about the findings that verify made without it.
import { join } from 'node:path';
import { caseTitle } from '../../model/case-title.js';
import { type Finding, toFinding } from '../../model/finding.js';
import type { BaseOptions } from '../../model/options.js';
import type { Shift, TargetReport } from '../../model/report.js';
import { displayPath } from '../../model/text.js';
import { BOUNDARY } from '../../format/v1/layout.js';
import { POLICY_CHANGED } from '../rules/drift.js';
import { ACCEPTANCE_EXPIRED, ACCEPTED, CASE_FAILED, CASE_UNDECIDED } from '../rules/outcome.js';
import { EVIDENCE_EXPIRED } from '../rules/policy.js';
import { allowable } from './leniency.js';
import { CASE_REGRESSED } from './rules.js';

export interface Amendments {
  /** The change leaves the target alone, so it is not to blame for what has expired. */
  readonly forgiveExpiry: boolean;
  /** The release is the base's, so any new pack needs a new one. */
  readonly needsBump: boolean;
  /** The cases that passed at the base and no longer do. */
  readonly regressed: readonly Shift[];
}

const EXPIRED = [ACCEPTANCE_EXPIRED.id, EVIDENCE_EXPIRED.id];
const OUTCOMES = [CASE_FAILED.id, CASE_UNDECIDED.id];

function forgiven(finding: Finding): Finding {
  if (!EXPIRED.includes(finding.rule)) return finding;
  const message = `${finding.message} This change leaves the target alone, so it is not blocked.`;
  return { ...finding, severity: 'warning', message };
}

/** Makes the command one that mends it all, where it would else lead straight to a reused release. */
function withBump(finding: Finding): Finding {
  const { command, fix, rule } = finding;
  if (command === undefined) return finding;
  // Sealing a damaged pack again gives back the base's bytes, which need no new release.
  const changesPack = /^boundary-passport (trial|record) /.test(command) || rule === POLICY_CHANGED.id;
  if (!changesPack) return finding;
  return { ...finding, command: `${command} --bump`, fix: fix.replace(command, () => `${command} --bump`) };
}

/** Only a regression that the policy accepts can be allowed. */
function regressionFindings({ subject, after }: Shift, target: TargetReport, options: BaseOptions): Finding[] {
  const all = target.findings.filter((finding) => finding.subject === subject);
  const outcomes = all.filter(({ rule }) => OUTCOMES.includes(rule));
  const excuse = all.find(({ rule }) => [ACCEPTED.id, ACCEPTANCE_EXPIRED.id].includes(rule));
  const each = target.cases.find(({ case_id }) => case_id === subject);
  const accepted = each?.accepted ?? false;
  const stated = `${caseTitle(each ?? { case_id: subject })} is now ${after}${accepted ? ', which the policy accepts' : ''}.`;
  return (outcomes.length > 0 ? outcomes : [excuse]).map((finding) => {
    const problem = {
      rule: CASE_REGRESSED,
      file: finding?.file ?? displayPath(join(target.path, BOUNDARY)),
      at: finding?.line,
      subject,
      message: `${accepted || !finding ? stated : finding.message} It passed at the base.`,
      fix: finding?.fix ?? 'Mend the target, and observe it again.',
      command: finding?.command,
      cause: finding?.cause,
    };
    return toFinding(accepted ? allowable(problem, target.path, options) : problem);
  });
}

/** A case that regressed is reported once, as a regression. */
export function amendedFindings(target: TargetReport, amendments: Amendments, options: BaseOptions): Finding[] {
  const { forgiveExpiry, needsBump, regressed } = amendments;
  const told = ({ rule, subject }: Finding): boolean =>
    OUTCOMES.includes(rule) && regressed.some((shift) => shift.subject === subject);
  return [
    ...target.findings.filter((finding) => !told(finding)),
    ...regressed.flatMap((shift) => regressionFindings(shift, target, options)),
  ]
    .map((finding) => (forgiveExpiry ? forgiven(finding) : finding))
    .map((finding) => (needsBump ? withBump(finding) : finding));
}
