import { isRecord, pathText } from '../model/differences.js';
import { type DataPath, defineRule, type Problem, type RuleInfo } from '../model/finding.js';
import { quote } from '../model/text.js';
import { dayReadings } from './dates.js';
import { LIMITS } from './limits.js';
import { nearest } from './nearest.js';
import type { SchemaError } from './validator.js';

export const UNKNOWN_VERSION = defineRule(
  'schema/unknown-version',
  'error',
  'A file has an unknown format version',
  'Upgrade boundary-passport.',
);
export const UNKNOWN_STATE = defineRule(
  'schema/unknown-state',
  'error',
  'A result state is not one of the five',
  'Use one of them.',
);
export const EXTERNAL_REF = defineRule(
  'schema/external-ref',
  'error',
  'A $ref points outside its file',
  'Write what it refers to in its place.',
);

type Explanation = Pick<Problem, 'message' | 'fix'> & { rule?: RuleInfo; key?: string };

const TYPE_NAMES = new Map([
  ['object', 'a mapping of keys to values'],
  ['array', 'a list'],
  ['string', 'text'],
  ['integer', 'a whole number'],
  ['number', 'a number'],
  ['boolean', 'true or false'],
]);

export function errorPath(error: SchemaError): DataPath {
  const steps = error.instancePath.split('/').slice(1);
  return steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~')));
}

/** Turns a validator's errors into problems, one for each place. `rule` takes those that have no rule of their own. */
export function schemaProblems(errors: readonly SchemaError[], file: string, rule: RuleInfo): Problem[] {
  const version = errors.find((error) => error.instancePath === '/format');
  if (version) {
    const message = `Format ${quote(version.data)} is unknown to this release, which reads format 1.`;
    const fix = 'Upgrade boundary-passport, or correct the number.';
    return [{ rule: UNKNOWN_VERSION, file, at: ['format'], subject: 'format', message, fix }];
  }
  const problems = new Map<string, Problem>();
  for (const error of errors.slice(0, LIMITS.faults)) {
    if (error.keyword === 'if' || isMisspeltInstead(error)) continue;
    const path = errorPath(error);
    const { key, ...explanation } = explain(error, pathText(path) || 'The file');
    const at = key === undefined ? path : [...path, key];
    const subject = pathText(at) || file;
    if (!problems.has(subject)) problems.set(subject, { rule, file, at, subject, ...explanation });
  }
  return [...problems.values()];
}

function knownKeys(error: SchemaError): string[] {
  // The keys of other kinds of target are listed only to be refused.
  const isRefused = (schema: unknown): boolean => isRecord(schema) && 'not' in schema;
  return Object.entries(error.parentSchema.properties ?? {}).flatMap(([key, schema]) =>
    isRefused(schema) ? [] : [key],
  );
}

function isMisspeltInstead(error: SchemaError): boolean {
  if (error.keyword !== 'required' || !isRecord(error.data)) return false;
  const known = knownKeys(error);
  return Object.keys(error.data)
    .slice(0, LIMITS.faults)
    .some((key) => !known.includes(key) && nearest(key, known) === error.params.missingProperty);
}

function explain(error: SchemaError, name: string): Explanation {
  const { keyword, params, data, parentSchema } = error;
  if (keyword === 'required') {
    const key = String(params.missingProperty);
    return { key, message: `${name} has no ${key}.`, fix: `Add ${key}.` };
  }
  if (keyword === 'knownKeys') return explainKey(error, name, String(params.key));
  if (keyword === 'not') {
    const kinds = String(parentSchema.title);
    return { message: `Only a target of kind ${kinds} has ${name}.`, fix: `Remove it, or make the kind ${kinds}.` };
  }
  if (parentSchema.enum) return explainChoice(error, name, parentSchema.enum.map(String));
  if (keyword === 'pattern') return explainPattern(String(data), name, parentSchema.title ?? 'written differently');
  if (keyword === 'type') {
    const types = [parentSchema.type ?? []].flat().map((type) => TYPE_NAMES.get(type) ?? type);
    const wanted = parentSchema.title ?? types.join(' or ');
    return { message: `${name} must be ${wanted}.`, fix: `Write it as ${wanted}.` };
  }
  const bound = /^(min|max)(imum|Items|Length|Properties)$/.exec(keyword);
  if (!bound) return { message: `${name} does not meet the schema's ${keyword}.`, fix: 'See its JSON Schema.' };
  const amount = `${bound[1] === 'min' ? 'at least' : 'at most'} ${String(params.limit)}`;
  const demand = bound[2] === 'imum' ? `be ${amount}` : `have a length of ${amount}`;
  return { message: `${name} must ${demand}.`, fix: `Change it to ${demand}.` };
}

function explainKey(error: SchemaError, name: string, key: string): Explanation {
  if (key === '$ref' && isRecord(error.data)) {
    const message = `${name} has the $ref ${quote(error.data.$ref)}, and references are never followed.`;
    return { rule: EXTERNAL_REF, key, message, fix: 'Write what it refers to in its place.' };
  }
  const meant = nearest(key, knownKeys(error));
  const fix = meant ? `Rename it to ${meant}.` : `Remove it. The keys here are ${knownKeys(error).join(', ')}.`;
  return { key, message: `${name} has the unknown key ${quote(key)}.`, fix };
}

function explainChoice({ data, parentSchema }: SchemaError, name: string, choices: string[]): Explanation {
  const meant = typeof data === 'string' ? nearest(data, choices) : undefined;
  return {
    ...(parentSchema.title === 'a result state' ? { rule: UNKNOWN_STATE } : {}),
    message: `${name} is ${typeof data === 'object' ? 'not text' : quote(data)}, and must be one of ${choices.join(', ')}.`,
    fix: meant ? `Write ${meant}.` : 'Write one of those.',
  };
}

function explainPattern(written: string, name: string, wanted: string): Explanation {
  const days = dayReadings(written);
  if (days.length > 1) {
    return { message: `${name} is ${quote(written)}, which is ambiguous.`, fix: `Write ${days.join(' or ')}.` };
  }
  return { message: `${name} is ${quote(written)}, and must be ${wanted}.`, fix: `Write it as ${wanted}.` };
}
