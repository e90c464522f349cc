import { existsSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { BoundaryError } from '../model/errors.js';

/** A socket's path has 103 bytes on macOS, and the trial's own names take 45 of them. */
const LONGEST_BYTES = 58;
const SHORT = '/tmp';

/** Where a trial's folders go: TMPDIR, unless no socket's path would fit below it. */
export function temporaryFolder(): string {
  if (!existsSync(tmpdir())) {
    const fix = 'Make it, or set TMPDIR to another.';
    throw new BoundaryError('environment', `The temporary folder ${tmpdir()} does not exist.`, fix);
  }
  const folder = realpathSync.native(tmpdir());
  const fits = process.platform === 'win32' || Buffer.byteLength(folder) <= LONGEST_BYTES;
  return fits || !existsSync(SHORT) ? folder : realpathSync.native(SHORT);
}

/** The same for a launcher, which may make sockets there too. */
export function temporaryVariable(): Record<string, string> {
  const folder = temporaryFolder();
  return folder === realpathSync.native(tmpdir()) ? {} : { TMPDIR: folder };
}
