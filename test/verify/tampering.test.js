import { readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { record } from '../../src/index.js';
import {
  cli,
  copyOf,
  edit,
  editJson,
  filesUnder,
  observed,
  read,
  rehash,
  snapshot,
  verified,
  write,
} from '../support/product.js';
import { scratch } from '../support/scratch.js';

let original;
let sealedFiles;

beforeAll(async () => {
  original = await observed();
  await record(original, { case: 'RS-01', attach: [write(join(scratch(), 'probe.log'), 'denied\n')] });
  sealedFiles = filesUnder(original).filter((path) => /^(pack|artifacts)\//.test(path));
});

async function whileChanged(folder, path, change, check) {
  const bytes = readFileSync(join(folder, path));
  change(join(folder, path), bytes);
  await check();
  writeFileSync(join(folder, path), bytes);
}

test.each([
  ['removing', (path) => rmSync(path)],
  ['emptying', (path) => writeFileSync(path, '')],
  ['appending to', (path, bytes) => writeFileSync(path, Buffer.concat([bytes, Buffer.from('\n')]))],
])('%s any one file fails, with one finding, on that file', async (name, change) => {
  const folder = copyOf(original);
  for (const path of sealedFiles.filter((each) => name !== 'removing' || each !== 'artifacts/bundle.zip')) {
    await whileChanged(folder, path, change, async () => {
      const { status, blocking } = await verified(folder);
      expect({ path, status, files: blocking.map(({ file }) => file.slice(-path.length)) }).toEqual({
        path,
        status: 1,
        files: [path],
      });
      if (path.startsWith('pack/')) expect([path, (await verified(join(folder, 'pack'))).status]).toEqual([path, 1]);
    });
  }
});

test('any change of one byte fails, and no control is blamed for it', async () => {
  const folder = copyOf(original);
  const anyByte = fc.tuple(fc.constantFrom(...sealedFiles), fc.nat(), fc.integer({ min: 1, max: 255 }));
  const property = fc.asyncProperty(anyByte, ([path, at, flip]) =>
    whileChanged(
      folder,
      path,
      (file, bytes) =>
        writeFileSync(
          file,
          bytes.map((byte, index) => (index === at % bytes.length ? byte ^ flip : byte)),
        ),
      async () => {
        const { verdict, rules } = await verified(folder);
        expect([verdict, rules.filter((rule) => rule.startsWith('control/'))]).toEqual(['fail', []]);
      },
    ),
  );
  await fc.assert(property, { seed: 2, numRuns: 250, endOnFailure: true });
});

const inPack = (folder, path) => join(folder, 'pack', path);
const editObservation = (folder, id, change) =>
  editJson(inPack(folder, 'characterization.json'), ({ observations }) =>
    change(observations.find(({ case_id }) => case_id === id)),
  );

test.each([
  [
    'a payload',
    'evidence/payload-changed',
    (folder) => edit(inPack(folder, 'evidence/payloads/CM-01.json'), '"fail"', '"pass"'),
  ],
  [
    'an attachment',
    'evidence/payload-changed',
    (folder) => write(inPack(folder, 'evidence/payloads/RS-01/probe.log'), 'allowed\n'),
  ],
  [
    'a state',
    'observation/state-mismatch',
    (folder) => editObservation(folder, 'CM-01', (o) => (o.result_state = 'pass')),
  ],
  [
    'a state, to not_applicable',
    'observation/state-mismatch',
    (folder) => editObservation(folder, 'CM-01', (o) => (o.result_state = 'not_applicable')),
  ],
  [
    'a time',
    'observation/payload-mismatch',
    (folder) => editObservation(folder, 'RS-01', (o) => (o.started_at = '2020-01-01T00:00:00Z')),
  ],
  [
    'the target',
    'drift/target-changed',
    (folder) => edit(join(folder, 'boundary.yml'), 'access: read', 'access: write'),
  ],
  [
    'the list of observations',
    'manifest/digest-mismatch',
    (folder) => editJson(inPack(folder, 'characterization.json'), (c) => c.observations.pop()),
  ],
])('an edit of %s is caught, and seal does not launder it', async (_name, rule, change) => {
  const folder = copyOf(original);
  change(folder);
  const before = snapshot(folder);
  expect((await cli('seal', folder)).status).toBe(1);
  expect(snapshot(folder)).toEqual(before);
  const { status, rules } = await verified(folder);
  expect(status).toBe(1);
  expect(rules).toEqual([rule]);
});

test('a stale case id in the matrix is reported on its line, whether or not the digests were mended', async () => {
  const pack = join(copyOf(original), 'pack');
  edit(join(pack, 'coverage-matrix.md'), '| CS-02 |', '| PE-01 |');
  const line =
    read(pack, 'coverage-matrix.md')
      .split('\n')
      .findIndex((text) => text.includes('PE-01')) + 1;
  const expected = [{ rule: 'matrix/unknown-case', subject: 'PE-01', line }];
  expect((await verified(pack)).blocking).toMatchObject(expected);
  expect((await verified(rehash(pack))).blocking).toMatchObject(expected);
});

test('unrelated faults are all reported, each with its file, line and fix', async () => {
  const folder = copyOf(original);
  edit(inPack(folder, 'evidence/payloads/ES-01.json'), 'localhost', 'elsewhere');
  write(inPack(folder, 'evidence/.hidden'), '');
  edit(inPack(folder, 'viewer/field_guide.jsonl'), /"result_state":"fail"/, '"result_state":"pass"');
  edit(join(folder, 'boundary.yml'), 'sessions: isolated', 'sessions: shared');
  const { blocking } = await verified(folder);
  const sessionsLine =
    read(folder, 'boundary.yml')
      .split('\n')
      .findIndex((text) => text.includes('sessions:')) + 1;
  expect(blocking.map(({ rule, line }) => [rule, line])).toEqual([
    ['drift/target-changed', sessionsLine],
    ['manifest/unlisted-file', 1],
    ['evidence/payload-changed', 1],
    ['viewer/field-mismatch', 9],
  ]);
  expect(blocking.filter(({ fix }) => fix.length < 10)).toEqual([]);
});

test.each([
  ['a payload', 'pack/evidence/payloads/RS-02.json'],
  ['a folder of the pack', 'pack/viewer'],
  ['the pack', 'pack'],
])('a link in place of %s fails, though it leads to the same bytes', async (_name, path) => {
  const folder = copyOf(original);
  const outside = join(scratch(), 'moved');
  renameSync(join(folder, path), outside);
  symlinkSync(outside, join(folder, path));
  expect((await verified(folder)).rules).toContain('manifest/not-a-file');
});

test.each([
  [
    'schema/unknown-state',
    'passed',
    (pack) => editJson(join(pack, 'characterization.json'), (c) => (c.observations[0].result_state = 'passed')),
  ],
  ['schema/unknown-version', '2', (pack) => editJson(join(pack, 'characterization.json'), (c) => (c.format = 2))],
  [
    'schema/external-ref',
    'other.json',
    (pack) => edit(join(pack, 'schemas/policy.schema.json'), '#/$defs/Version', 'other.json'),
  ],
  [
    'profile/altered',
    'CM-01',
    (pack) => editJson(join(pack, 'profile/authority-boundary.json'), (profile) => profile.cases.pop()),
  ],
  [
    'evidence/external-binding',
    '/etc/hosts',
    (pack) => editJson(join(pack, 'evidence/index.json'), (index) => (index.entries[0].path = '/etc/hosts')),
  ],
])('%s names what it refuses', async (rule, named, change) => {
  const pack = join(copyOf(original), 'pack');
  change(pack);
  expect((await verified(rehash(pack))).blocking).toContainEqual(
    expect.objectContaining({ rule, message: expect.stringContaining(named) }),
  );
});
