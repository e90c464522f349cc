import { isAttachment } from '../../format/v1/layout.js';
import { withGivenManifest } from '../../format/v1/manifest.js';
import type { FileRecord } from '../../generated/formats.js';
import { lfsPointer } from '../../input/lfs-pointer.js';
import type { RuleInfo } from '../../model/finding.js';
import { MemoryFile, type StoredFile } from '../../files/stored-file.js';
import type { Evidence } from '../evidence.js';
import type { Control, Forger } from './forger.js';

const SMALL_BYTES = 64 * 1024;

export function withByteChanged(file: StoredFile, forger: Forger): StoredFile {
  const bytes = file.size === 0 || file.size > SMALL_BYTES ? Buffer.from(forger.word()) : Buffer.from(file.bytes());
  const at = forger.random() % bytes.length;
  bytes.writeUInt8(bytes.readUInt8(at) ^ 1, at);
  return new MemoryFile(() => bytes);
}

/** A control on one small file that is as the manifest lists it. */
export function onIntactFile(
  id: string,
  rule: RuleInfo,
  corrupt: (forger: Forger, record: FileRecord, file: StoredFile) => Evidence | undefined,
  fits: (record: FileRecord) => boolean = () => true,
): Control {
  return {
    id,
    rule,
    corrupt(forger) {
      const { pack } = forger;
      const intact = ({ path, size, sha256 }: FileRecord): boolean => {
        const file = pack.file(path);
        if (size > SMALL_BYTES || file?.size !== size || file.sha256() !== sha256) return false;
        // A pointer that was attached as such would be reported as a pointer, however it is changed.
        return !isAttachment(path) || !lfsPointer(file, path);
      };
      const record = forger.pick(
        pack.manifest?.files.filter((candidate) => fits(candidate) && intact(candidate)) ?? [],
      );
      const file = record && pack.file(record.path);
      return record && file && corrupt(forger, record, file);
    },
  };
}

export function withEntries(forger: Forger, change: (files: FileRecord[]) => FileRecord[]): Evidence | undefined {
  const { manifest, files } = forger.pack;
  return (
    manifest && forger.withPassport(withGivenManifest(files, () => ({ ...manifest, files: change(manifest.files) })))
  );
}
