import { PLACEHOLDER } from './shapes.js';

const STANDS_FOR_ONE = new RegExp(PLACEHOLDER, 'i');
/** Where a secret is kept or sent. A key in base64 can begin with a slash too, but has no such plain parts. */
const PLACE = /^(~|\.{0,2})\/([\w.@-]*\/)*[a-z\d_.@-]*$|^[a-z][\w+]*:\/\//;
const DIGEST_OR_VERSION = /^sha\d+[:-]|(^[~^<>=v]*|@[~^]?)\d+\.\d+/;

/** Whether a value can be a secret, given that its name says so. */
export function canBeSecret(value: string): boolean {
  return !STANDS_FOR_ONE.test(value) && !PLACE.test(value);
}

/** Whether a value also looks made up by a machine, which a word in a translation or a test does not. */
export function isOpaque(value: string): boolean {
  const mixed = /[a-z]/i.test(value) && /\d/.test(value);
  return value.length >= 10 && mixed && !/\s/.test(value) && !DIGEST_OR_VERSION.test(value) && canBeSecret(value);
}

/** Whether a value is likely a secret under any name. Plain hexadecimal is left out: commits and digests are that. */
export function isRandom(value: string): boolean {
  const run = /[A-Za-z\d+]{20,}/.exec(value)?.[0] ?? '';
  return /[a-z]/.test(run) && /[A-Z]/.test(run) && /\d/.test(run) && isOpaque(value);
}
