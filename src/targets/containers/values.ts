// A definition is read before its own program has checked it, so any value may have any shape.

export type Mapping = Readonly<Record<string, unknown>>;

export function mappingOf(value: unknown): Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Mapping) : {};
}

/** A single value stands for a list of one. */
export function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [value].filter((item) => item !== undefined && item !== null);
}

export function textsOf(value: unknown): string[] {
  return itemsOf(value).filter((item) => typeof item === 'string');
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export function mapValues<From, To>(
  mapping: Readonly<Record<string, From>> | undefined,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(mapping ?? {}).map(([key, value]) => [key, change(value, key)]));
}
