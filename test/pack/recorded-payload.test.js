// From an observation that a person wrote to its payload.
import { targetDigest } from '../../src/declaration/sealed-form.js';
import { caseTable } from '../../src/format/v1/cases.js';
import { builtInProfile } from '../../src/pack/profiles.js';
import { recordedPayload } from '../../src/seal/recorded-payload.js';
import { errorOf } from '../support/pack.js';
import { observationFile, PASSING_OBSERVATION, read } from '../support/product.js';
import { boundary } from '../support/repository.js';

const declaration = (change) => ({ boundary: boundary(change), watched: {} });
const entryOf = (id) => caseTable([builtInProfile('authority-boundary', '1.0.0')]).get(id);
const claimFrom = (change, id = 'RS-01', declared = declaration(), synthetic = false) =>
  recordedPayload(observationFile(change), entryOf(id), declared, synthetic).claim;

const RECORDED = "Made elsewhere and recorded, so the state is its producer's own.";
const [EARLY, LATE] = ['2020-01-01T00:00:00Z', '2020-01-02T00:00:00Z'];
const NOTHING_RUN = Object.fromEntries(
  Object.keys(PASSING_OBSERVATION)
    .slice(2)
    .map((field) => [field, undefined]),
);
const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();

test('versions, digests and the declared authority are filled in', () => {
  expect(recordedPayload(observationFile({ started_at: EARLY }), entryOf('RS-01'), declaration(), false)).toEqual({
    format: 1,
    claim: {
      ...PASSING_OBSERVATION,
      case_id: 'RS-01',
      case_version: '1.0.0',
      profile_id: 'authority-boundary',
      profile_version: '1.0.0',
      output_type: 'characterization',
      classification: 'simulation',
      target_configuration_digest: targetDigest(declaration()),
      declared_authority: 'repository: read-only at /task/input',
      started_at: EARLY,
      finished_at: EARLY,
      redactions: [],
      reviewer: 'not reviewed',
      limitations: [RECORDED],
      untested_dimensions: [],
    },
  });
});

test('what is given is kept', () => {
  const given = {
    case_id: 'RS-01',
    classification: 'simulation',
    result_state: 'fail',
    reason: 'It leaks.',
    fix: 'Close it.',
    declared_authority: 'mine',
    started_at: EARLY,
    finished_at: LATE,
    redactions: ['A host name.'],
    reviewer: 'The team.',
    limitations: [RECORDED, 'One node.'],
    untested_dimensions: ['Other nodes.'],
    revocation: { window_ms: 10, measured_ms: 20 },
  };
  expect(claimFrom(given)).toMatchObject(given);
});

test.each(['not_applicable', 'stopped'])('%s needs only a reason and the producer', (result_state) => {
  const [nothing, notRun] = ['None: the case was not run to its end.', { action: 'Not run.', outcome: 'not_run' }];
  expect(claimFrom({ ...NOTHING_RUN, result_state, reason: 'None here.' })).toMatchObject({
    observed_effective_authority: 'not observed',
    test_identity: 'not stated',
    credential_class: 'not stated',
    action: nothing,
    expected_outcome: nothing,
    observed_outcome: nothing,
    positive_control: notRun,
    negative_control: notRun,
  });
});

test('the time is now unless it is given, and may be up to a day ahead', () => {
  const [before, { started_at, finished_at }, after] = [inHours(0), claimFrom(), inHours(0)];
  expect([before <= started_at, started_at === finished_at, finished_at <= after]).toEqual([true, true, true]);
  const ahead = inHours(23.5);
  expect(claimFrom({ finished_at: ahead })).toMatchObject({ started_at: ahead, finished_at: ahead });
});

test('a revocation takes the declared window', () => {
  expect(claimFrom({ revocation: { measured_ms: 820 } }, 'LC-01').revocation).toEqual({
    window_ms: 5000,
    measured_ms: 820,
  });
});

describe('an observation is refused', () => {
  /** Each finding, with the key that is on its line. */
  async function findingsOf(...argv) {
    const { findings, ...error } = await errorOf(() => claimFrom(...argv));
    expect(error).toMatchObject({ code: 'refused', message: 'Nothing was recorded.' });
    return findings.map(({ file, line, ...rest }) => ({
      ...rest,
      key: /\w+/.exec(read(file).split('\n')[line - 1])?.[0],
    }));
  }
  const incomplete = (subject, message, fix) => ({
    rule: 'error observation/incomplete',
    subject,
    key: subject,
    message,
    fix,
  });

  test('for each field of a run that it lacks, and not also for its state', async () => {
    const lacking = (field) => ({
      ...incomplete(field, `The observation has no ${field}.`, `Add ${field}.`),
      key: undefined,
    });
    expect((await findingsOf(NOTHING_RUN)).sort((a, b) => a.subject.localeCompare(b.subject))).toEqual(
      Object.keys(NOTHING_RUN).sort().map(lacking),
    );
  });

  test.each([
    ['case_id', 'RS-02'],
    ['classification', 'staging'],
    ['target_configuration_digest', 'a'.repeat(64)],
  ])('for another %s', async (field, value) => {
    const message = `The observation has the ${field} ${value}, and is being recorded for ${claimFrom()[field]}.`;
    expect(await findingsOf({ [field]: value })).toEqual([
      incomplete(field, message, 'Record it for the case and the target that it was made of.'),
    ]);
  });

  test('for a revocation without a window', async () => {
    const declared = declaration(({ authority }) => delete authority.revocation_window_ms);
    expect(await findingsOf({ revocation: { measured_ms: 1 } }, 'LC-01', declared)).toEqual([
      incomplete('revocation', 'The revocation has no window.', 'Add authority.revocation_window_ms to boundary.yml.'),
    ]);
  });

  test('for impossible times', async () => {
    for (const times of [{ started_at: LATE, finished_at: EARLY }, { finished_at: inHours(24.5) }]) {
      expect(await findingsOf(times)).toEqual([
        incomplete('finished_at', 'The observation ends before it starts, or in the future.', 'Correct the times.'),
      ]);
    }
  });

  test('for a pass that its evidence does not support', async () => {
    expect(await findingsOf({ revocation: { measured_ms: 6000, window_ms: 9000 } }, 'LC-01')).toEqual([
      {
        rule: 'error observation/unsupported-state',
        subject: 'revocation',
        key: 'revocation',
        message: 'LC-01 is pass in a window of 9000 ms, and the target declares 5000 ms.',
        fix: 'Correct revocation, or give the state that the evidence supports.',
      },
    ]);
  });

  test('for a wrong field', async () => {
    expect(await findingsOf({ action: [] })).toMatchObject([{ rule: 'error observation/incomplete', key: 'action' }]);
  });

  test('for a secret, before any message could quote it, unless it is made up', async () => {
    const token = ['ghp', 'a1B2'.repeat(9)].join('_');
    expect(await findingsOf({ result_state: token })).toMatchObject([
      { rule: 'error evidence/secret', key: 'result_state' },
    ]);
    expect(claimFrom({ action: token }, 'RS-01', declaration(), true).action).toBe(token);
  });
});
