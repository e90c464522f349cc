import fc from 'fast-check';
import { plainSets } from '../../src/ceiling/measure/tasks/plain-sets.js';
import { dayReadings, instantReading } from '../../src/input/dates.js';
import { lineFinder } from '../../src/input/decode.js';
import { parseJson } from '../../src/input/json.js';
import { parseYaml } from '../../src/input/yaml.js';
import { parseBoundary } from '../../src/targets/boundary.js';
import { mountAt, parseMountLine } from '../../src/lab/sandbox/mount-table.js';
import { FUZZED } from '../support/fuzzed/index.js';

// FUZZ_MINUTES=10 gives each parser that much processor time, with new seeds. A find goes into the tables below.
const minutes = Number(process.env.FUZZ_MINUTES ?? 0);
const BATCH = 300;

function minutesUsed(since) {
  const { user, system } = process.cpuUsage(since);
  return (user + system) / 60e6;
}

test.each(FUZZED)(
  '$name holds up under mutated input',
  async ({ name, inputs, holds }) => {
    const property = fc.asyncProperty(inputs, async (input) => void (await holds(input)));
    const start = process.cpuUsage();
    await fc.assert(property, { seed: 1, numRuns: BATCH });
    let tried = BATCH;
    for (; minutesUsed(start) < minutes; tried += BATCH) await fc.assert(property, { numRuns: BATCH });
    if (minutes > 0) process.stderr.write(`${name}: ${tried} inputs in ${minutes} minutes\n`);
  },
  120_000 + minutes * 1_800_000,
);

test.each([
  ['2027-3-5', ['2027-03-05']],
  ['2027/03/31', ['2027-03-31']],
  ['20270331', ['2027-03-31']],
  ['31.03.2027', ['2027-03-31']],
  ['3/31/2027', ['2027-03-31']],
  ['03/03/2027', ['2027-03-03']],
  ['31st March 2027', ['2027-03-31']],
  ['Sept. 1, 2027', ['2027-09-01']],
  ['2027-03-31T00:00:00.000Z', ['2027-03-31']],
  ['03/04/2027', ['2027-04-03', '2027-03-04']],
  ['31/03/27', []],
  ['next March', []],
])('the date %s can mean %j', (written, days) => {
  expect(dayReadings(written)).toEqual(days);
});

test.each([
  ['2026-03-01 9:30 UTC', '2026-03-01T09:30:00Z'],
  ['2026-03-01T00:30:15,5-0130', '2026-03-01T02:00:15.500Z'],
  ['2026-03-01 09:30', undefined],
  ['2026-02-30T09:30Z', undefined],
  ['01/02/2026 09:30Z', undefined],
])('the time %s is %s', (written, instant) => {
  expect(instantReading(written)).toBe(instant);
});

test.each([
  ['{"a": 1,\n"\\u0061": 2}', 2, 'repeated'],
  ['{"a": {"b": "\\\\", "b": ":"}}', 1, 'repeated'],
  ['{\n"a": 1,\n}', 3, 'not JSON'],
  ['{} // note', 1, 'not JSON'],
])('the JSON %j is refused at line %i', (text, line, cause) => {
  expect(parseJson(text)).toMatchObject({ line, message: expect.stringContaining(cause) });
});

test('a YAML fault never quotes the text around it, and a second document is not ignored', () => {
  expect(parseYaml('key: hunter2\n  bad: [hunter2').message).not.toContain('hunter2');
  expect(parseYaml('a: 1\n---\na: 2\n').fault).toBe('syntax');
  expect(parseYaml('---\na: 1\n---\n').value).toEqual({ a: 1 });
});

test.each([`// "\n${'['.repeat(100_000)}`, '[}, '.repeat(100_000)].map((text) => ({ text })))(
  'nesting that lies past a fault is not followed (%#)',
  ({ text }) => expect(parseJson(text)).toMatchObject({ fault: 'syntax', line: 1 }),
);

test.each([
  ['{"a"\v: []}', true],
  ['{"a": [\u00a0]}', true],
  ["a: ['\0']", false],
])('the quick reader of tasks declines %j', (text, json) => expect(plainSets(text, json, () => 0)).toBeUndefined());

test('a mount whose source is a dash keeps its options', () => {
  expect(parseMountLine('2 1 0:5 / /a rw - tmpfs - ro')).toMatchObject({ type: 'tmpfs', writable: false });
});

test('a mount table whose ids form a ring has an end', () => {
  const table = ['1 0 8:1 / /', '2 1 8:1 / /a', '1 2 8:1 / /a'].map(parseMountLine);
  expect(mountAt(table, '/a')).toBe(table[1]);
});

test.each([
  ['```yaml\nformat: 1\nrelease: 1\n```\n', 1, 'code fence'],
  ['format: 1\n// note\nrelease: 1\n', 2, '//'],
  ['format:\u00a01\nrelease: 1\n', 1, 'no-break space'],
  ['format: 1\nformat: 1\nreason: a\u00a0b\n', 2, 'repeated'],
])('the slip in %j is named at line %i', (text, at, cause) => {
  const { problems } = parseBoundary(Buffer.from(text), 'boundary.yml');
  expect(problems).toMatchObject([{ at, message: expect.stringContaining(cause) }]);
});

test('every offset of a long text has its line, in any order of asking', () => {
  const text = `${'ab\n\n'.repeat(700)}${'c'.repeat(1500)}\n`;
  const lineAt = lineFinder(text);
  const offsets = [2048, text.length, ...Array(text.length).keys()];
  expect(offsets.map(lineAt)).toEqual(offsets.map((offset) => text.slice(0, offset).split('\n').length));
});
