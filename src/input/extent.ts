import { LIMITS } from './limits.js';

export const TOO_DEEP = `Values are nested more than ${LIMITS.nesting} deep.`;

export function tooManyValues(most: number): string {
  return `There are over ${most} values.`;
}

export interface Extent {
  /** The keys of all mappings together. */
  readonly keys: number;
  /** Says which limit the value is past, if any. The count of keys is then incomplete. */
  readonly excess?: string;
}

/**
 * Holds parsed JSON, YAML or TOML to the limits. It stops at the first that is passed, so it also ends on YAML aliases
 * that refer to themselves or expand without bound.
 */
export function extentOf(root: unknown, mostValues: number = LIMITS.documentValues): Extent {
  let keys = 0;
  let values = 0;
  const excessIn = (value: unknown, depth: number): string | undefined => {
    if (typeof value !== 'object' || value === null) return undefined;
    if (depth > LIMITS.nesting) return TOO_DEEP;
    const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
    if (!Array.isArray(value)) keys += children.length;
    values += children.length;
    if (values > mostValues) return tooManyValues(mostValues);
    for (const child of children) {
      const excess = excessIn(child, depth + 1);
      if (excess !== undefined) return excess;
    }
    return undefined;
  };
  const excess = excessIn(root, 1);
  return { keys, excess };
}
