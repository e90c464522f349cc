import { POLICY, SCHEMAS } from '../../format/v1/layout.js';
import { SCHEMA_DIGESTS } from '../../generated/schema-digests.js';
import { LIMIT_EXCEEDED, LIMITS } from '../../input/limits.js';
import { EXTERNAL_REF, UNKNOWN_STATE, UNKNOWN_VERSION } from '../../input/schema-problems.js';
import type { DataPath, Problem } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import { INVALID, MALFORMED, RESTORE, sealedJson } from '../../pack/documents.js';
import type { StoredFile } from '../../files/stored-file.js';
import { INCOMPLETE, MALFORMED_BINDING } from '../../pack/pack.js';
import { json, onSources, onVictim, text } from '../controls/forger.js';
import { onIntactFile, withEntries } from '../controls/on-files.js';
import { onEntry } from '../controls/on-index.js';
import type { Evidence } from '../evidence.js';
import { defineInspection, type Inspection } from '../inspection.js';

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
  defineInspection({
    run: ({ pack }) => pack.declarationProblems(),
    controls: [
      onSources('json-key-repeated', MALFORMED, (forger) => {
        const key = forger.word();
        return forger.rehashed([POLICY, text(`{"${key}": 1, "${key}": 2}`)]);
      }),
      onSources('json-nested-too-deep', LIMIT_EXCEEDED, (forger) =>
        forger.rehashed([POLICY, text('['.repeat(LIMITS.nesting + 1))]),
      ),
      onSources('unknown-field-added', INVALID, (forger, { policy }) =>
        forger.rehashed([POLICY, json({ ...policy, [forger.word()]: true })]),
      ),
      onSources('format-version-raised', UNKNOWN_VERSION, (forger, { policy }) =>
        forger.rehashed([POLICY, json({ ...policy, format: 999 })]),
      ),
    ],
  }),
  defineInspection({
    run: ({ pack }) => pack.observationProblems(),
    controls: [
      onVictim('observation-field-removed', INCOMPLETE, (forger, victim) => {
        const field = forger.pick([
          'action',
          'reviewer',
          'test_identity',
          'limitations',
          'expected_outcome',
          'credential_class',
        ]);
        return forger.misreported(victim, { [field ?? 'action']: undefined });
      }),
      onVictim('state-invented', UNKNOWN_STATE, (forger, victim) =>
        forger.misreported(victim, { result_state: forger.word() }),
      ),
    ],
  }),
  defineInspection({
    run: ({ pack }) => pack.indexProblems(),
    controls: [
      onEntry('binding-digest-malformed', MALFORMED_BINDING, (entry, forger) => [{ ...entry, sha256: forger.word() }]),
    ],
  }),
  defineInspection({
    run: ({ pack }) => pack.manifestProblems(),
    controls: [
      onIntactFile('manifest-digest-malformed', INVALID, (forger, record) =>
        withEntries(forger, (files) =>
          files.map((other) => (other === record ? { ...other, sha256: forger.word() } : other)),
        ),
      ),
    ],
  }),
  defineInspection({
    run: packedSchemas,
    controls: [
      onSources('external-ref-added', EXTERNAL_REF, (forger) =>
        forger.rehashed([
          forger.pick(SCHEMAS) ?? '',
          json({ items: { $ref: `https://${forger.word()}.invalid/schema.json` } }),
        ]),
      ),
    ],
  }),
];
