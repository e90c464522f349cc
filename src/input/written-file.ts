import { readFileSync, statSync } from 'node:fs';
import { isRecord } from '../model/differences.js';
import { BoundaryError } from '../model/errors.js';
import type { DataPath, Problem, RuleInfo } from '../model/finding.js';
import { displayPath } from '../model/text.js';
import { conflictLine, decodeText } from './decode.js';
import { LIMITS, overLimit, tooLarge } from './limits.js';
import type { Loaded } from './loaded.js';
import { respell } from './respell.js';
import { schemaProblems } from './schema-problems.js';
import { slipIn } from './slips.js';
import type { Validator } from './validator.js';
import { parseYaml } from './yaml.js';

export interface Written<T> {
  readonly content: T;
  readonly lineOf: (path: DataPath) => number;
}

export interface WrittenFormat<T> {
  readonly validate: Validator<T>;
  /** The rule for faults that have none of their own. */
  readonly rule: RuleInfo;
}

const RESPELLING_ROUNDS = 4;

/** Reads a YAML or JSON file that a person wrote, however their editor saved it. Problems carry their line. */
export function parseWritten<T>(bytes: Buffer, file: string, { validate, rule }: WrittenFormat<T>): Loaded<Written<T>> {
  const fault = (at: number, message: string, fix: string): { problems: Problem[] } => ({
    problems: [{ rule, file, at, subject: file, message, fix }],
  });
  if (bytes.length > LIMITS.writtenFileBytes)
    return { problems: [tooLarge(file, bytes.length, LIMITS.writtenFileBytes)] };
  const text = decodeText(bytes)?.replace(/\r\n?/g, '\n');
  if (text === undefined) return fault(1, 'The file is neither UTF-8 nor UTF-16 text.', 'Save it as UTF-8.');
  const conflict = conflictLine(text);
  if (conflict) return fault(conflict, 'The file holds an unresolved merge conflict.', 'Resolve the conflict.');

  const parsed = parseYaml(text);
  if (parsed.fault === 'limit') return { problems: [overLimit(file, parsed.message)] };
  if (parsed.fault) {
    const { line, message, fix } = slipIn(text, 'YAML', parsed.line) ?? { ...parsed, fix: 'Correct that line.' };
    return fault(line, message, fix);
  }
  const { value, lineOf, scalarAt } = parsed;
  if (value === null) return fault(1, 'The file is empty.', 'Fill it in.');
  // Editors use this key to find the schema.
  if (isRecord(value)) delete value.$schema;

  for (let round = 0; !validate(value); round++) {
    const errors = validate.errors ?? [];
    if (round < RESPELLING_ROUNDS && respell(value, errors, (path) => scalarAt(path)?.source)) continue;
    return { problems: schemaProblems(errors, file, rule).map((problem) => withLine(problem, lineOf)) };
  }
  return { value: { content: value, lineOf } };
}

export function withLine(problem: Problem, lineOf: (path: DataPath) => number): Problem {
  return typeof problem.at === 'object' ? { ...problem, at: lineOf(problem.at) } : problem;
}

/** The bytes of a file that the user named. A pipe or a device is refused, since reading one may never end. */
export function readNamedFile(path: string, limit: number = LIMITS.writtenFileBytes): Loaded<Buffer> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) {
    const state = stats ? 'is not a regular file' : 'does not exist';
    throw new BoundaryError('usage', `${displayPath(path)} ${state}.`, 'Give the path of a file.');
  }
  return stats.size > limit
    ? { problems: [tooLarge(displayPath(path), stats.size, limit)] }
    : { value: readFileSync(path) };
}

export function readWritten<T>(path: string, format: WrittenFormat<T>): Loaded<Written<T>> {
  const bytes = readNamedFile(path);
  return bytes.problems ? bytes : parseWritten(bytes.value, displayPath(path), format);
}
