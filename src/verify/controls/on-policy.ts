import type { Acceptance, ResultState } from '../../generated/formats.js';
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
