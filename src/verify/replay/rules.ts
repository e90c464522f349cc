import { defineRule } from '../../model/finding.js';

export const REPLAY_CONSISTENT = defineRule('replay/consistent', 'note', 'A replay gave what the pack records');
export const REPLAY_INCONSISTENT = defineRule('replay/inconsistent', 'error', 'A replay contradicts the pack');
export const REPLAY_INCONCLUSIVE = defineRule('replay/inconclusive', 'inconclusive', 'A replay decided too little');
export const REPLAY_NOT_RUN = defineRule('replay/not-run', 'inconclusive', 'The trial was not run again');

export const RECORD_INVALID = defineRule('replay/invalid-record', 'error', 'A replay record is malformed');
export const RECORD_UNBOUND = defineRule('replay/unbound', 'error', 'A replay record is not about this pack');
export const RECORD_OUTDATED = defineRule('replay/outdated', 'note', 'A replay record is about an earlier pack');
export const RECORD_INCOMPLETE = defineRule(
  'replay/incomplete-record',
  'warning',
  'A replay record does not say when or where it was made',
);
export const RECORD_WITHOUT_PACK = defineRule(
  'replay/no-pack',
  'inconclusive',
  "A replay record's pack is not at hand",
);
