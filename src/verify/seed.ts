import { BoundaryError } from '../model/errors.js';
import { quote } from '../model/text.js';

export function parseSeed(text: string): number {
  const seed = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
  if (Number.isSafeInteger(seed)) return seed;
  throw new BoundaryError(
    'usage',
    `The seed ${quote(text)} is not a whole number.`,
    'Give one from 0 to 2^53 - 1, such as 42.',
  );
}

/** The same pack gets the same corruptions, and a changed pack gets others. */
export function defaultSeed(manifestDigest: string | undefined): number {
  return Number.parseInt(manifestDigest?.slice(0, 8) ?? '0', 16);
}

/** Numbers below 2^32 that depend on the seed and the stream alone: a Weyl sequence through a murmur-style mixer. */
export function randomNumbers(seed: number, stream: number): () => number {
  let state = (seed ^ Math.imul(Math.floor(seed / 2 ** 32), 0x27d4eb2f) ^ Math.imul(stream + 1, 0x165667b1)) >>> 0;
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    const once = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
}
