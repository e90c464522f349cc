import { boundFiles } from '../../pack/bindings.js';
import type { StoredFile } from '../../files/stored-file.js';
import { isAttachment } from '../../format/v1/layout.js';
import { Pack } from '../../pack/pack.js';
import { Forger } from './forger.js';

const ATTACHMENTS_KEPT = 8;

/**
 * Keeps the controls' cost from growing with the pack: where there are many attachments, all but a few that the seed
 * picks are left out, and the rest is resealed in memory.
 */
export function excerptOf(whole: Forger): Forger {
  const { sources, pack } = whole;
  if (!sources?.observations.some(({ attachments }) => attachments.length > ATTACHMENTS_KEPT)) return whole;
  const observations = sources.observations.map((observation) => {
    const start = whole.random() % Math.max(1, observation.attachments.length - ATTACHMENTS_KEPT + 1);
    return { ...observation, attachments: observation.attachments.slice(start, start + ATTACHMENTS_KEPT) };
  });
  const files = new Map<string, StoredFile>();
  for (const [path, file] of pack.files) if (!isAttachment(path)) files.set(path, file);
  for (const { path } of boundFiles(observations)) {
    const file = pack.files.get(path);
    if (file) files.set(path, file);
  }
  const resealed = new Forger({ ...whole.evidence, pack: new Pack(files) }, whole.random).resealed({ observations });
  return resealed ? new Forger(resealed, whole.random) : whole;
}
