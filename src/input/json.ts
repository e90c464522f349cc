import { findNodeAtLocation, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { messageOf } from '../model/errors.js';
import type { DataPath } from '../model/finding.js';
import { quote } from '../model/text.js';
import { lineFinder } from './decode.js';
import { LIMITS } from './limits.js';

export type ParsedJson =
  | { readonly value: unknown; readonly fault?: undefined }
  | { readonly fault: 'limit' | 'syntax'; readonly message: string; readonly line: number };

/** Strict JSON. A repeated key is a fault, since a person would read one value and a program the other. */
export function parseJson(text: string): ParsedJson {
  const { keys, excess } = survey(text);
  if (excess !== undefined) return { fault: 'limit', message: excess, line: 1 };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return firstFault(text) ?? { fault: 'syntax', message: `This is not JSON: ${messageOf(error)}.`, line: 1 };
  }
  if (countKeys(value) === keys) return { value };
  return firstFault(text) ?? { fault: 'syntax', message: 'A key is repeated.', line: 1 };
}

const [QUOTE, COMMA, COLON, BACKSLASH] = [0x22, 0x2c, 0x3a, 0x5c];

/** Counts before anything is built, so that a hostile file costs no memory. */
function survey(text: string): { keys: number; excess?: string } {
  let [depth, keys, values] = [0, 0, 0];
  const structure = /["[\]{}:,]/g;
  while (structure.test(text)) {
    const code = text.charCodeAt(structure.lastIndex - 1);
    if (code === QUOTE) structure.lastIndex = endOfString(text, structure.lastIndex);
    else if (code === COLON) keys++;
    else if (code === COMMA) values++;
    else if ((code & 0x1f) === 0x1b) [depth, values] = [depth + 1, values + 1];
    else depth = Math.max(0, depth - 1);
    if (depth > LIMITS.nesting) return { keys, excess: `Values are nested more than ${LIMITS.nesting} deep.` };
    if (values > LIMITS.documentValues) return { keys, excess: `There are over ${LIMITS.documentValues} values.` };
  }
  return { keys };
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start); end !== -1; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(end - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return end + 1;
  }
  return text.length;
}

function countKeys(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  const children: unknown[] = Object.values(value);
  let count = Array.isArray(value) ? 0 : children.length;
  for (const child of children) count += countKeys(child);
  return count;
}

function firstFault(text: string): ParsedJson | undefined {
  let fault: ParsedJson | undefined;
  const open: Set<string>[] = [];
  const note = (message: string, line: number): void => {
    fault ??= { fault: 'syntax', message, line: line + 1 };
  };
  const visitor: Parameters<typeof visit>[1] = {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, _offset, _length, line) {
      if (open.at(-1)?.has(key)) note(`The key ${quote(key)} is repeated.`, line);
      open.at(-1)?.add(key);
    },
    onError(code, _offset, _length, line) {
      const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
      note(`This is not JSON: ${cause.toLowerCase()}.`, line);
    },
  };
  visit(text, visitor, { disallowComments: true });
  return fault;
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
