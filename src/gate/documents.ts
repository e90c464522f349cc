import { readFile } from 'node:fs/promises';
import { decodeText } from '../input/decode.js';
import { parseJson } from '../input/json.js';
import { LIMITS } from '../input/limits.js';
import { schemaProblems } from '../input/schema-problems.js';
import type { Validator } from '../input/validator.js';
import { messageOf } from '../model/errors.js';
import { INVALID } from '../pack/documents.js';
import { entryAt } from './files.js';

const FAULTS_SHOWN = 4;

/** A value, or why there is none. */
export type Checked<T> =
  { readonly value: T; readonly fault?: undefined } | { readonly value?: undefined; readonly fault: string };

/** Nothing is respelt or coerced: the gate acts on exactly what it was given, or not at all. */
export function check<T>(value: unknown, validate: Validator<T>): Checked<T> {
  if (validate(value)) return { value };
  const problems = schemaProblems(validate.errors ?? [], 'it', INVALID).slice(0, FAULTS_SHOWN);
  return { fault: problems.map(({ message }) => message.replace(/^The file/, 'It')).join(' ') };
}

export function jsonIn(bytes: Buffer): Checked<unknown> {
  const text = decodeText(bytes);
  if (text === undefined) return { fault: 'It is neither UTF-8 nor UTF-16 text.' };
  const parsed = parseJson(text);
  return parsed.fault ? { fault: `Line ${parsed.line}: ${parsed.message}` } : parsed;
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** A file of the store. Undefined means that nothing at all is at the path. */
export async function readDocument<T>(path: string, validate: Validator<T>): Promise<Checked<T> | undefined> {
  const entry = await entryAt(path);
  if (!entry) return undefined;
  if (!entry.isFile()) return { fault: 'It is not a regular file.' };
  if (entry.size > LIMITS.writtenFileBytes) return { fault: `It has more than ${LIMITS.writtenFileBytes} bytes.` };
  try {
    const json = jsonIn(await readFile(path));
    return json.fault === undefined ? check(json.value, validate) : json;
  } catch (error) {
    return { fault: `It cannot be read: ${messageOf(error)}.` };
  }
}
