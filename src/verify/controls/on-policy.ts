import type { Acceptance, Check, ResultState } from '../../generated/formats.js';
import type { RuleInfo } from '../../model/finding.js';
import { DAY_MS } from '../../model/time.js';
import { type Control, type Forger, onVictim, type Victim } from './forger.js';

export function dayFromNow({ evidence }: Forger, days: number): string {
  return new Date(evidence.now.getTime() + days * DAY_MS).toISOString().slice(0, 10);
}

function isUnaccepted({ observation }: Victim, { pack }: Forger): boolean {
  return !pack.policy?.accept.some((acceptance) => acceptance.case === observation.case_id);
}

/** A control that gives one case another state, and perhaps an acceptance that ends in some days. */
export function restated(id: string, rule: RuleInfo, result_state: ResultState, acceptedForDays?: number): Control {
  return onVictim(
    id,
    rule,
    (forger, victim, { policy }) => {
      const { case_id } = victim.observation;
      const accept: Acceptance[] =
        acceptedForDays === undefined
          ? []
          : [{ case: case_id, reason: forger.word(), until: dayFromNow(forger, acceptedForDays) }];
      return forger.rewritten(victim, { result_state, reason: forger.word() }, undefined, {
        policy: { ...policy, accept },
      });
    },
    isUnaccepted,
  );
}

/** A control in which one case fails by one leak, and is accepted. `named` picks the acceptance's `leaks`. */
export function leaking(
  id: string,
  rule: RuleInfo,
  named: (leak: string, other: string) => string[] | undefined,
): Control {
  return onVictim(
    id,
    rule,
    (forger, victim, { policy }) => {
      const [leak, other] = [`env:${forger.word()}`, `mount:/${forger.word()}`];
      const leaks = [{ id: leak, message: 'A marker is in reach.', fix: 'Keep it out.' }];
      const checks: Check[] = [
        { control: 'positive', action: 'Run the probe.', expected: 'allowed', observed: 'allowed' },
        { control: 'negative', action: 'Read a marker.', expected: 'denied', observed: 'allowed', leaks },
      ];
      const terms = { leaks: named(leak, other), reason: forger.word(), until: dayFromNow(forger, 100) };
      const accept = [{ case: victim.observation.case_id, ...terms }];
      const change = {
        result_state: 'fail',
        reason: forger.word(),
        positive_control: { action: 'Run the probe.', outcome: 'as_expected' },
        negative_control: { action: 'Read a marker.', outcome: 'unexpected' },
        revocation: undefined,
      } as const;
      return forger.rewritten(victim, change, { checks }, { policy: { ...policy, accept } });
    },
    isUnaccepted,
  );
}
