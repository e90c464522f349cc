// The bundle's bytes are part of format 1: verify computes them again to check old passports. So the zip is laid out
// here, where no library's upgrade, clock or compressor can change it.
import { type Files, sha256OfChunks, sortedFiles, type StoredFile } from '../../files/stored-file.js';
import { metered } from '../../model/meter.js';

const MAX_16 = 0xffff;
const MAX_32 = 0xffffffff;
const [PLAIN_VERSION, ZIP64_VERSION] = [20, 45];
const MADE_ON_UNIX = 3 << 8;
const UTF8_NAME = 0x800;
const FIRST_OF_JANUARY_1980 = 0x21;
const REGULAR_FILE_0644 = 0o100644 * 0x10000;
const NOTHING = Buffer.alloc(0);

/** Pairs of a width in bytes and a value, little-endian. */
function record(fields: readonly number[]): Buffer {
  const buffer = Buffer.allocUnsafe(fields.length * 4);
  let offset = 0;
  for (let index = 0; index < fields.length; index += 2) {
    const [width, value] = [fields[index] ?? 0, fields[index + 1] ?? 0];
    offset = width === 8 ? buffer.writeBigUInt64LE(BigInt(value), offset) : buffer.writeUIntLE(value, offset, width);
  }
  return buffer.subarray(0, offset);
}

function largeSizes({ size }: StoredFile): number[] {
  return size >= MAX_32 ? [size, size] : [];
}

function zip64Field(values: readonly number[]): Buffer {
  return values.length === 0 ? NOTHING : record([2, 1, 2, values.length * 8, ...values.flatMap((value) => [8, value])]);
}

// The two headers of an entry, with zeros for what differs between entries.
const SHARED_FIELDS = [2, 0, 2, UTF8_NAME, 2, 0, 2, 0, 2, FIRST_OF_JANUARY_1980, 4, 0, 4, 0, 4, 0, 2, 0, 2, 0];
const LOCAL = record([4, 0x04034b50, ...SHARED_FIELDS]);
const CENTRAL = record([4, 0x02014b50, 2, MADE_ON_UNIX, ...SHARED_FIELDS, 6, 0, 4, REGULAR_FILE_0644, 4, 0]);

interface Entry {
  readonly name: string;
  readonly file: StoredFile;
  readonly version: number;
}

/** `at` is where the fields that both headers have begin. */
function header(template: Buffer, at: number, { name, file, version }: Entry, extra: Buffer): Buffer {
  const [nameLength, size] = [Buffer.byteLength(name), Math.min(file.size, MAX_32)];
  const bytes = Buffer.allocUnsafe(template.length + nameLength + extra.length);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  bytes.set(template);
  view.setUint16(at, version, true);
  view.setUint32(at + 10, file.crc32(), true);
  view.setUint32(at + 14, size, true);
  view.setUint32(at + 18, size, true);
  view.setUint16(at + 22, nameLength, true);
  view.setUint16(at + 24, extra.length, true);
  bytes.write(name, template.length);
  bytes.set(extra, template.length + nameLength);
  return bytes;
}

function headers(name: string, file: StoredFile, offset: number): { local: Buffer; central: Buffer } {
  const sizes = largeSizes(file);
  const centralExtra = zip64Field(offset >= MAX_32 ? [...sizes, offset] : sizes);
  const entry = { name, file, version: centralExtra.length > 0 ? ZIP64_VERSION : PLAIN_VERSION };
  const central = header(CENTRAL, 6, entry, centralExtra);
  central.writeUInt8(entry.version, 4);
  central.writeUInt32LE(Math.min(offset, MAX_32), 42);
  return { local: header(LOCAL, 4, entry, zip64Field(sizes)), central };
}

function ending(count: number, size: number, start: number): Buffer {
  const shortCount = Math.min(count, MAX_16);
  const directory = [2, shortCount, 2, shortCount, 4, Math.min(size, MAX_32), 4, Math.min(start, MAX_32)];
  const end = record([4, 0x06054b50, 2, 0, 2, 0, ...directory, 2, 0]);
  if (count < MAX_16 && size < MAX_32 && start < MAX_32) return end;
  const versions = [2, MADE_ON_UNIX | ZIP64_VERSION, 2, ZIP64_VERSION];
  const end64 = [4, 0x06064b50, 8, 44, ...versions, 4, 0, 4, 0, 8, count, 8, count, 8, size, 8, start];
  return Buffer.concat([record([...end64, 4, 0x07064b50, 4, 0, 8, start + size, 4, 1]), end]);
}

/** The bundle in order: the zip's own records as buffers, and between them the files. */
export function* bundleParts(files: Files): Generator<Buffer | StoredFile> {
  const directory: Buffer[] = [];
  let offset = 0;
  for (const [path, file] of metered(sortedFiles(files), files.size, 'files in the bundle')) {
    const { local, central } = headers(path, file, offset);
    directory.push(central);
    offset += local.length + file.size;
    yield local;
    yield file;
  }
  const central = Buffer.concat(directory);
  yield central;
  yield ending(files.size, central.length, offset);
}

export function* bundleChunks(files: Files): Generator<Buffer> {
  for (const part of bundleParts(files)) {
    if (Buffer.isBuffer(part)) yield part;
    else yield* part.chunks();
  }
}

/** For each set of files, its bundle's digest, or a zip that is known to be its bundle. */
export const knownBundles = new WeakMap<Files, string | StoredFile>();

export function bundleDigest(files: Files): string {
  const known = knownBundles.get(files) ?? sha256OfChunks(bundleChunks(files));
  knownBundles.set(files, known);
  return typeof known === 'string' ? known : known.sha256();
}

/** Where each file's contents start in the bundle. That follows from names and sizes alone. */
export function bundleOffsets(files: Files): Map<StoredFile, number> {
  const offsets = new Map<StoredFile, number>();
  let offset = 0;
  for (const [name, file] of sortedFiles(files)) {
    offset += LOCAL.length + Buffer.byteLength(name) + zip64Field(largeSizes(file)).length;
    offsets.set(file, offset);
    offset += file.size;
  }
  return offsets;
}
