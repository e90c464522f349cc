import { CHARACTERIZATION } from '../../format/v1/layout.js';
import type { Observation } from '../../generated/formats.js';
import type { Problem, RuleInfo } from '../../model/finding.js';
import type { Evidence } from '../evidence.js';
import { type Controls, defineInspection, type Inspection } from '../inspection.js';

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
  controls: Controls,
): Inspection {
  const run = (evidence: Evidence): Problem[] =>
    (evidence.pack.observations ?? []).flatMap((observation, index) =>
      flawsOf(observation, evidence).map(({ field, message, against }) => {
        const subject = observation.case_id;
        const place = { file: CHARACTERIZATION, at: ['observations', index, field], against };
        return { rule, ...place, subject, message: `${subject} ${message}.`, ...evidence.mends.observe(subject) };
      }),
    );
  return defineInspection({ run, controls });
}
