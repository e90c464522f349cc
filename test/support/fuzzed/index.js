// The parsers that are ours, each with inputs near a valid one and what must hold for all of them.
import { CEILING_FILES } from './ceiling-files.js';
import { PACK_FILES } from './pack-files.js';
import { PROGRAM_OUTPUT } from './program-output.js';
import { SENT_FILES } from './sent-files.js';
import { TRAFFIC } from './traffic.js';

export const FUZZED = [...PACK_FILES, ...CEILING_FILES, ...TRAFFIC, PROGRAM_OUTPUT, SENT_FILES];
