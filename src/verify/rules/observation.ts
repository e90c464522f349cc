import type { Observation } from '../../generated/formats.js';
import { defineRule, type Problem, type RuleInfo } from '../../model/finding.js';
import {
  DUPLICATE,
  duplicateObservations,
  misquotedClaims,
  PAYLOAD_MISMATCH,
  STATE_MISMATCH,
  underivedStates,
} from '../../pack/bindings.js';
import { CLOCK_TOLERANCE_MS, stateShortfalls, timingOf, UNSUPPORTED_STATE } from '../../format/v1/judge.js';
import { CHARACTERIZATION, CONFIGURATION, POLICY, profilePath } from '../../format/v1/layout.js';
import type { Evidence, Inspection } from '../evidence.js';

export const UNKNOWN_CASE = defineRule(
  'observation/unknown-case',
  'error',
  'An observation is of a case that no profile has',
);
export const VERSION_MISMATCH = defineRule(
  'observation/version-mismatch',
  'error',
  'An observation was made for another version of its case',
);
export const WRONG_CLASSIFICATION = defineRule(
  'observation/classification',
  'error',
  "An observation does not have its target's classification",
);
export const IMPOSSIBLE_TIME = defineRule(
  'observation/impossible-time',
  'error',
  'An observation ends before it starts, or in the future',
);

export interface Flaw {
  readonly field: keyof Observation;
  /** Follows the case's id. */
  readonly message: string;
  readonly against?: readonly string[];
}

/** An inspection that looks at each observation by itself. */
export function eachObservation(
  rule: RuleInfo,
  flawsOf: (observation: Observation, evidence: Evidence) => readonly Flaw[],
): Inspection {
  const run = (evidence: Evidence): Problem[] =>
    (evidence.pack.observations ?? []).flatMap((observation, index) =>
      flawsOf(observation, evidence).map(({ field, message, against }) => {
        const subject = observation.case_id;
        const place = { file: CHARACTERIZATION, at: ['observations', index, field], against };
        return { rule, ...place, subject, message: `${subject} ${message}.`, ...evidence.mends.observe(subject) };
      }),
    );
  return { rules: [rule], run };
}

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

export const OBSERVATION_INSPECTIONS: readonly Inspection[] = [
  { rules: [DUPLICATE], run: ({ pack }) => duplicateObservations(pack) },
  eachObservation(UNKNOWN_CASE, unknownCase),
  { rules: [STATE_MISMATCH], run: ({ pack }) => underivedStates(pack) },
  eachObservation(UNSUPPORTED_STATE, unsupportedState),
  { rules: [PAYLOAD_MISMATCH], run: ({ pack }) => misquotedClaims(pack) },
  eachObservation(VERSION_MISMATCH, otherVersion),
  eachObservation(WRONG_CLASSIFICATION, otherClassification),
  eachObservation(IMPOSSIBLE_TIME, impossibleTime),
];
