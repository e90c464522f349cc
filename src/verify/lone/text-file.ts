import { decodeText } from '../../input/decode.js';
import { LIMITS, tooManyLines } from '../../input/limits.js';
import type { Loaded } from '../../input/loaded.js';
import { readNamedFile } from '../../input/written-file.js';
import { displayPath } from '../../model/text.js';
import { NOTHING_FOUND } from '../open.js';

/** A file that was named on its own, however it was saved. */
export function readLoneText(path: string, mostLines: number): Loaded<string> {
  const file = displayPath(path);
  const bytes = readNamedFile(path, LIMITS.documentBytes);
  if (bytes.problems) return bytes;
  const text = decodeText(bytes.value);
  if (text === undefined) {
    const message = 'This is neither a zip nor text in UTF-8 or UTF-16.';
    const fix = 'Name a target, a pack, a bundle, a checksum list or a viewer file.';
    return { problems: [{ rule: NOTHING_FOUND, file, subject: file, message, fix }] };
  }
  // Elsewhere a lone CR may be part of a name.
  const lines = text.includes('\n') ? text : text.split('\r', mostLines + 2).join('\n');
  const excess = tooManyLines(lines, file, mostLines);
  return excess ? { problems: [excess] } : { value: lines };
}
