// A folder and a file cannot be swapped in one step. So the new ones are first made whole under READY, and only then
// moved; after a kill, readers look there for what is missing, and the next writer finishes the move.
import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { hasErrorCode } from '../../model/errors.js';
import { metered } from '../../model/meter.js';
import { bundleChunks } from '../../format/v1/bundle.js';
import { DiskFile } from '../files/folder.js';
import { type Files, type StoredFile } from '../../files/stored-file.js';
import { ARTIFACTS, BOUNDARY, BUNDLE, isAttachment, PACK, PASSPORT, READY, WORK } from '../../format/v1/layout.js';

const STAGING = `${WORK}/staging`;
const RETIRED = `${WORK}/retired`;
const BATCH_BYTES = 1024 * 1024;

export interface Replacement {
  readonly files: Files;
  readonly passport: StoredFile;
  /** The new boundary.yml, if it changed. */
  readonly boundary?: Buffer;
}

export function writeChunks(path: string, chunks: Iterable<Buffer>, { flush = false } = {}): void {
  const descriptor = openSync(path, 'w');
  try {
    for (const chunk of chunks) writeFileSync(descriptor, chunk);
    if (flush) fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Joins small chunks, so that a bundle of many files is not written a header at a time. */
export function* batched(chunks: Iterable<Buffer>): Generator<Buffer> {
  const batch = Buffer.allocUnsafe(BATCH_BYTES);
  let filled = 0;
  for (const chunk of chunks) {
    if (filled + chunk.length > BATCH_BYTES) {
      yield batch.subarray(0, filled);
      filled = 0;
    }
    if (chunk.length > BATCH_BYTES) yield chunk;
    else filled += chunk.copy(batch, filled);
  }
  yield batch.subarray(0, filled);
}

/** An attachment that is already in the pack is linked, not copied, where the file system can. */
function place(file: StoredFile, destination: string, oldPlace: string | undefined): void {
  if (file instanceof DiskFile && file.path === oldPlace) {
    try {
      linkSync(file.path, destination);
      return;
    } catch (error) {
      if (!hasErrorCode(error, 'EPERM', 'ENOTSUP', 'ENOSYS', 'EXDEV', 'EMLINK', 'EISDIR')) throw error;
    }
  }
  writeChunks(destination, file.chunks());
}

function stage(folder: string, { files, passport, boundary }: Replacement): void {
  const staging = join(folder, STAGING);
  const parents = new Set([...files.keys()].map((path) => dirname(join(PACK, path))));
  for (const parent of [...parents, ARTIFACTS]) mkdirSync(join(staging, parent), { recursive: true });
  for (const [path, file] of metered(files, files.size, 'files written')) {
    place(file, join(staging, PACK, path), isAttachment(path) ? `${join(folder, PACK)}/${path}` : undefined);
  }
  writeChunks(join(staging, PASSPORT), passport.chunks());
  writeChunks(join(staging, BUNDLE), batched(bundleChunks(files)), { flush: true });
  if (!boundary) return;
  writeFileSync(join(staging, BOUNDARY), boundary);
  chmodSync(join(staging, BOUNDARY), statSync(join(folder, BOUNDARY)).mode);
}

/** Completes a replacement that was ready, and clears away one that was not. Any step can be repeated. */
export function finishReplacement(folder: string): void {
  const [ready, retired] = [join(folder, READY), join(folder, RETIRED)];
  const waiting = (name: string): boolean => existsSync(join(ready, name));
  rmSync(retired, { recursive: true, force: true });
  if (waiting(PACK)) {
    rmSync(join(folder, BUNDLE), { force: true });
    if (existsSync(join(folder, PACK))) renameSync(join(folder, PACK), retired);
    rmSync(join(folder, PASSPORT), { force: true });
    if (waiting(BOUNDARY)) renameSync(join(ready, BOUNDARY), realpathSync(join(folder, BOUNDARY)));
    renameSync(join(ready, PACK), join(folder, PACK));
  }
  for (const name of [PASSPORT, BUNDLE].filter(waiting)) {
    mkdirSync(join(folder, ARTIFACTS), { recursive: true });
    renameSync(join(ready, name), join(folder, name));
  }
  for (const leftover of [ready, retired, join(folder, STAGING)]) rmSync(leftover, { recursive: true, force: true });
}

/** Replaces pack, passport and bundle, whole or not at all. The caller holds the lock. */
export function replaceSealed(folder: string, replacement: Replacement): void {
  try {
    stage(folder, replacement);
    renameSync(join(folder, STAGING), join(folder, READY));
  } finally {
    finishReplacement(folder);
  }
}
