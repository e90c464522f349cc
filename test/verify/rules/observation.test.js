import { OBSERVATION_INSPECTIONS } from '../../../src/verify/rules/observation.js';
import { altered, DAY, DIGEST, frozenEvidence, NOW, observations, observe, problemsIn } from '../evidence.js';

const sealed = await frozenEvidence();
const CONFIGURATION = 'evidence/target-configuration.json';
const fromNow = (ms) => new Date(NOW.getTime() + ms).toISOString();
const found = (changes) => problemsIn(altered(sealed, changes), OBSERVATION_INSPECTIONS);

/** LC-01 changed, and without the payload that would contradict the change. */
const after = (change, more) =>
  found({ ...observations({ 'LC-01': change }), 'evidence/payloads/LC-01.json': null, ...more });

const flaw = (rule, field, message, against, subject = 'LC-01') => [
  {
    rule: `observation/${rule}`,
    file: 'characterization.json',
    at: ['observations', 3, field],
    subject,
    message: `${subject} ${message}.`,
    ...observe(subject),
    against,
  },
];

test('an observation is of a case that a profile has', () => {
  const against = ['policy.json', 'profile/authority-boundary.json'];
  expect(after({ case_id: 'ZZ-01' })).toEqual(
    flaw('unknown-case', 'case_id', 'is in none of the profiles', against, 'ZZ-01'),
  );
});

test.each([
  [{ profile_id: 'ours' }, 'ours 1.0.0, case version 1.0.0'],
  [{ profile_version: '0.9.0' }, 'authority-boundary 0.9.0, case version 1.0.0'],
  [{ case_version: '0.9.0' }, 'authority-boundary 1.0.0, case version 0.9.0'],
])('%j is another version of the case', (change, made) => {
  const message = `was observed for ${made}, and the pack has authority-boundary 1.0.0, case version 1.0.0`;
  expect(after(change)).toEqual(flaw('version-mismatch', 'case_version', message, ['profile/authority-boundary.json']));
});

describe.each([
  [
    { revocation: { window_ms: 5001, measured_ms: 1 } },
    flaw('unsupported-state', 'revocation', 'is pass in a window of 5001 ms, and the target declares 5000 ms'),
  ],
  [
    { revocation: undefined },
    flaw('unsupported-state', 'revocation', 'is pass without a revocation.measured_ms inside its window'),
  ],
  [
    { classification: 'staging' },
    flaw('classification', 'classification', 'is classified staging, and its target simulation'),
  ],
])('an observation with %p', (change, expected) => {
  test("is held to the pack's configuration", () => {
    expect(after(change)).toEqual(expected);
  });

  test('is left to other rules if it is of another configuration, or of one that cannot be read', () => {
    expect(after({ ...change, target_configuration_digest: DIGEST })).toEqual([]);
    expect(after(change, { [CONFIGURATION]: null })).toEqual([]);
    const unreadable = altered(sealed, { [CONFIGURATION]: '{}' }).pack.file(CONFIGURATION);
    expect(
      after({ ...change, target_configuration_digest: unreadable.sha256() }, { [CONFIGURATION]: unreadable }),
    ).toEqual([]);
  });
});

test.each([
  ['end before it starts', fromNow(1), fromNow(0)],
  ['end more than a day from now', fromNow(0), fromNow(DAY + 1)],
])('an observation cannot %s', (_name, started_at, finished_at) => {
  const message = `cannot have run from ${started_at} to ${finished_at}`;
  expect(after({ started_at, finished_at })).toEqual(flaw('impossible-time', 'finished_at', message));
});

test('it can take no time, on a clock that is a day ahead', () => {
  expect(after({ started_at: fromNow(DAY), finished_at: fromNow(DAY) })).toEqual([]);
});

test.each([
  ['observation/duplicate', { 'characterization.json': (file) => file.observations.push(file.observations[8]) }],
  ['observation/state-mismatch', observations({ 'CM-01': { result_state: 'indeterminate' } })],
  ['observation/payload-mismatch', observations({ 'CM-01': { reviewer: 'someone' } })],
])('%s is applied', (rule, changes) => {
  expect(found(changes)).toMatchObject([{ rule, subject: 'CM-01' }]);
});
