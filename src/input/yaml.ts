import { constructFromEvents, CORE_SCHEMA, type Event, mergeTag, parseEvents, YAMLException } from 'js-yaml';
import type { DataPath } from '../model/finding.js';
import { quote } from '../model/text.js';
import { lineFinder } from './decode.js';
import { extentOf } from './extent.js';
import { LIMITS } from './limits.js';
import { type Place, placeOf, placesIn, type ScalarPlace } from './yaml-places.js';

export interface YamlFault {
  readonly fault: 'limit' | 'syntax';
  readonly message: string;
  readonly line: number;
}

export interface ParsedYaml {
  readonly fault?: undefined;
  /** Null for a file with nothing in it. */
  readonly value: unknown;
  /** The line of a key, or of its nearest parent that exists. */
  readonly lineOf: (path: DataPath) => number;
  /** A scalar as it was typed, and its offsets in the text, inside any quotes. */
  readonly scalarAt: (path: DataPath) => ScalarPlace | undefined;
}

const SCHEMA = CORE_SCHEMA.withTags(mergeTag);

export function parseYaml(text: string): ParsedYaml | YamlFault {
  let events: Event[];
  let documents: unknown[];
  try {
    events = parseEvents(text, { maxDepth: LIMITS.nesting });
    documents = constructFromEvents(events, { source: text, schema: SCHEMA }).filter((each) => each !== null);
  } catch (error) {
    if (error instanceof YAMLException) return faultOf(error, text);
    throw error;
  }
  const [value = null, another] = documents;
  if (another !== undefined)
    return { fault: 'syntax', message: 'The file holds more than one YAML document.', line: 1 };
  // Aliases are shared, not copied, so the parser's own limit does not see how far they expand.
  if (text.includes('&') && extentOf(value).excess !== undefined) {
    return { fault: 'limit', message: 'Aliases refer to themselves, or expand to too many values.', line: 1 };
  }
  let root: Place | undefined;
  let lineAt: ((offset: number) => number) | undefined;
  const find = (path: DataPath): ReturnType<typeof placeOf> => placeOf((root ??= placesIn(events, text)), path);
  return {
    value,
    lineOf: (path) => (lineAt ??= lineFinder(text))(find(path).nearest.offset),
    scalarAt: (path) => find(path).exact?.scalar,
  };
}

// The library's own message quotes the lines around the fault, which may hold a secret.
function faultOf({ reason, mark }: YAMLException, text: string): YamlFault {
  const line = (mark?.line ?? 0) + 1;
  if (/max[A-Z]/.test(reason)) return { fault: 'limit', message: 'Values are nested or merged too deep.', line };
  if (!reason.startsWith('duplicated mapping key'))
    return { fault: 'syntax', message: `This is not YAML: ${reason}.`, line };
  const key = /^["']?([^:"'\n]*)/.exec(text.slice(mark?.position))?.[1];
  return { fault: 'syntax', message: `The key ${quote(key)} is repeated.`, line };
}
