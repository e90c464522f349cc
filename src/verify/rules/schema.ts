import { SCHEMA_DIGESTS } from '../../generated/schema-digests.js';
import { LIMIT_EXCEEDED } from '../../input/limits.js';
import { EXTERNAL_REF, UNKNOWN_STATE, UNKNOWN_VERSION } from '../../input/schema-problems.js';
import type { DataPath, Problem } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import { INVALID, MALFORMED, RESTORE, sealedJson } from '../../pack/documents.js';
import type { StoredFile } from '../../pack/files/stored-file.js';
import { INCOMPLETE, MALFORMED_BINDING } from '../../pack/pack.js';
import type { Evidence, Inspection } from '../evidence.js';

const REFERENCE_KEYS = ['$ref', '$dynamicRef', '$recursiveRef'];

function externalReferences(value: unknown, file: string, at: DataPath, found: Problem[]): Problem[] {
  if (typeof value !== 'object' || value === null) return found;
  for (const [key, child] of Object.entries(value) as [string, unknown][]) {
    if (typeof child === 'object')
      externalReferences(child, file, [...at, Array.isArray(value) ? Number(key) : key], found);
    if (typeof child !== 'string' || !REFERENCE_KEYS.includes(key) || child.startsWith('#')) continue;
    const message = `${key} points to ${quote(child)}, outside this schema. It is never fetched.`;
    found.push({ rule: EXTERNAL_REF, file, at: [...at, key], subject: child, message, fix: RESTORE });
  }
  return found;
}

/** By digest, since most packs hold the same schemas: this release's own. */
const selfContained = new Set(SCHEMA_DIGESTS);

function schemaProblems(file: StoredFile, path: string): readonly Problem[] {
  if (selfContained.has(file.sha256())) return [];
  const json = sealedJson(file, path);
  const problems = json.problems ?? externalReferences(json.value, path, [], []);
  if (problems.length === 0) selfContained.add(file.sha256());
  return problems;
}

// A pack's schemas are for its readers. Verify judges by its own, so a pack cannot loosen them.
function packedSchemas({ pack }: Evidence): Problem[] {
  const problems: Problem[] = [];
  for (const [path, file] of pack.files) {
    if (file.kind === 'file' && path.startsWith('schemas/')) problems.push(...schemaProblems(file, path));
  }
  return problems;
}

// Any document can break the first four rules. Their controls corrupt the policy, which is the quickest to read.
export const SCHEMA_INSPECTIONS: readonly Inspection[] = [
  { rules: [MALFORMED, INVALID, UNKNOWN_VERSION, LIMIT_EXCEEDED], run: ({ pack }) => pack.declarationProblems() },
  { rules: [INCOMPLETE, UNKNOWN_STATE], run: ({ pack }) => pack.observationProblems() },
  { rules: [MALFORMED_BINDING], run: ({ pack }) => pack.indexProblems() },
  { rules: [MALFORMED, INVALID], run: ({ pack }) => pack.manifestProblems() },
  { rules: [EXTERNAL_REF], run: packedSchemas },
];
