import type { TermName } from '../authority/term.js';
import { methodOf } from '../format/v1/cases.js';
import type { Target } from '../generated/formats.js';
import { BUILT_IN_PROFILE_IDS, builtInProfile } from '../pack/profiles.js';
import { kindOf } from '../targets/kinds.js';
import { CASES } from './registry.js';

/** The built-in profile with a case that can try a term on this target. A recorded target can record any case. */
export function profileThatTries(term: TermName, target: Target): string | undefined {
  const { probes } = kindOf(target);
  const able = CASES.filter(({ covers, observe }) => covers.includes(term) && (!probes || observe[probes]));
  return BUILT_IN_PROFILE_IDS.find((id) =>
    builtInProfile(id)?.cases.some((definition) => able.some((each) => each.id === methodOf(definition))),
  );
}
