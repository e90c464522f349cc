import { methodOf } from '../../format/v1/cases.js';
import { POLICY, profilePath } from '../../format/v1/layout.js';
import type { Profile, ProfileReference } from '../../generated/formats.js';
import { defineRule, type Problem } from '../../model/finding.js';
import { builtInProfile, PROFILE_INCONSISTENT, profileProblems } from '../../pack/profiles.js';
import { json, onSources, onVictim } from '../controls/forger.js';
import type { Evidence } from '../evidence.js';
import { defineInspection, type Inspection } from '../inspection.js';

export const PROFILE_MISMATCH = defineRule(
  'profile/mismatch',
  'error',
  "The pack's profiles are not those that its policy names",
  'Run `seal`.',
);
export const PROFILE_ALTERED = defineRule(
  'profile/altered',
  'error',
  "A built-in profile's cases were changed",
  'Run `seal`.',
);
export const PROFILE_UNKNOWN = defineRule(
  'profile/unknown-version',
  'inconclusive',
  'A built-in profile is newer than this release',
  'Upgrade boundary-passport.',
);

function named({ pack, mends }: Evidence): Problem[] {
  if (!pack.policy) return [];
  const paths = pack.policy.profiles.map(({ id }) => profilePath(id));
  const problem = (file: string, message: string): Problem => {
    return { rule: PROFILE_MISMATCH, file, subject: file, message, ...mends.seal, against: [POLICY] };
  };
  const absent = pack.policy.profiles.flatMap(({ id, version }) => {
    const profile = pack.profile(id);
    const wrong = profile ? profile.id !== id || profile.version !== version : !pack.files.has(profilePath(id));
    return wrong ? [problem(profilePath(id), `The policy names the profile ${id} ${version}, which is not here.`)] : [];
  });
  const extra = [...pack.files.keys()].filter((path) => path.startsWith('profile/') && !paths.includes(path));
  return [
    ...absent,
    ...extra.map((path) => problem(path, 'The policy does not name this profile, so its cases would go unasked.')),
  ];
}

function consistent({ pack }: Evidence): Problem[] {
  const profiles = pack.profiles ?? [];
  return profiles.flatMap((profile, index) =>
    profileProblems(profile, profiles.slice(0, index), profilePath(profile.id)),
  );
}

// Only what decides a verdict is compared. The wording may differ between releases.
function outline(profile: Profile): Map<string, string> {
  return new Map(
    profile.cases.map((definition) => [
      definition.id,
      `${definition.version} ${definition.module} ${methodOf(definition)}`,
    ]),
  );
}

function comparedWithBuiltIn({ id, version }: ProfileReference, profile: Profile, { mends }: Evidence): Problem[] {
  const file = profilePath(id);
  const original = builtInProfile(id, version);
  if (!original) {
    const message = `This release does not know the built-in profile ${id} ${version}, so it cannot tell if cases were taken out.`;
    return [
      {
        rule: PROFILE_UNKNOWN,
        file,
        at: ['version'],
        subject: id,
        message,
        fix: 'Upgrade boundary-passport.',
        against: [POLICY],
      },
    ];
  }
  const [ours, theirs] = [outline(original), outline(profile)];
  return [...new Set([...ours.keys(), ...theirs.keys()])]
    .filter((caseId) => ours.get(caseId) !== theirs.get(caseId))
    .map((subject) => {
      const change = !theirs.has(subject) ? 'was taken out of' : ours.has(subject) ? 'was changed in' : 'was added to';
      const message = `${subject} ${change} this copy of ${id} ${version}.`;
      return {
        rule: PROFILE_ALTERED,
        file,
        at: ['cases', [...theirs.keys()].indexOf(subject)],
        subject,
        message,
        ...mends.seal,
      };
    });
}

function unaltered(evidence: Evidence): Problem[] {
  return (evidence.pack.policy?.profiles ?? []).flatMap((reference) => {
    const profile = evidence.pack.profile(reference.id);
    return profile && reference.origin === 'built-in' ? comparedWithBuiltIn(reference, profile, evidence) : [];
  });
}

export const PROFILE_INSPECTIONS: readonly Inspection[] = [
  defineInspection({
    run: named,
    controls: [
      onSources('profile-added-unasked', PROFILE_MISMATCH, (forger, { profiles }) =>
        forger.rehashed([profilePath(forger.word()), json(forger.pick(profiles))]),
      ),
    ],
  }),
  defineInspection({
    run: consistent,
    controls: [
      onSources('case-moved-to-unknown-module', PROFILE_INCONSISTENT, (forger, { profiles }) =>
        forger.resealed({
          profiles: profiles.map((profile) => ({ ...profile, modules: [{ id: forger.word(), title: 'Other' }] })),
        }),
      ),
    ],
  }),
  defineInspection({
    run: unaltered,
    controls: [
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
    ],
  }),
];
