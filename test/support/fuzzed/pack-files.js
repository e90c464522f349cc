import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tableRows } from '../../../src/format/v1/matrix.js';
import { parseChecksumList } from '../../../src/input/checksum-list.js';
import { dayReadings, instantReading } from '../../../src/input/dates.js';
import { jsonLines, parseJson } from '../../../src/input/json.js';
import { readZip } from '../../../src/pack/files/zip.js';
import { parseViewer } from '../../../src/pack/viewer-rows.js';
import { parseBoundary } from '../../../src/targets/boundary.js';
import { ROOT, write } from '../product.js';
import { scratch } from '../scratch.js';
import { zipOf } from '../zip.js';
import { mutated } from './mutate.js';
import fc from 'fast-check';

const sample = (path) => readFileSync(join(ROOT, 'examples/synthetic', path));

function isJson(text) {
  try {
    return JSON.parse(text) !== undefined;
  } catch (error) {
    return !/JSON/.test(error.message);
  }
}

const ZIPPED = [
  ['a.txt', 'first'],
  ['b/c.txt', 'second'.repeat(20)],
];
let zipPath;

export const PACK_FILES = [
  {
    name: 'sealed JSON',
    inputs: fc.oneof(
      mutated(sample('pack/policy.json'), '{"a":{"b":"\\\\","c":[":",{}]},"d":"\\""}').map(String),
      fc.json(),
    ),
    holds(text) {
      const parsed = parseJson(text);
      if (parsed.fault) expect(isJson(text) && !/repeated/.test(parsed.message)).toBe(false);
      else expect(JSON.stringify(parsed.value)).toBe(JSON.stringify(JSON.parse(text)));
      expect(jsonLines(text)(['accept', 0, 'case'])).toBeGreaterThanOrEqual(1);
    },
  },
  {
    name: 'boundary.yml',
    inputs: mutated(
      sample('boundary.yml')
        .toString()
        .replace(/ *#.*\n/g, ''),
    ),
    holds(bytes) {
      const { value, problems } = parseBoundary(bytes, 'boundary.yml');
      if (value) expect(value.content.format).toBe(1);
      else
        expect(problems.length > 0 && problems.every(({ at = 1, fix }) => Number.isInteger(at) && at >= 1 && fix)).toBe(
          true,
        );
    },
  },
  {
    name: 'a checksum list',
    inputs: mutated(`${'a'.repeat(64)}  one\n\\${'B'.repeat(64)} *t\\nwo\nSHA256 (three) = ${'c'.repeat(64)}\n`).map(
      String,
    ),
    holds(text) {
      const { entries, unreadable } = parseChecksumList(text);
      expect(entries.length + unreadable.length).toBe(
        text.split('\n').filter((line) => /^\s*[^#\s]/.test(line)).length,
      );
      expect(entries.filter(({ digest, name }) => !/^[0-9a-f]+$/.test(digest) || name === '')).toEqual([]);
    },
  },
  {
    name: 'the viewer and the matrix',
    inputs: mutated(
      sample('pack/viewer/field_guide.jsonl').toString().split('\n', 2).join('\n'),
      sample('pack/coverage-matrix.md'),
    ).map(String),
    holds(text) {
      const { rows, problems } = parseViewer(text, 'viewer');
      const accounted = new Set([...rows.map(({ line }) => line), ...problems.map(({ at }) => at)]);
      expect(accounted.size).toBe(text.split('\n').filter((line) => line.trim() !== '').length);
      expect(tableRows(text).filter(({ cells }) => cells.some((cell) => cell.includes('|')))).toEqual([]);
    },
  },
  {
    name: 'a date or time',
    inputs: mutated('2027-03-31', '31 March 2027', '03/04/2027', '2026-03-01T09:30:15.5+02:00').map(String),
    holds(text) {
      expect(dayReadings(text).filter((day) => !/^\d{4}-\d\d-\d\d$/.test(day))).toEqual([]);
      expect(Date.parse(instantReading(text) ?? '2000-01-01')).not.toBeNaN();
    },
  },
  {
    name: 'a zip',
    inputs: mutated(zipOf(ZIPPED)),
    async holds(bytes) {
      const { value: files = new Map() } = await readZip(write((zipPath ??= join(scratch(), 'fuzzed.zip')), bytes));
      const contents = [...files.values()].filter(({ kind }) => kind === 'file').map((file) => file.bytes().toString());
      expect(contents.filter((content) => !ZIPPED.some(([, original]) => original === content))).toEqual([]);
    },
  },
];
