import { createHash, hash } from 'node:crypto';
import { crc32 } from 'node:zlib';

/** Only a `file` has contents. */
export type FileKind = 'file' | 'link' | 'special';

/** The one view of files: by path with forward slashes, in composed Unicode. */
export type Files = ReadonlyMap<string, StoredFile>;

export function sha256(data: Buffer | string): string {
  return hash('sha256', data);
}

export function sha256OfChunks(chunks: Iterable<Buffer>): string {
  const running = createHash('sha256');
  for (const chunk of chunks) running.update(chunk);
  return running.digest('hex');
}

/** A read-only file, wherever it is kept. Each thing that is asked of it is worked out once. */
export abstract class StoredFile {
  readonly kind: FileKind = 'file';
  #sha256?: string;
  #crc32?: number;

  abstract readonly size: number;
  abstract bytes(): Buffer;

  /** The contents, without holding them all. A chunk is valid only until the next is asked for. */
  chunks(from = 0): Iterable<Buffer> {
    return [from === 0 ? this.bytes() : this.bytes().subarray(from)];
  }

  get measured(): boolean {
    return this.#sha256 !== undefined;
  }

  sha256(): string {
    return (this.#sha256 ??= this.digest());
  }

  protected digest(): string {
    return this.measure(false).sha256;
  }

  crc32(): number {
    if (this.#crc32 !== undefined) return this.#crc32;
    let crc = 0;
    for (const chunk of this.chunks()) crc = crc32(chunk, crc);
    return (this.#crc32 = crc);
  }

  /** One pass over the contents. */
  measure(withCrc32: boolean): Measure {
    const bytes = this.bytes();
    return { sha256: sha256(bytes), size: bytes.length, crc32: withCrc32 ? crc32(bytes) : undefined };
  }

  /** Takes the results of a pass that was made elsewhere. */
  remember(measured: Measure): void {
    this.#sha256 = measured.sha256;
    this.#crc32 = measured.crc32;
  }
}

export interface Measure {
  readonly sha256: string;
  readonly size: number;
  readonly crc32?: number;
  /** Where the copy starts, if one was compared and is the same. */
  readonly copiedAt?: number;
}

/** Contents that are made only if something reads them. */
export class MemoryFile extends StoredFile {
  readonly #make: () => Buffer | string;
  #contents?: Buffer | string;
  #bytes?: Buffer;

  constructor(make: () => Buffer | string) {
    super();
    this.#make = make;
  }

  /** As they were made. Text can be hashed and read without being encoded first. */
  contents(): Buffer | string {
    return (this.#contents ??= this.#make());
  }

  get size(): number {
    return this.#bytes?.length ?? Buffer.byteLength(this.contents());
  }

  bytes(): Buffer {
    const contents = this.contents();
    return (this.#bytes ??= typeof contents === 'string' ? Buffer.from(contents) : contents);
  }

  protected override digest(): string {
    return sha256(this.contents());
  }
}

/** A link, pipe, socket or device. It is never opened. */
export class IrregularFile extends MemoryFile {
  override readonly kind: FileKind;

  constructor(kind: Exclude<FileKind, 'file'>) {
    super(() => '');
    this.kind = kind;
  }
}

/** In code-unit order, which no locale changes. */
export function sortedFiles(files: Files): [string, StoredFile][] {
  return [...files].sort((a, b) => (a[0] < b[0] ? -1 : 1));
}
