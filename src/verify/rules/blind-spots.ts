import { blindSpotsOf } from '../../cases/revisions.js';
import { CHARACTERIZATION, CONFIGURATION, payloadPath } from '../../format/v1/layout.js';
import type { Target } from '../../generated/formats.js';
import { defineRule, type Problem } from '../../model/finding.js';
import { type Forger, onVictim, type Victim } from '../controls/forger.js';
import type { Evidence } from '../evidence.js';
import { defineInspection, type Inspection } from '../inspection.js';

export const BLIND_SPOT = defineRule(
  'observation/blind-spot',
  'warning',
  'The evidence comes from probes with a known blind spot',
  'Run `trial` again.',
);

function blindSpots({ pack, mends }: Evidence): Problem[] {
  const { configuration, cases, observations = [] } = pack;
  const found = observations.flatMap(({ case_id, result_state }) => {
    const [definition, payload] = [cases?.get(case_id)?.definition, pack.payload(case_id)];
    if (!configuration || !definition || !payload || result_state === 'not_applicable') return [];
    const missed = blindSpotsOf(definition, payload, configuration.target).map((spot) => spot.missed);
    return missed.length === 0 ? [] : [{ case_id, sentence: `${case_id} missed ${missed.join(', and ')}.` }];
  });
  if (found.length === 0) return [];
  return [
    {
      rule: BLIND_SPOT,
      file: CHARACTERIZATION,
      subject: found.map(({ case_id }) => case_id).join(', '),
      message: `Older probes made this pack. ${found.map(({ sentence }) => sentence).join(' ')}`,
      ...mends.observe(),
      against: [CONFIGURATION, ...found.map(({ case_id }) => payloadPath(case_id))],
    },
  ];
}

const SANDBOX: Target = { classification: 'simulation', command: ['env'], kind: 'command', name: 'sandbox' };

function hadBlindSpot({ observation, payload }: Victim, { pack }: Forger): boolean {
  const definition = pack.cases?.get(observation.case_id)?.definition;
  if (!definition || observation.result_state === 'not_applicable') return false;
  return blindSpotsOf(definition, { ...payload, revision: 1 }, SANDBOX).length > 0;
}

export const BLIND_SPOT_INSPECTIONS: readonly Inspection[] = [
  defineInspection({
    run: blindSpots,
    controls: [
      {
        // A payload that is written again has no revision, as those of the first one have none.
        ...onVictim(
          'made-by-the-first-revision',
          BLIND_SPOT,
          (forger, victim, { configuration }) =>
            forger.rewritten(victim, {}, victim.payload.trial, {
              configuration: { ...configuration, target: SANDBOX },
            }),
          hadBlindSpot,
        ),
        needsCleanStart: true,
      },
    ],
  }),
];
