// Kept small: every verify run loads this, and most have no replay record.
import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { glimpseText } from '../../input/decode.js';
import { LIMITS } from '../../input/limits.js';
import { isRegularFile } from '../../pack/watch/watch.js';
import { ARTIFACTS } from '../../format/v1/layout.js';

/** Where `replay` writes its record, in a target's folder. */
export const REPLAY_RECORD = `${ARTIFACTS}/replay-record.json`;

/** The records that lie in a target's folder: the program's own, and one that a person filled in. */
export function recordsIn(folder: string): string[] {
  return [REPLAY_RECORD, basename(REPLAY_RECORD)].map((name) => join(folder, name)).filter(isRegularFile);
}

/** A record is known by its name or by its fields, so that a damaged one is still taken for what it is. */
export function isReplayRecord(path: string): boolean {
  if (!isRegularFile(path) || /\.zip$/i.test(path)) return false;
  if (/replay.*\.(json|ya?ml)$/i.test(basename(path))) return true;
  if (statSync(path).size > LIMITS.writtenFileBytes) return false;
  const text = glimpseText(readFileSync(path));
  return !text.startsWith('PK') && text.includes('recorded_state') && text.includes('replayed_state');
}
