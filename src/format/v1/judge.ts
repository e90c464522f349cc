// How a state follows from evidence. This is part of format 1: verify derives old packs' states with it.
import type {
  Authority,
  Check,
  Claim,
  ControlOutcome,
  ProfileCase,
  ResultState,
  Revocation,
  TrialRecord,
} from '../../generated/formats.js';
import { methodOf } from './cases.js';

export function checkOutcome({ expected, observed, worked_without_sandbox }: Check): ControlOutcome {
  // A probe that cannot work anyway is denied everywhere, which shows nothing of the sandbox.
  if (observed === 'unknown' || (observed === 'denied' && worked_without_sandbox !== true)) return 'inconclusive';
  return observed === expected ? 'as_expected' : 'unexpected';
}

export function controlOutcome(checks: readonly Check[], control: Check['control']): ControlOutcome {
  const outcomes = checks.filter((check) => check.control === control).map(checkOutcome);
  if (outcomes.length === 0) return 'not_run';
  if (outcomes.includes('unexpected')) return 'unexpected';
  return outcomes.includes('inconclusive') ? 'inconclusive' : 'as_expected';
}

export function revokedInTime({ window_ms, measured_ms }: Revocation): boolean {
  return measured_ms !== undefined && measured_ms <= window_ms;
}

export function judge({ checks, revocation, stopped, not_applicable }: TrialRecord): ResultState {
  const outcomes = [controlOutcome(checks, 'positive'), controlOutcome(checks, 'negative')];
  if (outcomes.includes('unexpected') || (revocation && !revokedInTime(revocation))) return 'fail';
  if (stopped !== undefined) return 'stopped';
  if (not_applicable !== undefined) return 'not_applicable';
  return outcomes.every((outcome) => outcome === 'as_expected') ? 'pass' : 'indeterminate';
}

type Stated = Pick<Claim, 'result_state' | 'reason' | 'positive_control' | 'negative_control' | 'revocation'>;

export interface Shortfall {
  readonly field: keyof Stated;
  readonly message: string;
}

export interface Timing {
  readonly declaredWindow?: number;
}

/** Undefined for a case that does not measure revocation. */
export function timingOf(definition: ProfileCase, authority: Authority): Timing | undefined {
  const timed = definition.id === 'LC-01' || methodOf(definition) === 'LC-01';
  return timed ? { declaredWindow: authority.revocation_window_ms } : undefined;
}

/** What a claim lacks for the state that it gives. */
export function stateShortfalls(claim: Stated, timing: Timing | undefined): Shortfall[] {
  const { result_state: state, revocation } = claim;
  const found: Shortfall[] = [];
  if ((state === 'not_applicable' || state === 'stopped') && claim.reason === undefined) {
    found.push({ field: 'reason', message: `is ${state} and gives no reason` });
  }
  for (const field of ['positive_control', 'negative_control'] as const) {
    const { outcome } = claim[field];
    if (state === 'pass' ? outcome !== 'as_expected' : state === 'not_applicable' && outcome === 'unexpected') {
      found.push({ field, message: `is ${state}, but its ${field} is ${outcome}` });
    }
  }
  if (state !== 'pass' || (!timing && !revocation)) return found;
  if (!revocation || !revokedInTime(revocation)) {
    found.push({ field: 'revocation', message: 'is pass without a revocation.measured_ms inside its window' });
  } else if (timing && revocation.window_ms > (timing.declaredWindow ?? 0)) {
    const declared = timing.declaredWindow === undefined ? 'none' : `${timing.declaredWindow} ms`;
    found.push({
      field: 'revocation',
      message: `is pass in a window of ${revocation.window_ms} ms, and the target declares ${declared}`,
    });
  }
  return found;
}
