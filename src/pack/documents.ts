import { isUtf8 } from 'node:buffer';
import { type Files, MemoryFile, type StoredFile } from '../files/stored-file.js';
import { JsonFile } from '../format/v1/json-file.js';
import { isAttachment } from '../format/v1/layout.js';
import { conflictLine } from '../input/decode.js';
import { parseJson } from '../input/json.js';
import { LIMITS, overLimit, tooLarge, tooManyLines } from '../input/limits.js';
import type { Loaded } from '../input/loaded.js';
import { schemaProblems } from '../input/schema-problems.js';
import type { Validator } from '../input/validator.js';
import { isRecord } from '../model/differences.js';
import { defineRule, type Problem, type RuleInfo } from '../model/finding.js';
import { oncePer } from '../model/once.js';

export const MALFORMED = defineRule(
  'schema/malformed',
  'error',
  'A sealed file is not well-formed JSON',
  'A repeated key or a merge conflict counts too. Restore it, or run `trial`.',
);
export const INVALID = defineRule(
  'schema/invalid',
  'error',
  'A sealed file does not match its schema',
  'Restore it, or run `trial`.',
);

export const RESTORE = 'Restore the file from version control, or make the evidence again.';

const ITEMS_REMEMBERED = 1000;

function byteLimit(listedFiles: number): number {
  return LIMITS.documentBytes + listedFiles * LIMITS.listedFileBytes;
}

/** Only an attachment may be of any size. Other files that are too large are not even hashed. */
export function oversized(files: Files): Problem[] {
  const limit = byteLimit(files.size);
  const problems: Problem[] = [];
  files.forEach((file, path) => {
    if (!isAttachment(path) && file.size > limit) problems.push(tooLarge(path, file.size, limit));
  });
  return problems;
}

function sealedText(file: StoredFile, path: string, listedFiles: number): Loaded<string> {
  const limit = byteLimit(listedFiles);
  if (file.size > limit) return { problems: [tooLarge(path, file.size, limit)] };
  const contents = file instanceof MemoryFile ? file.contents() : file.bytes();
  return typeof contents === 'string' || isUtf8(contents)
    ? { value: contents.toString() }
    : malformed(path, 1, 'The file is not UTF-8 text.');
}

/** A file that is read a line at a time. */
export function sealedLines(file: StoredFile, path: string): Loaded<string> {
  const text = sealedText(file, path, 0);
  const excess = text.problems ? undefined : tooManyLines(text.value, path, LIMITS.tableLines);
  return excess ? { problems: [excess] } : text;
}

function malformed(file: string, at: number, message: string): { problems: Problem[] } {
  return { problems: [{ rule: MALFORMED, file, at, subject: file, message, fix: RESTORE }] };
}

export function sealedJson(file: StoredFile, path: string, listedFiles = 0): Loaded<unknown> {
  if (file instanceof JsonFile) return { value: file.value() };
  const text = sealedText(file, path, listedFiles);
  if (text.problems) return text;
  const parsed = parseJson(text.value, LIMITS.documentValues + listedFiles * LIMITS.listedFileValues);
  if (!parsed.fault) return parsed;
  if (parsed.fault === 'limit') return { problems: [overLimit(path, parsed.message)] };
  const conflict = conflictLine(text.value);
  if (conflict) return malformed(path, conflict, 'The file holds an unresolved merge conflict.');
  return malformed(path, parsed.line, parsed.message);
}

export function validated<T>(value: unknown, path: string, validate: Validator<T>, rule: RuleInfo): Loaded<T> {
  if (validate(value)) return { value };
  return {
    problems: schemaProblems(validate.errors ?? [], path, rule).map((problem) => ({
      ...problem,
      fix: sealedFix(problem),
    })),
  };
}

// Sealed files are not edited by hand, so the advice for written files does not apply.
function sealedFix(problem: Problem): string {
  return problem.subject === 'format' ? problem.fix : RESTORE;
}

export type DocumentReader<T> = (file: StoredFile, path: string, pack?: Files) => Loaded<T>;

/**
 * Reads each file once. `list` is the key of the document's long list. A control's copy of a document shares most of
 * that list's items with the original, and those are not validated again.
 */
export function documentReader<T>(
  validate: Validator<T>,
  rule: RuleInfo = INVALID,
  list?: keyof T & string,
): DocumentReader<T> {
  const validItems = new WeakSet<object>();
  const isValidAgain = (value: unknown): value is T => {
    const items = list !== undefined && isRecord(value) ? value[list] : undefined;
    if (list === undefined || !Array.isArray(items) || items.length > ITEMS_REMEMBERED) return false;
    const fresh = (items as object[]).filter((item) => !validItems.has(item));
    if (!validate({ ...(value as object), [list]: fresh })) return false;
    for (const item of fresh) validItems.add(item);
    return true;
  };
  return oncePer((file: StoredFile, path: string, pack?: Files) => {
    // Counting an overlay's files would list them, and only a large file needs the count.
    const large = list !== undefined && !(file instanceof JsonFile) && file.size > LIMITS.documentValues;
    const json = sealedJson(file, path, large ? pack?.size : 0);
    if (json.problems) return json;
    return isValidAgain(json.value) ? { value: json.value } : validated(json.value, path, validate, rule);
  });
}
