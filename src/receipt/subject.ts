import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { BoundaryError } from '../model/errors.js';
import { blocks, type Finding } from '../model/finding.js';
import { displayPath } from '../model/text.js';
import { bundleDigest } from '../format/v1/bundle.js';
import { DiskFile } from '../pack/files/folder.js';
import { BOUNDARY } from '../format/v1/layout.js';
import { findSubjects, type Subject } from '../verify/discover.js';
import { openSubject } from '../verify/open.js';
import { verifySubject } from '../verify/verify-subject.js';

/** What a consumer holds, to be matched with a receipt. */
export interface Held {
  /** Each must be a subject of the receipt. None where the evidence is gone. */
  readonly digests: readonly string[];
  /** What would have kept it from passing at that time. */
  readonly damageAt: (time: Date) => Promise<readonly Finding[]>;
}

async function onlySubjectIn(path: string): Promise<Subject> {
  const subjects = await findSubjects(path);
  const subject = subjects.length === 1 ? subjects[0] : subjects.find((each) => each.path === path);
  if (subject && subject.form !== 'none') return subject;
  const message = `${displayPath(path)} is not one target or pack.`;
  throw new BoundaryError('usage', message, "Give --subject a passport, a bundle or one target's folder.");
}

export async function heldAt(path: string): Promise<Held> {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() && basename(path) !== BOUNDARY) {
    return { digests: [new DiskFile(path).sha256()], damageAt: () => Promise.resolve([]) };
  }
  const subject = await onlySubjectIn(path);
  const { evidence } = await openSubject(subject, new Date());
  const passport = evidence?.beside?.passport;
  return {
    digests: [
      ...(evidence ? [bundleDigest(evidence.pack.files)] : []),
      ...(passport?.kind === 'file' ? [passport.sha256()] : []),
    ],
    damageAt: async (now) => (await verifySubject(subject, { now })).findings.filter(blocks),
  };
}
