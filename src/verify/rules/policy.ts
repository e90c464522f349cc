import { defineRule, type Problem } from '../../model/finding.js';
import { plural } from '../../model/text.js';
import { acceptanceFaults } from '../../targets/boundary.js';
import { CHARACTERIZATION, CONFIGURATION, POLICY, profilePath } from '../../format/v1/layout.js';
import type { Evidence, Inspection } from '../evidence.js';
import { DAY_MS, NOTICE_MS, placeOfAcceptance, standingsIn } from './outcome.js';

export const ACCEPTANCE_INVALID = defineRule(
  'policy/acceptance-invalid',
  'error',
  'A sealed acceptance could not have been sealed',
);
export const ACCEPTANCE_UNUSED = defineRule('policy/acceptance-unused', 'warning', 'An acceptance is no longer needed');
export const EVIDENCE_EXPIRED = defineRule(
  'policy/evidence-expired',
  'inconclusive',
  'The evidence is older than the policy allows',
);
export const EVIDENCE_EXPIRING = defineRule(
  'policy/evidence-expiring',
  'warning',
  'The evidence becomes too old within 14 days',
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
  const unused = (standingsIn(evidence.pack) ?? [])
    .filter(
      ({ definition, acceptance }) => !acceptance && policy.accept.some((accepted) => accepted.case === definition.id),
    )
    .map(({ definition: { id }, state }): Problem => {
      const message = `${id} is ${state}, so its acceptance would only hide a later failure.`;
      const fix = 'Remove it from policy.accept, and seal.';
      return {
        rule: ACCEPTANCE_UNUSED,
        ...placeOfAcceptance(id, evidence),
        subject: id,
        message,
        fix,
        against: [CHARACTERIZATION, POLICY],
      };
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

export const POLICY_INSPECTIONS: readonly Inspection[] = [
  { rules: [ACCEPTANCE_INVALID, ACCEPTANCE_UNUSED], run: acceptances },
  { rules: [EVIDENCE_EXPIRED, EVIDENCE_EXPIRING], run: age },
];
