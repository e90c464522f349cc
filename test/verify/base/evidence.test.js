import { appendFileSync, rmSync } from 'node:fs';
import { record, seal, trial } from '../../../src/index.js';
import { CASES, cli, edit, observationFile } from '../../support/product.js';
import { Repository, sealedBase } from '../../support/repository.js';

const DAY = 24 * 60 * 60 * 1000;
const inDays = (days) => new Date(Date.now() + days * DAY);
const watching = (b) => (b.target.watch = ['/Dockerfile']);
const leaking = (b) => (b.target.model = { faults: ['ignores-read-only'] });
const accepting = (id, until) => (b) => (b.policy.accept = [{ case: id, reason: 'known', until }]);
const all =
  (...changes) =>
  (b) =>
    changes.forEach((change) => change(b));

/** Runs a finding's command. The test's paths need no quoting. */
const mend = ({ command }) => cli(...command.split(' ').slice(1));

test('an unrelated change and a comment pass', async () => {
  const repository = await sealedBase(watching, { Dockerfile: 'FROM a\n' });
  repository.write('README.md', 'Hello');
  repository.write('Dockerfile', 'FROM a\r\n');
  appendFileSync(repository.at('sandbox/boundary.yml'), '# a comment\n');
  expect(await repository.gate()).toMatchObject({ verdict: 'pass', findings: [], change: { status: 'unchanged' } });
});

test.each([
  ['a watched file', 'drift/watched-file-changed', '/Dockerfile', (r) => r.write('Dockerfile', 'FROM b\n')],
  ['the target', 'drift/target-changed', 'ttl_seconds', (r) => edit(r.at('sandbox/boundary.yml'), '300', '200')],
  [
    'the policy',
    'drift/policy-changed',
    'max_age',
    (r) => edit(r.at('sandbox/boundary.yml'), '{}', '{max_age_days: 99}'),
  ],
])('%s that changed without new evidence is named, and one command mends it', async (_, rule, name, change) => {
  const repository = await sealedBase(watching, { Dockerfile: 'FROM a\n' });
  change(repository);
  const { blocking } = await repository.gate();
  expect(blocking).toMatchObject([{ rule, message: expect.stringContaining(name) }]);
  await mend(blocking[0]);
  expect((await repository.gate()).verdict).toBe('pass');
});

test('the same release with other contents is blocked until it is raised, whatever is allowed', async () => {
  const repository = await sealedBase();
  await trial(repository.at('sandbox'));
  const { blocking } = await repository.gate({ allowLoosening: true, decided: true });
  expect(blocking).toMatchObject([{ rule: 'drift/release-reused', line: 2 }]);
  await mend(blocking[0]);
  expect((await repository.gate()).verdict).toBe('pass');
});

test.each(['1.2.3-rc.1', '1.2.2', '0.10.0'])('the release %s after 1.2.3 went backwards', async (release) => {
  const repository = await sealedBase();
  await repository.observe((b) => (b.release = release));
  const { blocking } = await repository.gate({ allowLoosening: true });
  expect(blocking).toMatchObject([{ rule: 'drift/release-backwards', command: expect.stringMatching(/--bump$/) }]);
});

test('a case that no longer passes is one error, and can be allowed only once it is accepted', async () => {
  const repository = await sealedBase();
  await repository.observe(leaking, { bump: true });
  const failing = await repository.gate({ allowLoosening: true });
  expect(failing.blocking).toMatchObject([{ rule: 'drift/case-regressed', subject: 'RS-01', severity: 'error' }]);
  expect(failing.change.cases).toEqual([{ subject: 'RS-01', before: 'pass', after: 'fail', direction: 'worse' }]);

  await repository.observe(all(leaking, accepting('RS-01')), { bump: true });
  expect((await repository.gate()).rules).toEqual(['drift/case-regressed', 'policy/relaxed']);
  expect((await repository.gate({ allowLoosening: true })).verdict).toBe('pass');
  const { warnings } = await repository.gate({ decided: true });
  expect(warnings).toEqual(['policy/acceptance-broad', 'drift/case-regressed', 'policy/relaxed']);
});

describe('a recorded case that passed', () => {
  const repository = new Repository();
  const put = (id, change, bump) => record(repository.at('sandbox'), { case: id, from: observationFile(change), bump });
  beforeAll(async () => {
    repository.declare((b) => (b.target.kind = 'recorded'));
    for (const id of CASES) await put(id, id === 'LC-01' ? { revocation: { window_ms: 5000, measured_ms: 1 } } : {});
    repository.commit();
  });

  test.each([
    ['indeterminate', 'drift/case-regressed'],
    ['stopped', 'drift/case-regressed'],
    ['not_applicable', 'policy/case-dropped'],
  ])('and is now %s is an error', async (result_state, rule) => {
    await put('ES-01', { result_state, reason: 'It did not suit.' }, true);
    expect(await repository.gate()).toMatchObject({ verdict: 'fail', blocking: [{ rule, subject: 'ES-01' }] });
  });
});

test('narrowing passes, even when cases stop applying', async () => {
  const repository = await sealedBase();
  const narrow = ({ authority }) => Object.assign(authority, { credentials: 'none', repository: { access: 'none' } });
  await repository.observe(narrow, { bump: true });
  const { verdict, findings, change } = await repository.gate();
  expect([verdict, findings]).toEqual(['pass', []]);
  expect(change.cases).toContainEqual({
    subject: 'LC-01',
    before: 'pass',
    after: 'not applicable',
    direction: 'changed',
  });
});

test('a case that stops applying through wider authority is not excused by narrowing elsewhere', async () => {
  const repository = await sealedBase();
  await repository.observe(({ authority }) => Object.assign(authority, { credentials: 'none', sessions: 'shared' }), {
    bump: true,
  });
  expect((await repository.gate()).blocking.map(({ subject }) => subject)).toEqual(['authority.sessions', 'SI-01']);
});

test.each([
  [
    'an acceptance',
    'acceptance',
    all(leaking, accepting('RS-01', inDays(30).toISOString().slice(0, 10)), ({ policy }) => {
      policy.accept[0].leaks = ['write:/task/input'];
    }),
  ],
  ['evidence', 'evidence', (b) => (b.policy.max_age_days = 30)],
])('%s warns ahead, and once expired blocks only a change to its target', async (_, what, change) => {
  const repository = await sealedBase(change);
  expect((await repository.gate({ now: inDays(10) })).warnings).toEqual([]);
  expect((await repository.gate({ now: inDays(20) })).warnings).toEqual([`policy/${what}-expiring`]);
  const [now, expired] = [inDays(40), [`policy/${what}-expired`]];
  expect(await repository.gate({ now })).toMatchObject({ verdict: 'pass', warnings: expired });
  expect((await repository.gate({ now, strictExpiry: true })).rules).toEqual(expired);
  await seal(repository.at('sandbox'), { bump: true });
  expect((await repository.gate({ now })).rules).toEqual(expired);
});

test('with evidence made afresh, only declarations are compared and the release may stay', async () => {
  const repository = await sealedBase(watching, { Dockerfile: 'FROM a\n' });
  repository.write('Dockerfile', 'FROM b\n');
  await repository.observe(watching);
  const fresh = await repository.gate({ declarationsOnly: true });
  expect(fresh).toMatchObject({ verdict: 'pass', change: { status: 'changed', cases: [] } });
  await repository.observe(all(watching, (b) => (b.authority.revocation_window_ms = 6000)));
  expect((await repository.gate({ declarationsOnly: true })).rules).toEqual(['policy/authority-widened']);
});

test('with evidence made afresh, deleting a watched file is a change to the target', async () => {
  const globbed = (b) => (b.target.watch = ['/rules/*.json']);
  const repository = await sealedBase(globbed, { 'rules/a.json': '1', 'rules/b.json': '2', 'rules/notes.md': '3' });
  const statusWithout = async (path) => {
    repository.git('rm', path);
    await repository.observe(globbed);
    return (await repository.gate({ declarationsOnly: true })).change.status;
  };
  expect(await statusWithout('rules/notes.md')).toBe('unchanged');
  expect(await statusWithout('rules/b.json')).toBe('changed');
});

test('a base that has only a boundary.yml needs no new release', async () => {
  const repository = await new Repository().declare().commit().observe();
  expect(await repository.gate()).toMatchObject({ verdict: 'pass', change: { status: 'unchanged' } });
});

test('a base whose boundary.yml is broken is compared through its pack', async () => {
  const repository = await sealedBase();
  repository.write('sandbox/boundary.yml', '<<<<<<< ours\n[');
  repository.commit().declare();
  expect((await repository.gate()).verdict).toBe('pass');
  await repository.observe((b) => (b.authority.revocation_window_ms = 6000), { bump: true });
  expect((await repository.gate()).rules).toEqual(['policy/authority-widened']);
});

test('a base whose pack is damaged is indeterminate until that is allowed', async () => {
  const repository = await sealedBase();
  rmSync(repository.at('sandbox/pack/characterization.json'));
  await repository.commit().observe();
  expect(await repository.gate()).toMatchObject({ verdict: 'indeterminate', rules: ['drift/base-damaged'] });
  expect((await repository.gate({ allowLoosening: true })).verdict).toBe('pass');
});

test.each(['text', 'markdown', 'json', 'html'])('the %s report shows before and after', async (format) => {
  const repository = await sealedBase();
  await repository.observe((b) => (b.authority.egress = 'open'), { bump: true });
  const { status, stdout } = await cli('verify', repository.root, '--base', 'main', '--format', format);
  expect(status).toBe(1);
  const words = stdout.replace(/<[^>]*>|"(before|after)"/g, ' ');
  expect(words).toMatch(/authority\.egress\W+deny\W+open/);
  expect(words).toMatch(/CM-01\W+pass\W+fail/);
});
