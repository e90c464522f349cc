import { DiskFile } from './folder.js';
import type { StoredFile } from '../../files/stored-file.js';

/** Reads a file from its start, for as long as it is what is expected. */
class Cursor {
  offset = 0;
  readonly #file: StoredFile;
  #chunks?: Iterator<Buffer>;
  #chunk: Buffer = Buffer.alloc(0);
  #used = 0;

  constructor(file: StoredFile) {
    this.#file = file;
  }

  takes(expected: Buffer): boolean {
    for (let done = 0; done < expected.length;) {
      if (this.#used === this.#chunk.length) {
        const next = (this.#chunks ??= this.#file.chunks(this.offset)[Symbol.iterator]()).next();
        if (next.done) return false;
        [this.#chunk, this.#used] = [next.value, 0];
      }
      const length = Math.min(this.#chunk.length - this.#used, expected.length - done);
      if (expected.compare(this.#chunk, this.#used, this.#used + length, done, done + length) !== 0) return false;
      done += length;
      this.#used += length;
      this.offset += length;
    }
    return true;
  }

  skip(length: number): void {
    this.offset += length;
    this.#used += length;
    if (this.#used > this.#chunk.length) this.close();
  }

  close(): void {
    this.#chunks?.return?.();
    this.#chunks = undefined;
    this.#used = this.#chunk.length;
  }
}

/** Whether a file is just these parts in order. One that was compared there while it was hashed is not read again. */
export function consistsOf(whole: StoredFile, parts: Iterable<Buffer | StoredFile>): boolean {
  const cursor = new Cursor(whole);
  try {
    for (const part of parts) {
      if (part instanceof DiskFile && part.copy?.file === whole && part.copy.start === cursor.offset) {
        cursor.skip(part.size);
        continue;
      }
      for (const chunk of Buffer.isBuffer(part) ? [part] : part.chunks()) if (!cursor.takes(chunk)) return false;
    }
    return cursor.offset === whole.size;
  } finally {
    cursor.close();
  }
}
