import type { DataPath } from './finding.js';

export interface Difference {
  readonly path: DataPath;
  readonly left: unknown;
  readonly right: unknown;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Where two JSON values differ. Key order is no difference, and lists of unequal length differ as a whole. */
export function differences(left: unknown, right: unknown): Difference[] {
  const found: Difference[] = [];
  compare(left, right, [], found);
  return found;
}

function compare(left: unknown, right: unknown, path: DataPath, found: Difference[]): void {
  if (left === right) return;
  if (Array.isArray(left) && Array.isArray(right) && left.length === right.length) {
    left.forEach((item, index) => compare(item, right[index], [...path, index], found));
  } else if (isRecord(left) && isRecord(right)) {
    for (const key of Object.keys(left)) {
      const other = Object.hasOwn(right, key) ? right[key] : undefined;
      if (left[key] !== other) compare(left[key], other, [...path, key], found);
    }
    for (const key of Object.keys(right)) {
      if (!Object.hasOwn(left, key)) compare(undefined, right[key], [...path, key], found);
    }
  } else {
    found.push({ path, left, right });
  }
}

export function pathText(path: DataPath): string {
  return path.map((step, index) => (typeof step === 'number' ? `[${step}]` : `${index ? '.' : ''}${step}`)).join('');
}

/** The positions of items whose key was seen before. */
export function repeats<T>(items: readonly T[], keyOf: (item: T) => string): [T, number][] {
  const seen = new Set<string>();
  return items.flatMap((item, index): [T, number][] =>
    seen.size === seen.add(keyOf(item)).size ? [[item, index]] : [],
  );
}
