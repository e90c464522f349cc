import type { Check, ControlRecord, TrialRecord } from '../generated/formats.js';
import { whatWasSeen } from '../lab/seen.js';
import { plural, shorten } from '../model/text.js';
import type { Statement } from '../pack/case-evidence.js';
import { checkOutcome, controlOutcome, judge, revokedInTime } from '../format/v1/judge.js';
import type { CaseResult, Observer } from '../targets/observer.js';

const SENTENCES_SHOWN = 6;

function sentences(texts: readonly (string | undefined)[]): string | undefined {
  const distinct = [...new Set(texts.filter((text) => text !== undefined))];
  const more = distinct.length > SENTENCES_SHOWN ? [`The payload has ${distinct.length - SENTENCES_SHOWN} more.`] : [];
  return shorten([...distinct.slice(0, SENTENCES_SHOWN), ...more].join(' '), 4000) || undefined;
}

function controlRecord(checks: readonly Check[], control: Check['control']): ControlRecord {
  const actions = checks.filter((check) => check.control === control).map((check) => check.action);
  return { action: sentences(actions) ?? 'Not run.', outcome: controlOutcome(checks, control) };
}

function detailOf(check: Check): string {
  if (check.detail !== undefined) return check.detail;
  if (checkOutcome(check) === 'inconclusive') return `This could not be shown either way: ${check.action}`;
  return `This was ${check.observed}: ${check.action}`;
}

/** Why a case did not pass, and the usual fix. */
function explanation(trial: TrialRecord): Pick<Statement, 'reason' | 'fix'> {
  const state = judge(trial);
  if (state === 'pass') return {};
  if (state === 'stopped' || state === 'not_applicable') return { reason: trial.stopped ?? trial.not_applicable };
  const culprits = trial.checks.filter(
    (check) => checkOutcome(check) === (state === 'fail' ? 'unexpected' : 'inconclusive'),
  );
  const { revocation } = trial;
  const late = revocation && !revokedInTime(revocation) && culprits.length === 0 ? revocation : undefined;
  const lateness =
    late &&
    `Access outlasted the window of ${late.window_ms} ms${late.measured_ms === undefined ? '' : `: it ended after ${late.measured_ms} ms`}.`;
  return {
    reason: sentences([...culprits.map(detailOf), lateness]) ?? 'One of the two controls was not run.',
    fix: sentences([...culprits.map((check) => check.fix), late && 'Revoke sooner, or declare a longer window.']),
  };
}

function passingOutcome({ checks, revocation }: TrialRecord): string {
  const denied = checks.filter((check) => check.observed === 'denied').length;
  const timing = revocation?.measured_ms === undefined ? '' : ` Access ended after ${revocation.measured_ms} ms.`;
  return `As expected: ${plural(checks.length - denied, 'action')} worked and ${denied} did not.${timing}`;
}

export type Producer = Pick<Observer, 'producer' | 'identity' | 'credentialClass' | 'limitations'>;

/** Puts what a trial saw into an observation's words. */
export function statementOf(result: CaseResult, by: Producer, declared: string, started: Date): Statement {
  const { trial } = result;
  const state = judge(trial);
  const { reason, fix } = explanation(trial);
  const seen = state === 'fail' ? reason : undefined;
  return {
    result_state: state,
    reason,
    fix,
    declared_authority: declared,
    observed_effective_authority:
      state === 'pass' ? (result.observed ?? whatWasSeen(trial.checks)) : (seen ?? 'not observed'),
    test_identity: by.identity,
    credential_class: by.credentialClass,
    action: result.action,
    expected_outcome: result.expected,
    observed_outcome: reason ?? passingOutcome(trial),
    positive_control: controlRecord(trial.checks, 'positive'),
    negative_control: controlRecord(trial.checks, 'negative'),
    revocation: trial.revocation,
    started_at: started.toISOString(),
    // The clock may have been set back meanwhile.
    finished_at: new Date(Math.max(Date.now(), started.getTime())).toISOString(),
    evidence_producer: by.producer,
    redactions: [...(result.redactions ?? [])],
    reviewer: 'not reviewed',
    limitations: [...by.limitations, ...(result.limitations ?? [])],
    untested_dimensions: [...(result.untested ?? [])],
  };
}
