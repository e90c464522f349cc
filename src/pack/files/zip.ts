import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { crc32, createInflateRaw, inflateRawSync } from 'node:zlib';
import yauzl, { type Entry, type LocalFileHeader, type ZipFile } from 'yauzl';
import { LIMITS, overLimit } from '../../input/limits.js';
import type { Loaded } from '../../input/loaded.js';
import { hasErrorCode, messageOf } from '../../model/errors.js';
import { defineRule } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import { hashAhead } from '../hashing/hash-ahead.js';
import { isAttachment, leavesFolder } from '../../format/v1/layout.js';
import { dropFinderFiles } from './finder-files.js';
import { addFile, DiskFile } from './folder.js';
import { type Files, IrregularFile, StoredFile } from '../../files/stored-file.js';

export const BUNDLE_DAMAGED = defineRule(
  'bundle/damaged',
  'error',
  'A zip is damaged or unsafe to unpack',
  'Fetch it again.',
);

const [STORED, DEFLATED] = [0, 8];
const [SIZES_FOLLOW_DATA, UTF8_NAME] = [0x8, 0x800];
const INFLATED_AT_ONCE = 1024 * 1024;
const MISSTATED_SIZE = 'an entry does not have its stated size';

class ZipFault extends Error {}

class DeflatedFile extends StoredFile {
  readonly size: number;
  readonly #packed: DiskFile;

  constructor(packed: DiskFile, size: number) {
    super();
    this.#packed = packed;
    this.size = size;
  }

  bytes(): Buffer {
    const packed = Buffer.concat(Array.from(this.#packed.chunks(), (chunk) => Buffer.from(chunk)));
    return inflateRawSync(packed, { maxOutputLength: this.size + 1 });
  }

  /** Hashes the contents as they inflate, and stops as soon as they outgrow their stated size. */
  async inflate(): Promise<void> {
    const hash = createHash('sha256');
    let [size, crc] = [0, 0];
    const take = async (chunks: AsyncIterable<Buffer> | Buffer[]): Promise<void> => {
      for await (const chunk of chunks) {
        size += chunk.length;
        if (size > this.size) break;
        hash.update(chunk);
        crc = crc32(chunk, crc);
      }
    };
    const { path, start, size: packedSize } = this.#packed;
    try {
      if (Math.max(this.size, packedSize) <= INFLATED_AT_ONCE) await take([this.bytes()]);
      else await pipeline(createReadStream(path, { start, end: start + packedSize - 1 }), createInflateRaw(), take);
    } catch (error) {
      // Stopping early is an error in both ways of inflating, and neither says why.
      throw size > this.size || hasErrorCode(error, 'ERR_BUFFER_TOO_LARGE') ? new ZipFault(MISSTATED_SIZE) : error;
    }
    if (size !== this.size) throw new ZipFault(MISSTATED_SIZE);
    this.remember({ sha256: hash.digest('hex'), size, crc32: crc });
  }
}

/** The files in a zip, as unpacking would give them, without a wrapper folder or the metadata that macOS adds. */
export async function readZip(path: string): Promise<Loaded<Files>> {
  let zip: ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false });
    return await readEntries(zip, path);
  } catch (error) {
    if (hasErrorCode(error, 'EACCES', 'EIO', 'EMFILE')) throw error;
    const message = `The zip cannot be trusted: ${messageOf(error).replace(/\.$/, '')}.`;
    return { problems: [{ rule: BUNDLE_DAMAGED, file: '.', subject: 'zip', message, fix: 'Fetch the bundle again.' }] };
  } finally {
    zip?.close();
  }
}

async function readEntries(zip: ZipFile, path: string): Promise<Loaded<Files>> {
  if (zip.entryCount > 2 * LIMITS.files) {
    return { problems: [overLimit('.', `The zip has ${zip.entryCount} entries, for at most ${LIMITS.files} files.`)] };
  }
  const entries = new Map<string, Entry>();
  let unpackedSize = 0;
  for await (const entry of zip.eachEntry()) {
    // macOS writes UTF-8 without saying so, and Windows a code page.
    const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? UTF8_NAME : 0);
    const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false).normalize('NFC');
    if (leavesFolder(name.replace(/^\.\/(?=.)|\/$/g, '')) && name !== './')
      throw new ZipFault(`${quote(name)} points outside it`);
    if (entries.has(name)) throw new ZipFault(`${quote(name)} is in it twice`);
    if (name.startsWith('__MACOSX/') || (name.endsWith('/') && entry.uncompressedSize === 0)) continue;
    entries.set(name, entry);
    unpackedSize += entry.uncompressedSize;
  }
  if (unpackedSize > zip.fileSize * LIMITS.zipExpansionRatio + LIMITS.zipExpansionAllowance) {
    return { problems: [overLimit('.', `The zip's ${zip.fileSize} bytes would unpack to ${unpackedSize}.`)] };
  }
  const wrapper = commonFolder([...entries.keys()]);
  const files = new Map<string, StoredFile>();
  let end = 0;
  for (const [name, entry] of [...entries].sort(
    (a, b) => a[1].relativeOffsetOfLocalHeader - b[1].relativeOffsetOfLocalHeader,
  )) {
    const local = await zip.readLocalFileHeaderPromise(entry);
    if (entry.relativeOffsetOfLocalHeader < end) throw new ZipFault(`${quote(name)} overlaps another entry`);
    if (!headersAgree(entry, local)) throw new ZipFault(`the two headers of ${quote(name)} disagree`);
    end = local.fileDataStart + entry.compressedSize;
    const inner = name.slice(wrapper.length);
    addFile(files, inner, await entryFile(path, inner, entry, local));
  }
  await hashAhead(files.values(), { checksums: true });
  for (const [name, file] of files) {
    if (file.kind === 'file' && file.crc32() !== entries.get(wrapper + name)?.crc32)
      throw new ZipFault(`${quote(name)} does not match its checksum`);
  }
  dropFinderFiles(files);
  return { value: files };
}

// Programs that read only one of an entry's headers must see the same file.
function headersAgree(entry: Entry, local: LocalFileHeader): boolean {
  if (!local.fileName.equals(entry.fileNameRaw) || local.compressionMethod !== entry.compressionMethod) return false;
  if (local.generalPurposeBitFlag & SIZES_FOLLOW_DATA) return true;
  const same = (size: number, central: number): boolean => size === central || size === 0xffffffff;
  const sizes =
    same(local.compressedSize, entry.compressedSize) && same(local.uncompressedSize, entry.uncompressedSize);
  return sizes && local.crc32 === entry.crc32;
}

async function entryFile(path: string, name: string, entry: Entry, local: LocalFileHeader): Promise<StoredFile> {
  const type = (entry.externalFileAttributes >>> 16) & 0o170000;
  if (type !== 0 && type !== 0o100000) return new IrregularFile(type === 0o120000 ? 'link' : 'special');
  if (entry.isEncrypted() || ![STORED, DEFLATED].includes(entry.compressionMethod)) {
    throw new ZipFault(`${quote(name)} is encrypted, or compressed by a method other than deflate`);
  }
  const stored = entry.compressionMethod === STORED;
  const range = { start: local.fileDataStart, size: entry.compressedSize };
  const packed = new DiskFile(path, { range, parsed: stored && !isAttachment(name) });
  const file = stored ? packed : new DeflatedFile(packed, entry.uncompressedSize);
  if (file instanceof DeflatedFile) await file.inflate();
  return file;
}

function commonFolder(names: readonly string[]): string {
  let folder = names[0]?.replace(/[^/]*$/, '') ?? '';
  for (const name of names) {
    while (!name.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, '');
  }
  return folder;
}
