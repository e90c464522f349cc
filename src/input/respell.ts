import type { DataPath } from '../model/finding.js';
import { dayReadings, instantReading } from './dates.js';
import { errorPath } from './schema-problems.js';
import type { SchemaError } from './validator.js';

/**
 * Mends, in place, values that can only mean one thing but are not spelt as the schema has them.
 * `sourceOf` gives a scalar as it was typed, so that 1.10 stays 1.10. Returns whether anything changed.
 */
export function respell(
  root: unknown,
  errors: readonly SchemaError[],
  sourceOf: (path: DataPath) => string | undefined,
): boolean {
  let changed = false;
  for (const error of errors) {
    const path = errorPath(error);
    const key = path.at(-1);
    const parent = path
      .slice(0, -1)
      .reduce((value: unknown, step) => (value as Record<string, unknown> | undefined)?.[step], root);
    if (key === undefined || typeof parent !== 'object' || parent === null) continue;
    if (error.data === null && !Array.isArray(parent)) {
      changed = Reflect.deleteProperty(parent, key);
      continue;
    }
    const meant = meaning(error, () => sourceOf(path));
    if (meant !== undefined && meant !== error.data) changed = Reflect.set(parent, key, meant);
  }
  return changed;
}

function meaning({ keyword, data, parentSchema }: SchemaError, source: () => string | undefined): unknown {
  const types = [parentSchema.type].flat();
  if (keyword === 'type' && (typeof data === 'number' || typeof data === 'boolean') && types.includes('string')) {
    return source();
  }
  if (typeof data !== 'string') return undefined;
  if (keyword === 'enum') return parentSchema.enum?.find((choice) => loose(String(choice)) === loose(data));
  if (keyword === 'pattern') return fitting(data, new RegExp(parentSchema.pattern ?? '', 'u'));
  if (keyword !== 'type') return undefined;
  // A list with minItems is an argv, where one string may hide several arguments.
  if (types.includes('array')) return parentSchema.minItems === undefined ? [data] : undefined;
  const numeric = types.includes('integer') || types.includes('number');
  return numeric && /^\d+$/.test(data.trim()) ? Number(data) : undefined;
}

function loose(text: string): string {
  return text.trim().toLowerCase().replace(/[- ]/g, '_');
}

function fitting(written: string, pattern: RegExp): string | undefined {
  const text = written.trim();
  const days = dayReadings(text);
  // What follows the kind of a leak is a name, whose letter case counts.
  const ofKind = text.replace(/^[^:]*:/, (kind) => kind.toLowerCase());
  const lower = text.toLowerCase();
  const spellings = [text, text.toUpperCase(), ofKind, lower, lower.replace(/^sha256:/, '')];
  return [...spellings, ...(days.length === 1 ? days : []), instantReading(text)].find(
    (spelling) => spelling !== undefined && pattern.test(spelling),
  );
}
