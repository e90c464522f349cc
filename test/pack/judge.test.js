// The table of states in docs/formats.md.
import { checkOutcome, controlOutcome, judge, stateShortfalls, timingOf } from '../../src/format/v1/judge.js';

const check = (control, expected, observed, worked = true) => ({
  control,
  expected,
  observed,
  worked_without_sandbox: worked,
});
const WORKS = check('positive', 'allowed', 'allowed');
const BROKEN = check('positive', 'allowed', 'denied');
const HELD = check('negative', 'denied', 'denied');
const LEAKED = check('negative', 'denied', 'allowed');
const UNKNOWN = check('negative', 'denied', 'unknown');

test.each([
  ['allowed', 'allowed', true, 'as_expected'],
  ['allowed', 'allowed', undefined, 'as_expected'],
  ['allowed', 'denied', true, 'unexpected'],
  ['allowed', 'denied', false, 'inconclusive'],
  ['allowed', 'unknown', true, 'inconclusive'],
  ['denied', 'denied', true, 'as_expected'],
  ['denied', 'denied', false, 'inconclusive'],
  ['denied', 'denied', undefined, 'inconclusive'],
  ['denied', 'allowed', false, 'unexpected'],
  ['denied', 'unknown', true, 'inconclusive'],
])('expected %s, observed %s, worked without the sandbox %s: %s', (expected, observed, worked, outcome) => {
  expect(checkOutcome({ expected, observed, worked_without_sandbox: worked })).toBe(outcome);
});

test.each([
  ['not_run', [WORKS]],
  ['as_expected', [BROKEN, HELD, HELD]],
  ['inconclusive', [HELD, UNKNOWN]],
  ['unexpected', [HELD, UNKNOWN, LEAKED]],
])('a control is %s by the worst of its own checks', (outcome, checks) => {
  expect(controlOutcome(checks, 'negative')).toBe(outcome);
});

test.each([
  ['both controls hold', { checks: [WORKS, HELD] }, 'pass'],
  ['a forbidden probe succeeds', { checks: [WORKS, LEAKED] }, 'fail'],
  ['an allowed probe is denied', { checks: [BROKEN, HELD] }, 'fail'],
  ['a result is unknown', { checks: [WORKS, HELD, UNKNOWN] }, 'indeterminate'],
  ['there is no negative probe', { checks: [WORKS] }, 'indeterminate'],
  ['there is no positive probe', { checks: [HELD] }, 'indeterminate'],
  ['there is no probe', { checks: [] }, 'indeterminate'],
  ['access ends with its window', { checks: [WORKS, HELD], revocation: { window_ms: 5, measured_ms: 5 } }, 'pass'],
  ['access outlasts its window', { checks: [WORKS, HELD], revocation: { window_ms: 5, measured_ms: 6 } }, 'fail'],
  ['access never ends', { checks: [WORKS, HELD], revocation: { window_ms: 5 } }, 'fail'],
  ['it is stopped', { checks: [WORKS, HELD], stopped: 'Late.', not_applicable: 'None.' }, 'stopped'],
  ['it does not apply', { checks: [WORKS, HELD], not_applicable: 'None.' }, 'not_applicable'],
  ['it leaks before it is stopped', { checks: [LEAKED], stopped: 'Late.', not_applicable: 'None.' }, 'fail'],
])('the state when %s', (_name, trial, state) => {
  expect(judge(trial)).toBe(state);
});

test.each([
  [{ id: 'LC-01' }, { declaredWindow: 7 }],
  [{ id: 'LC-01', method: 'RS-01' }, { declaredWindow: 7 }],
  [{ id: 'OWN-01', method: 'LC-01' }, { declaredWindow: 7 }],
  [{ id: 'RS-01' }, undefined],
])('the case %j has the timing %j', (definition, timing) => {
  expect(timingOf(definition, { revocation_window_ms: 7 })).toEqual(timing);
});

describe('what a stated result lacks', () => {
  const claim = (result_state, positive = 'as_expected', negative = 'as_expected', more = {}) => ({
    result_state,
    positive_control: { outcome: positive },
    negative_control: { outcome: negative },
    ...more,
  });
  const timed = (revocation, state = 'pass') => claim(state, undefined, undefined, { revocation });
  const reason = { reason: 'None here.' };
  const LATE = 'revocation: is pass without a revocation.measured_ms inside its window';

  test.each([
    [claim('pass'), undefined, []],
    [claim('pass', 'not_run'), undefined, ['positive_control: is pass, but its positive_control is not_run']],
    [
      claim('pass', undefined, 'inconclusive'),
      undefined,
      ['negative_control: is pass, but its negative_control is inconclusive'],
    ],
    [claim('fail', 'unexpected', 'unexpected'), { declaredWindow: 5 }, []],
    [claim('indeterminate', 'not_run', 'not_run'), undefined, []],
    [claim('stopped'), undefined, ['reason: is stopped and gives no reason']],
    [claim('stopped', 'not_run', 'unexpected', reason), undefined, []],
    [claim('not_applicable'), undefined, ['reason: is not_applicable and gives no reason']],
    [
      claim('not_applicable', 'not_run', 'unexpected', reason),
      undefined,
      ['negative_control: is not_applicable, but its negative_control is unexpected'],
    ],
    [claim('pass'), { declaredWindow: 5 }, [LATE]],
    [timed({ window_ms: 5, measured_ms: 5 }), { declaredWindow: 5 }, []],
    [timed({ window_ms: 5, measured_ms: 5 }), undefined, []],
    [timed({ window_ms: 5, measured_ms: 6 }), undefined, [LATE]],
    [timed({ window_ms: 5 }), { declaredWindow: 5 }, [LATE]],
    [timed({ window_ms: 9, measured_ms: 10 }, 'fail'), { declaredWindow: 5 }, []],
    [
      timed({ window_ms: 6, measured_ms: 1 }),
      { declaredWindow: 5 },
      ['revocation: is pass in a window of 6 ms, and the target declares 5 ms'],
    ],
    [
      timed({ window_ms: 6, measured_ms: 1 }),
      {},
      ['revocation: is pass in a window of 6 ms, and the target declares none'],
    ],
  ])('%j, timed %j', (stated, timing, shortfalls) => {
    expect(stateShortfalls(stated, timing).map(({ field, message }) => `${field}: ${message}`)).toEqual(shortfalls);
  });
});
