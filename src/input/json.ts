import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { messageOf } from '../model/errors.js';
import type { DataPath } from '../model/finding.js';
import { lineFinder } from './decode.js';
import { firstJsonFault } from './json-fault.js';
import { LIMITS } from './limits.js';

export type ParsedJson =
  | { readonly value: unknown; readonly fault?: undefined }
  | { readonly fault: 'limit' | 'syntax'; readonly message: string; readonly line: number };

const STRICT = { disallowComments: true };

/** Strict JSON. A repeated key is a fault, since a person would read one value and a program the other. */
export function parseJson(text: string, mostValues: number = LIMITS.documentValues): ParsedJson {
  // Each value follows a comma or a bracket. The exact count is slow, and most text is far below the limit.
  const early =
    text.length > mostValues && marksIn(text, ',[{') > mostValues ? jsonExcess(text, mostValues) : undefined;
  if (early !== undefined) return { fault: 'limit', message: early, line: 1 };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return faultIn(text, mostValues, `This is not JSON: ${messageOf(error)}.`);
  }
  const keys = countKeys(value, LIMITS.nesting);
  const unrepeated = keys === mostKeysIn(text) || keys === survey(text, mostValues).keys;
  return unrepeated ? { value } : faultIn(text, mostValues, 'A key is repeated.');
}

function marksIn(text: string, marks: string): number {
  let count = 0;
  for (const mark of marks) for (let at = text.indexOf(mark); at !== -1; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

/** A key's colon follows a quote or a space. So may one inside a string, which only makes the count too high. */
function mostKeysIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf(':'); at !== -1; at = text.indexOf(':', at + 1)) {
    // The quote comes just after the space and the exclamation mark.
    if (text.charCodeAt(at - 1) <= QUOTE) count++;
  }
  return count;
}

function faultIn(text: string, mostValues: number, otherwise: string): ParsedJson {
  const excess = jsonExcess(text, mostValues);
  if (excess !== undefined) return { fault: 'limit', message: excess, line: 1 };
  return firstJsonFault(text, STRICT, mostValues) ?? { fault: 'syntax', message: otherwise, line: 1 };
}

/** How JSON text is past a limit, if it is. */
export function jsonExcess(text: string, mostValues: number): string | undefined {
  return survey(text, mostValues).excess;
}

const [QUOTE = 0, COMMA, COLON, OPEN_LIST, BACKSLASH, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('",:[\\]{}');

/** Counts before anything is built, so that a hostile file costs no memory. */
function survey(text: string, mostValues: number): { keys: number; excess?: string } {
  let depth = 0;
  let keys = 0;
  let values = 0;
  for (let at = 0; at < text.length && values <= mostValues && depth <= LIMITS.nesting; at++) {
    const mark = text.charCodeAt(at);
    if (mark <= 0x20) continue;
    if (mark === QUOTE) at = closingQuote(text, at);
    else if (mark === COLON) keys++;
    else if (mark === COMMA) values++;
    else if (mark === CLOSE_LIST || mark === CLOSE_OBJECT) depth = Math.max(0, depth - 1);
    else if (mark === OPEN_LIST || mark === OPEN_OBJECT) {
      depth++;
      values++;
    }
  }
  if (depth > LIMITS.nesting) return { keys, excess: `Values are nested more than ${LIMITS.nesting} deep.` };
  return values > mostValues ? { keys, excess: `There are over ${mostValues} values.` } : { keys };
}

function closingQuote(text: string, opening: number): number {
  for (let end = text.indexOf('"', opening + 1); end !== -1; end = text.indexOf('"', end + 1)) {
    let before = end - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((end - before) % 2 === 1) return end;
  }
  return text.length;
}

/** NaN, which equals no count, if values are nested deeper than `levels`. */
function countKeys(value: unknown, levels: number): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (levels === 0) return NaN;
  const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
  let count = children === value ? 0 : children.length;
  for (let index = 0; index < children.length; index++) {
    if (typeof children[index] === 'object') count += countKeys(children[index], levels - 1);
  }
  return count;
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
