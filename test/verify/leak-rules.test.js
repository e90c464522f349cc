// The rules about accepted leaks and untried terms, on packs in memory.
import { profileThatTries } from '../../src/cases/coverage.js';
import { caseTable } from '../../src/format/v1/cases.js';
import { judge } from '../../src/format/v1/judge.js';
import { builtInProfile } from '../../src/pack/profiles.js';
import { leakChanges } from '../../src/verify/base/leaks.js';
import { COVERAGE_INSPECTIONS } from '../../src/verify/rules/coverage.js';
import { LEAK_INSPECTIONS } from '../../src/verify/rules/leaks.js';
import { leaking, RAN, REFUSED, UNKNOWN, unnamed } from '../support/payloads.js';
import { boundary } from '../support/repository.js';
import { observe, problemsIn } from './evidence.js';

const accepted = (leaks, id = 'CS-01') => ({ case: id, leaks, reason: 'known' });
const WHOLE = accepted();

/** A pack whose CS-01 has these checks, and whose other cases pass. With `old`, its leaks have no ids. */
function packOf(accept, checks, { old, configuration = 'same', kind = 'command', authority, trial, profile } = {}) {
  const cases = caseTable([builtInProfile(profile ?? 'authority-boundary')]);
  const trialOf = (id) => (id === 'CS-01' ? { checks: [RAN, ...checks], ...trial } : { checks: [RAN, REFUSED] });
  return {
    cases,
    observations: [...cases.keys()].map((case_id) => ({ case_id, result_state: judge(trialOf(case_id)) })),
    policy: { accept },
    configuration: { target: { kind }, authority: { ...boundary().authority, ...authority } },
    payload: (id) => ({ revision: old && id === 'CS-01' ? undefined : 2, trial: trialOf(id) }),
    file: () => ({ sha256: () => configuration }),
  };
}

describe('in one pack', () => {
  const found = (...made) => problemsIn({ pack: packOf(...made) }, LEAK_INSPECTIONS);
  const [BROAD, GONE] = ['policy/acceptance-broad', 'policy/leak-gone'];

  test.each(
    [
      ['a whole case that leaks', WHOLE, [leaking('a:1')], [BROAD]],
      ['a whole case that passes', WHOLE, [REFUSED], []],
      ['a whole case with no ids', WHOLE, [unnamed('Open.')], []],
      ['a whole case with a further failure', WHOLE, [leaking('a:1'), unnamed('Open.')], []],
      ['a whole case with a doubt', WHOLE, [leaking('a:1'), UNKNOWN], []],
      ['a whole case with both', WHOLE, [leaking('a:1'), unnamed('Open.'), UNKNOWN], []],
      ['a leak that is there', accepted(['a:1']), [leaking('a:1', 'a:2')], []],
      ['a leak that is gone', accepted(['a:1']), [REFUSED], [GONE]],
      ['a leak that gave way to another', accepted(['a:1']), [leaking('a:2')], [GONE]],
      ['a leak that a doubt may hide', accepted(['a:1']), [leaking('a:2'), UNKNOWN], []],
      ['a leak that a failure may hide', accepted(['a:1']), [unnamed('Open.'), UNKNOWN], []],
      ['a leak of an undecided case', accepted(['a:1']), [UNKNOWN], []],
      ['a leak of a case that does not apply', accepted(['a:1']), [], [GONE], { trial: { not_applicable: 'No.' } }],
    ].map(([name, acceptance, checks, rules, options = {}]) => [name, acceptance, checks, rules, options]),
  )('accepting %s', (_name, acceptance, checks, rules, options) => {
    const against = ['characterization.json', 'policy.json', 'evidence/payloads/CS-01.json'];
    const words = { message: expect.stringContaining('CS-01'), fix: expect.stringContaining('seal') };
    expect(found([acceptance], checks, options)).toMatchObject(rules.map((rule) => ({ rule, against, ...words })));
  });

  test('the narrower line keeps the reason and the date', () => {
    const lines = [WHOLE, { ...WHOLE, until: '2090-01-01' }].map(
      (one) => found([one], [leaking('a:1', 'a:2')])[0].snippet,
    );
    const start = '- {case: CS-01, leaks: ["a:1", "a:2"], reason: "known"';
    expect(lines).toEqual([`${start}}`, `${start}, until: 2090-01-01}`]);
  });
});

describe('against a base', () => {
  const sideOf = ([accept, checks, options]) => ({
    boundary: { policy: { accept } },
    pack: packOf(accept, checks, options),
  });
  const [NEW, UNCOMPARED] = ['policy/new-leak', 'policy/leaks-uncompared'];
  const base = [[WHOLE], [leaking('a:1')]];
  const more = [[WHOLE], [leaking('a:1', 'a:2')]];
  const doubtful = [[WHOLE], [leaking('a:1'), UNKNOWN]];
  const failing = (detail, action, options) => [[WHOLE], [unnamed(detail, action)], options];
  const [OLD, EDITED] = [{ old: true }, { configuration: 'other' }];

  test.each([
    ['the same leak', base, base, [], []],
    ['fewer leaks', more, base, [], []],
    ['a new leak', base, more, [NEW], []],
    ['a new leak, where the base named one too', [[accepted(['a:1']), WHOLE], base[1]], more, [NEW], []],
    ['a leak that the base named', [[accepted(['a:2']), WHOLE], base[1]], more, [], []],
    ['a new leak that is named', base, [[accepted(['a:1', 'a:2'])], more[1]], [NEW], []],
    ['a leak that is named before it is there', base, [[accepted(['a:2'])], [REFUSED]], [NEW], []],
    ['a new leak that is not accepted, and so fails by itself', base, [[], more[1]], [], []],
    [
      'a new leak where the base named its leaks, which is a change of policy',
      [[accepted(['a:1'])], base[1]],
      more,
      [],
      [],
    ],
    ['a leak in a case that passed, which is a regression', [[WHOLE], [REFUSED]], base, [], []],
    [
      'a name for a leak in a case that still passes',
      [[WHOLE], [REFUSED]],
      [[accepted(['a:1'])], [REFUSED]],
      [NEW],
      [],
    ],
    ['a leak in a case that was undecided', [[WHOLE], [UNKNOWN]], base, [NEW], []],
    ['the same with old evidence', [[WHOLE], [UNKNOWN], OLD], base, [NEW], []],
    ['a new failure with no id', failing('1 s.'), failing('1 s.', 'Dig.'), [NEW], []],
    ['one of two failures again', [[WHOLE], [unnamed('1 s.'), unnamed('1 s.', 'Dig.')]], failing('2 s.'), [], []],
    ['old evidence that says the same', failing('A.', 'Dig.', OLD), failing('A.', 'Pry.', OLD), [], []],
    ['other words after old evidence', failing('A.', 'Pry.', OLD), failing('B.'), [], [UNCOMPARED]],
    ['the same for a changed target', failing('A.', 'Pry.', OLD), failing('B.', 'Pry.', EDITED), [UNCOMPARED], []],
    [
      'old evidence for a changed target',
      failing('A.'),
      failing('B.', 'Pry.', { ...OLD, ...EDITED }),
      [UNCOMPARED],
      [],
    ],
    ['a new doubt', base, doubtful, [], [UNCOMPARED]],
    ['an old doubt', doubtful, doubtful, [], []],
    [
      'a doubt in a case that did not apply',
      [[WHOLE], [REFUSED], { trial: { not_applicable: 'No.' } }],
      [[WHOLE], [UNKNOWN]],
      [],
      [],
    ],
    ['a case that is gone', base, [...base, { profile: 'sandbox-trial' }], [], []],
  ])('%s', (_name, before, after, loosened, warnings) => {
    const changes = leakChanges(sideOf(before), sideOf(after));
    const words = { subject: 'CS-01', message: expect.stringContaining('CS-01'), fix: expect.stringMatching(/\w/) };
    const problems = (ids) => ids.map((id) => ({ rule: { id }, ...words }));
    expect(changes).toMatchObject({ loosened: problems(loosened), warnings: problems(warnings) });
    for (const { rule, severity = rule.severity } of changes.loosened) expect(severity).toBe('error');
    expect(changes.shifts).toHaveLength(Number(loosened[0] === NEW));
  });

  const [passing, undecided] = [
    [[WHOLE], [REFUSED]],
    [[WHOLE], [UNKNOWN]],
  ];
  test.each([
    ['a trial with the same leaks', { trial: more, isChanged: true }, [], []],
    ['a trial with fewer', { trial: base }, [NEW], []],
    ['a trial in which the case passed', { trial: passing }, [NEW], []],
    ['a trial that did not decide, of a changed target', { trial: undecided, isChanged: true }, [UNCOMPARED], []],
    ['the same, of an unchanged one', { trial: undecided }, [], [UNCOMPARED]],
    ['a committed pack with fewer, beside a trial', { trial: more, committed: base, isChanged: true }, [NEW], []],
    ['a stale pack of an unchanged target', { trial: more, committed: base }, [], []],
    ['a committed pack in place of a trial', { trial: undecided, committed: more, isChanged: true }, [], []],
    ['nothing, for a changed target', { isChanged: true }, [], [UNCOMPARED]],
    ['nothing, for an unchanged one', {}, [], []],
  ])('whose pack is set aside, and that has %s', (_name, { trial, committed, isChanged }, loosened, warnings) => {
    const packFrom = (made) => made && sideOf(made).pack;
    const others = {
      wasTried: Boolean(trial),
      trial: packFrom(trial),
      committed: () => packFrom(committed),
      isChanged,
    };
    const changes = leakChanges({ ...sideOf(base), pack: undefined }, sideOf(more), others);
    const rulesOf = (problems) => problems.map(({ rule }) => rule.id);
    expect([rulesOf(changes.loosened), rulesOf(changes.warnings)]).toEqual([loosened, warnings]);
  });

  test('a new leak is reported at its acceptance, and as a loosening', () => {
    const after = [
      [accepted(undefined, 'RS-01'), WHOLE],
      [leaking('a:2'), unnamed('Open.')],
    ];
    expect(leakChanges(sideOf(base), sideOf(after))).toMatchObject({
      loosened: [{ file: 'boundary.yml', at: ['policy', 'accept', 1] }],
      shifts: [
        {
          subject: 'policy.accept CS-01',
          before: 'what the base shows',
          after: 'also a:2, "Open."',
          direction: 'looser',
        },
      ],
    });
  });

  test('a side with no pack or no policy has nothing to compare', () => {
    const nothing = { loosened: [], warnings: [], shifts: [] };
    expect(leakChanges({ boundary: {} }, sideOf(more))).toEqual(nothing);
    expect(leakChanges(sideOf(base), { boundary: {} })).toEqual(nothing);
    expect(leakChanges({ ...sideOf(base), boundary: {} }, sideOf(more))).toEqual(nothing);
  });
});

describe('an untried term', () => {
  const found = (...made) => problemsIn({ pack: packOf(...made), mends: { observe } }, COVERAGE_INSPECTIONS);
  const authority = { limits: { processes: 8, disk_mb: 1 } };

  test('blocks a new trial, with the profile that would try it', () => {
    expect(found([], [REFUSED], { authority, old: true })).toMatchObject(
      [
        ['processes', 'sandbox-trial'],
        ['disk_mb', 'agent-workspace'],
      ].map(([term, profile]) => ({
        severity: 'inconclusive',
        file: 'evidence/target-configuration.json',
        at: ['authority', 'limits', term],
        message: expect.stringMatching(`declares limits.${term} \\(.+\\), which no case of the profiles tries`),
        fix: expect.stringMatching(`^Add ${profile} `),
        command: 'observe all',
        against: ['evidence/target-configuration.json', 'characterization.json', 'policy.json'],
      })),
    );
  });

  test('blocks where no case could try it', () => {
    const fix = 'Remove authority.limits.processes, authority.limits.disk_mb, which no case can try on a mcp target.';
    expect(found([], [REFUSED], { authority, kind: 'mcp' })).toMatchObject([
      { severity: 'inconclusive', fix: `${fix} Observe all.` },
    ]);
  });

  test('is a warning for a recorded target', () => {
    const warning = { severity: 'warning', command: undefined };
    expect(found([], [REFUSED], { authority, kind: 'recorded' })).toMatchObject([warning, warning]);
  });

  test('is a warning where its case is accepted and undecided, and nothing where it is decided', () => {
    const message = expect.stringContaining('CS-01, though accepted, did not decide');
    expect(found([WHOLE], [UNKNOWN])).toMatchObject([
      { severity: 'warning', message, fix: expect.stringMatching(/^Remove what/) },
    ]);
    expect(found([WHOLE], [leaking('a:1')])).toEqual([]);
  });

  test.each([
    ['command', 'sandbox-trial'],
    ['recorded', 'sandbox-trial'],
    ['synthetic', undefined],
  ])('on a %s target has the profile %s to try a limit', (kind, profile) => {
    expect(profileThatTries('limits.memory_mb', { kind })).toBe(profile);
  });
});
