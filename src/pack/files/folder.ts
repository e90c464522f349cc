import { closeSync, constants, fstatSync, lstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { LIMITS, overLimit } from '../../input/limits.js';
import type { Loaded } from '../../input/loaded.js';
import { BoundaryError } from '../../model/errors.js';
import { isAttachment } from '../../format/v1/layout.js';
import { CHUNK_BYTES, measureFrom, type Position } from './measure.js';
import { type Files, IrregularFile, type Measure, StoredFile } from '../../files/stored-file.js';

/** A file beside a pack that is no larger is kept in memory once it is read. */
const KEPT_BYTES = 256 * 1024;
const spareBuffers: Buffer[] = [];

export interface ByteRange {
  readonly start: number;
  readonly size: number;
}

/** A file on disk, or a range of one. */
export class DiskFile extends StoredFile {
  readonly path: string;
  readonly start: number;
  #size?: number;
  #bytes?: Buffer;
  /** A file that will be parsed is read once, so that the bytes that are judged are the bytes that were hashed. */
  readonly parsed: boolean;
  /** Where another file was found to hold the same bytes, while this one was hashed. */
  copy?: { readonly file: StoredFile; readonly start: number };

  constructor(path: string, options: { parsed?: boolean; range?: ByteRange } = {}) {
    super();
    this.path = path;
    this.start = options.range?.start ?? 0;
    this.#size = options.range?.size;
    this.parsed = options.parsed ?? false;
  }

  get size(): number {
    return (this.#size ??= statSync(this.path).size);
  }

  get knownSize(): number | undefined {
    return this.#size;
  }

  bytes(): Buffer {
    if (this.#bytes) return this.#bytes;
    const bytes = Buffer.allocUnsafe(this.size);
    const descriptor = this.#open();
    try {
      this.#fill(descriptor, bytes, 0);
    } finally {
      closeSync(descriptor);
    }
    if (this.parsed) this.#bytes = bytes;
    return bytes;
  }

  override chunks(from = 0): Iterable<Buffer> {
    return this.#isKept() ? super.chunks(from) : this.#stream(from);
  }

  override measure(withCrc32: boolean, copy?: Position): Measure {
    if (this.#isKept()) return super.measure(withCrc32);
    const descriptor = this.#open();
    try {
      return measureFrom({ descriptor, start: this.start }, this.#size ?? Infinity, withCrc32, copy);
    } finally {
      closeSync(descriptor);
    }
  }

  override remember(measured: Measure): void {
    super.remember(measured);
    this.#size = measured.size;
  }

  #isKept(): boolean {
    return this.parsed && this.size <= LIMITS.documentBytes;
  }

  *#stream(from: number): Generator<Buffer> {
    const descriptor = this.#open();
    const buffer = spareBuffers.pop() ?? Buffer.allocUnsafe(CHUNK_BYTES);
    try {
      const size = (this.#size ??= fstatSync(descriptor).size);
      for (let offset = from; offset < size; offset += CHUNK_BYTES) {
        yield this.#fill(descriptor, buffer.subarray(0, Math.min(CHUNK_BYTES, size - offset)), offset);
      }
    } finally {
      spareBuffers.push(buffer);
      closeSync(descriptor);
    }
  }

  // Not blocking, in case a pipe has taken the file's place since it was listed.
  #open(): number {
    return openSync(this.path, constants.O_RDONLY | constants.O_NONBLOCK);
  }

  #fill(descriptor: number, buffer: Buffer, offset: number): Buffer {
    for (let filled = 0; filled < buffer.length;) {
      const count = readSync(descriptor, buffer, filled, buffer.length - filled, this.start + offset + filled);
      if (count === 0)
        throw new BoundaryError('environment', `${this.path} shrank while it was read.`, 'Run it again.');
      filled += count;
    }
    return buffer;
  }
}

/** One file, without following a link. */
export function fileAt(path: string): StoredFile | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) return new IrregularFile(stats.isSymbolicLink() ? 'link' : 'special');
  return new DiskFile(path, { range: { start: 0, size: stats.size }, parsed: stats.size <= KEPT_BYTES });
}

/** Adds a file under its composed name. Two names that compose alike cannot both be meant. */
export function addFile(files: Map<string, StoredFile>, path: string, file: StoredFile): void {
  const name = path.normalize('NFC');
  files.set(name, files.has(name) ? new IrregularFile('special') : file);
}

/** Everything below a folder, hidden files too. Links are listed and not followed. */
export function readFolder(root: string, { attachments = false } = {}): Loaded<Files> {
  const files = new Map<string, StoredFile>();
  const folders = [''];
  for (const folder of folders) {
    for (const entry of readdirSync(`${root}/${folder}`, { withFileTypes: true })) {
      const path = folder + entry.name;
      if (entry.isDirectory()) folders.push(`${path}/`);
      else if (entry.isFile())
        addFile(files, path, new DiskFile(`${root}/${path}`, { parsed: !attachments && !isAttachment(path) }));
      else addFile(files, path, new IrregularFile(entry.isSymbolicLink() ? 'link' : 'special'));
    }
    if (Math.max(files.size, folders.length) > LIMITS.files) {
      return { problems: [overLimit('.', `There are more than ${LIMITS.files} files or folders.`)] };
    }
  }
  return { value: files };
}
