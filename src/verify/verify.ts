import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { BOUNDARY } from '../format/v1/layout.js';
import { BoundaryError } from '../model/errors.js';
import { defineRule, toFinding } from '../model/finding.js';
import type { VerifyOptions } from '../model/options.js';
import type { Report, TargetReport } from '../model/report.js';
import { workTreeOf } from '../pack/work-tree.js';
import { findSubjects } from './discover.js';
import { verifySubjects } from './in-parallel.js';
import { isReplayRecord, recordsIn } from './replay/record-paths.js';
import { parseSeed } from './seed.js';
import { reportOf, withFindings } from './target-report.js';
import type { SubjectOptions } from './verify-subject.js';

export const DUPLICATE_NAME = defineRule(
  'config/duplicate-name',
  'error',
  'Two targets of one repository have the same name',
  'Rename one, and observe it again.',
);

function withUniqueNames(targets: readonly TargetReport[]): TargetReport[] {
  const firstOfName = new Map<string, string>();
  return targets.map((target) => {
    const root = target.form === 'target' && targets.length > 1 ? workTreeOf(target.path) : undefined;
    if (root === undefined) return target;
    const key = `${root}\0${target.name.normalize('NFC').toLowerCase()}`;
    const first = firstOfName.get(key);
    if (first === undefined) {
      firstOfName.set(key, target.path);
      return target;
    }
    const message = `The target in ${first} has this name too, and a target is known across commits by its name.`;
    const problem = { rule: DUPLICATE_NAME, file: `${target.path}/${BOUNDARY}`, subject: target.name, message };
    return withFindings(target, [
      ...target.findings,
      toFinding({ ...problem, fix: 'Change target.name in one of the two, and observe it again.' }),
    ]);
  });
}

/** Where git will not say what it ignores, a second target of one name may be only a build's copy. */
async function withCopiesDoubted(targets: TargetReport[]): Promise<TargetReport[]> {
  const isDoubled = ({ findings }: TargetReport): boolean => findings.some(({ rule }) => rule === DUPLICATE_NAME.id);
  if (!targets.some(isDoubled)) return targets;
  const { Checkout } = await import('../pack/checkout.js');
  return targets.map((target) => {
    const reason = isDoubled(target) ? new Checkout(target.path).distrust : undefined;
    if (!reason) return target;
    const message = `Two targets have the name ${target.name}. One ${reason.message}`;
    const doubt = toFinding({ ...reason, file: `${target.path}/${BOUNDARY}`, subject: target.name, message });
    return withFindings(target, [doubt, ...target.findings.filter(({ rule }) => rule !== DUPLICATE_NAME.id)]);
  });
}

async function withReplayRecords(
  targets: TargetReport[],
  named: readonly string[],
  options: SubjectOptions,
): Promise<TargetReport[]> {
  if (named.length === 0 && targets.every(({ path }) => recordsIn(path).length === 0)) return targets;
  return (await import('./replay/check.js')).checkReplayRecords(targets, named, options);
}

async function verifyPaths(paths: readonly string[], options: VerifyOptions): Promise<Report> {
  const { now = new Date(), base } = options;
  const seed = options.seed === undefined ? undefined : parseSeed(String(options.seed));
  const records = paths.filter(isReplayRecord);
  // Against a base, a path may be missing because its target was removed.
  const present = paths.filter((path) => !records.includes(path) && (base === undefined || existsSync(path)));
  const found = (await Promise.all(present.map(findSubjects))).flat();
  const subjects = new Map(found.map((subject) => [resolve(subject.path), subject]));
  const verified = await verifySubjects([...subjects.values()], { seed, now });
  const named = withUniqueNames(await withReplayRecords(verified, records, { seed, now }));
  const report = reportOf(await withCopiesDoubted(named));
  if (base === undefined) return report;
  return (await import('./base/compare.js')).compareWithBase(report, paths, { ...options, base });
}

/** Verifies every target, pack or bundle at the paths. What is wrong with them is in the report, and is not thrown. */
export async function verify(paths: readonly string[], options: VerifyOptions = {}): Promise<Report> {
  if (paths.length === 0) throw new BoundaryError('usage', 'No path was given.', 'Name what to verify.');
  if (options.policy === undefined) return verifyPaths(paths, options);
  const { holdToPolicy, loadPolicy } = await import('./organization/index.js');
  const policy = loadPolicy(options.policy, paths, options.base);
  return holdToPolicy(await verifyPaths(paths, options), policy, options.now);
}
