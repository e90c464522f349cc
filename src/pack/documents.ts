import { isUtf8 } from 'node:buffer';
import { conflictLine } from '../input/decode.js';
import { parseJson } from '../input/json.js';
import { LIMITS, overLimit, tooLarge } from '../input/limits.js';
import type { Reading } from '../input/reading.js';
import { schemaProblems } from '../input/schema-problems.js';
import type { Validator } from '../input/validator.js';
import { defineRule, type Problem, type RuleInfo } from '../model/finding.js';
import { JsonFile, type StoredFile } from './files/stored-file.js';

export const MALFORMED = defineRule('schema/malformed', 'error', 'A sealed file is not well-formed JSON');
export const INVALID = defineRule('schema/invalid', 'error', 'A sealed file does not match its schema');

export const RESTORE = 'Restore the file from version control, or make the evidence again.';

export function sealedText(file: StoredFile, path: string): Reading<string> {
  if (file.size > LIMITS.documentBytes) return { problems: [tooLarge(path, file.size, LIMITS.documentBytes)] };
  const bytes = file.bytes();
  return isUtf8(bytes) ? { value: bytes.toString() } : malformed(path, 1, 'The file is not UTF-8 text.');
}

function malformed(file: string, at: number, message: string): { problems: Problem[] } {
  return { problems: [{ rule: MALFORMED, file, at, subject: file, message, fix: RESTORE }] };
}

export function sealedJson(file: StoredFile, path: string): Reading<unknown> {
  if (file instanceof JsonFile) return { value: file.value() };
  const text = sealedText(file, path);
  if (text.problems) return text;
  const parsed = parseJson(text.value);
  if (!parsed.fault) return parsed;
  if (parsed.fault === 'limit') return { problems: [overLimit(path, parsed.message)] };
  const conflict = conflictLine(text.value);
  if (conflict) return malformed(path, conflict, 'The file holds an unresolved merge conflict.');
  return malformed(path, parsed.line, parsed.message);
}

export function validated<T>(value: unknown, path: string, validate: Validator<T>, rule: RuleInfo): Reading<T> {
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

/** Remembers what was read from each file, which a control's copy of the pack shares with the original. */
export function oncePerFile<T>(read: (file: StoredFile, path: string) => T): (file: StoredFile, path: string) => T {
  const known = new WeakMap<StoredFile, T>();
  return (file, path) => {
    const result = known.get(file) ?? read(file, path);
    known.set(file, result);
    return result;
  };
}

export type DocumentReader<T> = (file: StoredFile, path: string) => Reading<T>;

export function documentReader<T>(validate: Validator<T>, rule: RuleInfo = INVALID): DocumentReader<T> {
  return oncePerFile((file, path) => {
    const json = sealedJson(file, path);
    return json.problems ? json : validated(json.value, path, validate, rule);
  });
}
