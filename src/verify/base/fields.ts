import { differences } from '../../model/differences.js';
import type { DataPath, RuleInfo } from '../../model/finding.js';
import type { Shift } from '../../model/report.js';
import { quote } from '../../model/text.js';

/** A shift, with what is needed to report it if it is a loosening. */
export interface PlacedShift extends Shift {
  readonly rule: RuleInfo;
  /** In boundary.yml. */
  readonly at: DataPath;
  /** For a loosening that before and after do not explain. */
  readonly message?: string;
}

/** How one field is compared. */
export interface Field<T> {
  /** Of two values that differ, whether `a` allows anything that `b` does not. Where that cannot be told, it does. */
  readonly exceeds: (a: T, b: T) => boolean;
  readonly text?: (value: T) => string;
  readonly rule?: RuleInfo;
}

export type Fields<Section> = { readonly [Key in keyof Section]?: Field<Section[Key]> };

/** A field that sets no bar. A change to it still needs a new trial. */
export const FREE: Field<unknown> = { exceeds: () => false };

/** Every change may lower the bar. A field that nobody has classified is one of these. */
export const FIXED: Field<unknown> = { exceeds: () => true };

/** The most permissive last. */
export function ranked<T>(...order: readonly T[]): Field<T> {
  return { exceeds: (a, b) => order.indexOf(a) > order.indexOf(b) };
}

/** A bound, which is none when it is left out. */
export function upperBound(unit: string): Field<number | undefined> {
  return {
    exceeds: (a = Infinity, b = Infinity) => a > b,
    text: (value) => (value === undefined ? 'no bound' : `${value} ${unit}`),
  };
}

export function plainText(value: unknown): string {
  if (value === undefined) return 'none';
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) return value.join(' ') || 'none';
  return typeof value === 'string' ? value : quote(value);
}

export function directionOf<T>(exceeds: Field<T>['exceeds'], before: T, after: T): Shift['direction'] {
  return exceeds(after, before) ? 'looser' : exceeds(before, after) ? 'tighter' : 'changed';
}

/** A shift for each field of a section that differs, whether or not `fields` knows it. */
export function fieldShifts<Section extends object>(
  path: readonly string[],
  [before, after]: readonly [Section, Section],
  fields: Fields<Section>,
  sectionRule: RuleInfo,
): PlacedShift[] {
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])] as (keyof Section & string)[];
  return keys.flatMap((key): PlacedShift[] => {
    const [old, now] = [before[key], after[key]];
    if (differences(old, now).length === 0) return [];
    const { exceeds, text = plainText, rule = sectionRule }: Field<typeof old> = fields[key] ?? FIXED;
    const direction = directionOf(exceeds, old, now);
    const at = [...path, key];
    return [{ subject: at.join('.'), before: text(old), after: text(now), direction, rule, at }];
  });
}
