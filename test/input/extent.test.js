import { readDocument } from '../../src/ceiling/measure/documents.js';
import { extentOf } from '../../src/input/extent.js';
import { countsIn } from '../../src/input/json-counts.js';
import { parseJson } from '../../src/input/json.js';
import { LIMITS } from '../../src/input/limits.js';
import { MemoryFile } from '../../src/files/stored-file.js';

const lists = (levels, inner = '1') => '['.repeat(levels) + inner + ']'.repeat(levels);

test.each([
  ['a.json', (levels) => `{"a": ${lists(levels - 1)}}`],
  ['a.jsonc', (levels) => `// note\n{"a": ${lists(levels - 1)}}`],
  ['a.toml', (levels) => `a = ${lists(levels - 1)}`],
  ['a.yml', (levels) => `a: &a ${lists(30)}\nb: ${lists(levels - 31, '*a')}`],
])('%s may nest to the limit and no deeper', async (name, nested) => {
  const rulesAt = async (levels) =>
    (await readDocument(name, new MemoryFile(() => nested(levels)))).problems?.map(({ rule }) => rule.id);
  expect([await rulesAt(LIMITS.nesting), await rulesAt(LIMITS.nesting + 1)]).toEqual([undefined, ['limit/exceeded']]);
});

test('a value that holds itself is too deep', () => {
  const ring = [];
  ring.push(ring);
  expect(extentOf(ring).excess).toBe('Values are nested more than 64 deep.');
});

test('marks inside a string are not counted', () => {
  expect(countsIn('{"a:,[\\"{": [1, "\\\\"], "b": 2}')).toEqual({ keys: 2, values: 4 });
});

test('JSON may have as many values as the limit and no more', () => {
  expect([parseJson('[1,[2]]', 3), parseJson('[1,[2]]', 2)]).toEqual([
    { value: [1, [2]] },
    { fault: 'limit', message: 'There are over 2 values.', line: 1 },
  ]);
});
