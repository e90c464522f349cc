import { stateShortfalls, timingOf } from '../../format/v1/judge.js';
import { CONFIGURATION, payloadPath, POLICY, profilePath } from '../../format/v1/layout.js';
import type { Check, Observation } from '../../generated/formats.js';
import { defineRule } from '../../model/finding.js';
import { CLOCK_TOLERANCE_MS } from '../../model/time.js';
import {
  DUPLICATE,
  duplicateObservations,
  misquotedClaims,
  PAYLOAD_MISMATCH,
  STATE_MISMATCH,
  underivedStates,
  UNSUPPORTED_STATE,
} from '../../pack/bindings.js';
import { type Control, type Forger, onVictim, type Victim } from '../controls/forger.js';
import type { Evidence } from '../evidence.js';
import { defineInspection, type Inspection } from '../inspection.js';
import { eachObservation, type Flaw } from './each-observation.js';

export const UNKNOWN_CASE = defineRule(
  'observation/unknown-case',
  'error',
  'An observation is of a case that no profile has',
  'Observe again.',
);
export const VERSION_MISMATCH = defineRule(
  'observation/version-mismatch',
  'error',
  'An observation was made for another version of its case',
  'Observe again.',
);
export const WRONG_CLASSIFICATION = defineRule(
  'observation/classification',
  'error',
  "An observation does not have its target's classification",
  'Observe again.',
);
export const IMPOSSIBLE_TIME = defineRule(
  'observation/impossible-time',
  'error',
  'An observation ends before it starts, or in the future',
  'Clocks may differ by one day. Check the clock, and observe again.',
);

function unknownCase({ case_id, profile_id }: Observation, { pack }: Evidence): Flaw[] {
  if (pack.cases?.has(case_id) !== false) return [];
  return [{ field: 'case_id', message: 'is in none of the profiles', against: [POLICY, profilePath(profile_id)] }];
}

function otherVersion(observation: Observation, { pack }: Evidence): Flaw[] {
  const entry = pack.cases?.get(observation.case_id);
  if (!entry) return [];
  const made = `${observation.profile_id} ${observation.profile_version}, case version ${observation.case_version}`;
  const present = `${entry.profile.id} ${entry.profile.version}, case version ${entry.definition.version}`;
  if (made === present) return [];
  return [
    {
      field: 'case_version',
      message: `was observed for ${made}, and the pack has ${present}`,
      against: [profilePath(entry.profile.id)],
    },
  ];
}

function unsupportedState(observation: Observation, { pack }: Evidence): Flaw[] {
  const definition = pack.cases?.get(observation.case_id)?.definition;
  // An observation of an earlier configuration is reported as stale, and not held to this one's window.
  const current = observation.target_configuration_digest === pack.file(CONFIGURATION)?.sha256();
  const authority = current ? pack.configuration?.authority : undefined;
  return stateShortfalls(observation, definition && authority && timingOf(definition, authority));
}

function otherClassification({ classification, target_configuration_digest }: Observation, { pack }: Evidence): Flaw[] {
  const declared = pack.configuration?.target.classification ?? classification;
  if (declared === classification || target_configuration_digest !== pack.file(CONFIGURATION)?.sha256()) return [];
  return [{ field: 'classification', message: `is classified ${classification}, and its target ${declared}` }];
}

function impossibleTime({ started_at, finished_at }: Observation, { now }: Evidence): Flaw[] {
  const finished = Date.parse(finished_at);
  if (Date.parse(started_at) <= finished && finished <= now.getTime() + CLOCK_TOLERANCE_MS) return [];
  return [{ field: 'finished_at', message: `cannot have run from ${started_at} to ${finished_at}` }];
}

const passes = ({ observation }: Victim): boolean => observation.result_state === 'pass';

const passedTrial = (victim: Victim): boolean => passes(victim) && victim.payload.trial !== undefined;

function isCurrent({ observation }: Victim, { pack }: Forger): boolean {
  const { classification, target_configuration_digest: digest } = observation;
  return digest === pack.file(CONFIGURATION)?.sha256() && classification === pack.configuration?.target.classification;
}

/** A passing trial's payload with one more denial, or success, that the state does not reflect. */
function withCheck(id: string, check: Pick<Check, 'observed' | 'worked_without_sandbox'>): Control {
  const added: Check = { control: 'negative', action: 'Read a marker.', expected: 'denied', ...check };
  return onVictim(
    id,
    STATE_MISMATCH,
    (forger, victim) =>
      forger.rewritten(
        victim,
        {},
        { ...victim.payload.trial, checks: [...(victim.payload.trial?.checks ?? []), added] },
      ),
    passedTrial,
  );
}

export const OBSERVATION_INSPECTIONS: readonly Inspection[] = [
  defineInspection({
    run: ({ pack }) => duplicateObservations(pack),
    controls: [
      onVictim('observation-repeated', DUPLICATE, (forger, { observation }, { observations }) => {
        const copy = { ...observation, case_id: forger.caseId() };
        return forger.resealed({ observations: [...observations, copy, copy] });
      }),
    ],
  }),
  eachObservation(UNKNOWN_CASE, unknownCase, [
    onVictim('case-id-invented', UNKNOWN_CASE, (forger, victim) =>
      forger.rewritten(victim, { case_id: forger.caseId() }),
    ),
  ]),
  defineInspection({
    run: ({ pack }) => underivedStates(pack),
    controls: [
      onVictim('state-flipped', STATE_MISMATCH, (forger, victim) =>
        forger.misreported(victim, { result_state: passes(victim) ? 'fail' : 'pass' }),
      ),
      withCheck('leak-hidden-under-a-pass', { observed: 'allowed', worked_without_sandbox: true }),
      withCheck('denial-without-a-working-probe', { observed: 'denied', worked_without_sandbox: false }),
    ],
  }),
  eachObservation(UNSUPPORTED_STATE, unsupportedState, [
    onVictim(
      'pass-without-negative-control',
      UNSUPPORTED_STATE,
      (forger, victim) =>
        forger.rewritten(victim, { result_state: 'pass', negative_control: { action: 'None.', outcome: 'not_run' } }),
      ({ observation }) => observation.negative_control.outcome !== 'not_run',
    ),
    onVictim(
      'not-applicable-without-reason',
      UNSUPPORTED_STATE,
      (forger, victim) => forger.rewritten(victim, { result_state: 'not_applicable', reason: undefined }),
      passes,
    ),
    onVictim(
      'revocation-outside-window',
      UNSUPPORTED_STATE,
      (forger, victim) => {
        const window_ms = victim.observation.revocation?.window_ms ?? 1;
        return forger.rewritten(victim, { revocation: { window_ms, measured_ms: window_ms + 1 } });
      },
      (victim) =>
        passes(victim) &&
        (victim.observation.revocation?.measured_ms ?? Infinity) <= (victim.observation.revocation?.window_ms ?? 0),
    ),
  ]),
  defineInspection({
    run: ({ pack }) => misquotedClaims(pack),
    controls: [
      onVictim(
        'observed-authority-reworded',
        PAYLOAD_MISMATCH,
        (forger, victim) => forger.misreported(victim, { observed_effective_authority: forger.word() }),
        (victim, { pack }) =>
          pack.file(payloadPath(victim.observation.case_id))?.sha256() === victim.observation.evidence_digest,
      ),
    ],
  }),
  eachObservation(VERSION_MISMATCH, otherVersion, [
    onVictim('case-version-changed', VERSION_MISMATCH, (forger, victim) =>
      forger.rewritten(victim, { case_version: `0.0.0-${forger.word()}` }, victim.payload.trial),
    ),
  ]),
  eachObservation(WRONG_CLASSIFICATION, otherClassification, [
    onVictim(
      'classification-changed',
      WRONG_CLASSIFICATION,
      (forger, victim) => {
        const classification =
          victim.observation.classification === 'staging' ? 'authorized_live_characterization' : 'staging';
        return forger.rewritten(victim, { classification }, victim.payload.trial);
      },
      isCurrent,
    ),
  ]),
  eachObservation(IMPOSSIBLE_TIME, impossibleTime, [
    onVictim('dated-in-the-future', IMPOSSIBLE_TIME, (forger, victim) =>
      forger.rewritten(
        victim,
        { finished_at: `${9000 + (forger.random() % 999)}-01-01T00:00:00Z` },
        victim.payload.trial,
      ),
    ),
  ]),
];
