import { refuseOtherCeiling } from '../ceiling/section/drift.js';
import type { Declaration } from '../declaration/declaration.js';
import { targetDigest } from '../declaration/sealed-form.js';
import { caseTable } from '../format/v1/cases.js';
import { BoundaryError } from '../model/errors.js';
import { defineRule, type Problem } from '../model/finding.js';
import type { Sealed, SealOptions } from '../model/options.js';
import { displayPath } from '../model/text.js';
import { duplicateObservations, orphanedPayloads } from '../pack/bindings.js';
import { mendsFor } from '../pack/mends.js';
import type { Pack } from '../pack/pack.js';
import { loadDeclaration } from '../targets/load.js';
import { evidenceIn, refuseOver, rewriting, sealEvidence, strayFiles } from './sealing.js';

const STRAY = defineRule(
  'manifest/stray-file',
  'error',
  'Sealing would delete a file that someone put in the pack',
  'Move it out.',
);

/** Refuses where rewriting the pack would lose something that is in it. */
export function refuseLosses(pack: Pack, folder: string): void {
  const fix = 'Move it out of the pack, and add it with record --attach if it is evidence.';
  const strays = strayFiles(pack).map((file): Problem => ({
    rule: STRAY,
    file,
    subject: file,
    message: 'This file is no part of a pack.',
    fix,
  }));
  refuseOver(
    [
      ...(pack.observations ? duplicateObservations(pack) : pack.observationProblems()),
      ...strays,
      ...orphanedPayloads(pack),
    ],
    folder,
    pack,
  );
}

export function refuseOtherTarget(declaration: Declaration, pack: Pack): void {
  const { fix } = mendsFor(displayPath(declaration.folder), declaration.boundary.target.kind).observe();
  const { observations = [] } = pack;
  if (observations.length === 0) throw new BoundaryError('usage', 'There is no observation to seal.', fix);
  const digest = targetDigest(declaration);
  if (!observations.some((observation) => observation.target_configuration_digest === digest)) {
    throw new BoundaryError(
      'refused',
      'The target or a watched file has changed since it was observed, and sealing cannot make evidence.',
      fix,
    );
  }
  const cases = caseTable(declaration.profiles.map(({ profile }) => profile));
  const dropped = observations.find(({ case_id }) => !cases.has(case_id));
  if (dropped)
    throw new BoundaryError(
      'refused',
      `No profile has ${dropped.case_id} any more, and sealing drops no observation.`,
      fix,
    );
}

/** Rebuilds the derived files, the passport and the bundle. It changes no observation. */
export function sealTarget(folder: string, options: SealOptions = {}): Promise<Sealed> {
  return rewriting(folder, async (pack) => {
    const declaration = await loadDeclaration(folder);
    refuseLosses(pack, folder);
    refuseOtherTarget(declaration, pack);
    refuseOtherCeiling(declaration, pack);
    return sealEvidence(declaration, evidenceIn(pack), options);
  });
}
