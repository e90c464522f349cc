// What the cases of a replay come to, and how that is said.
import { outcomeFinding, outcomeOf, reasonOf } from '../../src/verify/replay/outcome.js';
import { stableDifferences } from '../../src/verify/replay/stable-facts.js';

const replayed = (recorded_state, replayed_state, differences, case_id = 'A-1') => {
  return { case_id, recorded_state, replayed_state, differences };
};
const AGREEING = replayed('fail', 'fail', undefined, 'B-1');

test.each([
  ['pass', 'pass', 'consistent', 'consistent'],
  ['not_applicable', 'not_applicable', 'consistent', 'consistent'],
  ['not_run', 'not_run', 'not-run', 'consistent'],
  ['pass', 'not_run', 'not-run', 'inconclusive'],
  ['pass', 'fail', 'inconsistent', 'inconsistent'],
  ['fail', 'pass', 'inconsistent', 'inconsistent'],
  ['pass', 'not_applicable', 'inconsistent', 'inconsistent'],
  ['not_applicable', 'pass', 'inconsistent', 'inconsistent'],
  ['indeterminate', 'fail', 'inconsistent', 'inconsistent'],
  ['not_run', 'fail', 'inconsistent', 'inconsistent'],
  ['not_run', 'pass', 'inconclusive', 'inconclusive'],
  ['pass', 'indeterminate', 'inconclusive', 'inconclusive'],
  ['stopped', 'stopped', 'inconclusive', 'inconclusive'],
])('%s replayed as %s is %s alone, and %s beside a case that agrees', (before, after, ...outcomes) => {
  expect([outcomeOf([replayed(before, after)]), outcomeOf([AGREEING, replayed(before, after)])]).toEqual(outcomes);
});

describe('the reason', () => {
  const states = (before, after) => `A-1 is ${before} in the pack and ${after} in the replay.`;

  test.each([
    ['is none where all agree', [AGREEING, replayed('not_run', 'not_run')], undefined],
    ['names what is undecided', [AGREEING, replayed('not_applicable', 'not_run')], states('not applicable', 'not run')],
    ['names a state that both leave undecided', [replayed('stopped', 'stopped')], states('stopped', 'stopped')],
    ['puts a contradiction first', [replayed('pass', 'stopped'), replayed('pass', 'fail')], states('pass', 'fail')],
    ['adds facts to states', [replayed('pass', 'fail', ['X.'])], `${states('pass', 'fail')} X.`],
    ['says a fact once', [replayed('pass', 'pass', ['X.']), replayed('pass', 'pass', ['X.', 'Y.'])], 'X. Y.'],
    ['has ten sentences', [replayed('pass', 'pass', [...'0123456789'])], '0 1 2 3 4 5 6 7 8 9'],
    [
      'counts the rest',
      [replayed('pass', 'pass', [...'0123456789ab'])],
      '0 1 2 3 4 5 6 7 8 9 The record has 2 others.',
    ],
  ])('%s', (_, cases, reason) => {
    expect(reasonOf(cases)).toBe(reason);
  });
});

test.each([
  ['consistent', 'Mine.', 'not_run', '1 case came out as the pack records.', /endorses nothing/],
  ['inconsistent', undefined, 'fail', 'A-1 is not run in the pack and fail in the replay.', /^Do not rely on/],
  ['inconclusive', undefined, 'not_run', 'It gives no reason.', /^Replay it where the target can run/],
  ['not-run', 'Mine.', 'pass', 'Mine.', /^Mend that/],
])('a record that is %s gives its finding', (outcome, reason, state, why, fix) => {
  const record = { outcome, reason, target: 'runner', cases: [AGREEING, replayed('not_run', state)] };
  expect(outcomeFinding(record, 'r.json')).toMatchObject({
    rule: `replay/${outcome}`,
    file: 'r.json',
    subject: 'runner',
    message: `The replay is ${outcome}. ${why}`,
    fix: expect.stringMatching(fix),
  });
});

describe('stable facts', () => {
  const payload = (trial, result_state = 'pass') => ({ claim: { result_state }, trial });
  const seeing = (stable, state) => payload({ facts: { stable, took: state } }, state);
  const [A, B] = ['a', 'b'].map((digit) => digit.repeat(64));
  const measured = (pairs) => payload({ ceiling: { summary: { pairs }, inputs: pairs } });

  test.each([
    ['alike, among others that differ', seeing({ a: A }), seeing({ a: A }, 'fail'), []],
    ['alike as JSON', seeing({ a: [null] }), seeing({ a: [undefined] }), []],
    [
      'edited, gone and new',
      seeing({ t: { a: A, b: A } }),
      seeing({ t: { a: B, c: A } }),
      ['t.a has changed.', 't.b is gone.', 't.c is new.'],
    ],
    ['named digests', seeing({ a: `sha256:${A}` }), seeing({ a: `sha256:${B}` }), ['a has changed.']],
    ['one value', seeing(1), seeing(2), ['A stable fact was 1, and is now 2.']],
    ['a ceiling', measured(1), measured(2), ['ceiling.pairs was 1, and is now 2.']],
    ['lost from a pack that decided', payload({}), seeing({ a: 1 }), ['a is new.']],
    ['absent from a pack that could not look', payload({}, 'indeterminate'), seeing({ a: 1 }), []],
    ['absent from a pack that was stopped', payload({}, 'stopped'), seeing({ a: 1 }), []],
    ['held by a pack that was stopped', seeing({}, 'stopped'), seeing({ a: 1 }), ['a is new.']],
    ['unseen by the replay', seeing({ a: 1 }), payload(undefined), []],
    ['of a case that was recorded by hand', payload(undefined), seeing({ a: 1 }), []],
    ['of a case that the pack lacks', undefined, seeing({ a: 1 }), []],
  ])('%s', (_, sealed, fresh, sentences) => {
    expect(stableDifferences(sealed, fresh)).toEqual(sentences);
  });

  test.each([[`x${B}`], [`${B}x`], [[B]]])('that are no digest, such as %j, are quoted', (value) => {
    expect(stableDifferences(seeing({ a: A }), seeing({ a: value }))).toEqual([
      expect.stringMatching(`^a was "${A}", and is now .*${B}`),
    ]);
  });
});
