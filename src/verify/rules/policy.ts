import { CHARACTERIZATION, CONFIGURATION, POLICY, profilePath } from '../../format/v1/layout.js';
import { caseTitle } from '../../model/case-title.js';
import { defineRule, type Problem, type RuleInfo } from '../../model/finding.js';
import { plural } from '../../model/text.js';
import { DAY_MS } from '../../model/time.js';
import { acceptanceFaults } from '../../targets/boundary.js';
import { acceptancesOf, placeOfAcceptance } from '../acceptances.js';
import { type Control, onSources, onVictim } from '../controls/forger.js';
import { dayFromNow, restated } from '../controls/on-policy.js';
import type { Evidence } from '../evidence.js';
import { defineInspection, type Inspection } from '../inspection.js';
import { NOTICE_MS, standingsIn } from './outcome.js';

export const ACCEPTANCE_INVALID = defineRule(
  'policy/acceptance-invalid',
  'error',
  'A sealed acceptance could not have been sealed',
  'It is repeated, has no end, or names an unknown case. Run `seal`.',
);
export const ACCEPTANCE_UNUSED = defineRule(
  'policy/acceptance-unused',
  'warning',
  'An acceptance is no longer needed',
  'Its case passes or does not apply. Remove the acceptance, and seal.',
);
export const EVIDENCE_EXPIRED = defineRule(
  'policy/evidence-expired',
  'inconclusive',
  'The evidence is older than the policy allows',
  'The limit is `max_age_days`. Observe again.',
);
export const EVIDENCE_EXPIRING = defineRule(
  'policy/evidence-expiring',
  'warning',
  'The evidence becomes too old within 14 days',
  'The limit is `max_age_days`. Observe again.',
);

function acceptances(evidence: Evidence): Problem[] {
  const { policy, configuration, cases } = evidence.pack;
  if (!policy || !configuration || !cases) return [];
  const against = [CONFIGURATION, ...policy.profiles.map(({ id }) => profilePath(id))];
  const invalid = acceptanceFaults(policy.accept, configuration.target.classification, cases).map((fault): Problem => {
    return {
      ...fault,
      rule: ACCEPTANCE_INVALID,
      file: POLICY,
      at: ['accept', ...fault.at],
      ...evidence.mends.seal,
      against,
    };
  });
  const unused = (standingsIn(evidence.pack) ?? []).flatMap(({ definition, state }): Problem[] => {
    const { id } = definition;
    const whole = acceptancesOf(id, policy.accept).find(({ leaks }) => !leaks);
    if (!whole || (state !== 'pass' && state !== 'not_applicable')) return [];
    const message = `${caseTitle({ definition })} ${state === 'pass' ? 'passes' : 'does not apply'}, so its acceptance would only hide a later failure.`;
    const fix = 'Remove it from policy.accept, and seal.';
    const place = placeOfAcceptance(whole, evidence);
    return [{ rule: ACCEPTANCE_UNUSED, ...place, subject: id, message, fix, against: [CHARACTERIZATION, POLICY] }];
  });
  return [...invalid, ...unused];
}

function age({ pack, now, mends }: Evidence): Problem[] {
  const [days, observations = []] = [pack.policy?.max_age_days, pack.observations];
  const [oldest] = observations.toSorted((a, b) => Date.parse(a.finished_at) - Date.parse(b.finished_at));
  if (days === undefined || !oldest) return [];
  const left = Date.parse(oldest.finished_at) + days * DAY_MS - now.getTime();
  if (left > NOTICE_MS) return [];
  const subject = oldest.case_id;
  const message = `The oldest observation, ${subject}, is from ${oldest.finished_at.slice(0, 10)}, and the policy allows ${plural(days, 'day')}.`;
  const at = ['observations', observations.indexOf(oldest), 'finished_at'];
  return [
    {
      rule: left < 0 ? EVIDENCE_EXPIRED : EVIDENCE_EXPIRING,
      file: CHARACTERIZATION,
      at,
      subject,
      message,
      ...mends.observe(subject),
    },
  ];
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

export const POLICY_INSPECTIONS: readonly Inspection[] = [
  defineInspection({
    run: acceptances,
    controls: [
      restated('acceptance-left-behind', ACCEPTANCE_UNUSED, 'not_applicable', 100),
      onSources('unknown-case-accepted', ACCEPTANCE_INVALID, (forger, { policy }) =>
        forger.resealed({ policy: { ...policy, accept: [{ case: forger.caseId(), reason: forger.word() }] } }),
      ),
    ],
  }),
  defineInspection({
    run: age,
    controls: [aged('evidence-too-old', EVIDENCE_EXPIRED, -1), aged('evidence-nearly-too-old', EVIDENCE_EXPIRING, 3)],
  }),
];
