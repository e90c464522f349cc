// How a replay record is recognised, given its pack, and held against it.
import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../src/files/stored-file.js';
import { JsonFile } from '../../src/format/v1/json-file.js';
import { verify } from '../../src/index.js';
import { LIMITS } from '../../src/input/limits.js';
import { displayPath } from '../../src/model/text.js';
import { readFolder } from '../../src/pack/files/folder.js';
import { Pack } from '../../src/pack/pack.js';
import { blankRecord, mayBeOutdated, mismatchOf } from '../../src/verify/replay/binding.js';
import { checkReplayRecords } from '../../src/verify/replay/check.js';
import { subjectNear } from '../../src/verify/replay/nearby.js';
import { isReplayRecord, recordsIn } from '../../src/verify/replay/record-paths.js';
import { copyOf, readJson, ROOT, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const EXAMPLE = join(ROOT, 'examples/synthetic');
const FILES = readFolder(join(EXAMPLE, 'pack')).value;
const TEMPLATE = readJson(EXAMPLE, 'pack/review/replay-record.template.json');
const OTHER = '0'.repeat(64);

const packWithout = (...paths) => new Pack(new Map([...FILES].filter(([path]) => !paths.includes(path))));

/** A consistent record of the example, with some fields replaced. */
const record = (change) => ({
  ...TEMPLATE,
  outcome: 'consistent',
  environment: { os: 'any' },
  cases: TEMPLATE.cases.map((each) => ({ ...each, replayed_state: each.recorded_state })),
  replayed_at: '2999-01-01T00:00:00Z',
  ...change,
});
const [FIRST, ...REST] = record().cases;
const withFirst = (change) => [{ ...FIRST, ...change }, ...REST];
const textOf = (change) => JSON.stringify(record(change), null, 2);

describe('a file is taken for a record', () => {
  const FIELDS = 'recorded_state replayed_state';

  test.each([
    ['My-Replay-2.JSON', '', true],
    ['replay.yml', '', true],
    ['replay.yaml', '', true],
    ['replay.json.txt', '', false],
    ['replay/a.json', '', false],
    ['a.txt', FIELDS, true],
    ['a.txt', Buffer.from(FIELDS, 'utf16le'), true],
    ['a.txt', FIELDS.padEnd(LIMITS.writtenFileBytes), true],
    ['a.txt', FIELDS.padEnd(LIMITS.writtenFileBytes + 1), false],
    ['a.txt', 'recorded_state', false],
    ['a.txt', 'replayed_state', false],
    ['a.bin', `PK ${FIELDS}`, false],
    ['a.ZIP', FIELDS, false],
    ['a.zip.txt', FIELDS, true],
  ])('by its name or its fields: %s (%#)', (name, content, taken) => {
    expect(isReplayRecord(write(join(scratch(), name), content))).toBe(taken);
  });

  test('in two places of a target, if it is a regular file', () => {
    const folder = scratch();
    const places = ['artifacts/replay-record.json', 'replay-record.json'].map((name) => join(folder, name));
    mkdirSync(places[1]);
    expect([recordsIn(folder), isReplayRecord(places[1])]).toEqual([[], false]);
    rmSync(places[1], { recursive: true });
    expect(places.map((path) => write(path, ''))).toEqual(recordsIn(folder));
  });
});

describe('the binding', () => {
  test("of a blank record is that of the pack's template, and needs a pack that can be read", () => {
    expect(blankRecord(packWithout())).toEqual(TEMPLATE);
    const needed = ['policy.json', 'characterization.json', 'evidence/target-configuration.json'];
    for (const path of [...needed, 'profile/authority-boundary.json'])
      expect(blankRecord(packWithout(path))).toBeUndefined();
    const broken = new Pack(new Map(FILES).set(needed[2], new JsonFile(() => ({}))));
    expect(blankRecord(broken)).toBeUndefined();
  });

  const unknown = (recorded_state) => [{ ...FIRST, case_id: 'X-1', recorded_state }, FIRST, ...REST];
  const state = (index) => ['cases', index, 'recorded_state'];

  test.each([
    [{ target: 'other' }, ['target'], 'Its target is "other", not "synthetic".'],
    [{ release: '0.1.1' }, ['release'], 'Its release is "0.1.1", not "0.1.0".'],
    [{ target_configuration_digest: OTHER }, ['target_configuration_digest'], expect.stringContaining(OTHER)],
    [{ characterization_digest: OTHER }, ['characterization_digest'], expect.stringContaining(OTHER)],
    [
      { cases: [...REST, { ...FIRST, recorded_state: 'fail' }] },
      state(8),
      'It has RS-01 recorded as fail, and the pack has pass.',
    ],
    [{ cases: REST }, state(-1), 'It has RS-01 recorded as nothing, and the pack has pass.'],
    [{ cases: unknown('pass') }, state(0), 'It has X-1 recorded as pass, and the pack has nothing.'],
  ])('does not hold for another pack (%#)', (change, at, message) => {
    expect(mismatchOf(record(change), TEMPLATE)).toEqual({ at, message });
  });

  test('holds for an earlier release, and whether or not a case that was not run is listed', () => {
    const listing = record({ cases: unknown('not_run') });
    expect(mismatchOf(record({ release: '0.0.9' }), TEMPLATE)).toBeUndefined();
    expect([mismatchOf(listing, TEMPLATE), mismatchOf(record(), listing)]).toEqual([undefined, undefined]);
  });

  const { observations } = packWithout();
  const last = Math.max(...observations.map(({ finished_at }) => Date.parse(finished_at)));
  const after = (ms) => ({ replayed_at: new Date(last + ms).toISOString() });
  const withAttachment = () => {
    const attachments = [{ name: 'a.txt', size: 0, sha256: OTHER }];
    const changed = { format: 1, observations: observations.with(0, { ...observations[0], attachments }) };
    return new Pack(new Map(FILES).set('characterization.json', new JsonFile(() => changed)));
  };

  test.each([
    ['made after the last observation', after(1), packWithout, false],
    ['made as that ended', after(0), packWithout, true],
    ['with no time', { replayed_at: undefined }, packWithout, true],
    ['of an earlier release', { release: '0.0.9' }, packWithout, true],
    ['of a later release', { release: '0.1.1' }, packWithout, false],
    ['of these very observations', { ...TEMPLATE, release: '0.0.9' }, packWithout, false],
    ['of a pack with an attachment', {}, withAttachment, true],
    ['of a pack with a case that no trial observed', {}, () => packWithout('evidence/payloads/RS-01.json'), true],
  ])('may be outdated for a record %s', (_, change, pack, outdated) => {
    expect(mayBeOutdated(record({ characterization_digest: OTHER, ...change }), TEMPLATE, pack())).toBe(outdated);
  });
});

describe('the pack of a record is looked for', () => {
  const folder = scratch();
  beforeAll(() => {
    const copy = (from, to) => cpSync(join(EXAMPLE, from), join(folder, to), { recursive: true });
    copy('.', 'loose/target');
    copy('pack', 'loose/unpacked/pack');
    copy('artifacts/bundle.zip', 'loose/download/bundle.zip');
    copy('artifacts/bundle.zip', 'loose/artifacts/bundle.zip');
    copy('.', 'tree/target');
    copy('boundary.yml', 'tree/bare/boundary.yml');
    write(join(folder, 'tree/bare/pack/README.md'), '');
    copy('boundary.yml', 'tree/empty/boundary.yml');
    write(join(folder, 'tree/.git'), '');
  });

  test.each([
    ['loose/target', 'synthetic', 'loose/target', 'target'],
    ['loose/target/artifacts', 'synthetic', 'loose/target', 'target'],
    ['loose/target/notes', 'synthetic'],
    ['loose/unpacked', 'synthetic', 'loose/unpacked/pack', 'pack'],
    ['loose/unpacked/pack/review', 'synthetic', 'loose/unpacked/pack', 'pack'],
    ['loose/download', 'other', 'loose/download/bundle.zip', 'bundle'],
    ['loose/artifacts', 'synthetic', 'loose/artifacts/bundle.zip', 'bundle'],
    ['tree', 'synthetic', 'tree/target', 'target'],
    ['tree/bare', 'synthetic', 'tree/target', 'target'],
    ['tree/target/pack', 'synthetic', 'tree/target/pack', 'pack'],
    ['tree', 'other'],
    ['tree', undefined],
  ])('from the folder, by the name: %j', async (from, name, ...found) => {
    const [path, form] = found;
    expect(await subjectNear(join(folder, from), name)).toEqual(path && { path: join(folder, path), form });
  });
});

describe('a record', () => {
  const options = { now: new Date() };
  let target;
  let lying;
  let elsewhere;
  beforeAll(async () => {
    const folder = copyOf(EXAMPLE);
    target = { ...(await verify(folder)).targets[0], findings: [] };
    [lying, elsewhere] = [join(folder, 'replay-record.json'), join(scratch(), 'replay.json')].map(displayPath);
  });
  afterEach(() => rmSync(lying, { force: true }));

  const checked = (verified, ...paths) => checkReplayRecords(verified, paths, options);
  const outline = ({ findings }) => findings.map(({ rule, severity, line }) => `${rule.slice(7)} ${severity} ${line}`);
  const stopped = withFirst({ replayed_state: 'stopped' });
  const failed = withFirst({ replayed_state: 'fail' });
  const old = { characterization_digest: OTHER, replayed_at: '2001-01-01T00:00:00Z' };
  const [INVALID, INCOMPLETE] = ['invalid-record error 3', 'incomplete-record warning 1'];

  test.each([
    ['that agrees', {}, ['consistent note 3']],
    ['that contradicts', { outcome: 'inconsistent', cases: failed }, ['inconsistent error 3']],
    ['that doubts more than its cases', { outcome: 'inconsistent' }, ['inconsistent error 3']],
    ['that is undecided', { outcome: 'inconclusive' }, ['inconclusive note 3'], ['inconclusive inconclusive 3']],
    ['that is blank', { ...TEMPLATE, replayed_at: undefined }, ['not-run note 3'], ['not-run inconclusive 3']],
    ['that claims more than its cases', { cases: stopped }, [INVALID]],
    ['that hides a contradiction', { outcome: 'inconclusive', cases: failed }, [INVALID]],
    ['without a time', { replayed_at: undefined }, [INCOMPLETE, 'consistent note 3']],
    ['of another target', { target: 'other', cases: stopped }, [INVALID, 'unbound error 4']],
    ['of earlier observations', old, ['outdated note 1'], ['unbound error 7']],
  ])('%s, where it lies and when it is named', async (_, change, found, named = found) => {
    write(lying, textOf(change));
    expect((await checked([target])).map(outline)).toEqual([found]);
    expect((await checked([target], lying)).map(outline)).toEqual([named]);
  });

  const AGAIN = 'Replay the target again, or delete the record.';
  const MEND = 'Give each case its replayed_state, and the outcome that follows from them.';
  const stoppedText = 'RS-01 is pass in the pack and stopped in the replay.';

  test.each([
    [{ cases: stopped }, 3, `The outcome is consistent, and its cases make it inconclusive. ${stoppedText}`, MEND],
    [{ cases: [FIRST, FIRST, ...REST] }, 17, 'RS-01 is listed twice.', MEND],
    [{ target: 'a' }, 4, 'The record is not about this pack. Its target is "a", not "synthetic".', AGAIN],
    [old, 1, 'The observations changed after this replay, so it is set aside.', AGAIN],
    [{ environment: {} }, 1, 'The record leaves out environment.', 'Fill in environment.'],
    [
      { environment: {}, replayed_at: undefined },
      1,
      'The record leaves out replayed_at and environment.',
      'Fill in replayed_at and environment.',
    ],
  ])('is told what is wrong with it (%#)', async (change, line, message, fix) => {
    write(lying, textOf(change));
    expect((await checked([target]))[0].findings[0]).toMatchObject({ file: lying, subject: lying, line, message, fix });
  });

  test('that has no case to show claims too much', async () => {
    const [{ findings }] = await checked([], write(elsewhere, textOf({ cases: [] })));
    expect(findings).toMatchObject([
      { message: 'The outcome is consistent, and its cases make it not-run.' },
      {
        rule: 'replay/no-pack',
        message: "No pack of the target synthetic is at hand, so the record's binding is unchecked.",
        fix: 'Name its target, pack or bundle as well.',
      },
    ]);
  });

  test('that is malformed fails, with or without a pack', async () => {
    write(elsewhere, '[');
    const failing = { verdict: 'fail', findings: [{ rule: 'replay/invalid-record' }] };
    expect(await checked([target], elsewhere)).toMatchObject([failing]);
    expect(await checked([target, { ...target }], elsewhere)).toMatchObject([{}, {}, { ...failing, form: 'none' }]);
  });

  test("is shown in the report, beside the pack's own findings and another record's", async () => {
    const own = { rule: 'replay/own', severity: 'error', line: 9 };
    const second = write(join(scratch(), 'replay.json'), textOf());
    const [report] = await checked(
      [{ ...target, findings: [own] }],
      write(elsewhere, textOf({ outcome: 'inconsistent' })),
      second,
    );
    expect(outline(report)).toEqual(['own error 9', 'inconsistent error 3', 'consistent note 3']);
    expect(report.replay).toEqual({ path: displayPath(second), record: record() });
  });

  const like = (change) => () => ({ ...target, ...change });
  const stale = like({ digests: {} });
  const stranger = like({ digests: {}, name: 'other' });
  const unread = like({ configuration: undefined });
  const inForm = (form, path) => like({ form, path: join(EXAMPLE, path), configuration: undefined });

  test.each([
    ['of its digest', [stale, like({ name: 'other' })], [0, 1]],
    ['else of its name', [stranger, unread, stale], [0, 0, 1]],
    ['that is the only one', [stranger], [1]],
    ['that is the only one, if bare', [inForm('pack', 'pack')], [1]],
    ['that is the only one, if zipped', [inForm('bundle', 'artifacts/bundle.zip')], [1]],
    ['of no stranger among several', [stranger, stranger], [0, 0, 1]],
  ])('that is named goes to the pack %s', async (_, verified, counts) => {
    const reports = await checked(
      verified.map((make) => make()),
      write(elsewhere, textOf()),
    );
    expect(reports.map(({ findings }) => findings.length)).toEqual(counts);
  });

  test('that is named alone brings its target with it', async () => {
    expect(await checked([], write(lying, textOf()))).toMatchObject([{ name: 'synthetic', replay: { path: lying } }]);
  });

  test('is not looked for in a bare pack', async () => {
    write(lying, '[');
    expect((await checked([{ ...target, form: 'pack' }])).map(outline)).toEqual([[]]);
  });

  test('adds nothing to the findings of a target that has no pack', async () => {
    expect((await checked([{ ...target, path: scratch() }], write(elsewhere, textOf()))).map(outline)).toEqual([[]]);
  });

  test('is not lost beside a checksum list that passes', async () => {
    const folder = scratch();
    write(join(folder, 'a'), 'a');
    const list = write(join(folder, 'SHA256SUMS'), `${sha256('a')}  a\n`);
    const contradicting = textOf({ outcome: 'inconsistent', cases: failed });
    expect((await verify([list, write(elsewhere, contradicting)])).verdict).toBe('indeterminate');
    expect((await verify([list, write(lying, contradicting)])).verdict).toBe('fail');
  });
});
