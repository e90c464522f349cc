import type { Documents } from '../../format/v1/documents.js';
import { sealedCeiling } from '../../format/v1/sealed-ceiling.js';
import type { CeilingRecord } from '../../generated/formats.js';
import { type Difference, differences } from '../../model/differences.js';
import { BoundaryError } from '../../model/errors.js';
import { commandLine, displayPath } from '../../model/text.js';

type Sources = Pick<CeilingRecord, 'section' | 'inputs'>;

/** Where the section or an input is not what the ceiling was measured from. */
export function ceilingDrift(sealed: Sources, now: Sources): Difference[] {
  return differences({ section: sealed.section, inputs: sealed.inputs }, { section: now.section, inputs: now.inputs });
}

export function refuseOtherCeiling(
  { ceiling, folder }: { readonly ceiling?: Sources; readonly folder: string },
  pack: Documents,
): void {
  const sealed = sealedCeiling(pack);
  if (!ceiling || (sealed && ceilingDrift(sealed, ceiling).length === 0)) return;
  throw new BoundaryError(
    'refused',
    'The ceiling has not been measured from its section and inputs as they are now, and sealing cannot make evidence.',
    `Measure it: ${commandLine('trial', displayPath(folder))}`,
  );
}
