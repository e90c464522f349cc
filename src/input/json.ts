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
export function parseJson(text: string, mostValues: number = LIMITS.documentValues): ParsedJson {
  const { keys, excess } = survey(text, mostValues);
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

const NOT_STRUCTURE = /"[^"\\]*(?:\\[^]?[^"\\]*)*"?|[^"[\]{}:,]+/g;

/** Counts before anything is built, so that a hostile file costs no memory. */
function survey(text: string, mostValues: number): { keys: number; excess?: string } {
  const structure = text.replace(NOT_STRUCTURE, '');
  let depth = 0;
  let keys = 0;
  let values = 0;
  for (let at = 0; at < structure.length && values <= mostValues; at++) {
    const mark = structure[at];
    if (mark === ':') keys++;
    else if (mark === ']' || mark === '}') depth = Math.max(0, depth - 1);
    else values++;
    if ((mark === '[' || mark === '{') && ++depth > LIMITS.nesting) {
      return { keys, excess: `Values are nested more than ${LIMITS.nesting} deep.` };
    }
  }
  return values > mostValues ? { keys, excess: `There are over ${mostValues} values.` } : { keys };
}

function countKeys(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  const children: unknown[] = Object.values(value);
  let count = Array.isArray(value) ? 0 : children.length;
  for (const child of children) if (typeof child === 'object') count += countKeys(child);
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
