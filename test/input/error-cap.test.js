import { isManifest } from '../../src/generated/pack-validators.cjs';
import { LIMITS } from '../../src/input/limits.js';
import { schemaProblems } from '../../src/input/schema-problems.js';
import { INVALID } from '../../src/pack/documents.js';

const ENTRY = { path: 'a', size: 1, sha256: 'a'.repeat(64) };
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const unknownKeys = (count) => Object.fromEntries(many(count, (index) => [`k${index}`, 0]));

function faultsOf(manifest) {
  expect(isManifest(manifest)).toBe(false);
  return { held: isManifest.errors.length, shown: schemaProblems(isManifest.errors, 'manifest.json', INVALID) };
}

test.each([
  ['empty entries', () => ({ format: 1, files: many(50_000, () => ({})) })],
  ['unknown keys', () => ({ format: 1, files: [ENTRY], ...unknownKeys(50_000) })],
  ['unknown keys in each entry', () => ({ format: 1, files: Array(500).fill({ ...ENTRY, ...unknownKeys(900) }) })],
])('a manifest of many %s costs a bounded number of errors', (_name, make) => {
  const { held, shown } = faultsOf(make());
  expect(held).toBeLessThan(2 * LIMITS.faults);
  expect(shown).toHaveLength(LIMITS.faults);
});

test('below the cap each fault is found, also at the end of a long list', () => {
  const files = [{ ...ENTRY, size: 'x' }, ...Array(5000).fill(ENTRY), { ...ENTRY, extra: 1 }];
  expect(faultsOf({ format: 1, files }).shown.map(({ at }) => at)).toEqual([
    ['files', 0, 'size'],
    ['files', 5001, 'extra'],
  ]);
});
