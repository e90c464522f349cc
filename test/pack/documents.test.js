// How the documents of a pack are read.
import { ceilingDrift } from '../../src/ceiling/section/drift.js';
import { ceilingSection, isOverMax, profileNames } from '../../src/ceiling/section/section.js';
import { CAVEAT, OVER_MAX } from '../../src/ceiling/section/wording.js';
import { IrregularFile, StoredFile } from '../../src/files/stored-file.js';
import { caseTable } from '../../src/format/v1/cases.js';
import { JsonFile } from '../../src/format/v1/json-file.js';
import { sealedCeiling } from '../../src/format/v1/sealed-ceiling.js';
import { isManifest } from '../../src/generated/pack-validators.cjs';
import { LIMITS } from '../../src/input/limits.js';
import { documentReader, oversized, sealedJson, sealedLines } from '../../src/pack/documents.js';
import { Pack } from '../../src/pack/pack.js';
import { BUILT_IN_PROFILE_IDS, builtInProfile, profileProblems } from '../../src/pack/profiles.js';
import { frozenPack, inMemory, RESTORE, told, withLimit } from '../support/pack.js';

/** States a size that it does not have. */
class Sized extends StoredFile {
  constructor(size, text = '{}') {
    super();
    Object.assign(this, { size, bytes: () => Buffer.from(text) });
  }
}
const briefly = (problems) => told(problems).map(({ rule, file }) => `${rule} ${file}`);

describe('a sealed file', () => {
  test('is read from text, from bytes or from its value', () => {
    const value = { é: 1 };
    const files = [inMemory('{"é":1}'), inMemory(Buffer.from('{"é":1}')), new Sized(8, '{"é":1}')];
    expect(files.map((file) => sealedJson(file, 'f'))).toEqual([{ value }, { value }, { value }]);
    expect(sealedJson(new JsonFile(() => value), 'f').value).toBe(value);
  });

  test.each([
    [Buffer.from('"\xff"', 'latin1'), 1, 'The file is not UTF-8 text.'],
    ['{\n<<<<<<< ours\n=======\n>>>>>>> theirs\n}', 2, 'The file holds an unresolved merge conflict.'],
    ['{"a": 1,\n\n"a": 2}', 3, expect.stringContaining('repeated')],
  ])('%j is malformed', (contents, at, message) => {
    expect(told(sealedJson(inMemory(contents), 'f').problems)).toEqual([
      { rule: 'error schema/malformed', file: 'f', at, subject: 'f', message, fix: RESTORE },
    ]);
  });

  test('that is nested too deeply is past a limit', () => {
    const { problems } = sealedJson(inMemory('['.repeat(65) + ']'.repeat(65)), 'f');
    expect(briefly(problems)).toEqual(['inconclusive limit/exceeded f']);
  });

  test('may have 32 MiB, and 448 bytes more for each file that it lists', () => {
    const limit = 32 * 1024 * 1024 + 2 * 448;
    expect(sealedJson(new Sized(limit), 'f', 2)).toEqual({ value: {} });
    expect(briefly(sealedJson(new Sized(limit + 1), 'f', 2).problems)).toEqual(['inconclusive limit/exceeded f']);
    const sizes = { fits: limit + 448, large: limit + 449, 'evidence/payloads/A/b': 2 ** 40 };
    const files = new Map(Object.entries(sizes).map(([path, size]) => [path, new Sized(size)]));
    expect(briefly(oversized(files))).toEqual(['inconclusive limit/exceeded large']);
  });

  test('of lines may have 10,000', () => {
    const text = '\n'.repeat(10_000);
    expect(sealedLines(inMemory(text), 'f')).toEqual({ value: text });
    for (const file of [inMemory(`${text}\n`), new Sized(LIMITS.documentBytes + 1)])
      expect(briefly(sealedLines(file, 'f').problems)).toEqual(['inconclusive limit/exceeded f']);
  });

  test('may have 12 more values for each file that is there, if it lists them', async () => {
    const text = `[${'0,'.repeat(10 + 23)}0]`;
    const fits = (list, size) => documentReader(() => true, undefined, list)(inMemory(text), 'f', { size }).value;
    const values = await withLimit('documentValues', 10, () => [
      fits('files', 2),
      fits('files', 1),
      fits(undefined, 2),
    ]);
    expect(values.map(Boolean)).toEqual([true, false, false]);
  });
});

describe('a document with a long list', () => {
  const good = () => ({ path: 'a', size: 1, sha256: 'a'.repeat(64) });
  const readerOf = () => {
    const read = documentReader(isManifest, undefined, 'files');
    return (value) => read(new JsonFile(() => value), 'f');
  };

  test('is given whole when its items were seen before', () => {
    const [read, item] = [readerOf(), good()];
    for (const files of [[item], [item, good()], Array(1001).fill(item)])
      expect(read({ format: 1, files }).value.files).toBe(files);
  });

  test('is refused for a bad item each time, at its place among the good ones', () => {
    const [read, item, bad] = [readerOf(), good(), { ...good(), size: -1 }];
    read({ format: 1, files: [item] });
    for (const files of [
      [item, bad],
      [item, bad],
      [...Array(1001).fill(item), bad],
    ]) {
      expect(told(read({ format: 1, files }).problems)).toMatchObject([
        { rule: 'error schema/invalid', file: 'f', at: ['files', files.length - 1, 'size'], fix: RESTORE },
      ]);
    }
  });

  test.each([[null], [[]], [{ format: 1 }], [{ format: 1, files: 'a' }], [{ format: 1, files: [1] }]])(
    'is refused as %j',
    (value) => expect(briefly(readerOf()(value).problems)).toEqual(['error schema/invalid f']),
  );

  test('of a later format asks for an upgrade', () => {
    expect(readerOf()({ format: 2, files: [] }).problems[0].fix).toContain('Upgrade');
  });
});

describe('a pack', () => {
  const DOCUMENTS = ['manifest', 'policy', 'observations', 'index', 'configuration', 'profiles', 'cases'];
  const unread = (pack) => DOCUMENTS.filter((name) => pack[name] === undefined);
  const problemsOf = (pack) => ({
    declaration: briefly(pack.declarationProblems()),
    observation: briefly(pack.observationProblems()),
    index: briefly(pack.indexProblems()),
    manifest: briefly(pack.manifestProblems()),
  });
  const NONE = { declaration: [], observation: [], index: [], manifest: [] };

  test('gives its documents, and its profiles in the order of the policy', () => {
    const pack = frozenPack();
    expect([unread(pack), problemsOf(pack)]).toEqual([[], NONE]);
    expect(pack.profiles.map(({ id }) => id)).toEqual(['authority-boundary', 'ours', 'isolation-ceiling']);
    expect(pack.cases).toBe(pack.cases);
    expect(pack.cases.get('AU-01')).toMatchObject({ profile: { id: 'ours' }, definition: { name: 'Audit log' } });
    expect([pack.payload('AU-01').claim.case_id, pack.payload('AU-02')]).toEqual(['AU-01', undefined]);
  });

  test.each([
    ['manifest.json', ['manifest'], 'manifest', 'schema/invalid'],
    ['policy.json', ['policy', 'profiles', 'cases'], 'declaration', 'schema/invalid'],
    ['profile/ours.json', ['profiles', 'cases'], 'declaration', 'schema/invalid'],
    ['evidence/target-configuration.json', ['configuration'], 'declaration', 'schema/invalid'],
    ['characterization.json', ['observations'], 'observation', 'observation/incomplete'],
    ['evidence/payloads/AU-01.json', [], 'observation', 'schema/invalid'],
    ['evidence/index.json', ['index'], 'index', 'evidence/malformed-binding'],
  ])('does without %s if it is wrong, gone or a link', (path, lost, group, rule) => {
    const wrong = frozenPack({ [path]: '[]' });
    expect([unread(wrong), problemsOf(wrong)]).toEqual([lost, { ...NONE, [group]: [`error ${rule} ${path}`] }]);
    for (const pack of [undefined, new IrregularFile('link')].map((file) => frozenPack({ [path]: file })))
      expect([unread(pack), problemsOf(pack)]).toEqual([lost, NONE]);
  });

  test('lets only the lists of its files grow with them', async () => {
    const lost = await withLimit('documentValues', 10, () => unread(frozenPack()));
    expect(lost).toEqual(['policy', 'configuration', 'profiles', 'cases']);
  });

  test('takes the documents that its maker has at hand', () => {
    const known = { policy: { profiles: [] }, configuration: {}, profiles: [], observations: [] };
    const pack = new Pack(frozenPack().files, known);
    for (const [name, value] of Object.entries(known)) expect(pack[name]).toBe(value);
  });
});

describe('profiles', () => {
  const profile = (id, ...cases) => ({ id, modules: [{ id: 'm' }], cases: cases.map((id) => ({ id, module: 'm' })) });
  const problem = (at, subject, message, fix) => {
    return { rule: 'error profile/inconsistent', file: 'f', at, subject, message, fix };
  };

  test('that are built in are found by id and version, and agree with each other', () => {
    const all = BUILT_IN_PROFILE_IDS.map((id) => builtInProfile(id));
    expect(all.map(({ id }) => id)).toEqual([
      'agent-workspace',
      'authority-boundary',
      'isolation-ceiling',
      'mcp-exposure',
      'mcp-tool-hygiene',
      'sandbox-trial',
      'single-use-authorization',
    ]);
    expect(all.flatMap((each, index) => profileProblems(each, all.slice(0, index), 'f'))).toEqual([]);
    expect(builtInProfile('sandbox-trial', '1.0.0')).toMatchObject({ id: 'sandbox-trial', version: '1.0.0' });
    expect([builtInProfile('sandbox-trial', '0.9.0'), builtInProfile('ours')]).toEqual([undefined, undefined]);
  });

  test('give their cases in order', () => {
    expect([...caseTable([profile('a', 'B', 'A'), profile('b', 'C')]).keys()]).toEqual(['B', 'A', 'C']);
  });

  test('may not share an id', () => {
    expect(told(profileProblems(profile('b', 'A'), [profile('a'), profile('b', 'A')], 'f'))).toEqual([
      problem(['id'], 'b', 'Two profiles have the id b.', 'List it once, or rename one.'),
    ]);
  });

  test('are blamed only for their own repeated cases', () => {
    expect(told(profileProblems(profile('b', 'A', 'B', 'B'), [profile('a', 'A', 'A')], 'f'))).toEqual([
      problem(['cases', 0, 'id'], 'A', 'A is defined twice.', 'Give each case its own id.'),
      problem(['cases', 2, 'id'], 'B', 'B is defined twice.', 'Give each case its own id.'),
    ]);
  });

  test("must list each case's module", () => {
    const message = 'A is in the module m, which the profile does not list.';
    expect(told(profileProblems({ ...profile('a', 'A'), modules: [] }, [], 'f'))).toEqual([
      problem(['cases', 0, 'module'], 'A', message, 'Add it to modules, or name one that is there.'),
    ]);
  });
});

describe('a ceiling', () => {
  test.each([
    [{ profile: 'a' }, undefined, ['a']],
    [{ profile: ['a', 'Isolation-Ceiling'] }, {}, ['a', 'Isolation-Ceiling']],
    [{ profile: 'a', ceiling: { max: 1 } }, { max: 1 }, ['a', 'isolation-ceiling']],
    [{ profile: 'isolation-ceiling', ceiling: { max: 1 } }, { max: 1 }, ['isolation-ceiling']],
  ])('is switched on by its section or its profile: %j', (boundary, section, names) => {
    expect([ceilingSection(boundary), profileNames(boundary)]).toEqual([section, names]);
  });

  test("is sealed in its case's trial", () => {
    const path = 'evidence/payloads/IC-01.json';
    expect(sealedCeiling(frozenPack()).summary).toMatchObject({ ceiling: 0.5, caveat: CAVEAT });
    for (const change of [undefined, (payload) => delete payload.trial])
      expect(sealedCeiling(frozenPack({ [path]: change }))).toBeUndefined();
  });

  test('drifts with its section and its inputs, and nothing else', () => {
    const sealed = { section: { max: 1 }, inputs: { a: 'x' }, summary: {} };
    expect(ceilingDrift(sealed, { section: { max: 0 }, inputs: { a: 'y' } })).toEqual([
      { path: ['section', 'max'], left: 1, right: 0 },
      { path: ['inputs', 'a'], left: 'x', right: 'y' },
    ]);
  });

  test.each([
    [{ ceiling: 0.1, max: 0 }, true],
    [{ ceiling: 0.5, max: 0.5 }, false],
    [{ ceiling: 0.5 }, false],
    [{ max: 0 }, false],
  ])('%j is over its maximum: %s', (summary, over) => {
    expect([isOverMax(summary), OVER_MAX.severity]).toEqual([over, 'error']);
  });
});
