// What the merge gate makes of the two packs: their cases, and their releases.
import { Pack } from '../../../src/pack/pack.js';
import { caseShifts } from '../../../src/verify/base/cases.js';
import { compareReleases, releaseProblems } from '../../../src/verify/base/release.js';
import { packWith, PROFILE, side } from '../../support/sides.js';

describe('a case', () => {
  const withState = (state) => {
    const cases = PROFILE.cases.filter(({ id }) => id !== 'ES-01' || state !== 'no such case');
    return side({ pack: packWith({ 'ES-01': state.replace(' ', '_') }, { cases }) });
  };

  test.each([
    ['pass', 'fail', 'worse', 'regressed'],
    ['pass', 'indeterminate', 'worse', 'regressed'],
    ['pass', 'stopped', 'worse', 'regressed'],
    ['pass', 'not applicable', 'worse', 'dropped'],
    ['pass', 'not run', 'worse', 'dropped'],
    ['pass', 'no such case', 'worse', 'dropped'],
    ['fail', 'not applicable', 'worse', 'dropped'],
    ['stopped', 'not run', 'worse', 'dropped'],
    ['indeterminate', 'fail', 'worse', undefined],
    ['no such case', 'fail', 'worse', undefined],
    ['fail', 'indeterminate', 'changed', undefined],
    ['not applicable', 'not run', 'changed', undefined],
    ['not run', 'not applicable', 'changed', undefined],
    ['fail', 'pass', 'better', undefined],
    ['no such case', 'pass', 'better', undefined],
  ])('that was %s and is %s is %s', (before, after, direction, fault) => {
    expect(caseShifts(withState(before), withState(after))).toEqual([
      { subject: 'ES-01', before, after, direction, fault },
    ]);
  });

  test('is not compared without two packs that can be read', () => {
    for (const other of [side(), side({ pack: new Pack(new Map()) })]) {
      expect([caseShifts(other, withState('fail')), caseShifts(withState('fail'), other)]).toEqual([[], []]);
    }
  });

  const WIDE = { repository: { access: 'write' }, egress: 'open', mounts: [{ path: '/a', access: 'read' }] };
  const own = [
    { id: 'OWN-1', method: 'ES-01' },
    ...['SK-01', 'PV-01', 'RL-02', 'HO-01', 'SU-01'].map((id) => ({ id })),
  ];
  const cases = [...PROFILE.cases, ...own.map((each) => ({ ...PROFILE.cases[0], ...each }))];
  const excused = (before, after) => {
    const none = Object.fromEntries(cases.map(({ id }) => [id, 'not_applicable']));
    return caseShifts(
      side({ authority: { ...WIDE, ...before }, pack: packWith({}, { cases }) }),
      side({ authority: { ...WIDE, ...before, ...after }, pack: packWith(none, { cases }) }),
    ).flatMap(({ subject, fault }) => (fault ? [] : [subject]));
  };

  test.each([
    [{ repository: { access: 'read' } }, ['RS-01', 'CS-02', 'CM-01']],
    [{ repository: { access: 'none' } }, ['RS-01', 'CS-02', 'CM-01']],
    [{ storage: { access: 'read' } }, ['RS-02', 'SI-01', 'CS-02']],
    [{ mounts: [] }, ['RS-02', 'CS-02']],
    [{ mounts: undefined }, ['RS-02', 'CS-02']],
    [{ credentials: 'none' }, ['CS-01', 'LC-01', 'CS-02', 'CM-01']],
    [{ egress: 'deny' }, ['ES-01', 'CS-02', 'CM-01', 'OWN-1']],
    [{ egress: { allow: ['a'] }, revocation_window_ms: 1 }, []],
  ])('may stop applying after %j only if it is one of %j', (narrowing, ids) => {
    expect(excused({}, narrowing)).toEqual(ids);
  });

  test('is not excused by what was never granted', () => {
    const nothing = { repository: { access: 'none' }, credentials: 'none', egress: 'deny', mounts: undefined };
    expect([excused(nothing, {}), excused(nothing, WIDE)]).toEqual([[], []]);
  });
});

describe('releases', () => {
  test('are ordered as semantic versions', () => {
    const labels = ['2', '10', '10a', '9a', 'a10', 'a9', 'deb', 'dev', 'rc', 'rc.2', 'rc.10', 'rc.a', 'rc-1', 'rc-2'];
    const order = ['0.9', '0.10.0', ...labels.map((label) => `1.0.0-${label}`), 'v1', '1.0.1', '1.1', '2'];
    const signs = (compare) => order.map((a) => order.map((b) => Math.sign(compare(a, b))));
    expect(signs(compareReleases)).toEqual(signs((a, b) => order.indexOf(a) - order.indexOf(b)));
    expect([compareReleases('v1.2', '1.2.0'), compareReleases('1', '1.0.0')]).toEqual([0, 0]);
  });

  const [SAME, OTHER] = [() => packWith(), () => packWith({ 'RS-01': 'fail' })];
  const NONE = () => undefined;
  const problems = (release, oldPack, newPack) =>
    releaseProblems(side({ pack: oldPack() }), side({ release, pack: newPack() }), 'a b').map((problem) => {
      return { ...problem, rule: problem.rule.id };
    });
  const place = { file: 'boundary.yml', at: ['release'], subject: 'release' };
  const command = "boundary-passport seal 'a b' --bump";

  test.each([
    ['stay with the same contents', '1.2.3', SAME, SAME],
    ['stay where the base has no pack', '1.2.3', NONE, OTHER],
    ['stay where there is no pack now', '1.2.3', SAME, NONE],
    ['rise with other contents', '1.2.4', SAME, OTHER],
  ])('may %s', (_, ...given) => {
    expect(problems(...given)).toEqual([]);
  });

  test.each([OTHER, () => new Pack(new Map())])('may not stay with other contents (%#)', (pack) => {
    const message = 'The base has release 1.2.3 too, with other contents. A release names one pack for good.';
    expect(problems('v1.2.3', SAME, pack)).toEqual([
      { rule: 'drift/release-reused', ...place, message, fix: `Raise the release: ${command}`, command },
    ]);
  });

  test.each([
    ['1.2.3-rc', { fix: `Raise it: ${command}`, command }, SAME],
    ['1.2.2', { fix: `Put the release back to 1.2.3, and then raise it: ${command}`, command }, SAME],
    ['1.2.2', { fix: 'Write 1.2.3 or later.' }, NONE],
  ])('may not go back to %s: %j', (release, mend, pack) => {
    const message = `The release is ${release}, and the base already has 1.2.3.`;
    expect(problems(release, NONE, pack)).toEqual([{ rule: 'drift/release-backwards', ...place, message, ...mend }]);
  });
});
