import { type Document, isMap, isNode, isScalar, isSeq, type Node, parseDocument } from 'yaml';
import { messageOf } from '../model/errors.js';
import type { DataPath } from '../model/finding.js';
import { quote } from '../model/text.js';
import { lineFinder } from './decode.js';
import { LIMITS } from './limits.js';

export interface YamlFault {
  readonly fault: 'limit' | 'syntax';
  readonly message: string;
  readonly line: number;
}

export interface ParsedYaml {
  readonly fault?: undefined;
  readonly value: unknown;
  /** The line of a key, or of its nearest parent that exists. */
  readonly lineOf: (path: DataPath) => number;
  /** A scalar as it was typed, and its offsets in the text. */
  readonly scalarAt: (path: DataPath) => { source: string; start: number; end: number } | undefined;
}

export function parseYaml(text: string): ParsedYaml | YamlFault {
  const document = parseDocument(text, { prettyErrors: false, merge: true, schema: 'core', logLevel: 'error' });
  const [error] = [...document.errors, ...document.warnings];
  if (error) {
    const line = lineFinder(text)(error.pos[0]);
    if (error.code === 'RESOURCE_EXHAUSTION') return { fault: 'limit', message: 'Values are nested too deep.', line };
    const key = /^["']?([^:"'\n]*)/.exec(text.slice(error.pos[0]))?.[1];
    const message = error.code === 'DUPLICATE_KEY' ? `The key ${quote(key)} is repeated.` : `${error.message}.`;
    return { fault: 'syntax', message, line };
  }
  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: LIMITS.yamlAliases });
  } catch (cause) {
    const message = messageOf(cause);
    return { fault: /exhaustion|call stack/.test(message) ? 'limit' : 'syntax', message: `${message}.`, line: 1 };
  }
  let lineAt: ((offset: number) => number) | undefined;
  return {
    value,
    lineOf: (path) => (lineAt ??= lineFinder(text))(offsetOf(document, path)),
    scalarAt(path) {
      const node: unknown = document.getIn(path, true);
      if (!isScalar(node) || !node.range) return undefined;
      return { source: node.source ?? String(node.value), start: node.range[0], end: node.range[1] };
    },
  };
}

function offsetOf(document: Document, path: DataPath): number {
  let node: unknown = document.contents;
  let place: Node | undefined;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const here: unknown = pair?.key ?? node;
    if (!isNode(here)) break;
    place = here;
  }
  return place?.range?.[0] ?? 0;
}
