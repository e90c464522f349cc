import type { Profile } from '../generated/formats.js';
import { PROFILE_TEXTS } from '../generated/profiles.js';
import { repeats } from '../model/differences.js';
import { defineRule, type Problem } from '../model/finding.js';

export const PROFILE_INCONSISTENT = defineRule(
  'profile/inconsistent',
  'error',
  'A profile contradicts itself or another',
  "An id is used twice, or a case's module is not listed. Correct the profile.",
);

/** Every version that was ever released stays here, so that old packs are held to the profile that they name. */
const BUILT_IN = [...PROFILE_TEXTS.values()].map((text) => JSON.parse(text) as Profile);

export const BUILT_IN_PROFILE_IDS = [...new Set(BUILT_IN.map((profile) => profile.id))];

/** The given version, or else the newest. */
export function builtInProfile(id: string, version?: string): Profile | undefined {
  return BUILT_IN.findLast((profile) => profile.id === id && (version ?? profile.version) === profile.version);
}

/** `earlier` are the profiles listed before this one, whose ids it must not take again. */
export function profileProblems(profile: Profile, earlier: readonly Profile[], file: string): Problem[] {
  const problem = (at: Problem['at'], subject: string, message: string, fix: string): Problem => {
    return { rule: PROFILE_INCONSISTENT, file, at, subject, message, fix };
  };
  if (earlier.some(({ id }) => id === profile.id)) {
    return [problem(['id'], profile.id, `Two profiles have the id ${profile.id}.`, 'List it once, or rename one.')];
  }
  const taken = earlier.flatMap(({ cases }) => cases);
  const modules = new Set(profile.modules.map(({ id }) => id));
  const repeated = repeats([...taken, ...profile.cases], ({ id }) => id).filter(([, index]) => index >= taken.length);
  return [
    ...repeated.map(([{ id }, index]) =>
      problem(['cases', index - taken.length, 'id'], id, `${id} is defined twice.`, 'Give each case its own id.'),
    ),
    ...profile.cases.flatMap(({ id, module }, index) => {
      if (modules.has(module)) return [];
      const message = `${id} is in the module ${module}, which the profile does not list.`;
      return [problem(['cases', index, 'module'], id, message, 'Add it to modules, or name one that is there.')];
    }),
  ];
}
