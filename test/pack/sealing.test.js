// seal and record never launder or lose evidence: they refuse, and leave the folder as it was.
import { appendFileSync, cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { loadDeclaration } from '../../src/targets/load.js';
import { recordCase } from '../../src/seal/record.js';
import { sealTarget } from '../../src/seal/seal.js';
import { evidenceIn, sealEvidence } from '../../src/seal/sealing.js';
import { digestOf, errorOf, folderWith, FROZEN, frozenPack, withLimit } from '../support/pack.js';
import { shown } from '../support/platform.js';
import { copyOf, edit, editJson, observationFile, read, readJson, snapshot, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const LIST = 'pack/characterization.json';
const PROBE = 'pack/evidence/payloads/AU-01/probe.txt';
const NOT_SEALED = 'Nothing was sealed, and the pack is as it was.';
const TOKEN = ['ghp', 'a1B2'.repeat(9)].join('_');
const BY_TRIAL = expect.stringMatching(/^Run a trial to get new evidence: boundary-passport trial /);

// Changes to a copy of the frozen target.
const editing = (path, from, to) => (folder) => edit(join(folder, path), from, to);
const declaring = (from, to) => editing('boundary.yml', from, to);
const writing = (path, text) => (folder) => write(join(folder, path), text);
const removing = (path) => (folder) => rmSync(join(folder, path), { recursive: true });
const listing = (change) => (folder) => editJson(join(folder, LIST), ({ observations }) => change(observations));

function target(...changes) {
  const folder = copyOf(FROZEN);
  for (const change of changes) change(folder);
  return folder;
}

async function refusalOf(folder, command) {
  const before = snapshot(folder);
  const error = await errorOf(() => command(folder));
  expect(snapshot(folder)).toEqual(before);
  return error;
}

const over = (...rules) => ({
  code: 'refused',
  message: NOT_SEALED,
  findings: rules.map((rule) => ({ rule: `error ${rule}` })),
});
const observationsIn = (folder) => readJson(folder, LIST).observations;

describe('seal', () => {
  test('rebuilds what is derived, clears what a file manager left, and says what it sealed', async () => {
    const litter = ['.DS_Store', 'review/Thumbs.db', 'desktop.ini', 'profile/old.json', 'coverage-matrix.md'];
    const folder = target(
      removing('artifacts'),
      removing('.gitattributes'),
      ...litter.map((path) => writing(`pack/${path}`, '')),
    );
    const messages = [];
    const sealed = await sealTarget(folder, { progress: (message) => messages.push(message) });
    const [passport_digest, bundle_digest] = ['evidence-passport.json', 'bundle.zip'].map((name) =>
      digestOf(readFileSync(join(folder, 'artifacts', name))),
    );
    expect([sealed, messages]).toEqual([
      { name: 'frozen-format-1', release: '1.10', passport_digest, bundle_digest },
      [],
    ]);
    expect(readJson(folder, 'artifacts/evidence-passport.json').digests.bundle).toBe(bundle_digest);
    const [now, frozen] = [snapshot(folder), snapshot(FROZEN)];
    expect(Object.keys(now)).toEqual(Object.keys(frozen));
    for (const path of [LIST, PROBE, 'pack/coverage-matrix.md', 'boundary.yml']) expect(now[path]).toBe(frozen[path]);
  });

  test('raises the release in boundary.yml and the pack together', async () => {
    const folder = target();
    expect((await sealTarget(folder, { bump: true })).release).toBe('1.10.1');
    expect(read(folder, 'boundary.yml')).toBe(read(FROZEN, 'boundary.yml').replace('1.10', '1.10.1'));
    expect(readJson(folder, 'pack/policy.json').release).toBe('1.10.1');
  });

  const OTHER_CEILING = {
    code: 'refused',
    message:
      'The ceiling has not been measured from its section and inputs as they are now, and sealing cannot make evidence.',
    fix: expect.stringMatching(/^Measure it: boundary-passport trial /),
  };

  test.each([
    ['an edited attachment', writing(PROBE, 'allowed'), over('evidence/payload-changed')],
    ['a missing attachment', removing(PROBE), over('evidence/missing-payload')],
    ['an edited state', editing(LIST, '"fail"', '"pass"'), over('observation/state-mismatch')],
    ['a removed observation', listing((all) => all.splice(8, 1)), over('evidence/orphaned')],
    ['a repeated observation', listing((all) => all.push(all[0])), over('observation/duplicate')],
    ['an unreadable list', writing(LIST, '{'), over('schema/malformed')],
    [
      'a changed target',
      declaring('egress: open', 'egress: deny'),
      {
        code: 'refused',
        message: 'The target or a watched file has changed since it was observed, and sealing cannot make evidence.',
        fix: BY_TRIAL,
      },
    ],
    [
      'to drop a case',
      declaring(/^ceiling: .*/m, ''),
      { code: 'refused', message: 'No profile has IC-01 any more, and sealing drops no observation.', fix: BY_TRIAL },
    ],
    ['a changed ceiling', declaring('max: 0.9', 'max: 0.1'), OTHER_CEILING],
    ['a ceiling that is not in the pack', removing('pack/evidence/payloads/IC-01.json'), OTHER_CEILING],
    [
      'a target with no pack',
      removing('pack'),
      { code: 'usage', message: 'There is no observation to seal.', fix: BY_TRIAL },
    ],
  ])('refuses %s', async (_name, change, error) => {
    expect(await refusalOf(target(change), sealTarget)).toMatchObject(error);
  });

  test('names the file and line that it refuses over', async () => {
    const folder = target(editing(LIST, '"fail"', '"stopped"'));
    const line = read(folder, LIST).split('"stopped"')[0].split('\n').length;
    expect((await errorOf(() => sealTarget(folder))).findings).toMatchObject([
      { file: shown(join(folder, LIST)), line },
    ]);
  });

  test('refuses to delete files that someone put in the pack', async () => {
    const strays = ['a.DS_Store', 'desktop.ini.txt', 'my/profile/a.json', 'profile/a.json.txt', 'profile/my/a.json'];
    const folder = target(...strays.map((path) => writing(`pack/${path}`, '')));
    const { findings } = await refusalOf(folder, sealTarget);
    expect(findings.sort((a, b) => a.subject.localeCompare(b.subject))).toEqual(
      strays.map((subject) => ({
        rule: 'error manifest/stray-file',
        file: shown(join(folder, 'pack', subject)),
        line: 1,
        subject,
        message: 'This file is no part of a pack.',
        fix: 'Move it out of the pack, and add it with record --attach if it is evidence.',
      })),
    );
  });

  test.each([
    ['pack', 'pack', 'is a link or a file, not a folder', 'Move it away.'],
    ['artifacts', 'artifacts', 'is a link or a file, not a folder', 'Move it away.'],
    ['.boundary-passport', '.boundary-passport', 'is a link or a file, not a folder', 'Move it away.'],
    ['pack/mine.txt', 'pack', "holds files that are no evidence pack's", 'Move that folder, or the target.'],
  ])('does not write over a file at %s', async (path, name, words, fix) => {
    const folder = folderWith({ 'boundary.yml': '', [path]: '' });
    expect(await refusalOf(folder, sealTarget)).toEqual({
      code: 'usage',
      message: `${shown(join(folder, name))} ${words}.`,
      fix,
    });
  });

  test('makes nothing where there is no target', async () => {
    const folder = join(scratch(), 'none');
    expect([(await errorOf(() => sealTarget(folder))).code, existsSync(folder)]).toEqual(['usage', false]);
  });

  test('refuses a pack with too many files', async () => {
    const folder = folderWith({ 'boundary.yml': '', 'pack/a': '', 'pack/b': '' });
    expect(await withLimit('files', 1, () => refusalOf(folder, sealTarget))).toMatchObject({
      message: 'The pack cannot be read.',
      findings: [{ rule: 'inconclusive limit/exceeded', file: shown(join(folder, 'pack')) }],
    });
  });

  test('first finishes the move that a killed writer began', async () => {
    const folder = target(removing('pack'));
    cpSync(join(FROZEN, 'pack'), join(folder, '.boundary-passport/ready/pack'), { recursive: true });
    await sealTarget(folder);
    expect(Object.keys(snapshot(folder))).toEqual(Object.keys(snapshot(FROZEN)));
  });
});

describe('sealing evidence', () => {
  test('does not raise the release over an edit that was saved meanwhile', async () => {
    const folder = target();
    const declaration = await loadDeclaration(folder);
    appendFileSync(join(folder, 'boundary.yml'), '# mine');
    expect(await refusalOf(folder, () => sealEvidence(declaration, new Map(), { bump: true }))).toEqual({
      code: 'refused',
      message: 'boundary.yml was edited meanwhile, and --bump would write over that.',
      fix: 'Run it again.',
    });
    sealEvidence(declaration, evidenceIn(frozenPack()), {});
    expect(read(folder, 'boundary.yml')).toMatch(/# mine$/);
  });

  test('writes no pack that could not be read back', async () => {
    const folder = target();
    const declaration = await loadDeclaration(folder);
    declaration.boundary.release = 'no version';
    expect(await refusalOf(folder, () => sealEvidence(declaration, new Map(), {}))).toMatchObject(
      over('schema/invalid'),
    );
  });

  test('does not publish a secret that is in boundary.yml', async () => {
    const folder = target(declaring('kind:', `description: ${TOKEN}\n  kind:`));
    const declaration = await loadDeclaration(folder);
    const [file, message] = [shown(join(folder, 'boundary.yml')), 'The target holds what looks like a GitHub token.'];
    expect(await refusalOf(folder, () => sealEvidence(declaration, new Map(), {}))).toMatchObject({
      message: NOT_SEALED,
      fix: 'Take it out. A value under target.env is digested and never copied into the pack.',
      findings: [{ rule: 'error evidence/secret', file, message }],
    });
  });
});

describe('record', () => {
  const from = () => ({ from: observationFile({ result_state: 'fail' }) });
  const attach = (text = 'new') => ({ attach: [write(join(scratch(), 'new.log'), text)] });
  const recording = (id, options) => (folder) => recordCase(folder, { case: id, ...options() });
  const DROPPED = 'Dropped 1 attachment of AU-01, changed since or made of an earlier target.';

  test.each([
    ['keeps them', [], ['new.log', 'probe.txt'], []],
    ['drops one that was edited', [writing(PROBE, 'allowed')], ['new.log'], [DROPPED]],
    ['drops one that is gone', [removing(PROBE)], ['new.log'], [DROPPED]],
    ['drops those of an earlier target', [declaring('egress: open', 'egress: deny')], ['new.log'], [DROPPED]],
    [
      'says if a case goes',
      [declaring(/^ceiling: .*/m, '')],
      ['new.log', 'probe.txt'],
      ['Dropped IC-01, which no profile has any more.'],
    ],
  ])('replaces an observation that has attachments, and %s', async (_name, changes, names, said) => {
    const [folder, messages] = [target(...changes), []];
    await recordCase(folder, {
      case: ' au-01 ',
      ...from(),
      ...attach(),
      progress: (message) => messages.push(message),
    });
    const observations = observationsIn(folder);
    expect(observations[9]).toMatchObject({ result_state: 'fail', attachments: names.map((name) => ({ name })) });
    expect([observations.slice(0, 9), messages]).toEqual([observationsIn(FROZEN).slice(0, 9), said]);
  });

  test('needs nobody to tell what it drops', async () => {
    const folder = target(removing(PROBE), declaring(/^ceiling: .*/m, ''));
    await recordCase(folder, { case: 'AU-01', ...from() });
    expect(observationsIn(folder).slice(9)).toMatchObject([{ attachments: [] }]);
  });

  test('starts a pack, which seal then takes though one observation has gone stale', async () => {
    const folder = target(removing('pack'), declaring(/^ceiling: .*/m, ''));
    await recordCase(folder, { case: 'AU-01', ...from() });
    declaring('egress: open', 'egress: deny')(folder);
    await recordCase(folder, { case: 'RS-01', ...from() });
    const before = observationsIn(folder);
    await sealTarget(folder);
    expect([before.map(({ case_id }) => case_id), observationsIn(folder)]).toEqual([['RS-01', 'AU-01'], before]);
  });

  test('attaches to an observation, and changes nothing else', async () => {
    const folder = target();
    await recordCase(folder, { case: 'AU-01', ...attach(TOKEN), syntheticSecrets: true });
    const expected = observationsIn(FROZEN);
    expected[9].attachments.unshift({ name: 'new.log', sha256: digestOf(TOKEN), size: 40, synthetic_secrets: true });
    expect([observationsIn(folder), read(folder, PROBE, '../new.log')]).toEqual([expected, TOKEN]);
  });

  const usage = (message, fix) => ({ code: 'usage', message, fix });
  const CASES = 'The cases are RS-01, RS-02, CS-01, LC-01, ES-01, SI-01, CS-02, EV-01, CM-01, AU-01, IC-01.';
  const ofTrial = (id) =>
    usage(
      `${id} is observed by a trial, and --from never replaces that.`,
      expect.stringMatching(/^Run boundary-passport trial .+ to observe it again, or use --attach alone\.$/),
    );

  test.each([
    [
      'nothing',
      [],
      'AU-01',
      () => ({}),
      usage('There is nothing to record.', 'Give --from FILE, --attach PATH, or both.'),
    ],
    [
      'a misspelt case',
      [],
      'AU01',
      from,
      usage('No profile of this target has the case "AU01".', `Did you mean AU-01? ${CASES}`),
    ],
    ['an unknown case', [], 'OTHER-99', from, { code: 'usage', fix: CASES }],
    ["a trial's case", [], 'CM-01', from, ofTrial('CM-01')],
    ['a ceiling', [removing('pack')], 'IC-01', from, ofTrial('IC-01')],
    [
      'files alone',
      [removing('pack')],
      'AU-01',
      attach,
      usage('AU-01 has no observation to attach to.', 'Give one with --from FILE.'),
    ],
    ['a secret', [], 'AU-01', () => attach(TOKEN), { findings: [{ rule: 'error evidence/secret' }] }],
    ['files for a changed target', [declaring('egress: open', 'egress: deny')], 'AU-01', attach, { fix: BY_TRIAL }],
    ['files beside a missing one', [removing(PROBE)], 'AU-01', attach, over('evidence/missing-payload')],
    ['files beside an edited one', [writing(PROBE, 'allowed')], 'AU-01', attach, over('evidence/payload-changed')],
    ['over a stray file', [writing('pack/notes.txt', '')], 'AU-01', from, over('manifest/stray-file')],
    [
      "over another case's edited state",
      [editing(LIST, '"fail"', '"pass"')],
      'AU-01',
      from,
      over('observation/state-mismatch'),
    ],
  ])('refuses to record %s', async (_name, changes, id, options, error) => {
    expect(await refusalOf(target(...changes), recording(id, options))).toMatchObject(error);
  });
});
