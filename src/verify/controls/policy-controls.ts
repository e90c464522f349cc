import type { Acceptance, ResultState } from '../../generated/formats.js';
import type { RuleInfo } from '../../model/finding.js';
import {
  ACCEPTANCE_EXPIRED,
  ACCEPTANCE_EXPIRING,
  ACCEPTED,
  CASE_FAILED,
  CASE_NOT_RUN,
  CASE_UNDECIDED,
  DAY_MS,
  decidesSomething,
  NOTHING_APPLIED,
  standingsIn,
} from '../rules/outcome.js';
import { ACCEPTANCE_INVALID, ACCEPTANCE_UNUSED, EVIDENCE_EXPIRED, EVIDENCE_EXPIRING } from '../rules/policy.js';
import { type Control, type Forger, onSources, onVictim, type Victim } from './forger.js';

function dayFromNow({ evidence }: Forger, days: number): string {
  return new Date(evidence.now.getTime() + days * DAY_MS).toISOString().slice(0, 10);
}

function isUnaccepted({ observation }: Victim, { pack }: Forger): boolean {
  return !pack.policy?.accept.some((acceptance) => acceptance.case === observation.case_id);
}

/** A control that gives one case another state, and perhaps an acceptance that ends in some days. */
function restated(id: string, rule: RuleInfo, result_state: ResultState, acceptedForDays?: number): Control {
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

/** A control whose evidence is all of one age, under a policy that allows an uncommon one. */
function aged(id: string, rule: RuleInfo, daysLeft: number): Control {
  return onVictim(id, rule, (forger, victim, { policy, observations }) => {
    const oldest = Math.min(
      ...observations.map(({ finished_at }) => Date.parse(finished_at)),
      forger.evidence.now.getTime(),
    );
    const age = Math.ceil((forger.evidence.now.getTime() - oldest) / DAY_MS) + 30 + (forger.random() % 300);
    const time = `${dayFromNow(forger, -age)}T00:00:00Z`;
    const more = { policy: { ...policy, max_age_days: age + daysLeft } };
    return forger.rewritten(victim, { started_at: time, finished_at: time }, victim.payload.trial, more);
  });
}

export const POLICY_CONTROLS: readonly Control[] = [
  restated('case-fails', CASE_FAILED, 'fail'),
  restated('case-stopped', CASE_UNDECIDED, 'stopped'),
  restated('failure-accepted', ACCEPTED, 'fail', 100),
  restated('acceptance-ran-out', ACCEPTANCE_EXPIRED, 'fail', -1),
  restated('acceptance-about-to-run-out', ACCEPTANCE_EXPIRING, 'fail', 3),
  restated('acceptance-left-behind', ACCEPTANCE_UNUSED, 'not_applicable', 100),
  onVictim('observation-dropped', CASE_NOT_RUN, (forger, { observation }, { observations, policy }) =>
    forger.resealed({
      observations: observations.filter(({ case_id }) => case_id !== observation.case_id),
      policy: { ...policy, accept: [] },
    }),
  ),
  onSources('every-case-waved-through', NOTHING_APPLIED, (forger, { policy }) => {
    const cases = standingsIn(forger.pack) ?? [];
    const accept = cases.map(({ definition }) => ({
      case: definition.id,
      reason: 'Later.',
      until: dayFromNow(forger, 100),
    }));
    return cases.some(decidesSomething)
      ? forger.resealed({ observations: [], policy: { ...policy, accept } })
      : undefined;
  }),
  onSources('unknown-case-accepted', ACCEPTANCE_INVALID, (forger, { policy }) =>
    forger.resealed({ policy: { ...policy, accept: [{ case: forger.caseId(), reason: forger.word() }] } }),
  ),
  aged('evidence-too-old', EVIDENCE_EXPIRED, -1),
  aged('evidence-nearly-too-old', EVIDENCE_EXPIRING, 3),
];
