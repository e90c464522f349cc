import { defineRule } from '../../model/finding.js';

export const BOUNDS_INVALID = defineRule(
  'config/policy-invalid',
  'error',
  "The organization's policy cannot be used as written",
  'Correct the line that is named.',
);
export const ABOVE_MAXIMUM = defineRule(
  'policy/above-max-authority',
  'error',
  'A target declares more than the organization allows',
  'Narrow the sandbox and its declaration. Allowing loosening does not excuse it.',
);
export const PROFILE_REQUIRED = defineRule(
  'policy/profile-required',
  'error',
  'A target lacks a profile that the organization requires',
  'Add it to `profile`, and observe the target again.',
);
export const ACCEPTED_TOO_LONG = defineRule(
  'policy/accepted-too-long',
  'error',
  'An acceptance lasts longer than the organization allows',
  'Give it an earlier `until`.',
);
export const NEVER_ACCEPTED = defineRule(
  'policy/never-accept',
  'error',
  'A case is accepted that the organization never accepts',
  'Mend the target, and remove the acceptance.',
);
export const NOT_HELD = defineRule(
  'policy/not-held',
  'inconclusive',
  "Something cannot be held to the organization's policy",
  'Name a target, a pack or a bundle.',
);
export const BOUNDS_EDITED = defineRule(
  'policy/bounds-edited',
  'warning',
  "A change edits the organization's policy",
  "It is judged by the base's policy. The new one holds once it is merged. To remove it is an error.",
);
