import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { arch, platform, release } from 'node:os';
import { dirname, join } from 'node:path';
import type { Declaration } from '../../declaration/declaration.js';
import { targetDigest } from '../../declaration/sealed-form.js';
import { stableJson } from '../../format/v1/json-file.js';
import { BOUNDARY, BUNDLE, PACK, PASSPORT } from '../../format/v1/layout.js';
import type { Payload, ReplayRecord } from '../../generated/formats.js';
import { BoundaryError } from '../../model/errors.js';
import { blocks, type Finding } from '../../model/finding.js';
import type { ReplayOptions } from '../../model/options.js';
import type { Report } from '../../model/report.js';
import { displayPath } from '../../model/text.js';
import { VERSION } from '../../model/version.js';
import type { Pack } from '../../pack/pack.js';
import { isWithin, pathFrom } from '../../pack/tree-paths.js';
import { loadDeclaration } from '../../targets/load.js';
import { observeTarget } from '../../trial/observe.js';
import { openSubject } from '../open.js';
import { TERM_UNTRIED } from '../rules/coverage.js';
import { OUTCOME_INSPECTIONS } from '../rules/outcome.js';
import { EVIDENCE_EXPIRED } from '../rules/policy.js';
import { reportOf, withFindings } from '../target-report.js';
import { verifySubject } from '../verify-subject.js';
import { blankRecord } from './binding.js';
import { outcomeFinding, outcomeOf, reasonOf } from './outcome.js';
import { REPLAY_RECORD } from './record-paths.js';
import { revisionThatExplains } from './revised.js';
import { stableDifferences } from './stable-facts.js';

type Result = Pick<ReplayRecord, 'outcome' | 'reason' | 'cases'>;

/** These judge the target, where a replay asks only whether the pack tells the truth about it. */
const OF_THE_TARGET = [...OUTCOME_INSPECTIONS.flatMap(({ rules }) => rules), EVIDENCE_EXPIRED, TERM_UNTRIED].map(
  ({ id }) => id,
);

function asWarning(finding: Finding): Finding {
  return blocks(finding) && OF_THE_TARGET.includes(finding.rule) ? { ...finding, severity: 'warning' } : finding;
}

function compared(pack: Pack, blank: ReplayRecord, fresh: ReadonlyMap<string, { payload: Payload }>): Result {
  const cases = blank.cases.map((each) => {
    const payload = fresh.get(each.case_id)?.payload;
    if (!payload) return each;
    const differences = stableDifferences(pack.payload(each.case_id), payload);
    const revised = revisionThatExplains(pack, payload);
    return {
      ...each,
      replayed_state: payload.claim.result_state,
      ...(differences.length > 0 ? { differences } : {}),
      ...(revised === undefined ? {} : { revised }),
    };
  });
  return { outcome: outcomeOf(cases), reason: reasonOf(cases), cases };
}

async function runAgain(
  declaration: Declaration,
  pack: Pack,
  blank: ReplayRecord,
  { progress = () => undefined, signal = new AbortController().signal, sudo }: ReplayOptions,
): Promise<Result> {
  const notRun = (reason: string): Result => ({ outcome: 'not-run', reason, cases: blank.cases });
  if (targetDigest(declaration) !== blank.target_configuration_digest) {
    return notRun('The target or a watched file is no longer what the pack observed.');
  }
  try {
    return compared(pack, blank, await observeTarget({ declaration, progress, signal, sudo }));
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof BoundaryError) return notRun(error.message);
    throw error;
  }
}

/** No user, host or path is named, so that the record can be shared. */
function environment(): ReplayRecord['environment'] {
  return {
    verifier: `boundary-passport ${VERSION}`,
    node: process.version,
    os: `${platform()} ${release()}`,
    arch: arch(),
  };
}

function writeRecord(path: string, record: ReplayRecord): void {
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, stableJson(record), { flag: 'wx' });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Runs the trial again, leaves the pack as it is, and writes a replay record. */
export async function replayTarget(folder: string, options: ReplayOptions = {}): Promise<Report> {
  const declaration = await loadDeclaration(folder);
  const path = displayPath(options.record ?? join(folder, REPLAY_RECORD));
  if ([PACK, PASSPORT, BUNDLE, BOUNDARY].some((sealed) => isWithin(sealed, pathFrom(folder, path)))) {
    throw new BoundaryError('usage', `${path} is part of the evidence.`, 'Write the record somewhere else.');
  }
  const [subject, now] = [{ path: folder, form: 'target' } as const, new Date()];
  const verified = await verifySubject(subject, { now });
  const pack = (await openSubject(subject, now)).evidence?.pack;
  const blank = pack && blankRecord(pack);
  // Without a pack that can be read there is nothing to bind a record to, and verify has said why.
  if (!blank) return reportOf([verified]);

  const findings = verified.findings.map(asWarning);
  const result = await runAgain(declaration, pack, blank, options);
  const doubt: Partial<Result> =
    result.outcome === 'consistent' && findings.some(blocks)
      ? { outcome: 'inconclusive', reason: 'The states agree, but the pack does not verify.' }
      : {};
  const { cases, endorsement, ...head } = { ...blank, ...result, ...doubt };
  const record = { ...head, replayed_at: new Date().toISOString(), environment: environment(), cases, endorsement };
  writeRecord(path, record);
  options.progress?.(`The replay is ${record.outcome}. Its record is ${path}.`);
  return reportOf([
    withFindings({ ...verified, replay: { path, record } }, [outcomeFinding(record, path), ...findings]),
  ]);
}
