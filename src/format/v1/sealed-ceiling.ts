// Where a pack holds its isolation ceiling, which the passport repeats.
import type { CeilingRecord } from '../../generated/formats.js';
import type { Documents } from './documents.js';

export const CEILING_CASE = 'IC-01';

export function sealedCeiling(pack: Documents): CeilingRecord | undefined {
  return pack.payload(CEILING_CASE)?.trial?.ceiling;
}
