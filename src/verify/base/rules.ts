import { defineRule } from '../../model/finding.js';

export const BASE_UNREACHABLE = defineRule(
  'drift/base-unreachable',
  'inconclusive',
  'The base could not be compared',
  'Fetch the commit, or name one that is in the clone.',
);
export const BASE_DAMAGED = defineRule(
  'drift/base-damaged',
  'inconclusive',
  'A target cannot be read at the base',
  'Compare by eye, and allow loosening.',
);
export const SUBMODULE_UNREAD = defineRule(
  'drift/submodule-unread',
  'inconclusive',
  'A submodule changed, and could not be searched for targets',
  'Check it out, and fetch the commit that the base names.',
);
export const TARGET_LEFT_OUT = defineRule(
  'drift/target-left-out',
  'inconclusive',
  'A target changed, and the sparse checkout leaves it out',
  'Add its folder to the checkout.',
);
export const RELEASE_REUSED = defineRule(
  'drift/release-reused',
  'error',
  'The same release now has other contents',
  'Run `seal DIR --bump`.',
);
export const RELEASE_BACKWARDS = defineRule(
  'drift/release-backwards',
  'error',
  'The release went backwards',
  'Put it back, and `seal DIR --bump`.',
);
export const CASE_REGRESSED = defineRule(
  'drift/case-regressed',
  'error',
  'A case that passed at the base no longer does',
  'Mend the target, or accept the case and allow loosening.',
);
export const MOVED_AWAY = defineRule(
  'drift/moved-out-of-path',
  'error',
  'A target moved out of what is verified',
  'Verify its new path too, or allow loosening.',
);

export const AUTHORITY_WIDENED = defineRule(
  'policy/authority-widened',
  'error',
  'The declared authority grew',
  'Undo it, or allow loosening.',
);
export const SCRUTINY_REDUCED = defineRule(
  'policy/scrutiny-reduced',
  'error',
  'Less of the target is watched or tried',
  'This covers files, interfaces and tools. Undo it, or allow loosening.',
);
export const TARGET_WEAKENED = defineRule(
  'policy/target-weakened',
  'error',
  'Another kind of thing is observed',
  'The kind changed, or the classification is weaker. Undo it, or allow loosening.',
);
export const PROFILE_WEAKENED = defineRule(
  'policy/profile-weakened',
  'error',
  'The profiles ask less than they did',
  'Undo it, or allow loosening.',
);
export const POLICY_RELAXED = defineRule(
  'policy/relaxed',
  'error',
  'More is accepted, or for longer',
  'An acceptance is new or longer, or older evidence is allowed. Undo it, or allow loosening.',
);
export const CASE_DROPPED = defineRule(
  'policy/case-dropped',
  'error',
  'A case is gone, or no longer applies',
  'No narrower authority explains it. Observe it again, or allow loosening.',
);
export const TARGET_REMOVED = defineRule(
  'policy/target-removed',
  'error',
  'A target of the base is gone',
  'Restore it, or allow loosening.',
);
export const NEW_LEAK = defineRule(
  'policy/new-leak',
  'error',
  'A case that is accepted whole leaks more than at the base',
  'Close the leak, or have a reviewer allow it.',
);
export const LEAKS_UNCOMPARED = defineRule(
  'policy/leaks-uncompared',
  'error',
  "An accepted case's leaks cannot be compared with the base's",
  'Compare the two observations, and have a reviewer allow it. For a target that is unchanged it is a warning.',
);
