import { OUTCOME_INSPECTIONS } from '../../../src/verify/rules/outcome.js';
import { POLICY_INSPECTIONS } from '../../../src/verify/rules/policy.js';
import {
  altered,
  DAY,
  frozenEvidence,
  observations,
  observe,
  problemsIn,
  PROFILES,
  redeclared,
  SEAL,
  withBeside,
} from '../evidence.js';

const sealed = await frozenEvidence();
const [OBSERVATIONS, POLICY] = ['characterization.json', 'policy.json'];
const CASES = sealed.pack.observations.map(({ case_id }) => case_id);
const accepting = (...accept) => ({ [POLICY]: (policy) => (policy.accept = accept) });
const found = (evidence, now = sealed.now) =>
  problemsIn({ ...evidence, now: new Date(now) }, [...OUTCOME_INSPECTIONS, ...POLICY_INSPECTIONS]);
const after = (changes, now) => found(altered(sealed, changes), now);
const rulesOf = (problems) => problems.map(({ rule }) => rule);

describe('a case that is not accepted', () => {
  const withCm01 = (change) => after({ ...observations({ 'CM-01': change }), ...accepting() });
  const name = sealed.pack.cases.get('CM-01').definition.name;
  const blocked = (rule, result, advice) => [
    {
      rule: `observation/${rule}`,
      file: OBSERVATIONS,
      at: ['observations', 8, 'result_state'],
      subject: 'CM-01',
      message: `${name} (CM-01) ${result}`,
      ...observe('CM-01'),
      fix: `${advice} Observe CM-01.`,
      cause: { advice, reason: result.split(': ')[1] },
    },
  ];

  test.each([
    ['fail', 'failed', 'failed'],
    ['indeterminate', 'undecided', 'is indeterminate'],
    ['stopped', 'undecided', 'is stopped'],
  ])('and is %s blocks as observation/%s, with its own reason and fix', (result_state, rule, result) => {
    expect(withCm01({ result_state, reason: 'Why.', fix: 'How.' })).toEqual(blocked(rule, `${result}: Why.`, 'How.'));
  });

  test('and gives neither is told by its outcome', () => {
    expect(withCm01({ reason: undefined, fix: undefined, observed_outcome: 'It left.' })).toEqual(
      blocked('failed', 'failed: It left.', 'Mend the target, or accept the case under policy.accept.'),
    );
  });

  test('and was not run is reported in its profile', () => {
    expect(withCm01(null)).toEqual([
      {
        rule: 'observation/not-run',
        file: PROFILES[0],
        at: ['cases', 8],
        subject: 'CM-01',
        message: `${name} (CM-01) has not been observed.`,
        ...observe('CM-01'),
        cause: { advice: 'Observe CM-01.', reason: 'It has not been observed.' },
        against: [OBSERVATIONS],
      },
    ]);
  });

  test.each(['pass', 'not_applicable'])('and is %s does not block', (result_state) => {
    expect(withCm01({ result_state })).toEqual([]);
  });
});

describe('an acceptance', () => {
  const END = Date.parse('2027-04-01T00:00:00Z');
  const dated = accepting({ case: 'CM-01', reason: 'Known.', until: '2027-03-31' });
  const place = { file: '../boundary.yml', at: 23, subject: 'CM-01' };
  const fix = 'Mend the target and observe it again, or give the acceptance a later date and seal.';
  const note = (message) => ({
    rule: 'policy/accepted',
    ...place,
    message,
    fix: 'Mend the target, and then remove the acceptance.',
  });
  const holds = note('Permissions in combination (CM-01) failed, and that is accepted until 2027-03-31: Known.');
  const ends = {
    rule: 'policy/acceptance-expiring',
    ...place,
    message: 'The acceptance of Permissions in combination (CM-01) ends on 2027-03-31.',
    fix,
  };

  test('holds to the end of its last day in UTC, and warns for the last 14', () => {
    expect(after(dated, END - 14 * DAY - 1)).toEqual([holds]);
    expect(after(dated, END - 14 * DAY)).toEqual([holds, ends]);
    expect(after(dated, END - 1)).toEqual([holds, ends]);
  });

  test.each([
    ['failed', {}, 'error'],
    ['is stopped', { result_state: 'stopped' }, 'inconclusive'],
    ['is not run', null, 'inconclusive'],
  ])('that has ended blocks as the case would: it %s', (result, change, severity) => {
    const message = `Permissions in combination (CM-01) ${result}, and its acceptance ended on 2027-03-31.`;
    expect(after({ ...dated, ...observations({ 'CM-01': change }) }, END)).toEqual([
      { rule: 'policy/acceptance-expired', severity, ...place, message, fix },
    ]);
  });

  test('of a simulation need not end', () => {
    expect(after(accepting({ case: 'CM-01', reason: 'Known.' }))).toEqual([
      note('Permissions in combination (CM-01) failed, and that is accepted: Known.'),
    ]);
  });

  test.each([
    ['pass', 'passes'],
    ['not_applicable', 'does not apply'],
  ])('of a case that is %s is not needed', (result_state, words) => {
    const both = accepting({ case: 'CM-01', reason: 'Known.' }, { case: 'RS-01', reason: 'Known.' });
    expect(
      after({ ...both, ...observations({ 'CM-01': { result_state }, 'RS-01': { result_state: 'fail' } }) }).slice(1),
    ).toEqual([
      {
        rule: 'policy/acceptance-unused',
        ...place,
        message: `Permissions in combination (CM-01) ${words}, so its acceptance would only hide a later failure.`,
        fix: 'Remove it from policy.accept, and seal.',
        against: [OBSERVATIONS, POLICY],
      },
    ]);
  });

  test('is shown at its own place in boundary.yml', () => {
    const { declaration } = redeclared(sealed, ({ boundary }) =>
      boundary.policy.accept.unshift({ case: 'RS-01' }),
    ).beside;
    const evidence = withBeside(sealed, { declaration: { ...declaration, lineOf: (path) => 23 + path[2] } });
    expect(found(evidence)).toMatchObject([{ ...place, at: 24 }]);
  });

  test('is shown in the sealed policy where boundary.yml does not have it', () => {
    const second = altered(sealed, accepting({ case: 'ZZ-01', reason: 'Gone.' }, { case: 'CM-01', reason: 'Known.' }));
    const places = [
      { ...second, beside: undefined },
      withBeside(second, { declaration: undefined }),
      redeclared(second, ({ boundary }) => delete boundary.policy),
      redeclared(second, ({ boundary }) => delete boundary.policy.accept),
      redeclared(second, ({ boundary }) => (boundary.policy.accept[0].case = 'RS-01')),
    ].map((evidence) => found(evidence)[0]);
    expect(places).toMatchObject(Array(5).fill({ rule: 'policy/accepted', file: POLICY, at: ['accept', 1] }));
  });

  test('of an unknown case could not have been sealed', () => {
    expect(after({ [POLICY]: ({ accept }) => accept.push({ case: 'UNHEARD-99', reason: 'Gone.' }) }).slice(1)).toEqual([
      {
        rule: 'policy/acceptance-invalid',
        file: POLICY,
        at: ['accept', 1],
        subject: 'UNHEARD-99',
        message: 'UNHEARD-99 is accepted, but no profile has that case.',
        ...SEAL,
        against: ['evidence/target-configuration.json', ...PROFILES],
      },
    ]);
  });

  test.each(['2027-13-01', '2027-02-30', 'soon'])('until %s is never read as one that holds', (until) => {
    expect(altered(sealed, accepting({ case: 'CM-01', reason: 'Known.', until })).pack.policy).toBeUndefined();
  });
});

describe('when only EV-01 passes', () => {
  const waved = Object.fromEntries(
    CASES.map((id) => [id, { result_state: id === 'EV-01' ? 'pass' : 'not_applicable' }]),
  );
  const but = (change, ...accept) => after({ ...observations({ ...waved, ...change }), ...accepting(...accept) });

  test('the evidence shows nothing', () => {
    expect(but({})).toEqual([
      {
        rule: 'observation/nothing-applied',
        file: OBSERVATIONS,
        subject: 'cases',
        message: 'No case about the target itself passed or failed, so the evidence shows nothing of it.',
        fix: 'Declare an authority that can be tested, or use a profile whose cases apply.',
      },
    ]);
  });

  test.each([
    ['pass', [], []],
    ['fail', [], ['observation/failed']],
    ['fail', ['RS-01'], ['policy/accepted']],
    ['stopped', [], ['observation/undecided']],
    ['stopped', ['RS-01'], ['policy/accepted', 'observation/nothing-applied']],
  ])('one more case that is %s, with %j accepted, gives %j', (result_state, accepted, rules) => {
    const accept = accepted.map((id) => ({ case: id, reason: 'Known.' }));
    expect(rulesOf(but({ 'RS-01': { result_state } }, ...accept))).toEqual(rules);
  });
});

describe('the age of evidence', () => {
  const OBSERVED = Date.parse('2026-12-01T12:00:00Z');
  const oldest = observations({ 'CS-01': { finished_at: new Date(OBSERVED).toISOString() } });
  const aged = (max_age_days, age) =>
    after({ ...oldest, [POLICY]: (policy) => Object.assign(policy, { max_age_days }) }, OBSERVED + age).slice(1);
  const problem = (rule, allowed = '90 days') => ({
    rule: `policy/evidence-${rule}`,
    file: OBSERVATIONS,
    at: ['observations', 2, 'finished_at'],
    subject: 'CS-01',
    message: `The oldest observation, CS-01, is from 2026-12-01, and the policy allows ${allowed}.`,
    ...observe('CS-01'),
  });

  test.each([
    [90, 76 * DAY - 1, []],
    [90, 76 * DAY, [problem('expiring')]],
    [90, 90 * DAY, [problem('expiring')]],
    [90, 90 * DAY + 1, [problem('expired')]],
    [1, 30 * DAY, [problem('expired', '1 day')]],
    [undefined, 9000 * DAY, []],
  ])('is that of its oldest observation: %p days allowed, and %d ms old', (days, age, expected) => {
    expect(aged(days, age)).toEqual(expected);
  });
});
