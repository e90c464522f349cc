import type { Profile, ProfileCase } from '../../generated/formats.js';
import { oncePer } from '../../model/once.js';

export interface CaseEntry {
  readonly profile: Profile;
  readonly definition: ProfileCase;
}

/** Every case of some profiles by its id, in their order. */
export type CaseTable = ReadonlyMap<string, CaseEntry>;

export const caseTable = oncePer(
  (profiles: readonly Profile[]): CaseTable =>
    new Map(profiles.flatMap((profile) => profile.cases.map((definition) => [definition.id, { profile, definition }]))),
);

/** The built-in case whose probes observe this one. */
export function methodOf(definition: ProfileCase): string {
  return definition.method ?? definition.id;
}
