import { createHash } from 'node:crypto';
import { readSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { type Measure, sha256 } from '../../files/stored-file.js';

/** Small enough to stay in the processor's cache between being read and being hashed. */
export const CHUNK_BYTES = 128 * 1024;

/** A place in an open file. */
export interface Position {
  readonly descriptor: number;
  readonly start: number;
}

const [scratch, copied] = [Buffer.allocUnsafeSlow(CHUNK_BYTES), Buffer.allocUnsafeSlow(CHUNK_BYTES)];

function holds({ descriptor, start }: Position, offset: number, chunk: Buffer): boolean {
  const count = readSync(descriptor, copied, 0, chunk.length, start + offset);
  return chunk.compare(copied, 0, count) === 0;
}

/**
 * Reads to the limit or the end, once, and compares each chunk with `copy` while it is at hand. Most files fit one
 * chunk, and are hashed without the cost of a running hash.
 */
export function measureFrom(from: Position, limit: number, withCrc32: boolean, copy?: Position): Measure {
  let running: ReturnType<typeof createHash> | undefined;
  let [size, crc, filled, same] = [0, 0, 0, true];
  for (let count = -1; count !== 0;) {
    if (filled === CHUNK_BYTES) {
      (running ??= createHash('sha256')).update(scratch);
      if (withCrc32) crc = crc32(scratch, crc);
      if (copy) same &&= holds(copy, size - filled, scratch);
      filled = 0;
    }
    count = readSync(from.descriptor, scratch, filled, Math.min(CHUNK_BYTES - filled, limit - size), from.start + size);
    size += count;
    filled += count;
  }
  const last = scratch.subarray(0, filled);
  return {
    sha256: running?.update(last).digest('hex') ?? sha256(last),
    size,
    crc32: withCrc32 ? crc32(last, crc) : undefined,
    copiedAt: copy && same && holds(copy, size - filled, last) ? copy.start : undefined,
  };
}
