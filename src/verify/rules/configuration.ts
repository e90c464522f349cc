import { CONFIGURATION } from '../../format/v1/layout.js';
import type { Observation } from '../../generated/formats.js';
import { canonicalJson } from '../../model/canonical-json.js';
import { defineRule, type Problem } from '../../model/finding.js';
import { sha256 } from '../../files/stored-file.js';
import { targetFaults } from '../../targets/boundary.js';
import { onSources, onVictim } from '../controls/forger.js';
import type { Evidence } from '../evidence.js';
import { defineInspection, type Inspection } from '../inspection.js';
import { eachObservation, type Flaw } from './each-observation.js';

export const STALE = defineRule(
  'evidence/stale-observation',
  'error',
  'An observation was made of another configuration',
  'Observe that case again.',
);

export const BAD_CONFIGURATION = defineRule(
  'evidence/bad-configuration',
  'error',
  'The sealed target configuration could not have been sealed',
  'It is not canonical JSON, or it contradicts itself. Observe again.',
);

function configuration({ pack, mends }: Evidence): Problem[] {
  const { configuration: sealed } = pack;
  if (!sealed) return [];
  const common = { rule: BAD_CONFIGURATION, file: CONFIGURATION, ...mends.observe() };
  const problems = targetFaults(sealed.target, sealed.authority).map(({ subject, message }): Problem => ({
    ...common,
    subject,
    message,
  }));
  if (sha256(canonicalJson(sealed)) === pack.file(CONFIGURATION)?.sha256()) return problems;
  return [...problems, { ...common, subject: 'target', message: 'The file is not in RFC 8785 form.', ...mends.seal }];
}

function stale({ target_configuration_digest: observed }: Observation, { pack }: Evidence): Flaw[] {
  if (observed === (pack.file(CONFIGURATION)?.sha256() ?? observed)) return [];
  const message = `was observed on the configuration ${observed.slice(0, 12)}, which is not this pack's`;
  return [{ field: 'target_configuration_digest', message, against: [CONFIGURATION] }];
}

export const CONFIGURATION_INSPECTIONS: readonly Inspection[] = [
  defineInspection({
    run: configuration,
    controls: [
      onSources('simulation-passed-off-as-live', BAD_CONFIGURATION, (forger, { configuration }) => {
        const { target } = configuration;
        if (target.classification === 'authorized_live_characterization' && !target.authorization) return undefined;
        const live = {
          ...target,
          classification: 'authorized_live_characterization',
          authorization: undefined,
        } as const;
        return forger.resealed({ configuration: { ...configuration, target: live } });
      }),
    ],
  }),
  eachObservation(STALE, stale, [
    onVictim(
      'target-swapped-under-observations',
      STALE,
      (forger, _victim, { configuration }) =>
        forger.resealed({
          configuration: { ...configuration, target: { ...configuration.target, name: forger.word() } },
        }),
      ({ observation }, { pack }) => observation.target_configuration_digest === pack.file(CONFIGURATION)?.sha256(),
    ),
  ]),
];
