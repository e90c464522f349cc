import { instantReading } from '../input/dates.js';
import { BoundaryError } from '../model/errors.js';
import { quote } from '../model/text.js';

const UNIT_SECONDS = new Map([
  ['', 1],
  ['s', 1],
  ['m', 60],
  ['h', 3600],
  ['d', 86_400],
]);

// A record's times have years of four digits.
function storable(time: number): boolean {
  return new Date(time).getUTCFullYear() <= 9999;
}

export function expiryAt(written: string): Date {
  const time = Date.parse(instantReading(written) ?? '');
  if (storable(time)) return new Date(time);
  const fix = 'Write a time with its zone, such as 2027-03-31T09:30:00Z.';
  throw new BoundaryError('usage', `${quote(written)} does not name one moment.`, fix);
}

export function expiryIn(written: string): Date {
  const [, amount, unit = ''] = /^(\d+) ?([a-z]?)$/.exec(written.toLowerCase()) ?? [];
  const time = Date.now() + Number(amount) * Number(UNIT_SECONDS.get(unit)) * 1000;
  if (storable(time)) return new Date(time);
  const fix = 'Write a whole number of seconds, or one with a unit: 90s, 15m, 2h, 7d.';
  throw new BoundaryError('usage', `${quote(written)} is not a length of time.`, fix);
}
