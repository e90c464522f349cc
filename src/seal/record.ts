import type { Declaration } from '../declaration/declaration.js';
import { type CaseEntry, caseTable } from '../format/v1/cases.js';
import { CEILING_CASE } from '../format/v1/sealed-ceiling.js';
import { nearest } from '../input/nearest.js';
import { BoundaryError } from '../model/errors.js';
import type { RecordOptions, Sealed, SealOptions } from '../model/options.js';
import { commandLine, displayPath, plural, quote } from '../model/text.js';
import { missingPayloads } from '../pack/bindings.js';
import { attachedTo, type CaseEvidence, evidenceOf, withAttachments } from '../pack/case-evidence.js';
import { attach, type Attached } from '../pack/write/attachments.js';
import { loadDeclaration } from '../targets/load.js';
import { MADE_ELSEWHERE, recordedPayload } from './recorded-payload.js';
import { refuseLosses, refuseOtherTarget } from './seal.js';
import { evidenceIn, refuseOver, rewriting, sealEvidence } from './sealing.js';

function findCase(declaration: Declaration, written: string): CaseEntry {
  const cases = caseTable(declaration.profiles.map(({ profile }) => profile));
  const entry = cases.get(written.trim().toUpperCase());
  if (entry) return entry;
  const ids = [...cases.keys()];
  const meant = nearest(written, ids);
  const fix = `${meant ? `Did you mean ${meant}? ` : ''}The cases are ${ids.join(', ')}.`;
  throw new BoundaryError('usage', `No profile of this target has the case ${quote(written)}.`, fix);
}

/** Attachments outlive the observation that they came with only while they, and the target, are unchanged. */
export function inheritedAttachments(
  old: CaseEvidence | undefined,
  fresh: CaseEvidence,
  { progress }: SealOptions,
): Attached[] {
  if (!old) return [];
  const sameTarget = old.observation.target_configuration_digest === fresh.observation.target_configuration_digest;
  const kept = attachedTo(old).filter(({ attachment, file }) => sameTarget && file.sha256() === attachment.sha256);
  const lost = old.observation.attachments.length - kept.length;
  if (lost > 0)
    progress?.(
      `Dropped ${plural(lost, 'attachment')} of ${old.observation.case_id}, changed since or made of an earlier target.`,
    );
  return kept;
}

/** Adds an observation that was made elsewhere, or attaches files to one, and seals. */
export async function recordCase(folder: string, options: RecordOptions): Promise<Sealed> {
  const { from, attach: paths = [], syntheticSecrets = false } = options;
  if (from === undefined && paths.length === 0) {
    throw new BoundaryError('usage', 'There is nothing to record.', 'Give --from FILE, --attach PATH, or both.');
  }
  return rewriting(folder, async (pack) => {
    const declaration = await loadDeclaration(folder);
    const entry = findCase(declaration, options.case);
    const { id } = entry.definition;
    refuseLosses(pack, folder);
    const evidence = evidenceIn(pack);
    const old = evidence.get(id);
    if (from !== undefined) {
      const payload = pack.payload(id);
      // Losing its payload does not make a trial's observation replaceable.
      const ofTrial = payload ? payload.trial : old && !old.observation.limitations.includes(MADE_ELSEWHERE);
      if (ofTrial || id === CEILING_CASE) {
        const fix = `Run ${commandLine('trial', displayPath(folder))} to observe it again, or use --attach alone.`;
        throw new BoundaryError('usage', `${id} is observed by a trial, and --from never replaces that.`, fix);
      }
      const fresh = evidenceOf(recordedPayload(from, entry, declaration, syntheticSecrets));
      evidence.set(
        id,
        withAttachments(fresh, attach(inheritedAttachments(old, fresh, options), paths, syntheticSecrets)),
      );
    } else if (old) {
      refuseOtherTarget(declaration, pack);
      refuseOver(missingPayloads(pack), folder, pack);
      evidence.set(id, withAttachments(old, attach(attachedTo(old), paths, syntheticSecrets)));
    } else {
      throw new BoundaryError('usage', `${id} has no observation to attach to.`, 'Give one with --from FILE.');
    }
    return sealEvidence(declaration, evidence, options);
  });
}
