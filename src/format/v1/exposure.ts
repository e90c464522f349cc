// What a case's payload says got through. An acceptance of leaks is held to this, in the passport as in verify.
import type { Check, Leak, Payload, TrialRecord } from '../../generated/formats.js';
import { checkOutcome, controlOutcome, revokedInTime } from './judge.js';

/** Something that failed and has no id. */
export interface Failure {
  readonly action: string;
  readonly detail: string;
}

export interface Exposure {
  /** Each id once. */
  readonly leaks: readonly Leak[];
  readonly unnamed: readonly Failure[];
  /** Why more may have got through than is listed. */
  readonly doubts: readonly string[];
}

function unnamedIn({ revocation }: TrialRecord, failed: readonly Check[]): Failure[] {
  const unnamed = failed
    .filter(({ leaks = [] }) => leaks.length === 0)
    .map(({ action, observed, detail = `This was ${observed}: ${action}` }) => ({ action, detail }));
  if (!revocation || revokedInTime(revocation)) return unnamed;
  return [...unnamed, { action: 'Revoke the token.', detail: 'Access outlasted its window.' }];
}

function doubtsIn({ checks, stopped }: TrialRecord): string[] {
  const ofChecks = checks.map((check) =>
    checkOutcome(check) === 'inconclusive'
      ? (check.detail ?? `This could not be shown either way: ${check.action}`)
      : check.doubt,
  );
  const halved = (['positive', 'negative'] as const).some((control) => controlOutcome(checks, control) === 'not_run');
  const whyHalved = stopped ?? (halved ? 'One of the two controls was not run.' : undefined);
  return [...new Set([...ofChecks, whyHalved].filter((doubt) => doubt !== undefined))];
}

export function exposureOf(payload: Payload | undefined): Exposure {
  if (!payload) return { leaks: [], unnamed: [], doubts: ['The payload cannot be read.'] };
  const { claim, trial } = payload;
  if (!trial) {
    const failure = { action: claim.action, detail: claim.reason ?? claim.observed_outcome };
    return { leaks: [], unnamed: claim.result_state === 'fail' ? [failure] : [], doubts: [] };
  }
  const failed = trial.checks.filter((check) => checkOutcome(check) === 'unexpected');
  const leaks = new Map(failed.flatMap((check) => check.leaks ?? []).map((leak) => [leak.id, leak]));
  return { leaks: [...leaks.values()], unnamed: unnamedIn(trial, failed), doubts: doubtsIn(trial) };
}
