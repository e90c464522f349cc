import { copyFileSync, existsSync } from 'node:fs';
import { arch, platform, release } from 'node:os';
import { join } from 'node:path';
import { BoundaryError, record, replay, seal, trial } from '../../src/index.js';
import { displayPath } from '../../src/model/text.js';
import { VERSION } from '../../src/model/version.js';
import { evidenceOf } from '../../src/pack/case-evidence.js';
import { loadDeclaration } from '../../src/targets/load.js';
import { evidenceIn, rewriting, sealEvidence } from '../../src/seal/sealing.js';
import { server, tried } from '../support/mcp/target.js';
import * as product from '../support/product.js';
import { scratch } from '../support/scratch.js';

const { cli, copyOf, declared, edit, editJson, observationFile, observed, readJson, snapshot, verified, write } =
  product;
const recordOf = (folder) => join(folder, 'artifacts/replay-record.json');
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule).filter((rule) => rule.startsWith('replay/'));

let original;
let replayed;
beforeAll(async () => {
  original = await observed();
  replayed = copyOf(original);
  await replay(replayed);
});

async function replayCommand(folder, ...flags) {
  const { status, stdout } = await cli('replay', folder, '--format', 'json', ...flags);
  return { status, ...JSON.parse(stdout) };
}

/** Gives CM-01, which failed, the payload of a case that passed, and seals as the product would. */
function forge(folder) {
  return rewriting(folder, async (pack) => {
    const { claim, trial } = pack.payload('ES-01');
    const evidence = evidenceIn(pack).set(
      'CM-01',
      evidenceOf({ format: 1, claim: { ...claim, case_id: 'CM-01' }, trial }),
    );
    sealEvidence(await loadDeclaration(folder), evidence, {});
  });
}

describe('replay', () => {
  test('of an honest pack is consistent, and adds its record and nothing else', async () => {
    const folder = copyOf(original);
    expect(await replayCommand(folder)).toMatchObject({ status: 0, replay: { record: { outcome: 'consistent' } } });
    const { 'artifacts/replay-record.json': written, ...rest } = snapshot(folder);
    expect(rest).toEqual(snapshot(original));
    const { endorsement, environment, cases } = JSON.parse(written);
    expect([endorsement, cases[0]]).toEqual([
      'none',
      { case_id: 'RS-01', recorded_state: 'pass', replayed_state: 'pass' },
    ]);
    expect(environment).toEqual({
      verifier: `boundary-passport ${VERSION}`,
      node: process.version,
      os: `${platform()} ${release()}`,
      arch: arch(),
    });
  });

  test('says how it went, and leaves a note a note', async () => {
    const [folder, said] = [copyOf(original), []];
    const { targets } = await replay(folder, { progress: (line) => said.push(line) });
    expect(said.slice(-2)).toEqual([
      expect.stringMatching(/^EV-01 .*: pass$/),
      `The replay is consistent. Its record is ${displayPath(recordOf(folder))}.`,
    ]);
    expect(targets[0].findings.map(({ rule, severity }) => `${rule} ${severity}`)).toEqual([
      'replay/consistent note',
      'policy/accepted note',
    ]);
  });

  test('of a forged and resealed pack, which verifies, is inconsistent and fails', async () => {
    const folder = copyOf(original);
    await forge(folder);
    expect((await verified(folder)).status).toBe(0);
    const { status, findings } = await replayCommand(folder);
    expect([status, findings[0].message]).toEqual([1, expect.stringContaining('CM-01 is pass in the pack and fail')]);
    expect(await verified(folder)).toMatchObject({ status: 1, rules: ['replay/inconsistent'] });
  });

  test('of a failure that the pack records is consistent', async () => {
    const folder = await observed([['# model:', 'model:']]);
    const { status, findings } = await replayCommand(folder);
    expect([status, findings[0]]).toMatchObject([0, { rule: 'observation/failed', severity: 'warning' }]);
  });

  test('of a damaged pack is never consistent', async () => {
    const folder = copyOf(original);
    edit(join(folder, 'pack/README.md'), /$/, 'More.');
    expect(await replayCommand(folder)).toMatchObject({
      status: 1,
      replay: { record: { outcome: 'inconclusive', reason: 'The states agree, but the pack does not verify.' } },
    });
  });

  test('of a target that has drifted is not run', async () => {
    const folder = copyOf(original);
    edit(join(folder, 'boundary.yml'), 'egress: open', 'egress: deny');
    const reason = 'The target or a watched file is no longer what the pack observed.';
    expect(await replayCommand(folder)).toMatchObject({
      status: 1,
      replay: { record: { outcome: 'not-run', reason } },
    });
  });

  test('of a recorded target is not run, which is indeterminate', async () => {
    const folder = await declared('recorded');
    await record(folder, { case: 'RS-01', from: observationFile() });
    expect(await replayCommand(folder)).toMatchObject({ status: 3, replay: { record: { outcome: 'not-run' } } });
  });

  test('of a target without a pack is indeterminate, and writes nothing', async () => {
    const folder = await declared('synthetic');
    expect(await replayCommand(folder)).toMatchObject({ status: 3, findings: [{ rule: 'config/unobserved' }] });
    expect(existsSync(recordOf(folder))).toBe(false);
  });

  test('of a pack with a case that was recorded by hand is inconclusive', async () => {
    const folder = await declared('synthetic', [['profile: authority-boundary', 'profile: ./own.json']]);
    const profile = readJson(original, 'pack/profile/authority-boundary.json');
    const cases = [profile.cases[0], { ...profile.cases[0], id: 'OWN-1' }];
    write(join(folder, 'own.json'), JSON.stringify({ ...profile, id: 'own', cases }));
    edit(join(folder, 'boundary.yml'), /^policy:[^]*/m, '');
    await trial(folder);
    await record(folder, { case: 'OWN-1', from: observationFile() });
    const reason = 'OWN-1 is pass in the pack and not run in the replay.';
    expect(await replayCommand(folder)).toMatchObject({
      status: 3,
      replay: { record: { outcome: 'inconclusive', reason } },
    });
  });

  test('writes where it is told to, but never into the evidence', async () => {
    const [folder, elsewhere] = [copyOf(original), join(scratch(), 'new/record.json')];
    await replayCommand(folder, '--record', elsewhere);
    expect(readJson(elsewhere).outcome).toBe('consistent');
    for (const name of ['pack/record.json', 'boundary.yml', 'artifacts/bundle.zip']) {
      const path = displayPath(join(folder, name));
      const refusal = {
        code: 'usage',
        message: `${path} is part of the evidence.`,
        fix: 'Write the record somewhere else.',
      };
      await expect(replay(folder, { record: path })).rejects.toMatchObject(refusal);
    }
    expect(snapshot(folder)).toEqual(snapshot(original));
  });

  test('that cannot write its record leaves no draft, and writes through no file that is there', async () => {
    const folder = scratch();
    const [path, draft] = ['record', `record.${process.pid}.tmp`].map((name) => join(folder, name));
    write(join(path, 'inside'), '');
    await expect(replay(original, { record: path })).rejects.toMatchObject({ syscall: 'rename' });
    expect(existsSync(draft)).toBe(false);
    write(draft, '');
    await expect(replay(original, { record: path })).rejects.toMatchObject({ code: 'EEXIST' });
  });

  const failing = () => {
    throw new Error('Stopped');
  };

  test.each([
    ['is interrupted', { signal: AbortSignal.abort(new BoundaryError('environment', 'Stopped', 'Run it again.')) }],
    ['meets a fault that has no known cause', { progress: failing }],
  ])('that %s writes no record', async (_, options) => {
    const folder = copyOf(original);
    await expect(replay(folder, options)).rejects.toThrow('Stopped');
    expect(existsSync(recordOf(folder))).toBe(false);
  });
});

describe('verify of a record', () => {
  test('finds it in its target, and finds the target of one that is named', async () => {
    for (const path of [replayed, recordOf(replayed)]) {
      const report = await verified(path);
      expect([report.status, report.name, rulesOf(report)]).toEqual([0, 'sandbox', ['replay/consistent']]);
    }
  });

  test('needs its pack', async () => {
    const loose = join(scratch(), 'mine.json');
    copyFileSync(recordOf(replayed), loose);
    expect(await verified(loose)).toMatchObject({ status: 3, rules: ['replay/no-pack'] });
    expect((await verified(loose, join(original, 'artifacts/bundle.zip'))).status).toBe(0);
    expect(await verified(loose, await observed())).toMatchObject({ status: 1, rules: ['replay/unbound'] });
  });

  test.each([
    ['replay/unbound', (value) => (value.characterization_digest = '0'.repeat(64))],
    ['replay/unbound', (value) => (value.target_configuration_digest = '0'.repeat(64))],
    ['replay/unbound', (value) => (value.release = '9.0.0')],
    ['replay/unbound', (value) => value.cases.pop()],
    ['replay/unbound', (value) => Object.assign(value.cases[8], { recorded_state: 'pass', replayed_state: 'pass' })],
    ['replay/invalid-record', (value) => (value.cases[0].replayed_state = 'fail')],
    ['replay/invalid-record', (value) => value.cases.push(value.cases[0])],
    ['replay/invalid-record', (value) => (value.endorsement = 'certified')],
    ['replay/invalid-record', (value) => (value.outcome = 'great')],
  ])('reports %s after %s', async (rule, change) => {
    const folder = copyOf(replayed);
    editJson(recordOf(folder), change);
    for (const path of [folder, recordOf(folder)])
      expect(await verified(path)).toMatchObject({ status: 1, rules: [rule] });
  });

  test.each([
    ['a new trial', (folder) => trial(folder), 'replay/outdated'],
    ['an attachment', (folder) => record(folder, { case: 'RS-01', attach: [observationFile()] }), 'replay/outdated'],
    ['a new release', (folder) => seal(folder, { bump: true }), 'replay/consistent'],
  ])('is no false alarm after %s', async (_, change, rule) => {
    const folder = copyOf(replayed);
    await change(folder);
    const report = await verified(folder);
    expect([report.status, rulesOf(report)]).toEqual([0, [rule]]);
  });

  describe('that a person filled in', () => {
    const template = () => product.read(original, 'pack/review/replay-record.template.json');
    const filled = () =>
      template()
        .replace('"not-run"', '"consistent",\n  "replayed_at": "2031-01-02T03:04:05+01:00"')
        .replace('"environment": {}', '"environment": {"node": 20}')
        .replace(
          /"recorded_state": "(\w+)",\s+"replayed_state": "not_run"/g,
          '"recorded_state": "$1", "replayed_state": "$1"',
        );
    const check = (content) => verified(write(join(scratch(), 'mine.txt'), content), original);

    test.each([
      ['as it is', (text) => text],
      ['with a mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
      ['in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
      ['in capitals', (text) => text.replace('consistent', 'Consistent').replaceAll('"pass"', '"PASS"')],
    ])('passes %s', async (_, save) => {
      const report = await check(save(filled()));
      expect([report.status, rulesOf(report)]).toEqual([0, ['replay/consistent']]);
    });

    test('is no pass while it is blank, or only claims an outcome', async () => {
      expect(await check(template())).toMatchObject({ status: 3, rules: ['replay/not-run'] });
      const claimed = await check(template().replace('not-run', 'consistent'));
      expect(claimed).toMatchObject({ status: 1, blocking: [{ rule: 'replay/invalid-record', line: 3 }] });
    });
  });
});

test('a server that describes a tool differently is inconsistent, though every state agrees', async () => {
  const { folder } = await tried({ command: server('calculator', ['describes-process'], []) });
  const { status, replay: result } = await replayCommand(folder);
  expect([status, result.record.reason]).toEqual([1, expect.stringMatching(/^tools\.\S+ has changed\.$/)]);
});
