// A parser's own message may quote the text around a fault, and that text may be a secret. None is passed on.
import { findNodeAtLocation, getNodeValue, type Node, parseTree } from 'jsonc-parser';
import { conflictLine, decodeText, lineFinder } from '../../input/decode.js';
import { extentOf, tooManyValues } from '../../input/extent.js';
import { parseJson } from '../../input/json.js';
import { firstJsonFault } from '../../input/json-fault.js';
import { lfsPointer } from '../../input/lfs-pointer.js';
import { LIMITS, overLimit, tooLarge } from '../../input/limits.js';
import type { Loaded } from '../../input/loaded.js';
import { slipIn, type Syntax } from '../../input/slips.js';
import { tomlKeyLines } from '../../input/toml-lines.js';
import type { DataPath } from '../../model/finding.js';
import { displayPath } from '../../model/text.js';
import type { StoredFile } from '../../files/stored-file.js';
import type { Place } from './model.js';
import { invalid } from './rules.js';

export interface Document {
  readonly value: unknown;
  /** The line of a key, or of its nearest parent that exists. */
  readonly lineOf: (path: DataPath) => number;
}

export function readText(path: string, file: StoredFile, limit: number = LIMITS.documentBytes): Loaded<string> {
  if (file.size > limit) return { problems: [tooLarge(displayPath(path), file.size, limit)] };
  const pointer = lfsPointer(file, displayPath(path));
  if (pointer) return { problems: [pointer] };
  const text = decodeText(file.bytes())?.replace(/\r\n?/g, '\n');
  if (text === undefined)
    return invalid({ path, line: 1 }, 'The file is neither UTF-8 nor UTF-16 text.', 'Save it as UTF-8.');
  const line = conflictLine(text);
  if (line) return invalid({ path, line }, 'The file holds an unresolved merge conflict.', 'Resolve the conflict.');
  return { value: text };
}

function syntaxFault(place: Place, text: string, syntax: Syntax, message: string): Loaded<never> {
  const slip = slipIn(text, syntax, place.line);
  return slip ? invalid({ ...place, line: slip.line }, slip.message, slip.fix) : invalid(place, message);
}

function repeatedKey(place: Place): Loaded<never> {
  return invalid(place, 'A key is repeated.', 'Keep one of the two.');
}

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };

function jsonKeyLines(text: string): Document['lineOf'] {
  let parsed: { root: Node | undefined; lineAt: (offset: number) => number } | undefined;
  return (path) => {
    const { root, lineAt } = (parsed ??= { root: parseTree(text, [], LENIENT), lineAt: lineFinder(text) });
    for (let length = path.length; root && length > 0; length--) {
      const node = findNodeAtLocation(root, path.slice(0, length));
      if (node) return lineAt(node.parent?.type === 'property' ? node.parent.offset : node.offset);
    }
    return 1;
  };
}

/** Editors allow comments and trailing commas in these files. */
export function jsonDocument(path: string, text: string): Loaded<Document> {
  const lineOf = jsonKeyLines(text);
  const strict = parseJson(text);
  if (!strict.fault) return { value: { value: strict.value, lineOf } };
  if (strict.fault === 'limit') return { problems: [overLimit(displayPath(path), strict.message)] };
  const fault = firstJsonFault(text, LENIENT);
  if (fault?.fault === 'limit') return { problems: [overLimit(displayPath(path), fault.message)] };
  if (fault?.repeated) return repeatedKey({ path, line: fault.line });
  if (fault) return syntaxFault({ path, line: fault.line }, text, 'JSON', fault.message);
  const root = parseTree(text, [], LENIENT);
  return { value: { value: root && (getNodeValue(root) as unknown), lineOf } };
}

/** The parser builds every value before it can count them, so the marks that begin one are counted first. */
function hasTooManyValues(yaml: string): boolean {
  const marks = /[,[{]|[-:?]\s/g;
  let count = 0;
  while (count <= LIMITS.documentValues && marks.test(yaml)) count++;
  return count > LIMITS.documentValues;
}

export async function yamlDocument(path: string, text: string): Promise<Loaded<Document>> {
  if (hasTooManyValues(text)) {
    return { problems: [overLimit(displayPath(path), tooManyValues(LIMITS.documentValues))] };
  }
  const parsed = (await import('../../input/yaml.js')).parseYaml(text);
  if (!parsed.fault) return { value: parsed };
  if (parsed.fault === 'limit') return { problems: [overLimit(displayPath(path), 'The values expand too far.')] };
  const place = { path, line: parsed.line };
  if (parsed.message.endsWith('is repeated.')) return repeatedKey(place);
  if (parsed.message.includes('tab characters'))
    return invalid(place, 'This line is indented with a tab.', 'Use spaces.');
  return syntaxFault(place, text, 'YAML', 'This is not YAML.');
}

async function tomlDocument(path: string, text: string): Promise<Loaded<Document>> {
  const { parse, TomlError } = await import('smol-toml');
  try {
    const value = parse(text);
    const { excess } = extentOf(value);
    if (excess !== undefined) return { problems: [overLimit(displayPath(path), excess)] };
    return { value: { value, lineOf: tomlKeyLines(text) } };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const place = { path, line: error.line };
    if (/^[^\n]*redefine/.test(error.message)) return repeatedKey(place);
    return syntaxFault(place, text, 'TOML', 'This is not TOML.');
  }
}

export function isJson(path: string, text: string): boolean {
  return /\.json[c5]?$/i.test(path) || (!/\.(ya?ml|toml)$/i.test(path) && /^\s*[[{/]/.test(text));
}

export async function readDocument(path: string, file: StoredFile): Promise<Loaded<Document>> {
  const isToml = /\.toml$/i.test(path);
  const text = readText(path, file, isToml ? LIMITS.tomlBytes : LIMITS.documentBytes);
  if (text.problems) return text;
  if (isJson(path, text.value)) return jsonDocument(path, text.value);
  return isToml ? tomlDocument(path, text.value) : yamlDocument(path, text.value);
}

/** The first of some values that is text. */
export function firstText(...values: unknown[]): string | undefined {
  return values.find((value): value is string => typeof value === 'string' && value !== '');
}

export function textsIn(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
}

/** A value some keys down, or undefined. */
export function dig(value: unknown, ...path: DataPath): unknown {
  let here = value;
  for (const key of path) {
    if (typeof here !== 'object' || here === null || !Object.hasOwn(here, key)) return undefined;
    here = Reflect.get(here, key);
  }
  return here;
}
