import { join } from 'node:path';
import { policyOf } from '../../declaration/sealed-form.js';
import { MemoryFile } from '../../files/stored-file.js';
import { BOUNDARY, CONFIGURATION, POLICY } from '../../format/v1/layout.js';
import { readNamedFile } from '../../input/written-file.js';
import { blocks, type Finding, toFinding } from '../../model/finding.js';
import type { Report, TargetReport } from '../../model/report.js';
import { commandLine, displayPath } from '../../model/text.js';
import { whyAbsent } from '../../pack/checkout.js';
import { DiskFile } from '../../pack/files/folder.js';
import { isRegularFile, watchedDigest } from '../../pack/watch/watch.js';
import { readDeclaration } from '../../targets/load.js';
import { reportOf, withFindings } from '../target-report.js';
import { breachesOf } from './breaches.js';
import { type LoadedPolicy, parsePolicy } from './load.js';
import { ABOVE_MAXIMUM, BOUNDS_EDITED, NOT_HELD } from './rules.js';

/** A boundary.yml has the lines that a person wrote, and is there before any evidence is. */
async function declaredBreaches(target: TargetReport, policy: LoadedPolicy, now: Date): Promise<Finding[] | undefined> {
  const file = displayPath(join(target.path, BOUNDARY));
  const declaration = target.form === 'target' && isRegularFile(file) && (await readDeclaration(target.path)).value;
  if (!declaration) return undefined;
  const { authority, policy: { accept = [] } = {} } = declaration.boundary;
  const cases = declaration.profiles.flatMap(({ profile }) => profile.cases);
  return breachesOf({ authority, accept, cases, profiles: policyOf(declaration).profiles }, policy.content, now).map(
    (breach) => toFinding({ ...breach, file }, file, declaration.lineOf(breach.at)),
  );
}

function sealedBreaches(target: TargetReport, policy: LoadedPolicy, now: Date): Finding[] | undefined {
  if (target.form === 'target' || !target.configuration || !target.policy) return undefined;
  const { accept, profiles } = target.policy;
  const cases = target.cases.flatMap(({ definition }) => definition ?? []);
  return breachesOf({ authority: target.configuration.authority, accept, cases, profiles }, policy.content, now).map(
    (breach) =>
      toFinding({ ...breach, file: `${target.path}/${breach.rule === ABOVE_MAXIMUM ? CONFIGURATION : POLICY}` }),
  );
}

/** What has no authority to compare must not pass as within bounds. A target that was removed has none left. */
function unheld({ form, path, findings, change }: TargetReport): Finding[] {
  if (findings.some(blocks) || (form === 'none' && change)) return [];
  const message = 'This declares no authority, so it cannot be held to the policy.';
  return [toFinding({ rule: NOT_HELD, file: path, subject: path, message, fix: 'Name a target, a pack or a bundle.' })];
}

/** Once merged, a policy that is gone or broken would stop every later change, even the one that mends it. */
function editOf({ isFromBase, file, bytes }: LoadedPolicy): Finding[] {
  if (!isFromBase || whyAbsent(file)) return [];
  const place = { rule: BOUNDS_EDITED, file, subject: file };
  if (!isRegularFile(file)) {
    const message =
      "This change removes the organization's policy, which the check still names. Later runs would fail.";
    return [toFinding({ ...place, severity: 'error', message, fix: 'Restore it, or stop naming it.' })];
  }
  if (watchedDigest(new DiskFile(file)) === watchedDigest(new MemoryFile(() => bytes))) return [];
  const edited = readNamedFile(file);
  const { problems } = edited.problems ? edited : parsePolicy(edited.value, file);
  if (problems) return problems.map((problem) => toFinding(problem));
  const message = "This change edits the organization's policy. It is judged by the base's.";
  return [toFinding({ ...place, message, fix: "Have the policy's owners review it." })];
}

/** Adds each target's breaches. Nothing that allows a loosening is asked here, so nothing excuses one. */
export async function holdToPolicy(report: Report, policy: LoadedPolicy, now = new Date()): Promise<Report> {
  const targets: TargetReport[] = [];
  for (const target of report.targets) {
    const breaches = (await declaredBreaches(target, policy, now)) ?? sealedBreaches(target, policy, now);
    const digests = breaches ? { ...target.digests, policy: policy.digest } : target.digests;
    const edit = targets.length === 0 ? editOf(policy) : [];
    // A verify without the policy would pass, and so is no way to check the fix.
    const command = target.isAfresh ? undefined : commandLine('verify', target.path, '--policy', policy.file);
    const own = breaches?.map((breach) => ({ ...breach, command })) ?? unheld(target);
    targets.push(withFindings({ ...target, digests }, [...own, ...target.findings, ...edit]));
  }
  return reportOf(targets);
}
