import { closeSync, constants, openSync } from 'node:fs';
import { DiskFile } from '../files/folder.js';
import type { StoredFile } from '../../files/stored-file.js';

/** A file that should hold copies of others, and where each should start. */
export interface Container {
  readonly file: DiskFile;
  readonly offsets: ReadonlyMap<StoredFile, number>;
}

/** Files to hash, shared by threads. Each takes the next batch until none is left, and writes the results in place. */
export interface HashQueue {
  readonly work: 'hash';
  /** Joined by NUL, as one string crosses to a thread much faster than many. */
  readonly paths: string;
  /** For each file its start and its size; the size is -1 until it is known. */
  readonly ranges: Float64Array;
  readonly digests: Uint8Array;
  readonly checksums?: Uint32Array;
  /** For each file, where its copy should start in the container. It becomes -1 if the copy differs. */
  readonly container?: { readonly path: string; readonly offsets: Float64Array };
  /** The next file to take, and then for each file whether it is done. */
  readonly progress: Int32Array;
  readonly batch: number;
}

const DIGEST_BYTES = 32;

export function queueOf(files: readonly DiskFile[], withChecksums: boolean, container?: Container): HashQueue {
  const shared = (bytes: number): SharedArrayBuffer => new SharedArrayBuffer(bytes);
  const ranges = new Float64Array(shared(files.length * 16));
  const offsets = new Float64Array(shared(files.length * 8));
  files.forEach((file, index) => {
    ranges[2 * index] = file.start;
    ranges[2 * index + 1] = file.knownSize ?? -1;
    offsets[index] = container?.offsets.get(file) ?? -1;
  });
  return {
    work: 'hash',
    paths: files.map(({ path }) => path).join('\0'),
    ranges,
    digests: new Uint8Array(shared(files.length * DIGEST_BYTES)),
    checksums: withChecksums ? new Uint32Array(shared(files.length * 4)) : undefined,
    container: container && { path: container.file.path, offsets },
    progress: new Int32Array(shared((files.length + 1) * 4)),
    batch: Math.ceil(files.length / 1000),
  };
}

/** Works until the queue is empty. `taken` is told how many files all threads have taken so far. */
export function drain(queue: HashQueue, taken?: (count: number) => void): void {
  const { ranges, checksums, container, progress, batch } = queue;
  const paths = queue.paths.split('\0');
  const digests = Buffer.from(queue.digests.buffer);
  const descriptor = container && openSync(container.path, constants.O_RDONLY | constants.O_NONBLOCK);
  const hash = (path: string, index: number): void => {
    const [start, size] = [ranges[2 * index] ?? 0, ranges[2 * index + 1] ?? -1];
    const offset = container?.offsets[index] ?? -1;
    const copy = descriptor === undefined || offset < 0 ? undefined : { descriptor, start: offset };
    // Nothing asks for the container's own checksum.
    const withCrc32 = checksums !== undefined && path !== container?.path;
    const measured = new DiskFile(path, size < 0 ? {} : { range: { start, size } }).measure(withCrc32, copy);
    digests.write(measured.sha256, index * DIGEST_BYTES, 'hex');
    ranges[2 * index + 1] = measured.size;
    if (checksums) checksums[index] = measured.crc32 ?? 0;
    if (container) container.offsets[index] = measured.copiedAt ?? -1;
    Atomics.store(progress, index + 1, 1);
  };
  try {
    for (let first = Atomics.add(progress, 0, batch); first < paths.length; first = Atomics.add(progress, 0, batch)) {
      taken?.(first);
      paths.slice(first, first + batch).forEach((path, offset) => hash(path, first + offset));
    }
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function isFinished({ progress }: HashQueue): boolean {
  return progress.every((_done, index) => index === 0 || Atomics.load(progress, index) === 1);
}

/** Hands each file its results. One that no thread finished has none, and is read when it is asked for. */
export function collect(queue: HashQueue, files: readonly DiskFile[], container?: Container): void {
  const { ranges, checksums, progress } = queue;
  const hex = Buffer.from(queue.digests.buffer);
  files.forEach((file, index) => {
    if (Atomics.load(progress, index + 1) !== 1) return;
    const sha256 = hex.toString('hex', index * DIGEST_BYTES, (index + 1) * DIGEST_BYTES);
    const crc32 = file === container?.file ? undefined : checksums?.[index];
    file.remember({ sha256, size: ranges[2 * index + 1] ?? 0, crc32 });
    const start = queue.container?.offsets[index] ?? -1;
    if (container && start >= 0) file.copy = { file: container.file, start };
  });
}
