import { extname } from 'node:path/posix';
import type { Binding, EvidenceIndex, Observation } from '../../generated/formats.js';
import type { Files, StoredFile } from '../../files/stored-file.js';
import { attachmentPath, CONFIGURATION, payloadPath } from './layout.js';

const MEDIA_TYPES = new Map([
  ['.csv', 'text/csv'],
  ['.gz', 'application/gzip'],
  ['.html', 'text/html'],
  ['.jpeg', 'image/jpeg'],
  ['.jpg', 'image/jpeg'],
  ['.json', 'application/json'],
  ['.jsonl', 'application/jsonl'],
  ['.log', 'text/plain'],
  ['.md', 'text/markdown'],
  ['.pcap', 'application/vnd.tcpdump.pcap'],
  ['.pdf', 'application/pdf'],
  ['.png', 'image/png'],
  ['.txt', 'text/plain'],
  ['.xml', 'application/xml'],
  ['.yaml', 'application/yaml'],
  ['.yml', 'application/yaml'],
  ['.zip', 'application/zip'],
]);

export function bindingsOf(observation: Observation, files: Files): Binding[] {
  const { case_id, evidence_producer: producer } = observation;
  const redaction = observation.redactions.length > 0 ? 'redacted' : 'none';
  const path = payloadPath(case_id);
  const size = files.get(path)?.size ?? 0;
  return [
    {
      case_id,
      role: 'payload',
      path,
      media_type: 'application/json',
      size,
      sha256: observation.evidence_digest,
      producer,
      redaction,
    },
    ...observation.attachments.map((attachment): Binding => ({
      case_id,
      role: 'attachment',
      path: attachmentPath(case_id, attachment.name),
      media_type: MEDIA_TYPES.get(extname(attachment.name).toLowerCase()) ?? 'application/octet-stream',
      size: attachment.size,
      sha256: attachment.sha256,
      producer,
      redaction: attachment.synthetic_secrets ? 'synthetic_secrets' : redaction,
    })),
  ];
}

export function evidenceIndex(
  observations: readonly Observation[],
  files: Files,
  configuration: StoredFile,
): EvidenceIndex {
  return {
    format: 1,
    target_configuration: { path: CONFIGURATION, sha256: configuration.sha256(), size: configuration.size },
    entries: observations.flatMap((observation) => bindingsOf(observation, files)),
  };
}
