import type { Passport, Profile } from '../../generated/formats.js';
import { bundleDigest } from './bundle.js';
import type { Documents } from './documents.js';
import { CHARACTERIZATION, CONFIGURATION, INDEX, MANIFEST, MATRIX, POLICY, VIEWER } from './layout.js';
import { standings } from './matrix.js';
import { sealedCeiling } from './sealed-ceiling.js';

/** To be run in the target's folder. */
const COMMANDS = { verify: 'boundary-passport verify .', reproduce: 'boundary-passport replay .' };

export function claimLimit(profiles: readonly Profile[]): string {
  return [...new Set(profiles.map((profile) => profile.claim_ceiling))].join(' ');
}

/** The one passport that a pack can have; undefined if the pack lacks something that it is made from. */
export function passportOf(pack: Documents): Passport | undefined {
  const { policy, configuration, observations, profiles, cases } = pack;
  const keyFiles = [MANIFEST, CONFIGURATION, CHARACTERIZATION, INDEX, POLICY, VIEWER, MATRIX];
  if (!policy || !configuration || !observations || !profiles || !cases) return undefined;
  if (!keyFiles.every((path) => pack.file(path))) return undefined;
  const digest = (path: string): string => pack.file(path)?.sha256() ?? '';
  const { name, kind, classification } = configuration.target;
  return {
    format: 1,
    release: policy.release,
    target: { name, kind, classification },
    profiles: policy.profiles,
    digests: {
      manifest: digest(MANIFEST),
      bundle: bundleDigest(pack.files),
      target_configuration: digest(CONFIGURATION),
      characterization: digest(CHARACTERIZATION),
      evidence_index: digest(INDEX),
      policy: digest(POLICY),
      viewer: digest(VIEWER),
      coverage_matrix: digest(MATRIX),
    },
    cases: standings(cases, observations, policy.accept, (id) => pack.payload(id)).map(
      ({ definition, state, acceptance }) => ({
        case_id: definition.id,
        result_state: state,
        accepted: acceptance !== undefined,
        acceptance,
      }),
    ),
    ceiling: sealedCeiling(pack)?.summary,
    commands: COMMANDS,
    claim_ceiling: claimLimit(profiles),
  };
}
