import { excusing, lastDay, longestFor, merged } from '../../src/format/v1/acceptance.js';
import { exposureOf } from '../../src/format/v1/exposure.js';
import { leaking, RAN, REFUSED, UNKNOWN, unnamed } from '../support/payloads.js';

const ofTrial = (checks, more) => ({ trial: { checks, ...more } });
const HALVED = 'One of the two controls was not run.';
const LATE = { action: 'Revoke the token.', detail: 'Access outlasted its window.' };
const recorded = (result_state, reason) => ({
  claim: { result_state, reason, action: 'Try.', observed_outcome: 'So.' },
});

test.each([
  ['no payload', undefined, [], [], ['The payload cannot be read.']],
  ['a recorded pass', recorded('pass'), [], [], []],
  ['a recorded fail', recorded('fail', 'Open.'), [], [{ action: 'Try.', detail: 'Open.' }], []],
  ['one with no reason', recorded('fail'), [], [{ action: 'Try.', detail: 'So.' }], []],
  ['a pass', ofTrial([RAN, REFUSED], { revocation: { window_ms: 5, measured_ms: 5 } }), [], [], []],
  ['leaks', ofTrial([RAN, leaking('a', 'b'), leaking('a')]), ['a', 'b'], [], []],
  [
    'a failure with no words',
    ofTrial([RAN, unnamed()]),
    [],
    [{ action: 'Pry.', detail: 'This was allowed: Pry.' }],
    [],
  ],
  ['a late revocation', ofTrial([RAN, leaking('a')], { revocation: { window_ms: 5 } }), ['a'], [LATE], []],
  ['a leak with a doubt', ofTrial([RAN, { ...leaking('a'), doubt: 'Cut.' }]), ['a'], [], ['Cut.']],
  ['undecided checks', ofTrial([RAN, UNKNOWN, UNKNOWN]), [], [], [UNKNOWN.detail]],
  [
    'a denial with no control',
    ofTrial([RAN, { ...REFUSED, worked_without_sandbox: false }]),
    [],
    [],
    ['This could not be shown either way: Look.'],
  ],
  ['no positive control', ofTrial([leaking('a')]), ['a'], [], [HALVED]],
  ['no negative control', ofTrial([RAN]), [], [], [HALVED]],
  ['a trial that stopped', ofTrial([RAN, leaking('a')], { stopped: 'Stop.' }), ['a'], [], ['Stop.']],
])('the exposure of %s', (_name, payload, ids, failures, doubts) => {
  const { leaks, ...rest } = exposureOf(payload);
  expect([leaks.map(({ id }) => id), rest]).toEqual([ids, { unnamed: failures, doubts }]);
});

const accepted = (leaks, until, reason = 'known') => ({ case: 'CS-01', leaks, reason, until });
const [SOON, LATER] = ['2090-01-01', '2091-01-01'];

test('of several acceptances, the one that holds longest counts, in any order', () => {
  const [soon, later, always] = [SOON, LATER, undefined].map((until) => accepted(['a'], until));
  const whole = accepted(undefined, SOON);
  expect([longestFor([soon, later], 'a'), longestFor([later, soon], 'a')]).toEqual([later, later]);
  expect([longestFor([always, later], 'a'), longestFor([later, always], 'a')]).toEqual([always, always]);
  expect([longestFor([later, whole], 'b'), longestFor([later, whole])]).toEqual([whole, whole]);
  expect(longestFor([soon, whole], 'a')).toBe(whole);
});

test.each([
  ['the whole case', [accepted()], [leaking('a')], [accepted()]],
  ['its leak, and no other', [accepted(['a', 'b'])], [leaking('a')], [accepted(['a'])]],
  ['one of two leaks', [accepted(['a'])], [leaking('a', 'b')], []],
  ['a leak that is not there', [accepted(['a'])], [REFUSED], []],
  ['a leak that is not there, and the case', [accepted(['a']), accepted()], [REFUSED], [accepted()]],
  ['a leak beside a doubt', [accepted(['a'])], [leaking('a'), UNKNOWN], []],
  ['a leak beside a failure', [accepted(['a'])], [leaking('a'), unnamed('Open.')], []],
  ['a leak beside both', [accepted(['a'])], [leaking('a'), unnamed('Open.'), UNKNOWN], []],
  ['a leak for longer than the case', [accepted(undefined, SOON), accepted(['a'])], [leaking('a')], [accepted(['a'])]],
  ['the case for longer than a leak', [accepted(), accepted(['a'], SOON)], [leaking('a')], [accepted()]],
])('what excuses a case, where the policy accepts %s', (_name, accept, checks, expected) => {
  expect(excusing(accept, () => ofTrial([RAN, ...checks]))).toEqual(expected);
});

test('no acceptance has no day, and one alone stays as it is', () => {
  expect([lastDay(undefined), merged([]), merged([accepted()])]).toEqual([-Infinity, undefined, accepted()]);
});

test('acceptances that are merged end with the first, and their reason fits the schema', () => {
  const long = 'x'.repeat(20_000);
  expect(merged([accepted(['a'], LATER, 'one'), accepted(['b'], SOON, 'two')])).toEqual(
    accepted(['a', 'b'], SOON, 'one; two'),
  );
  expect(merged([accepted(['a'], LATER, long), accepted(['b'], SOON)]).reason).toBe(long);
});
