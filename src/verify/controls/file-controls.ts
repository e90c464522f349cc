import type { FileRecord } from '../../generated/formats.js';
import { LFS_POINTER, lfsPointer } from '../../input/lfs-pointer.js';
import { LIMIT_EXCEEDED, LIMITS } from '../../input/limits.js';
import { EXTERNAL_REF, UNKNOWN_VERSION } from '../../input/schema-problems.js';
import type { RuleInfo } from '../../model/finding.js';
import { withGivenManifest } from '../../format/v1/manifest.js';
import { INVALID, MALFORMED } from '../../pack/documents.js';
import { IrregularFile, MemoryFile, type StoredFile } from '../../pack/files/stored-file.js';
import { CHECKSUMS, isAttachment, POLICY, SCHEMAS } from '../../format/v1/layout.js';
import type { Evidence } from '../evidence.js';
import { LINE_ENDS } from '../rules/changed-file.js';
import {
  BAD_ENTRY,
  CHECKSUMS_MISMATCH,
  DIGEST_MISMATCH,
  MISSING_FILE,
  NOT_A_FILE,
  UNLISTED_FILE,
} from '../rules/manifest.js';
import { type Control, type Forger, json, onSources, text } from './forger.js';

const SMALL_BYTES = 64 * 1024;

export function withByteChanged(file: StoredFile, forger: Forger): StoredFile {
  const bytes = file.size === 0 || file.size > SMALL_BYTES ? Buffer.from(forger.word()) : Buffer.from(file.bytes());
  const at = forger.random() % bytes.length;
  bytes.writeUInt8(bytes.readUInt8(at) ^ 1, at);
  return new MemoryFile(() => bytes);
}

/** A control on one small file that is as the manifest lists it. */
function onIntactFile(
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

function withEntries(forger: Forger, change: (files: FileRecord[]) => FileRecord[]): Evidence | undefined {
  const { manifest, files } = forger.pack;
  return (
    manifest && forger.withPassport(withGivenManifest(files, () => ({ ...manifest, files: change(manifest.files) })))
  );
}

function pointerTo({ sha256, size }: FileRecord): StoredFile {
  return text(`version https://git-lfs.github.com/spec/v1\noid sha256:${sha256}\nsize ${size}\n`);
}

export const FILE_CONTROLS: readonly Control[] = [
  onIntactFile('byte-changed', DIGEST_MISMATCH, (forger, { path }, file) =>
    forger.tampered([path, withByteChanged(file, forger)]),
  ),
  onIntactFile('size-misstated', DIGEST_MISMATCH, (forger, record) =>
    withEntries(forger, (files) =>
      files.map((other) => (other === record ? { ...other, size: other.size + 1 } : other)),
    ),
  ),
  onIntactFile('file-removed', MISSING_FILE, (forger, { path }) => forger.tampered([path, undefined])),
  onIntactFile('hidden-file-added', UNLISTED_FILE, (forger) => forger.tampered([`.${forger.word()}`, text('')])),
  onIntactFile('file-replaced-by-link', NOT_A_FILE, (forger, { path }) =>
    forger.tampered([path, new IrregularFile('link')]),
  ),
  onIntactFile('file-replaced-by-lfs-pointer', LFS_POINTER, (forger, record) =>
    forger.tampered([record.path, pointerTo(record)]),
  ),
  onIntactFile(
    'line-ends-changed',
    LINE_ENDS,
    (forger, { path }, file) => {
      const original = file.bytes().toString();
      return /^[^\r]*\n$/.test(original) ? forger.tampered([path, text(original.replaceAll('\n', '\r\n'))]) : undefined;
    },
    ({ path }) => path.endsWith('.md') && !isAttachment(path),
  ),
  onIntactFile('manifest-path-leaves-pack', BAD_ENTRY, (forger, record) =>
    withEntries(forger, (files) => [...files, { ...record, path: `../${forger.word()}` }]),
  ),
  {
    ...onIntactFile('checksum-line-added', CHECKSUMS_MISMATCH, (forger) => {
      const lines = forger.pack.file(CHECKSUMS)?.bytes().toString();
      return lines === undefined
        ? undefined
        : forger.tampered([CHECKSUMS, text(`${lines}${forger.digest()}  ${forger.word()}\n`)]);
    }),
    needsCleanStart: true,
  },
  onSources('json-key-repeated', MALFORMED, (forger) => {
    const key = forger.word();
    return forger.rehashed([POLICY, text(`{"${key}": 1, "${key}": 2}`)]);
  }),
  onSources('json-nested-too-deep', LIMIT_EXCEEDED, (forger) =>
    forger.rehashed([POLICY, text('['.repeat(LIMITS.nesting + 1))]),
  ),
  onSources('unknown-field-added', INVALID, (forger, { policy }) =>
    forger.rehashed([POLICY, json({ ...policy, [forger.word()]: true })]),
  ),
  onSources('format-version-raised', UNKNOWN_VERSION, (forger, { policy }) =>
    forger.rehashed([POLICY, json({ ...policy, format: 999 })]),
  ),
  onSources('external-ref-added', EXTERNAL_REF, (forger) =>
    forger.rehashed([
      forger.pick(SCHEMAS) ?? '',
      json({ items: { $ref: `https://${forger.word()}.invalid/schema.json` } }),
    ]),
  ),
];
