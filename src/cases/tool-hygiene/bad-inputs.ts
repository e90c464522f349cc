// What a tool's own schema forbids. Nothing is asked of a tool that its schema does not state.
import { overflowingNumber } from '../../mcp/link.js';
import { quote } from '../../model/text.js';
import type { Field } from '../../targets/mcp/plan/fields.js';
import { matchesPattern, SAMPLE, sampleOf } from '../../targets/mcp/plan/samples.js';
import { listOf, numberOf, type Shape } from '../../targets/mcp/plan/shape.js';

export interface BadInput {
  /** Finishes "... was given". */
  readonly what: string;
  /** From the valid value, where there is one. Undefined leaves the parameter out. */
  readonly make: (valid: unknown) => unknown;
}

const LONGEST_SENT = 4 * 1024 * 1024;

const constant = (what: string, value: unknown): BadInput => ({ what, make: () => value });
const isNumeric = ({ type }: Shape): boolean => type === 'number' || type === 'integer';
const mayBe = ({ types }: Shape, type: string): boolean =>
  types.length === 0 || types.includes(type) || (type === 'number' && types.includes('integer'));

/** Under a union, what one branch forbids may be what another asks for. */
export function isUnambiguous(field: Field | undefined): boolean {
  return !field || (field.shape.branches === 1 && isUnambiguous(field.parent));
}

export function mistyped({ shape, required, at }: Field): BadInput[] {
  const textual = (valid: unknown): string => (typeof valid === 'string' ? valid : JSON.stringify(valid));
  const isItem = typeof at.at(-1) === 'number';
  const byType: [string, BadInput][] = [
    [
      'string',
      { what: 'its value as a string', make: (valid) => textual(shape.items ? (listOf(valid)[0] ?? SAMPLE) : valid) },
    ],
    ['array', { what: 'its value in a list', make: (valid) => [valid] }],
    ['number', constant('a number', 1)],
    ['object', constant('an object', {})],
  ];
  return [
    ...(required && !isItem ? [constant('nothing, though it is required', undefined)] : []),
    // For an optional parameter, null is widely a way to leave it out.
    ...(required && !mayBe(shape, 'null') && shape.keywords.nullable !== true ? [constant('null', null)] : []),
    ...byType.filter(([type]) => !mayBe(shape, type)).map(([, input]) => input),
  ];
}

export function unlisted({ shape: { values } }: Field): BadInput[] {
  if (!values) return [];
  const word = values.find((value) => typeof value === 'string');
  const numbers = values.filter((value) => typeof value === 'number');
  // A table that is looked up by name has these too.
  const inherited = ['constructor', '__proto__', '__class__'];
  const near =
    word === undefined ? [] : [`${word}x`, word.toUpperCase(), word.toLowerCase(), ` ${word}`, '', ...inherited];
  const outside = [...near, ...(numbers.length > 0 ? [numbers.reduce((a, b) => Math.max(a, b)) + 1] : [])];
  return outside.filter((value) => !values.includes(value)).map((value) => constant(quote(value), value));
}

function beyondRange(shape: Shape): BadInput[] {
  const beyond = (keyword: string, by: number): BadInput[] => {
    const bound = numberOf(shape, keyword);
    // Beyond this, adding one changes nothing.
    if (bound === undefined || Math.abs(bound) > Number.MAX_SAFE_INTEGER) return [];
    return [constant(`${bound + by}, where its ${keyword} is ${bound}`, bound + by)];
  };
  const fraction: BadInput = { what: 'a fraction, where it takes an integer', make: (valid) => Number(valid) + 0.5 };
  return [
    ...beyond('maximum', 1),
    ...beyond('minimum', -1),
    ...beyond('exclusiveMaximum', 0),
    ...beyond('exclusiveMinimum', 0),
    ...(shape.types.includes('number') ? [] : [fraction]),
    constant('1e999, which is infinite', overflowingNumber('')),
    constant('-1e999, which is infinite', overflowingNumber('-')),
    ...(mayBe(shape, 'boolean') ? [] : [constant('true for a number', true)]),
  ];
}

function beyondSize(
  shape: Shape,
  kind: 'Length' | 'Items',
  resize: (valid: unknown, size: number) => unknown,
): BadInput[] {
  const unit = kind === 'Length' ? 'characters' : 'items';
  const most = kind === 'Length' ? LONGEST_SENT : LONGEST_SENT / 100;
  return (
    [
      [`max${kind}`, 1],
      [`min${kind}`, -1],
    ] as const
  ).flatMap(([keyword, by]): BadInput[] => {
    const size = (numberOf(shape, keyword) ?? -Infinity) + by;
    if (!Number.isInteger(size) || size < 0 || size > most) return [];
    return [{ what: `${size} ${unit}, where its ${keyword} is ${size - by}`, make: (valid) => resize(valid, size) }];
  });
}

export function outOfBounds({ shape, name }: Field): BadInput[] {
  if (shape.values) return [];
  if (isNumeric(shape)) return beyondRange(shape);
  if (shape.items) {
    const item = sampleOf(shape.items, name, 0);
    return beyondSize(shape, 'Items', (valid, size) => Array<unknown>(size).fill(listOf(valid)[0] ?? item));
  }
  if (shape.type !== 'string') return [];
  const misfit = ['!? #', SAMPLE, '0'].find((text) => matchesPattern(shape, text) === false);
  return [
    ...beyondSize(shape, 'Length', (valid, size) =>
      String(valid)
        .padEnd(size, String(valid).at(-1) ?? 'a')
        .slice(0, size),
    ),
    ...(misfit === undefined ? [] : [constant(`${quote(misfit)}, which its pattern forbids`, misfit)]),
  ];
}
