import { IrregularFile, sha256, type StoredFile } from '../../files/stored-file.js';
import { stableJson } from '../../format/v1/json-file.js';
import { CHECKSUMS, isAttachment, leavesFolder, MANIFEST, REQUIRED_FILES } from '../../format/v1/layout.js';
import { checksumText } from '../../format/v1/manifest.js';
import type { FileRecord } from '../../generated/formats.js';
import { LFS_POINTER, lfsPointer } from '../../input/lfs-pointer.js';
import { defineRule, type Problem } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import { RESTORE } from '../../pack/documents.js';
import { text } from '../controls/forger.js';
import { onIntactFile, withByteChanged, withEntries } from '../controls/on-files.js';
import type { Evidence } from '../evidence.js';
import { defineInspection, type Inspection } from '../inspection.js';
import { everydayCause, LINE_ENDS } from './changed-file.js';

export const MISSING_FILE = defineRule(
  'manifest/missing-file',
  'error',
  'A file of the pack is gone',
  'The finding says if .gitignore kept it out. Restore it, or `git add --force` it.',
);
export const UNLISTED_FILE = defineRule(
  'manifest/unlisted-file',
  'error',
  'The pack holds a file that was not sealed',
  'Move it out.',
);
export const NOT_A_FILE = defineRule(
  'manifest/not-a-file',
  'error',
  'The pack holds a link or a special file',
  'Put the file itself there.',
);
export const BAD_ENTRY = defineRule(
  'manifest/bad-entry',
  'error',
  'A manifest entry leaves the pack or is repeated',
  'Restore the manifest.',
);
export const DIGEST_MISMATCH = defineRule(
  'manifest/digest-mismatch',
  'error',
  'A file is not what was sealed',
  'Restore it.',
);
export const CHECKSUMS_MISMATCH = defineRule(
  'manifest/checksums-mismatch',
  'error',
  'SHA256SUMS and the manifest disagree',
  'Run `seal`.',
);

const SELF_DESCRIBING = [MANIFEST, CHECKSUMS];

function irregularFiles({ pack }: Evidence): Problem[] {
  const problems: Problem[] = [];
  for (const [file, { kind }] of pack.files) {
    if (kind === 'file') continue;
    const message = kind === 'link' ? 'This is a link, and a pack must stand alone.' : 'This is not one regular file.';
    problems.push({
      rule: NOT_A_FILE,
      file,
      subject: file,
      message,
      fix: 'Remove it, and put the file itself in its place.',
    });
  }
  return problems;
}

function fileSet({ pack }: Evidence): Problem[] {
  const { files, manifest } = pack;
  const missing = (file: string, against: string[]): Problem => {
    return {
      rule: MISSING_FILE,
      file,
      subject: file,
      message: 'This file of the pack is not there.',
      fix: RESTORE,
      against,
    };
  };
  const problems = REQUIRED_FILES.filter((path) => !files.has(path)).map((path) => missing(path, []));
  if (!manifest) return problems;
  const listed = new Set(SELF_DESCRIBING);
  const badEntry = (index: number, path: string, fault: string): Problem => {
    return {
      rule: BAD_ENTRY,
      file: MANIFEST,
      at: ['files', index],
      subject: path,
      message: `${quote(path)} ${fault}.`,
      fix: RESTORE,
    };
  };
  for (const [index, { path }] of manifest.files.entries()) {
    if (listed.size === listed.add(path).size)
      problems.push(badEntry(index, path, 'is listed twice, or lists the list'));
    else if (leavesFolder(path)) problems.push(badEntry(index, path, 'is not a path inside the pack'));
    else if (!files.has(path) && !REQUIRED_FILES.includes(path)) problems.push(missing(path, [MANIFEST]));
  }
  for (const file of files.keys()) {
    if (listed.has(file)) continue;
    const fix = 'Move it out of the pack, and add it with record --attach if it is evidence.';
    problems.push({
      rule: UNLISTED_FILE,
      file,
      subject: file,
      message: 'The manifest does not list this file.',
      fix,
      against: [MANIFEST],
    });
  }
  return problems;
}

function digests({ pack }: Evidence): Problem[] {
  const problems: Problem[] = [];
  for (const { path, size, sha256: digest } of pack.manifest?.files ?? []) {
    const file = pack.file(path);
    if (!file || (file.size === size && file.sha256() === digest)) continue;
    const change =
      file.size === size
        ? `its digest began ${digest.slice(0, 12)}, and begins ${file.sha256().slice(0, 12)}`
        : `it had ${size} bytes, and has ${file.size}`;
    const message = `This file changed after it was sealed: ${change}.`;
    problems.push(
      everydayCause(file, path, digest) ?? {
        rule: DIGEST_MISMATCH,
        file: path,
        subject: path,
        message,
        fix: RESTORE,
        against: [MANIFEST],
      },
    );
  }
  return problems;
}

function checksums({ pack, mends }: Evidence): Problem[] {
  const [list, manifestFile] = [pack.file(CHECKSUMS), pack.file(MANIFEST)];
  if (!list || !manifestFile) return [];
  const { manifest } = pack;
  if (!manifest) return [lfsPointer(manifestFile, MANIFEST) ?? []].flat();
  const expected = checksumText(manifest, manifestFile.sha256());
  if (list.size === Buffer.byteLength(expected) && list.sha256() === sha256(expected)) return [];
  const asWritten = sha256(stableJson(manifest));
  const reformatted = asWritten !== manifestFile.sha256();
  const everyday = [
    everydayCause(manifestFile, MANIFEST, asWritten),
    everydayCause(list, CHECKSUMS, sha256(reformatted ? checksumText(manifest, asWritten) : expected)),
  ].filter((problem) => problem !== undefined);
  if (everyday.length > 0) return everyday;
  const lines = expected.split('\n');
  const actual = list.size > 2 * manifestFile.size ? lines.slice(0, 1) : list.bytes().toString().split('\n');
  return [{ ...disagreement(lines, actual, reformatted), ...mends.seal }];
}

/** Blames the one of the two that was changed, as far as the lines of SHA256SUMS can tell. */
function disagreement(expected: string[], actual: string[], reformatted: boolean): Omit<Problem, 'fix'> {
  const differing = expected.flatMap((line, index) => (line === actual[index] ? [] : [index]));
  const vouchesForAnother =
    differing[0] === 0 && actual[0]?.endsWith(`  ${MANIFEST}`) && (differing.length > 1 || reformatted);
  const common = {
    rule: CHECKSUMS_MISMATCH,
    message: `${CHECKSUMS} and ${MANIFEST} no longer describe the same files.`,
  };
  if (vouchesForAnother)
    return { ...common, file: MANIFEST, subject: MANIFEST, at: ['files', (differing[1] ?? 1) - 1] };
  return { ...common, file: CHECKSUMS, subject: CHECKSUMS, at: (differing[0] ?? expected.length - 1) + 1 };
}

function pointerTo({ sha256, size }: FileRecord): StoredFile {
  return text(`version https://git-lfs.github.com/spec/v1\noid sha256:${sha256}\nsize ${size}\n`);
}

export const MANIFEST_INSPECTIONS: readonly Inspection[] = [
  defineInspection({
    run: irregularFiles,
    controls: [
      onIntactFile('file-replaced-by-link', NOT_A_FILE, (forger, { path }) =>
        forger.tampered([path, new IrregularFile('link')]),
      ),
    ],
  }),
  defineInspection({
    run: fileSet,
    controls: [
      onIntactFile('file-removed', MISSING_FILE, (forger, { path }) => forger.tampered([path, undefined])),
      onIntactFile('hidden-file-added', UNLISTED_FILE, (forger) => forger.tampered([`.${forger.word()}`, text('')])),
      onIntactFile('manifest-path-leaves-pack', BAD_ENTRY, (forger, record) =>
        withEntries(forger, (files) => [...files, { ...record, path: `../${forger.word()}` }]),
      ),
    ],
  }),
  defineInspection({
    run: digests,
    afterHashing: true,
    controls: [
      onIntactFile('byte-changed', DIGEST_MISMATCH, (forger, { path }, file) =>
        forger.tampered([path, withByteChanged(file, forger)]),
      ),
      onIntactFile('size-misstated', DIGEST_MISMATCH, (forger, record) =>
        withEntries(forger, (files) =>
          files.map((other) => (other === record ? { ...other, size: other.size + 1 } : other)),
        ),
      ),
      onIntactFile('file-replaced-by-lfs-pointer', LFS_POINTER, (forger, record) =>
        forger.tampered([record.path, pointerTo(record)]),
      ),
      onIntactFile(
        'line-ends-changed',
        LINE_ENDS,
        (forger, { path }, file) => {
          const original = file.bytes().toString();
          return /^[^\r]*\n$/.test(original)
            ? forger.tampered([path, text(original.replaceAll('\n', '\r\n'))])
            : undefined;
        },
        ({ path }) => path.endsWith('.md') && !isAttachment(path),
      ),
    ],
  }),
  defineInspection({
    run: checksums,
    controls: [
      {
        ...onIntactFile('checksum-line-added', CHECKSUMS_MISMATCH, (forger) => {
          const lines = forger.pack.file(CHECKSUMS)?.bytes().toString();
          return lines === undefined
            ? undefined
            : forger.tampered([CHECKSUMS, text(`${lines}${forger.digest()}  ${forger.word()}\n`)]);
        }),
        needsCleanStart: true,
      },
    ],
  }),
];
