import { dirname, resolve } from 'node:path';
import type { ReplayRecord } from '../../generated/formats.js';
import { isReplayRecord } from '../../generated/replay-validators.cjs';
import { readWritten, type Written } from '../../input/written-file.js';
import { repeats } from '../../model/differences.js';
import { type DataPath, type Finding, type RuleInfo, toFinding } from '../../model/finding.js';
import type { SubjectForm, TargetReport } from '../../model/report.js';
import { displayPath } from '../../model/text.js';
import type { Pack } from '../../pack/pack.js';
import { openSubject } from '../open.js';
import { emptyReport, withFindings } from '../target-report.js';
import { type SubjectOptions, verifySubject } from '../verify-subject.js';
import { blankRecord, mayBeOutdated, mismatchOf } from './binding.js';
import { subjectNear } from './nearby.js';
import { findsNewFailure, outcomeFinding, outcomeOf, reasonOf } from './outcome.js';
import { recordsIn } from './record-paths.js';
import { RECORD_INCOMPLETE, RECORD_INVALID, RECORD_OUTDATED, RECORD_UNBOUND, RECORD_WITHOUT_PACK } from './rules.js';

interface RecordFile {
  readonly file: string;
  /** Named on the command line, and so put forward as being about the pack. Else it only lies beside it. */
  readonly named: boolean;
  readonly written?: Written<ReplayRecord>;
  /** What is wrong with it, whichever pack it is about. */
  readonly faults: readonly Finding[];
}

const WITH_PACK: readonly SubjectForm[] = ['target', 'pack', 'bundle'];
const AGAIN = 'Replay the target again, or delete the record.';

function blame(rule: RuleInfo, file: string, line: number, message: string, fix = AGAIN): Finding {
  return toFinding({ rule, file, at: line, subject: file, message, fix });
}

function contradictions({ outcome, cases }: ReplayRecord): { at: DataPath; message: string }[] {
  const twice = repeats(cases, (each) => each.case_id).map(([{ case_id }, index]) => {
    return { at: ['cases', index], message: `${case_id} is listed twice.` };
  });
  const derived = outcomeOf(cases);
  // A person may doubt more than the states show, but never less.
  if (outcome === derived || (outcome !== 'consistent' && derived !== 'inconsistent')) return twice;
  const message = `The outcome is ${outcome}, and its cases make it ${derived}. ${reasonOf(cases) ?? ''}`.trim();
  return [...twice, { at: ['outcome'], message }];
}

function readRecord(path: string, named: boolean): RecordFile {
  const file = displayPath(path);
  const { value: written, problems } = readWritten(path, { validate: isReplayRecord, rule: RECORD_INVALID });
  if (!written) return { file, named, faults: problems.map((problem) => toFinding(problem)) };
  const fix = 'Give each case its replayed_state, and the outcome that follows from them.';
  const faults = contradictions(written.content).map(({ at, message }) =>
    blame(RECORD_INVALID, file, written.lineOf(at), message, fix),
  );
  return { file, named, written, faults };
}

function gaps({ outcome, replayed_at, environment }: ReplayRecord, file: string): Finding[] {
  const missing = [replayed_at === undefined && 'replayed_at', Object.keys(environment).length === 0 && 'environment'];
  const fields = missing.filter(Boolean).join(' and ');
  if (outcome === 'not-run' || fields === '') return [];
  return [blame(RECORD_INCOMPLETE, file, 1, `The record leaves out ${fields}.`, `Fill in ${fields}.`)];
}

function checked(target: TargetReport, pack: Pack | undefined, record: RecordFile): TargetReport {
  const { file, named, written, faults } = record;
  const adding = (...findings: Finding[]): TargetReport => withFindings(target, [...target.findings, ...findings]);
  const blank = pack && blankRecord(pack);
  // A pack that cannot be read already keeps the target from passing.
  if (!written || !blank) return adding(...faults);
  const { content, lineOf } = written;
  const mismatch = mismatchOf(content, blank);
  if (mismatch && !named && mayBeOutdated(content, blank, pack)) {
    return adding(blame(RECORD_OUTDATED, file, 1, 'The observations changed after this replay, so it is set aside.'));
  }
  if (mismatch) {
    const message = `The record is not about this pack. ${mismatch.message}`;
    return adding(...faults, blame(RECORD_UNBOUND, file, lineOf(mismatch.at), message));
  }
  if (faults.length > 0) return adding(...faults);
  const outcome = { ...outcomeFinding(content, file), line: lineOf(['outcome']) };
  // A replay that decided nothing takes nothing away from a pack, unless it is what was asked about.
  const aside = findsNewFailure(content) ? 'warning' : 'note';
  const severity = outcome.severity === 'inconclusive' && !named ? aside : outcome.severity;
  return { ...adding({ ...outcome, severity }, ...gaps(content, file)), replay: { path: file, record: content } };
}

function alone({ file, faults, written }: RecordFile): TargetReport {
  const report = emptyReport({ path: file, form: 'none' });
  if (!written) return withFindings(report, faults);
  const message = `No pack of the target ${written.content.target} is at hand, so the record's binding is unchecked.`;
  const missing = blame(RECORD_WITHOUT_PACK, file, 1, message, 'Name its target, pack or bundle as well.');
  return withFindings(report, [...faults, missing]);
}

/**
 * Checks the structure of replay records and their binding to a pack: those at `paths`, and those that lie in a
 * verified target's folder. The pack of a record is among the verified ones, or else is looked for near it.
 */
export async function checkReplayRecords(
  verified: readonly TargetReport[],
  paths: readonly string[],
  options: SubjectOptions,
): Promise<TargetReport[]> {
  const targets = new Map(verified.map((target): [TargetReport, RecordFile[]] => [target, []]));
  const orphans: TargetReport[] = [];
  // A lone checksum list has no pack, so a record that was taken to be about it would go unchecked.
  const only = verified.length === 1 ? verified.find(({ form }) => WITH_PACK.includes(form)) : undefined;
  const given = new Set(paths.map((path) => resolve(path)));
  for (const path of given) {
    const record = readRecord(path, true);
    const content = record.written?.content;
    const packs = [...targets.keys()].filter(({ configuration }) => configuration);
    let owner =
      packs.find(({ digests }) => digests.target_configuration === content?.target_configuration_digest) ??
      packs.find(({ name }) => name === content?.target) ??
      only;
    const near = owner ? undefined : await subjectNear(dirname(path), content?.target);
    if (near) owner = await verifySubject(near, options);
    if (owner) targets.set(owner, [...(targets.get(owner) ?? []), record]);
    else orphans.push(alone(record));
  }
  const reports: TargetReport[] = [];
  for (const [target, named] of targets) {
    const lying = target.form === 'target' ? recordsIn(target.path).filter((path) => !given.has(resolve(path))) : [];
    const records = [...lying.map((path) => readRecord(path, false)), ...named];
    const pack = records.length > 0 ? (await openSubject(target, options.now)).evidence?.pack : undefined;
    reports.push(records.reduce((report, record) => checked(report, pack, record), target));
  }
  return [...reports, ...orphans];
}
