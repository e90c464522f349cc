import { Reading } from '../../lab/reading.js';
import { isRecord } from '../../model/differences.js';

/** Looks at files that the server could have locked, moved or made too large to read. */
export function fromHost<T>(look: () => T): Reading<T> {
  try {
    return Reading.whole(look());
  } catch (error) {
    if (!isRecord(error) || typeof error.code !== 'string') throw error;
    return Reading.none({
      detail: `The trial could not read what the server left in the trial's folders: ${error.code}.`,
      fix: 'Run the server as the user who runs the trial, or skip the tool that leaves such files.',
    });
  }
}
