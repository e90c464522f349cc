import type { StoredFile } from '../files/stored-file.js';
import type { CaseEntry } from '../format/v1/cases.js';
import { JsonFile } from '../format/v1/json-file.js';
import { attachmentPath, payloadPath } from '../format/v1/layout.js';
import type { Claim, Observation, Payload, Target } from '../generated/formats.js';
import type { Attached } from './write/attachments.js';

/** One observation with the files that it vouches for, by their paths in the pack. */
export interface CaseEvidence {
  readonly observation: Observation;
  readonly files: readonly (readonly [string, StoredFile])[];
}

type Bound =
  | 'case_id'
  | 'case_version'
  | 'profile_id'
  | 'profile_version'
  | 'output_type'
  | 'classification'
  | 'target_configuration_digest';

/** What a producer says. The rest of a claim comes from the profile and the target. */
export type Statement = Omit<Claim, Bound>;

export function claimOf(
  { profile, definition }: CaseEntry,
  target: Target,
  targetDigest: string,
  statement: Statement,
): Claim {
  return {
    case_id: definition.id,
    case_version: definition.version,
    profile_id: profile.id,
    profile_version: profile.version,
    output_type: 'characterization',
    classification: target.classification,
    target_configuration_digest: targetDigest,
    ...statement,
  };
}

export function evidenceOf(payload: Payload): CaseEvidence {
  const file = new JsonFile(() => payload);
  return {
    observation: { ...payload.claim, evidence_digest: file.sha256(), attachments: [] },
    files: [[payloadPath(payload.claim.case_id), file]],
  };
}

export function withAttachments({ observation, files }: CaseEvidence, attached: readonly Attached[]): CaseEvidence {
  const { case_id } = observation;
  return {
    observation: { ...observation, attachments: attached.map(({ attachment }) => attachment) },
    files: [
      ...files.filter(([path]) => path === payloadPath(case_id)),
      ...attached.map(({ attachment, file }) => [attachmentPath(case_id, attachment.name), file] as const),
    ],
  };
}

/** Those attachments whose files are there. */
export function attachedTo({ observation, files }: CaseEvidence): Attached[] {
  const byPath = new Map(files);
  return observation.attachments.flatMap((attachment) => {
    const file = byPath.get(attachmentPath(observation.case_id, attachment.name));
    return file ? [{ attachment, file }] : [];
  });
}
