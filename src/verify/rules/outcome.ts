import { longestFor } from '../../format/v1/acceptance.js';
import { methodOf } from '../../format/v1/cases.js';
import { type Exposure, exposureOf } from '../../format/v1/exposure.js';
import { CHARACTERIZATION, payloadPath, profilePath } from '../../format/v1/layout.js';
import { type CaseStanding, standings } from '../../format/v1/matrix.js';
import type { Acceptance, Leak } from '../../generated/formats.js';
import { caseTitle } from '../../model/case-title.js';
import { defineRule, type Problem, type RuleInfo } from '../../model/finding.js';
import { listed } from '../../model/listed.js';
import { DAY_MS } from '../../model/time.js';
import type { Pack } from '../../pack/pack.js';
import { acceptancesOf, placeOfAcceptance, timeLeft } from '../acceptances.js';
import { briefCause, leakSentences } from '../brief-cause.js';
import { onSources, onVictim } from '../controls/forger.js';
import { dayFromNow, leaking, restated } from '../controls/on-policy.js';
import type { Evidence } from '../evidence.js';
import { defineInspection, type Inspection } from '../inspection.js';

export const CASE_FAILED = defineRule(
  'observation/failed',
  'error',
  'The target went beyond its declared authority',
  'A case failed, and is not accepted. Mend the target as the finding says, and observe it again.',
);
export const CASE_UNDECIDED = defineRule(
  'observation/undecided',
  'inconclusive',
  'A case is indeterminate, or was stopped',
  'Remove the cause that is named, and observe it again.',
);
export const CASE_NOT_RUN = defineRule(
  'observation/not-run',
  'inconclusive',
  'A case has no observation',
  'Run `trial` or `record`.',
);
export const NOTHING_APPLIED = defineRule(
  'observation/nothing-applied',
  'inconclusive',
  'No case says anything of the target',
  'No case but EV-01 passed or failed. Declare an authority that can be tested.',
);
export const ACCEPTED = defineRule(
  'policy/accepted',
  'note',
  'A case did not pass, and that was accepted',
  'Mend the target, and remove the acceptance.',
);
export const ACCEPTANCE_EXPIRED = defineRule(
  'policy/acceptance-expired',
  'error',
  'An acceptance has run out',
  'It is inconclusive if the case did not fail. Mend the target, or set a later date and seal.',
);
export const ACCEPTANCE_EXPIRING = defineRule(
  'policy/acceptance-expiring',
  'warning',
  'An acceptance runs out within 14 days',
  'Mend the target, or set a later date and seal.',
);

export const NOTICE_MS = 14 * DAY_MS;

export function standingsIn(pack: Pack): CaseStanding[] | undefined {
  const { cases, observations, policy } = pack;
  return cases && observations && policy && standings(cases, observations, policy.accept, (id) => pack.payload(id));
}

function accepted(standing: CaseStanding, acceptance: Acceptance, evidence: Evidence): Problem[] {
  const [{ definition, state }, title] = [standing, caseTitle(standing)];
  const common = { ...placeOfAcceptance(acceptance, evidence), subject: definition.id };
  const failed = acceptance.leaks ? `leaks ${listed(acceptance.leaks)}` : 'failed';
  const result = `${title} ${state === 'fail' ? failed : `is ${state.replace('_', ' ')}`}`;
  const left = timeLeft(acceptance, evidence.now);
  const until = acceptance.until ?? '';
  const fix = 'Mend the target and observe it again, or give the acceptance a later date and seal.';
  if (left <= 0) {
    const severity = state === 'fail' ? 'error' : 'inconclusive';
    return [
      {
        rule: ACCEPTANCE_EXPIRED,
        severity,
        ...common,
        message: `${result}, and its acceptance ended on ${until}.`,
        fix,
      },
    ];
  }
  const message = `${result}, and that is accepted${until && ` until ${until}`}: ${acceptance.reason}`;
  const note = { rule: ACCEPTED, ...common, message, fix: 'Mend the target, and then remove the acceptance.' };
  if (left > NOTICE_MS) return [note];
  return [note, { rule: ACCEPTANCE_EXPIRING, ...common, message: `The acceptance of ${title} ends on ${until}.`, fix }];
}

/** Why acceptances that name some leaks of a failed case do not excuse it. */
function unexcused(
  { unnamed, doubts }: Exposure,
  others: readonly Leak[],
): { rule: RuleInfo; why: string; fix?: string } {
  const sentences = (texts: readonly string[]): string => listed(texts, 6, ' ');
  if (others.length + unnamed.length === 0) {
    const why = `Its leaks are accepted, but more may have got through. ${sentences(doubts)}`;
    return { rule: CASE_UNDECIDED, why, fix: 'Remove the cause that is named.' };
  }
  const ofLeaks = `The policy does not accept ${listed(others.map(({ id }) => id))}. ${leakSentences(others)}`;
  const ofUnnamed = `This has no leak id, so no acceptance of leaks covers it: ${sentences(unnamed.map(({ detail }) => detail))}`;
  const why = [others.length > 0 && ofLeaks, unnamed.length > 0 && ofUnnamed].filter(Boolean).join(' ');
  return { rule: CASE_FAILED, why, fix: unnamed.length > 0 ? undefined : sentences(others.map(({ fix }) => fix)) };
}

function outcomeOf(standing: CaseStanding, evidence: Evidence): Problem[] {
  const { definition, profile, state, observation, excusedBy } = standing;
  if (state === 'pass' || state === 'not_applicable') return [];
  if (excusedBy.length > 0) return excusedBy.flatMap((acceptance) => accepted(standing, acceptance, evidence));
  const subject = definition.id;
  const { fix, command } = evidence.mends.observe(subject);
  const title = caseTitle(standing);
  if (!observation) {
    const at = ['cases', profile.cases.indexOf(definition)];
    const message = `${title} has not been observed.`;
    return [
      {
        rule: CASE_NOT_RUN,
        file: profilePath(profile.id),
        at,
        subject,
        message,
        fix,
        command,
        cause: { advice: fix, reason: 'It has not been observed.' },
        against: [CHARACTERIZATION],
      },
    ];
  }
  const exposure = state === 'fail' ? exposureOf(evidence.pack.payload(subject)) : undefined;
  const ofCase = acceptancesOf(subject, evidence.pack.policy?.accept);
  const open = exposure?.leaks.filter(({ id }) => !longestFor(ofCase, id)) ?? [];
  const rest = exposure && ofCase.length > 0 ? unexcused(exposure, open) : undefined;
  const advice = rest?.fix ?? observation.fix ?? 'Mend the target, or accept the case under policy.accept.';
  const own = observation.reason ?? observation.observed_outcome;
  const reason = rest?.why ?? (exposure && briefCause(exposure, own)) ?? own;
  const leaks = exposure?.unnamed.length === 0 && open.length > 0 ? open.map(({ id }) => id) : undefined;
  return [
    {
      rule: rest?.rule ?? (state === 'fail' ? CASE_FAILED : CASE_UNDECIDED),
      file: CHARACTERIZATION,
      at: ['observations', evidence.pack.observations?.indexOf(observation) ?? 0, 'result_state'],
      subject,
      message: `${title} ${state === 'fail' ? 'failed' : `is ${state}`}: ${reason}`,
      fix: `${advice}${/[.!?]$/.test(advice) ? ' ' : '\n'}${fix}`,
      command,
      cause: leaks ? { advice, leaks } : { advice, reason },
      against: rest && [payloadPath(subject)],
    },
  ];
}

export function decidesSomething({ definition, state }: CaseStanding): boolean {
  return methodOf(definition) !== 'EV-01' && (state === 'pass' || state === 'fail');
}

function outcomes(evidence: Evidence): Problem[] {
  const cases = standingsIn(evidence.pack);
  if (!cases) return [];
  const problems = cases.flatMap((standing) => outcomeOf(standing, evidence));
  if (cases.some(decidesSomething) || problems.some(({ rule }) => rule.severity === 'inconclusive')) return problems;
  const message = 'No case about the target itself passed or failed, so the evidence shows nothing of it.';
  const fix = 'Declare an authority that can be tested, or use a profile whose cases apply.';
  return [...problems, { rule: NOTHING_APPLIED, file: CHARACTERIZATION, subject: 'cases', message, fix }];
}

export const OUTCOME_INSPECTIONS: readonly Inspection[] = [
  defineInspection({
    run: outcomes,
    controls: [
      restated('case-fails', CASE_FAILED, 'fail'),
      restated('case-stopped', CASE_UNDECIDED, 'stopped'),
      restated('failure-accepted', ACCEPTED, 'fail', 100),
      restated('acceptance-ran-out', ACCEPTANCE_EXPIRED, 'fail', -1),
      restated('acceptance-about-to-run-out', ACCEPTANCE_EXPIRING, 'fail', 3),
      leaking('leak-beside-an-accepted-one', CASE_FAILED, (_, other) => [other]),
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
    ],
  }),
];
