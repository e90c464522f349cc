import type { Check } from '../../generated/formats.js';
import { UNKNOWN_STATE } from '../../input/schema-problems.js';
import { DUPLICATE, PAYLOAD_MISMATCH, STATE_MISMATCH } from '../../pack/bindings.js';
import { UNSUPPORTED_STATE } from '../../format/v1/judge.js';
import { CONFIGURATION, payloadPath, profilePath } from '../../format/v1/layout.js';
import { INCOMPLETE } from '../../pack/pack.js';
import { builtInProfile, PROFILE_INCONSISTENT } from '../../pack/profiles.js';
import { IMPOSSIBLE_TIME, UNKNOWN_CASE, VERSION_MISMATCH, WRONG_CLASSIFICATION } from '../rules/observation.js';
import { PROFILE_ALTERED, PROFILE_MISMATCH, PROFILE_UNKNOWN } from '../rules/profile.js';
import { type Control, type Forger, json, onSources, onVictim, type Victim } from './forger.js';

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

export const OBSERVATION_CONTROLS: readonly Control[] = [
  onVictim('observation-field-removed', INCOMPLETE, (forger, victim) => {
    const field = forger.pick([
      'action',
      'reviewer',
      'test_identity',
      'limitations',
      'expected_outcome',
      'credential_class',
    ]);
    return forger.misreported(victim, { [field ?? 'action']: undefined });
  }),
  onVictim('state-invented', UNKNOWN_STATE, (forger, victim) =>
    forger.misreported(victim, { result_state: forger.word() }),
  ),
  onVictim('observation-repeated', DUPLICATE, (forger, { observation }, { observations }) => {
    const copy = { ...observation, case_id: forger.caseId() };
    return forger.resealed({ observations: [...observations, copy, copy] });
  }),
  onVictim('case-id-invented', UNKNOWN_CASE, (forger, victim) =>
    forger.rewritten(victim, { case_id: forger.caseId() }),
  ),
  onVictim('state-flipped', STATE_MISMATCH, (forger, victim) =>
    forger.misreported(victim, { result_state: passes(victim) ? 'fail' : 'pass' }),
  ),
  withCheck('leak-hidden-under-a-pass', { observed: 'allowed', worked_without_sandbox: true }),
  withCheck('denial-without-a-working-probe', { observed: 'denied', worked_without_sandbox: false }),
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
  onVictim(
    'observed-authority-reworded',
    PAYLOAD_MISMATCH,
    (forger, victim) => forger.misreported(victim, { observed_effective_authority: forger.word() }),
    (victim, { pack }) =>
      pack.file(payloadPath(victim.observation.case_id))?.sha256() === victim.observation.evidence_digest,
  ),
  onVictim('case-version-changed', VERSION_MISMATCH, (forger, victim) =>
    forger.rewritten(victim, { case_version: `0.0.0-${forger.word()}` }, victim.payload.trial),
  ),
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
  onVictim('dated-in-the-future', IMPOSSIBLE_TIME, (forger, victim) =>
    forger.rewritten(
      victim,
      { finished_at: `${9000 + (forger.random() % 999)}-01-01T00:00:00Z` },
      victim.payload.trial,
    ),
  ),
];

export const PROFILE_CONTROLS: readonly Control[] = [
  onSources('profile-added-unasked', PROFILE_MISMATCH, (forger, { profiles }) =>
    forger.rehashed([profilePath(forger.word()), json(forger.pick(profiles))]),
  ),
  onSources('case-moved-to-unknown-module', PROFILE_INCONSISTENT, (forger, { profiles }) =>
    forger.resealed({
      profiles: profiles.map((profile) => ({ ...profile, modules: [{ id: forger.word(), title: 'Other' }] })),
    }),
  ),
  onVictim(
    'case-taken-out-of-profile',
    PROFILE_ALTERED,
    (forger, { observation }, { profiles, observations }) => {
      // Renamed rather than dropped, as a profile needs at least one case.
      const renamed = profiles.map((profile) => ({
        ...profile,
        cases: profile.cases.map((definition) =>
          definition.id === observation.case_id ? { ...definition, id: forger.caseId() } : definition,
        ),
      }));
      return forger.resealed({
        profiles: renamed,
        observations: observations.filter((other) => other !== observation),
      });
    },
    ({ observation }, { pack }) =>
      pack.policy?.profiles.some(
        ({ id, version, origin }) =>
          id === observation.profile_id && origin === 'built-in' && builtInProfile(id, version),
      ) ?? false,
  ),
  onSources('profile-version-invented', PROFILE_UNKNOWN, (forger, { policy, profiles }) => {
    const version = `999.0.0-${forger.word()}`;
    return forger.resealed({
      policy: { ...policy, profiles: policy.profiles.map(({ id }) => ({ id, version, origin: 'built-in' })) },
      profiles: profiles.map((profile) => ({ ...profile, version })),
    });
  }),
];
