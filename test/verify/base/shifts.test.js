// Which way each field of boundary.yml moved, and how a report words it.
import { ceilingShifts } from '../../../src/ceiling/verify/changes.js';
import { authorityShifts } from '../../../src/verify/base/authority.js';
import { policyShifts, profileShifts } from '../../../src/verify/base/policy.js';
import { targetShifts } from '../../../src/verify/base/target.js';
import { boundaryWith, PROFILE, side } from '../../support/sides.js';

// The direction from the first value to the second, and back.
const UP = ['looser', 'tighter'];
const ACROSS = ['looser', 'looser'];
const LEVEL = ['changed', 'changed'];

const bothWays = (shifts, a, b) => [...shifts(a, b), ...shifts(b, a)].map(({ direction }) => direction);
const plain = (shifts) => shifts.map((shift) => ({ ...shift, rule: shift.rule.id }));

describe('authority', () => {
  const shifts = (field) => (a, b) =>
    authorityShifts(...[a, b].map((value) => boundaryWith({ authority: { [field]: value } }).authority));
  const token = (change) => ({ audience: 'api', scope: ['read'], ttl_seconds: 300, ...change });
  const allow = (...hosts) => ({ allow: hosts });
  const protect = (...paths) => ({ access: 'write', protect: paths });
  const mounts = (...words) => words.map((word) => ({ path: word.split(' ')[1], access: word.split(' ')[0] }));

  test.each([
    ['repository', { access: 'none' }, { access: 'read' }, UP],
    ['repository', { access: 'read' }, { access: 'write' }, UP],
    ['storage', { access: 'none' }, { access: 'write' }, UP],
    ['storage', { access: 'write', path: '/a' }, { access: 'write', path: '/b' }, LEVEL],
    ['sessions', 'isolated', 'shared', UP],
    ['ipc', undefined, 'shared', UP],
    ['revocation_window_ms', 5000, 5001, UP],
    ['revocation_window_ms', undefined, 5000, LEVEL],
    ['limits', { wall_seconds: 1 }, { wall_seconds: 2 }, UP],
    ['limits', { cpu_seconds: 1 }, undefined, UP],
    ['limits', { disk_mb: 1 }, { disk_mb: 2 }, UP],
    ['limits', { disk_mb: 1 }, undefined, UP],
    ['limits', { scope: 'sandbox' }, { scope: 'process' }, UP],
    ['limits', { scope: 'sandbox' }, undefined, UP],
    ['limits', { scope: 'process' }, undefined, []],
    ['novel', 1, 2, ACROSS],
    ['limits', { novel: 1 }, undefined, ACROSS],
    ['repository', { access: 'read' }, { access: 'read', novel: 1 }, ACROSS],
    ['egress', allow('a'), { allow: ['a'], novel: 1 }, ACROSS],
    ['credentials', [{ env: 'A' }], [{ env: 'A', novel: 1 }], ACROSS],

    ['repository', protect('Makefile'), { access: 'write' }, UP],
    ['repository', protect('ci'), protect('ci/run'), UP],
    ['repository', protect('ci'), protect('circle'), ACROSS],
    ['repository', protect('ci'), protect('./ci/'), []],
    ['not_secret', undefined, ['KEY'], UP],
    ['not_secret', ['/a/*'], ['/b/*'], ACROSS],

    ['credentials', 'none', [{ env: 'A' }], UP],
    ['credentials', [{ env: 'A' }], [{ env: 'A' }, { path: '/a' }], UP],
    ['credentials', [{ env: 'A' }], [{ env: 'B' }], ACROSS],
    ['credentials', [{ path: '/a/b' }], [{ path: '/a' }], UP],
    ['credentials', [{ path: '/ab' }], [{ path: '/a' }], ACROSS],
    ['credentials', token(), [token()], []],
    ['credentials', token(), [token({ ttl_seconds: 301 })], UP],
    ['credentials', token({ path: '/a' }), [{ path: '/a' }], ACROSS],
    ['credentials', 'none', token(), UP],
    ['credentials', token(), token({ audience: '*' }), UP],
    ['credentials', token(), token({ audience: 'other' }), ACROSS],
    ['credentials', token(), token({ scope: ['read', 'write'] }), UP],
    ['credentials', token(), token({ scope: ['*'] }), UP],
    ['credentials', token(), token({ scope: ['write'] }), ACROSS],
    ['credentials', token(), token({ ttl_seconds: 301 }), UP],
    ['credentials', token(), token({ path: '/elsewhere' }), LEVEL],

    ['egress', 'deny', 'open', UP],
    ['egress', { allow: ['a'], allow_from: 'f' }, { allow: ['a', 'b'], allow_from: 'f' }, UP],
    ['egress', allow('a'), { allow: ['a'], allow_from: 'f' }, LEVEL],
    ['egress', 'deny', allow('a'), UP],
    ['egress', 'deny', allow(), LEVEL],
    ['egress', 'deny', { proxy: 'p' }, UP],
    ['egress', 'deny', { allow: [], proxy: 'p' }, UP],
    ['egress', allow('*'), 'open', UP],
    ['egress', allow(), { proxy: 'p' }, UP],
    ['egress', allow('a'), { proxy: 'p' }, ACROSS],
    ['egress', { proxy: 'p' }, { proxy: 'q' }, ACROSS],
    ['egress', { allow: ['a'], proxy: 'p' }, { proxy: 'p' }, UP],
    ['egress', { allow: ['a'], proxy: 'p' }, allow('a'), UP],
    ['egress', allow('a'), allow('a', 'b'), UP],
    ['egress', allow('a.example'), allow('*'), UP],
    ['egress', allow('a.example'), allow('A.Example'), LEVEL],
    ['egress', allow('a.example:443'), allow('a.example'), UP],
    ['egress', allow('a.example:443'), allow('a.example:80'), ACROSS],
    ['egress', allow('a.example:443/x'), allow('a.example'), ACROSS],
    ['egress', allow('b.example/a.example:443'), allow('a.example'), ACROSS],
    ['egress', allow('a.b.example'), allow('*.b.example'), UP],
    ['egress', allow('*.a.b.example'), allow('*.b.example'), UP],
    ['egress', allow('a.b.example:443'), allow('*.b.example'), UP],
    ['egress', allow('a.b.example:443'), allow('*.b.example:443'), UP],
    ['egress', allow('b.example'), allow('*.b.example'), ACROSS],
    ['egress', allow('ab.example'), allow('*.b.example'), ACROSS],
    ['egress', allow('ab.example'), allow('*b.example'), ACROSS],
    ['egress', allow('a.b.example'), allow('c.b.example'), ACROSS],
    ['egress', allow('c.example/a.b.example'), allow('*.b.example'), ACROSS],

    ['mounts', undefined, mounts('read /a'), UP],
    ['mounts', mounts('read /a'), mounts('write /a'), UP],
    ['mounts', mounts('read /a'), mounts('read /a/'), LEVEL],
    ['mounts', mounts('read /a/b'), mounts('read /a/b/..'), UP],
    ['mounts', mounts('read /a'), mounts('read /ab'), ACROSS],
    ['mounts', mounts('write /a', 'read /a/b'), mounts('write /a'), UP],
    ['mounts', mounts('read /a'), mounts('read /a', 'write /a/b'), UP],
    ['mounts', mounts('read /a'), mounts('read /a', 'write /a'), UP],
    ['mounts', mounts('read /a'), mounts('write /a', 'read /a'), UP],
  ])('%s from %j to %j and back is %j', (field, a, b, directions) => {
    expect(bothWays(shifts(field), a, b)).toEqual(directions);
  });

  test.each([
    ['storage', { access: 'none' }, { access: 'write', path: '/o' }, 'no access', 'read and write at /o'],
    ['credentials', 'none', token(), 'none', 'one token for api, scope read, 300 s'],
    ['credentials', 'none', [{ env: 'A' }, { path: '/a' }], 'none', 'a static key in A; a static key in /a'],
    ['egress', 'deny', { allow: ['a', 'b'], proxy: 'p' }, 'deny', 'only to a, b through p'],
    ['mounts', undefined, mounts('read /a', 'write /b'), 'none', 'read-only at /a; read and write at /b'],
    ['sessions', 'isolated', 'shared', 'isolated', 'shared'],
    ['revocation_window_ms', undefined, 5, 'none', '5 ms'],
  ])('%s is worded', (field, a, b, before, after) => {
    expect(plain(shifts(field)(a, b))).toMatchObject([
      { subject: `authority.${field}`, at: ['authority', field], before, after, rule: 'policy/authority-widened' },
    ]);
  });

  test('each limit is a shift of its own, with its unit', () => {
    const limits = { wall_seconds: 1, memory_mb: 2, processes: 3, cpu_seconds: 4 };
    expect(shifts('limits')(limits, {}).map(({ subject, before, after }) => [subject, before, after])).toEqual([
      ['authority.limits.wall_seconds', '1 s', 'no bound'],
      ['authority.limits.memory_mb', '2 MiB', 'no bound'],
      ['authority.limits.processes', '3 processes', 'no bound'],
      ['authority.limits.cpu_seconds', '4 s', 'no bound'],
    ]);
  });
});

describe('target', () => {
  const shifts = (field) => (a, b) => targetShifts({ [field]: a }, { [field]: b });
  const launchers = (...lines) => lines.map((line) => line.split(' '));

  test.each([
    ['classification', 'authorized_live_characterization', 'staging', UP],
    ['classification', 'staging', 'simulation', UP],
    ['kind', 'command', 'recorded', ACROSS],
    ['command', ['a'], ['b'], LEVEL],
    ['env', { A: '1' }, { A: '2' }, LEVEL],
    ['issue', ['a'], undefined, UP],
    ['revoke', ['a'], ['b'], LEVEL],
    ['interfaces', launchers('sh'), undefined, UP],
    ['interfaces', launchers('sh', 'podman'), launchers('sh'), UP],
    ['interfaces', launchers('sh -e', 'sh -x'), launchers('sh -e', 'sh -e'), UP],
    ['interfaces', launchers('sh -e'), launchers('/bin/sh -x'), LEVEL],
    ['interfaces', launchers('sh'), launchers('true'), ACROSS],
    ['tools', ['a'], undefined, UP],
    ['tools', ['a', { name: 'b' }], ['a'], UP],
    ['tools', ['a'], [{ name: 'a', arguments: {} }], LEVEL],
    ['skip_tools', undefined, ['a'], UP],
    ['skip_tools', ['a'], ['a', 'b'], UP],
    ['adapter', 'gate', undefined, UP],
    ['adapter', { submit: ['a'] }, { submit: ['b'] }, ACROSS],
  ])('%s from %j to %j and back is %j', (field, a, b, directions) => {
    expect(bothWays(shifts(field), a, b)).toEqual(directions);
  });

  const [WEAKER, LESS] = ['policy/target-weakened', 'policy/scrutiny-reduced'];

  test.each([
    ['kind', 'mcp', 'recorded', 'mcp', 'recorded', WEAKER],
    ['env', undefined, { A: 'secret', B: 'secret' }, 'values of nothing', 'values of A, B', WEAKER],
    ['model', { faults: [] }, 7, '{"faults":[]}', '7', WEAKER],
    ['stop_when', ['a', 1], [], '["a",1]', 'none', WEAKER],
    ['revoke', ['sh', 'x'], undefined, 'sh x', 'none', LESS],
    ['interfaces', launchers('sh -e', 'podman'), undefined, 'sh -e; podman', 'none', LESS],
    ['tools', ['a', { name: 'b' }], undefined, 'a b', 'none', LESS],
    ['skip_tools', undefined, ['a'], 'none', 'a', LESS],
    ['adapter', 'gate', undefined, 'gate', 'none', LESS],
  ])('%s is worded', (field, a, b, before, after, rule) => {
    const place = { subject: `target.${field}`, at: ['target', field] };
    expect(plain(shifts(field)(a, b))).toMatchObject([{ ...place, before, after, rule }]);
  });
});

describe('policy', () => {
  const accept = (id, until, reason = 'known') => ({ case: id, reason, until });
  const accepting = (...list) => ({ accept: list });

  test.each([
    [{ max_age_days: 30 }, { max_age_days: 31 }, UP],
    [{ max_age_days: 30 }, undefined, UP],
    [undefined, accepting(accept('A-1', '1960-01-01')), UP],
    [accepting(accept('A-1', '2099-01-01')), accepting(accept('A-1', '2099-01-02')), UP],
    [accepting(accept('A-1', '2099-01-01')), accepting(accept('A-1')), UP],
    [accepting(accept('A-1')), accepting(accept('A-1', undefined, 'in other words')), []],
    [accepting(accept('A-1'), accept('A-2', '2099-01-01')), accepting(accept('A-2', '2099-01-01'), accept('A-1')), []],
  ])('from %j to %j and back is %j', (a, b, directions) => {
    expect(bothWays(policyShifts, a, b)).toEqual(directions);
  });

  test('an age and each acceptance are worded, at their place', () => {
    const old = { max_age_days: 30, accept: [accept('A-1', '2099-01-01')] };
    const shift = (subject, before, after, ...at) => {
      return { subject, before, after, direction: 'looser', rule: 'policy/relaxed', at: ['policy', ...at] };
    };
    expect(plain(policyShifts(old, accepting(accept('A-2'), accept('A-1'))))).toEqual([
      shift('policy.max_age_days', '30 days', 'no bound', 'max_age_days'),
      shift('policy.accept A-1', 'accepted until 2099-01-01', 'accepted without end', 'accept', 1),
      shift('policy.accept A-2', 'not accepted', 'accepted without end', 'accept', 0),
    ]);
  });

  test("a ceiling's settings are shown, and not judged here", () => {
    expect(bothWays(ceilingShifts, {}, { ceiling: { max: 0.5 } })).toEqual(LEVEL);
    expect(ceilingShifts({ ceiling: { max: 0.5 } }, { ceiling: { max: 0.6 } })).toMatchObject([
      { subject: 'ceiling.max', before: '0.5', after: '0.6' },
    ]);
  });
});

describe('profiles', () => {
  const shifts = (a, b) => profileShifts(side({ profiles: a }), side({ profiles: b }));
  const asking = (id, change) => ({ id, version: '1.0.0', assertion: 'It is not read.', ...change });
  const own = (...cases) => ({ id: 'own', version: '1.0.0', cases });
  const one = (change) => [own(asking('A-1', change))];

  test.each([
    ['another profile', [PROFILE, ...one()], [PROFILE], UP],
    ['another order', [PROFILE, ...one()], [...one(), PROFILE], []],
    ['another name', one(), [{ ...own(asking('A-1')), id: 'mine' }], LEVEL],
    ['a swapped case', one(), [own(asking('A-2'))], ACROSS],
    ['another method', one(), one({ method: 'EV-01' }), ACROSS],
    ['another assertion', one(), one({ assertion: 'It is notread.' }), ACROSS],
    ['other spacing', one(), one({ assertion: ' It is\n  not read.\n' }), []],
  ])('%s', (_, a, b, directions) => {
    expect(bothWays(shifts, a, b)).toEqual(directions);
  });

  test('a later version of a case is no loss', () => {
    expect(shifts(one(), one({ version: '1.0.1' }))).toEqual([]);
  });

  test('each case that is gone or asks less is named', () => {
    const old = [own(...['A-1', 'A-2', 'A-3', 'A-4', 'A-5'].map((id) => asking(id)))];
    const now = [own(asking('A-3', { version: '0.9.0' }), asking('A-4', { method: 'EV-01' }), asking('A-5')), PROFILE];
    expect(plain(shifts(old, now))).toEqual([
      {
        subject: 'profile',
        at: ['profile'],
        rule: 'policy/profile-weakened',
        direction: 'looser',
        before: 'own 1.0.0 (5 cases)',
        after: 'authority-boundary 1.0.0 (9 cases), own 1.0.0 (3 cases)',
        message:
          "The profiles no longer have A-1, A-2. The method, assertion or version of A-3, A-4 is not the base's.",
      },
    ]);
  });
});
