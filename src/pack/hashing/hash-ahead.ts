import { hasErrorCode } from '../../model/errors.js';
import { showProgress } from '../../model/meter.js';
import { DiskFile } from '../files/folder.js';
import type { StoredFile } from '../../files/stored-file.js';
import { collect, type Container, drain, isFinished, queueOf } from './queue.js';

/** Below both of these, a thread takes longer to start than it saves. */
const MANY_FILES = 3000;
const MANY_BYTES = 32 * 1024 * 1024;

export interface HashOptions {
  /** Also work out what a zip needs of each file. */
  readonly checksums?: boolean;
  /** Compare each file with its copy in there. It is asked for only if files are hashed here. */
  readonly container?: () => Container;
  /** Other work for this thread, while the helpers start. */
  readonly meanwhile?: () => void;
}

/** Hashes files on every core, where there is enough to hash. It only saves time: each file could do this itself. */
export async function hashAhead(stored: Iterable<StoredFile | undefined>, options: HashOptions = {}): Promise<void> {
  const files: DiskFile[] = [];
  for (const file of stored) if (file instanceof DiskFile && !file.parsed && !file.measured) files.push(file);
  if (files.length < MANY_FILES) {
    if (files.reduce((sum, file) => sum + file.size, 0) < MANY_BYTES) return;
    files.sort((a, b) => b.size - a.size);
  }
  const container = options.container?.();
  const queue = queueOf(files, options.checksums ?? false, container);
  const helpers = (await import('./helpers.js')).startHelpers(queue, files.length - 1);
  try {
    options.meanwhile?.();
    drain(queue, (taken) => showProgress(taken, files.length, 'files'));
    if (!isFinished(queue)) await helpers.ended;
  } catch (error) {
    // The rule that needs the unreadable file meets the same error, and reports it.
    if (!hasErrorCode(error, 'EACCES', 'EPERM', 'ENOENT')) throw error;
  } finally {
    helpers.dismiss();
    showProgress(files.length, files.length, 'files');
  }
  collect(queue, files, container);
}
