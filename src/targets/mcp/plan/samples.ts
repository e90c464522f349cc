import { Script } from 'node:vm';
import RandExp from 'randexp';
import { listOf, numberOf, type Shape, textOf } from './shape.js';
import { among, CONTENT, EAGER_SWITCHES, OPERATIONS, SEARCHING, wordsOf } from './words.js';

/** Every marker file holds this word and has it in a name, so that a search or an edit finds something. */
export const SAMPLE = 'sample';

const MOST_SAMPLE_SIZE = 10_000;
const MATCH_MS = 1000;
const MATCH = new Script('new RegExp(pattern, flags).test(text)');

const BY_FORMAT = new Map([
  ['date', '2030-01-01'],
  ['date-time', '2030-01-01T00:00:00Z'],
  ['time', '00:00:00Z'],
  ['uuid', '00000000-0000-4000-8000-000000000000'],
  ['email', 'sample@example.invalid'],
  ['hostname', 'example.invalid'],
  ['ipv4', '127.0.0.1'],
]);

/** Undefined if the pattern is in another dialect, or would run for too long: it is the server's own text. */
export function matchesPattern(shape: Shape, text: string): boolean | undefined {
  const pattern = textOf(shape, 'pattern');
  if (pattern === '') return true;
  try {
    const flags = /\\[pP]\{/.test(pattern) ? 'u' : '';
    return MATCH.runInNewContext({ pattern, flags, text }, { timeout: MATCH_MS }) === true;
  } catch {
    return undefined;
  }
}

/** The shortest text of a pattern. Undefined if it is in another dialect, or asks for too long a text. */
function textFor(shape: Shape): string | undefined {
  const pattern = textOf(shape, 'pattern');
  const counts = [...pattern.matchAll(/\{(\d+)/g)].map(([, count]) => Math.max(1, Number(count)));
  if (counts.reduce((product, count) => product * count, 1) > MOST_SAMPLE_SIZE) return undefined;
  try {
    const text = Object.assign(new RandExp(pattern), { randInt: (least: number) => least }).gen();
    return matchesPattern(shape, text) === true ? text : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function sampleText(shape: Shape, words: readonly string[], variant: number): string {
  const formatted = BY_FORMAT.get(textOf(shape, 'format'));
  if (formatted !== undefined) return formatted;
  if (words.includes('encoding')) return 'utf8';
  if (words.includes('method')) return 'GET';
  if (/^(range|cell)$/.test(words.at(-1) ?? '') && /\b[A-Z]\d/.test(textOf(shape, 'description')))
    return words.includes('range') ? 'A1:A1' : 'A1';
  const isGlob = among(words, SEARCHING) !== undefined && variant % 2 === 1;
  const isReplacement = words.some((word) => /^(new|replace|replacement)$/.test(word));
  const preferred = isGlob ? '*' : isReplacement ? 'changed' : SAMPLE;
  const least = Math.min(numberOf(shape, 'minLength') ?? 0, MOST_SAMPLE_SIZE);
  const fitted = [preferred, 'abcd', 'SAMPLE', '1234', 'A-1', 'a'].map((text) =>
    text.padEnd(least, text).slice(0, numberOf(shape, 'maxLength')),
  );
  return fitted.find((text) => matchesPattern(shape, text) !== false) ?? textFor(shape) ?? preferred;
}

function sampleNumber(shape: Shape): number {
  const [above, below] = [numberOf(shape, 'exclusiveMinimum'), numberOf(shape, 'exclusiveMaximum')];
  const [least, most] = [numberOf(shape, 'minimum') ?? -Infinity, numberOf(shape, 'maximum') ?? Infinity];
  const [low, high] = [Math.max(least, above ?? -Infinity), Math.min(most, below ?? Infinity)];
  const step = numberOf(shape, 'multipleOf') ?? 1;
  const fits = (value: number): boolean =>
    value >= least && value <= most && value > (above ?? -Infinity) && value < (below ?? Infinity);
  const steps = [1, Math.ceil(low / step), Math.floor(low / step) + 1, Math.ceil(high / step) - 1];
  return steps.map((count) => count * step).find(fits) ?? (low + high) / 2;
}

/** A switch that makes a tool do or show more, such as `recursive` or `include_full_text`. */
function isEager(words: readonly string[]): boolean {
  const showsContent = /^(include|with|return|show)$/.test(words[0] ?? '') && among(words.slice(-1), CONTENT);
  return Boolean(showsContent) || among(words, EAGER_SWITCHES) !== undefined;
}

/** Optional parameters are left out, but for those without which a tool would do less than it can. */
function isWorthGiving(name: string, { type, values }: Shape): boolean {
  const words = wordsOf(name);
  if (values) return among(words, OPERATIONS) !== undefined;
  // Left out, these make a tool take its time.
  if (type === 'number' || type === 'integer') return /^(duration|delay|interval)$/.test(words[0] ?? '');
  if (type === 'boolean') return words.includes('dry') || isEager(words);
  return type === 'string' && among(words.slice(-1), CONTENT) !== undefined;
}

/** A value that the shape allows. `variant` picks among an enum's values. */
export function sampleOf(shape: Shape, name: string, variant: number): unknown {
  const { values, properties, required, items, keywords } = shape;
  if (values) return values[variant % values.length];
  const words = wordsOf(name);
  switch (shape.type) {
    case 'object': {
      const given = [...properties].filter(([key, inner]) => required.includes(key) || isWorthGiving(key, inner));
      return Object.fromEntries(given.map(([key, inner]) => [key, sampleOf(inner, key, variant)]));
    }
    case 'array': {
      const length = Math.min(Math.max(1, numberOf(shape, 'minItems') ?? 1), numberOf(shape, 'maxItems') ?? 100, 100);
      return Array.from({ length }, () => (items ? sampleOf(items, name, variant) : SAMPLE));
    }
    case 'boolean':
      return isEager(words);
    case 'number':
    case 'integer':
      return sampleNumber(shape);
    default: {
      const text = sampleText(shape, words, variant);
      // The server's own example may name something real, so it is used only where nothing made up would fit.
      const example = listOf(keywords.examples)[0] ?? keywords.default;
      return matchesPattern(shape, text) === false && typeof example === 'string' ? example : text;
    }
  }
}
