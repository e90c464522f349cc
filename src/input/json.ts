import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { messageOf } from '../model/errors.js';
import type { DataPath } from '../model/finding.js';
import { lineFinder } from './decode.js';
import { extentOf, tooManyValues } from './extent.js';
import { countsIn } from './json-counts.js';
import { firstJsonFault } from './json-fault.js';
import { LIMITS } from './limits.js';

export type ParsedJson =
  | { readonly value: unknown; readonly fault?: undefined }
  | { readonly fault: 'limit' | 'syntax'; readonly message: string; readonly line: number };

const STRICT = { disallowComments: true };

/** Strict JSON. A repeated key is a fault, since a person would read one value and a program the other. */
export function parseJson(text: string, mostValues: number = LIMITS.documentValues): ParsedJson {
  // Counted first, so that a huge file is refused before its values take up memory.
  const written = countsIn(text);
  if (written.values > mostValues) return { fault: 'limit', message: tooManyValues(mostValues), line: 1 };

  // JSON.parse is quick, but gives no line. The slow parser is asked only when something is wrong.
  const located = (message: string): ParsedJson =>
    firstJsonFault(text, STRICT, mostValues) ?? { fault: 'syntax', message, line: 1 };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return located(`This is not JSON: ${messageOf(error)}.`);
  }

  const { keys, excess } = extentOf(value, mostValues);
  if (excess !== undefined) return { fault: 'limit', message: excess, line: 1 };
  // JSON.parse keeps only the last of a repeated key, so the value then has fewer keys than the text.
  return keys === written.keys ? { value } : located('A key is repeated.');
}

/** Gives the line of a value, or of its nearest parent that exists. */
export function jsonLines(text: string): (path: DataPath) => number {
  const root = parseTree(text);
  const lineAt = lineFinder(text);
  return (path) => {
    for (let length = path.length; root && length > 0; length--) {
      const node = findNodeAtLocation(root, path.slice(0, length));
      if (node) return lineAt(node.offset);
    }
    return 1;
  };
}
