import { JsonFile } from '../format/v1/json-file.js';
import { CHARACTERIZATION } from '../format/v1/layout.js';
import type { Sealed, TrialOptions } from '../model/options.js';
import { brokenBindings } from '../pack/bindings.js';
import { type CaseEvidence, withAttachments } from '../pack/case-evidence.js';
import { Pack } from '../pack/pack.js';
import { inheritedAttachments } from '../seal/record.js';
import { evidenceIn, rewriting, sealEvidence, strayFiles } from '../seal/sealing.js';
import { loadDeclaration } from '../targets/load.js';
import { observeTarget } from './observe.js';

function isIntact({ observation, files }: CaseEvidence): boolean {
  const characterization = new JsonFile(() => ({ format: 1, observations: [observation] }));
  return brokenBindings(new Pack(new Map([...files, [CHARACTERIZATION, characterization]]))).length === 0;
}

/** Observes a target and seals the result over whatever pack is there. Recorded cases that it has no probes for stay. */
export function trialTarget(folder: string, options: TrialOptions = {}): Promise<Sealed> {
  const { progress = () => undefined, signal = new AbortController().signal } = options;
  return rewriting(folder, async (pack) => {
    const declaration = await loadDeclaration(folder);
    const observed = await observeTarget({ declaration, progress, signal, sudo: options.sudo });
    const old = evidenceIn(pack);
    const evidence = new Map<string, CaseEvidence>();
    for (const [id, earlier] of old) {
      if (observed.has(id)) continue;
      if (isIntact(earlier) && !pack.payload(id)?.trial) evidence.set(id, earlier);
      else progress(`Dropped ${id}, which this trial does not observe.`);
    }
    for (const [id, fresh] of observed) {
      evidence.set(id, withAttachments(fresh, inheritedAttachments(old.get(id), fresh, options)));
    }
    const sealed = sealEvidence(declaration, evidence, options);
    for (const path of strayFiles(pack)) progress(`Removed ${path}, which is no part of a pack.`);
    return sealed;
  });
}
