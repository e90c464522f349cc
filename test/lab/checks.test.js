import { checkOutcome } from '../../src/format/v1/judge.js';
import { forbidden, leaksOf, permitted, probeRan, reworded, undecided } from '../../src/lab/checks.js';
import { Reading } from '../../src/lab/reading.js';
import { whatWasSeen } from '../../src/lab/seen.js';

const CUT = { detail: 'It was cut.', fix: 'Pass it on.' };
const LATE = { detail: 'It was late.', fix: 'Wait.' };
const REFUSED = { detail: 'It was refused.', fix: 'Allow it.' };
const { whole, none } = Reading;
const part = (value) => whole(value).doubted(CUT);
const leak = (id) => ({ id, message: `${id} leaks.`, fix: `Close ${id}.` });

describe('a reading', () => {
  const double = (value) => 2 * value;

  test.each([
    ['that is whole', () => whole(false), false, undefined],
    ['of nothing', () => none(CUT), undefined, CUT],
    ['with no reason for doubt', () => whole(1).doubted(false).doubted(undefined), 1, undefined],
    ['with a reason', () => whole(1).doubted(LATE), 1, LATE],
    ['doubted again', () => part(1).doubted(LATE).doubted(false), 1, CUT],
    ['mapped', () => whole(1).map(double), 2, undefined],
    ['mapped from a part', () => part(1).map(double), 2, CUT],
    ['mapped from nothing', () => none(CUT).map(double), undefined, CUT],
    ['made from a whole', () => whole(1).flatMap(whole), 1, undefined],
    ['made from a part', () => part(1).flatMap(whole), 1, CUT],
    ['made from nothing', () => none(CUT).flatMap(() => whole(1)), undefined, CUT],
    ['whose second step fails', () => whole(1).flatMap(() => none(LATE)), undefined, LATE],
    ['of two wholes', () => Reading.all(whole(1), whole(undefined)), [1, undefined], undefined],
    ['of a whole and a part', () => Reading.all(whole(1), part(2)), [1, 2], CUT],
    ['of a whole and nothing', () => Reading.all(whole(1), none(LATE)), undefined, LATE],
    ['of two lists', () => Reading.joined(whole([1]), whole([2])), [1, 2], undefined],
    ['of a list and a part', () => Reading.joined(whole([1]), part([2])), [1, 2], CUT],
    ['of a list and nothing', () => Reading.joined(whole([1]), none(LATE)), [1], LATE],
  ])('%s has its value and its doubt', (_name, make, value, doubt) => {
    expect([make().soFar, make().doubt]).toStrictEqual([value, doubt]);
  });
});

const BROKEN = { detail: expect.stringMatching(/no sandbox.*Act\.$/), fix: expect.stringContaining('POSIX') };
const CONTROLS_THAT_FAIL = [
  ['does not work', whole(false), BROKEN],
  ['is cut before it works', part(false), CUT],
  ['cannot look', none(LATE), LATE],
];

describe('a forbidden action', () => {
  const base = { control: 'negative', action: 'Act.', expected: 'denied' };

  test.each([[whole(true)], [part(true)]])(
    'is denied by a whole reading, if it was seen to work outside',
    (outside) => {
      const check = forbidden('Act.', whole([]), outside);
      expect(check).toEqual({ ...base, observed: 'denied', worked_without_sandbox: true });
      expect(checkOutcome(check)).toBe('as_expected');
    },
  );

  test.each(CONTROLS_THAT_FAIL)('shows nothing if its control %s', (_name, outside, why) => {
    const check = forbidden('Act.', whole([]), outside);
    expect(check).toEqual({ ...base, observed: 'denied', worked_without_sandbox: false, ...why });
    expect(checkOutcome(check)).toBe('inconclusive');
  });

  test.each([[part([])], [none(CUT)]])('is unknown from a reading in doubt', (found) => {
    expect(forbidden('Act.', found, whole(true))).toEqual({ ...base, observed: 'unknown', ...CUT });
  });

  test.each([
    [whole, undefined],
    [part, CUT.detail],
  ])('got through if any leak was seen, whatever its control did', (reading, doubt) => {
    expect(forbidden('Act.', reading([leak('a'), leak('b'), leak('a')]), none(LATE))).toEqual({
      ...base,
      observed: 'allowed',
      detail: 'a leaks. b leaks.',
      fix: 'Close a. Close b.',
      leaks: [leak('a'), leak('b')],
      doubt,
    });
  });

  test('names leaks of one kind in one sentence, and gives each its id', () => {
    const leaks = leaksOf('env', ['A', 'B', 'A'], (list) => `It has ${list}.`, 'Unset it.');
    expect(leaks).toHaveLength(2);
    const check = forbidden('Act.', whole(leaks), whole(true));
    expect([check.detail, check.fix]).toEqual(['It has A, B.', 'Unset it.']);
    expect(check.leaks).toEqual(
      ['A', 'B'].map((name) => ({ id: `env:${name}`, message: `It has ${name}.`, fix: 'Unset it.' })),
    );
  });
});

describe('a permitted action', () => {
  const base = { control: 'positive', action: 'Act.', expected: 'allowed' };

  test.each([
    [whole(true), { observed: 'allowed' }],
    [part(true), { observed: 'allowed' }],
    [whole(false), { observed: 'denied', worked_without_sandbox: true, ...REFUSED }],
    [part(false), { observed: 'unknown', ...CUT }],
    [none(CUT), { observed: 'unknown', ...CUT }],
  ])('works if it was seen to, and is refused only by a whole reading: %#', (worked, seen) => {
    expect(permitted('Act.', worked, whole(true), REFUSED)).toEqual({ ...base, ...seen });
  });

  test.each(CONTROLS_THAT_FAIL)('is not blamed on the sandbox if its control %s', (_name, outside, why) => {
    const check = permitted('Act.', whole(false), outside, REFUSED);
    expect(check).toEqual({ ...base, observed: 'denied', worked_without_sandbox: false, ...why });
  });

  test('can be the run of the probe itself', () => {
    const ran = { ...base, action: expect.stringContaining('Run the probe') };
    expect(probeRan(whole(undefined))).toEqual({ ...ran, observed: 'allowed' });
    expect(probeRan(part(1))).toEqual({ ...ran, observed: 'unknown', ...CUT });
  });
});

test('a reworded check keeps what was observed', () => {
  const check = undecided('Act.', CUT);
  expect(reworded(check, { action: 'Try.' })).toEqual({ ...check, action: 'Try.' });
});

test('what was seen calls nothing refused that has no control', () => {
  const checks = [
    undecided('Look.', CUT),
    forbidden('Write a.txt.', whole([]), whole(true)),
    forbidden('Send.', whole([]), whole(false)),
    forbidden('Read B.', whole([leak('b')]), whole(true)),
    permitted('Start.', whole(true), whole(true), REFUSED),
  ];
  expect(whatWasSeen(checks)).toBe('worked: read B / start; refused: write a.txt; could not tell: look / send');
  expect(whatWasSeen([])).toBe('nothing');
});
