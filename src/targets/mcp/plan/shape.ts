import { isRecord } from '../../../model/differences.js';

// A tool's input schema is the server's text: any part of it may be missing, malformed or circular.

/** What a JSON Schema says of one value, with its references followed and one branch of each union chosen. */
export interface Shape {
  /** Of the chosen branch. */
  readonly type?: string;
  /** Of all branches. Empty if any type will do. */
  readonly types: readonly string[];
  /** All that an enum or a const allows. */
  readonly values?: readonly unknown[];
  /** How many branches there are to choose from. With several, a value that this one forbids may still be valid. */
  readonly branches: number;
  readonly properties: ReadonlyMap<string, Shape>;
  readonly required: readonly string[];
  readonly items?: Shape;
  readonly keywords: Keywords;
}

type Keywords = Readonly<Record<string, unknown>>;

const MOST_DEPTH = 8;
const MOST_SHAPES = 2000;

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf({ keywords }: Shape, keyword: string): string {
  const value = keywords[keyword];
  return typeof value === 'string' ? value : '';
}

export function numberOf({ keywords }: Shape, keyword: string): number | undefined {
  const value = keywords[keyword];
  return typeof value === 'number' ? value : undefined;
}

function merged(a: Keywords, b: Keywords): Keywords {
  const properties = Object.assign({}, ...[a.properties, b.properties].filter(isRecord)) as Keywords;
  return { ...a, ...b, properties, required: [...listOf(a.required), ...listOf(b.required)] };
}

function valuesOf(keywords: Keywords): readonly unknown[] | undefined {
  if ('const' in keywords) return [keywords.const];
  return Array.isArray(keywords.enum) ? listOf(keywords.enum) : undefined;
}

function typesOf(keywords: Keywords): string[] {
  const stated = [keywords.type].flat().filter((type) => typeof type === 'string');
  if (stated.length > 0) return stated;
  if (isRecord(keywords.properties) && Object.keys(keywords.properties).length > 0) return ['object'];
  return (valuesOf(keywords) ?? []).map((value) => (value === null ? 'null' : typeof value));
}

/** `variant` picks the branch of each union. */
export function shapeOf(root: unknown, variant: number): Shape {
  let budget = MOST_SHAPES;
  const pointedAt = (pointer: string): unknown =>
    pointer
      .split('/')
      .slice(1)
      .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'))
      .reduce((node, step) => (isRecord(node) ? node[step] : listOf(node)[Number(step)]), root);
  const flattened = (schema: unknown, depth: number): Keywords => {
    if (!isRecord(schema) || depth > MOST_DEPTH || budget-- <= 0) return {};
    const { $ref, allOf, ...own } = schema;
    const parts = [...(typeof $ref === 'string' && $ref.startsWith('#') ? [pointedAt($ref)] : []), ...listOf(allOf)];
    return [...parts.map((part) => flattened(part, depth + 1)), own].reduce(merged);
  };
  const read = (schema: unknown, depth: number): Shape => {
    const { anyOf, oneOf, ...own } = flattened(schema, depth);
    const all = [...listOf(anyOf), ...listOf(oneOf)].map((branch) => merged(own, flattened(branch, depth)));
    const branches = all.filter(({ type }) => type !== 'null');
    const keywords = branches[variant % branches.length] ?? own;
    const types = (all.length > 0 ? all : [own]).map(typesOf);
    const enumerated = branches.length > 0 && branches.every(valuesOf);
    const properties = Object.entries(isRecord(keywords.properties) ? keywords.properties : {});
    const items = [keywords.items ?? keywords.prefixItems].flat()[0];
    return {
      type: typesOf(keywords).find((type) => type !== 'null'),
      types: types.some((some) => some.length === 0) ? [] : types.flat(),
      values: enumerated ? branches.flatMap((branch) => valuesOf(branch) ?? []) : valuesOf(keywords),
      branches: enumerated ? 1 : Math.max(1, branches.length),
      properties: new Map(properties.map(([name, property]) => [name, read(property, depth + 1)])),
      required: listOf(keywords.required).filter((name) => typeof name === 'string'),
      items: typesOf(keywords).includes('array') ? read(items, depth + 1) : undefined,
      keywords,
    };
  };
  return read(root, 0);
}
