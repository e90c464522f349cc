import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { isRecord } from '../model/differences.js';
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
  const { keys, excess } = survey(text, mostValues);
  if (excess !== undefined) return { fault: 'limit', message: excess, line: 1 };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return (
      firstJsonFault(text, STRICT, mostValues) ?? {
        fault: 'syntax',
        message: `This is not JSON: ${messageOf(error)}.`,
        line: 1,
      }
    );
  }
  if (countKeys(value) === keys) return { value };
  return firstJsonFault(text, STRICT, mostValues) ?? { fault: 'syntax', message: 'A key is repeated.', line: 1 };
}

/** How JSON text is past a limit, if it is. */
export function jsonExcess(text: string, mostValues: number): string | undefined {
  return survey(text, mostValues).excess;
}

const [QUOTE, COMMA, COLON, OPEN_LIST, BACKSLASH, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('",:[\\]{}');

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

function countKeys(value: unknown): number {
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += countKeys(item);
  else if (isRecord(value))
    for (const key in value) count += typeof value[key] === 'object' ? 1 + countKeys(value[key]) : 1;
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
