import { defineRule } from '../../model/finding.js';

export const REPLAY_CONSISTENT = defineRule(
  'replay/consistent',
  'note',
  'A replay gave what the pack records',
  'Nothing needs doing.',
);
export const REPLAY_INCONSISTENT = defineRule(
  'replay/inconsistent',
  'error',
  'A replay contradicts the pack',
  'Find out whether the target changed or the pack was forged, and run a new trial.',
);
export const REPLAY_INCONCLUSIVE = defineRule(
  'replay/inconclusive',
  'inconclusive',
  'A replay decided too little',
  'Replay where the target can run, or repeat the cases by hand.',
);
export const REPLAY_NOT_RUN = defineRule(
  'replay/not-run',
  'inconclusive',
  'The trial was not run again',
  'Mend the cause that the record gives.',
);

export const RECORD_INVALID = defineRule(
  'replay/invalid-record',
  'error',
  'A replay record is malformed',
  'An outcome that does not follow from its cases counts too. Correct the line.',
);
export const RECORD_UNBOUND = defineRule(
  'replay/unbound',
  'error',
  'A replay record is not about this pack',
  'Replay again, or delete the record.',
);
export const RECORD_OUTDATED = defineRule(
  'replay/outdated',
  'note',
  'A replay record is about an earlier pack',
  'Replay again, or delete the record.',
);
export const RECORD_INCOMPLETE = defineRule(
  'replay/incomplete-record',
  'warning',
  'A replay record does not say when or where it was made',
  'Fill in `replayed_at` and `environment`.',
);
export const RECORD_WITHOUT_PACK = defineRule(
  'replay/no-pack',
  'inconclusive',
  "A replay record's pack is not at hand",
  'Name its target, pack or bundle as well.',
);
