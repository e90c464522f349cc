// The ties between an observation, its payload and its attachments.
import { brokenBindings, duplicateObservations, misquotedClaims, underivedStates } from '../../src/pack/bindings.js';
import { attachedTo, evidenceOf, withAttachments } from '../../src/pack/case-evidence.js';
import { IrregularFile } from '../../src/files/stored-file.js';
import { digestOf, frozenPack, inMemory, RESTORE, told } from '../support/pack.js';

const LIST = 'characterization.json';
const PAYLOAD = 'evidence/payloads/AU-01.json';
const ATTACHMENT = 'evidence/payloads/AU-01/probe.txt';
const PLACES = { 'LC-01': 3, 'CM-01': 8, 'AU-01': 9 };

const broken = (changes) => told(brokenBindings(frozenPack(changes)));
const observation = (id, change) => ({ [LIST]: ({ observations }) => change(observations[PLACES[id]]) });
const ofFile = (rule, file, message) => ({ rule, file, subject: 'AU-01', message, fix: RESTORE, against: [LIST] });

test('an untouched pack has no broken tie', () => {
  expect([broken(), duplicateObservations(frozenPack())]).toEqual([[], []]);
});

describe('a file', () => {
  test.each([
    [PAYLOAD, undefined],
    [ATTACHMENT, undefined],
    [ATTACHMENT, new IrregularFile('link')],
  ])('%s that is gone or a link is missing', (path, file) => {
    expect(broken({ [path]: file })).toEqual([
      ofFile('error evidence/missing-payload', path, `AU-01 rests on ${path}, which is not a file of the pack.`),
    ]);
  });

  test('that would be outside the pack is blamed on the list', () => {
    const changes = observation('AU-01', ({ attachments }) => attachments.push({ ...attachments[0], name: '../../x' }));
    expect(broken(changes)).toMatchObject([{ rule: 'error evidence/missing-payload', file: LIST }]);
  });

  test.each([
    ['an attachment of the same size', ATTACHMENT, { [ATTACHMENT]: 'passed\r\n' }],
    ['another size in the list', ATTACHMENT, observation('AU-01', ({ attachments }) => attachments[0].size++)],
    ['a payload, and not for what it says', PAYLOAD, { [PAYLOAD]: ({ claim }) => (claim.result_state = 'fail') }],
  ])('is changed: %s', (_name, path, changes) => {
    const begins = digestOf(frozenPack().file(path).bytes()).slice(0, 12);
    const message = `This is not the file that AU-01 was observed with, whose digest begins ${begins}.`;
    expect(broken(changes)).toEqual([ofFile('error evidence/payload-changed', path, message)]);
  });

  test('among the payloads that no observation lists is orphaned', () => {
    const path = 'evidence/payloads/AU-01/more.txt';
    expect(broken({ [path]: '', 'evidence/notes.txt': '' })).toEqual([
      {
        ...ofFile('error evidence/orphaned', path, 'No observation lists this file.'),
        subject: path,
        fix: 'Move it out of the pack, and add it with record --attach if it is evidence.',
      },
    ]);
  });

  test('is orphaned when the list is gone, but not when it is unreadable', () => {
    const orphan = { rule: 'error evidence/orphaned', fix: 'Restore characterization.json from version control.' };
    expect(broken({ [LIST]: undefined })).toMatchObject(Array(12).fill(orphan));
    expect(broken({ [LIST]: '{' })).toMatchObject([{ rule: 'error schema/malformed', file: LIST }]);
  });
});

describe('an observation', () => {
  const disagreement = (rule, id, field, message) => ({
    rule: `error observation/${rule}`,
    file: LIST,
    at: ['observations', PLACES[id], ...field],
    subject: id,
    message,
    fix: RESTORE,
    against: [`evidence/payloads/${id}.json`],
  });

  test('may be listed only once', () => {
    const pack = frozenPack({ [LIST]: ({ observations }) => observations.push(observations[9]) });
    const message = 'AU-01 has more than one observation.';
    expect(told(duplicateObservations(pack))).toEqual([
      {
        rule: 'error observation/duplicate',
        file: LIST,
        at: ['observations', 11],
        subject: 'AU-01',
        message,
        fix: RESTORE,
      },
    ]);
    expect(duplicateObservations(frozenPack({ [LIST]: undefined }))).toEqual([]);
  });

  test.each([
    ['CM-01', { result_state: 'pass', reviewer: 'Ann' }, '"pass" as its result_state, but its evidence gives "fail"'],
    ['AU-01', { result_state: 'fail' }, '"fail" as its result_state, but its evidence gives "pass"'],
    [
      'CM-01',
      { result_state: 'pass', negative_control: { action: 'Leak.', outcome: 'as_expected' } },
      '"pass" as its result_state, but its evidence gives "fail"',
    ],
  ])('%s with %j is reported once, for its state', (id, change, words) => {
    expect(broken(observation(id, (stated) => Object.assign(stated, change)))).toEqual([
      disagreement('state-mismatch', id, ['result_state'], `${id} gives ${words}.`),
    ]);
  });

  test.each([
    [(trial) => (trial.checks[0].observed = 'unknown'), 'indeterminate', ['positive_control']],
    [(trial) => (trial.checks[1].observed = 'unknown'), 'indeterminate', ['negative_control']],
    [(trial) => (trial.revocation.measured_ms = 900), 'pass', ['revocation', 'measured_ms']],
    [(trial) => (trial.checks[1].observed = 'allowed'), 'pass', ['result_state']],
  ])("must follow from its trial's checks, whatever the claim says: %#", (change, state, field) => {
    const pack = frozenPack({
      'evidence/payloads/LC-01.json': ({ trial }) => change(trial),
      ...observation('LC-01', (stated) => (stated.result_state = state)),
    });
    expect(underivedStates(pack).map(({ at }) => at)).toEqual([['observations', 3, ...field]]);
  });

  test.each([
    ['AU-01', 'reviewer', 'not reviewed'],
    ['LC-01', 'test_identity', 'a modelled workload'],
  ])('%s must repeat the %s of its claim', (id, field, claimed) => {
    const message = `${id} gives "Ann" as its ${field}, but its payload has "${claimed}".`;
    expect(broken(observation(id, (stated) => (stated[field] = 'Ann')))).toEqual([
      disagreement('payload-mismatch', id, [field], message),
    ]);
  });

  test('is compared with nothing when its payload is unreadable', () => {
    const changes = { [PAYLOAD]: '[]', ...observation('AU-01', (stated) => (stated.evidence_digest = digestOf('[]'))) };
    expect(broken(changes)).toMatchObject([{ rule: 'error schema/invalid', file: PAYLOAD }]);
    expect(misquotedClaims(frozenPack({ [LIST]: undefined }))).toEqual([]);
  });
});

describe("a case's evidence", () => {
  const attached = (name) => ({ attachment: { name }, file: inMemory(name) });

  test('is its claim, bound to the bytes of its payload', () => {
    const pack = frozenPack();
    const { observation: made, files } = evidenceOf(pack.payload('AU-01'));
    expect(made).toEqual({ ...pack.observations[9], attachments: [] });
    expect(files.map(([path, file]) => [path, file.bytes()])).toEqual([[PAYLOAD, pack.file(PAYLOAD).bytes()]]);
  });

  test('has just the attachments that it was given last', () => {
    const [a, b] = [attached('a'), attached('b')];
    const evidence = withAttachments(withAttachments(evidenceOf(frozenPack().payload('AU-01')), [attached('old')]), [
      a,
      b,
    ]);
    const paths = [PAYLOAD, 'evidence/payloads/AU-01/a', 'evidence/payloads/AU-01/b'];
    expect(evidence.files.map(([path]) => path)).toEqual(paths);
    expect(evidence.observation.attachments).toEqual([{ name: 'a' }, { name: 'b' }]);
    expect(attachedTo({ ...evidence, files: evidence.files.slice(0, 2) })).toEqual([a]);
  });
});
