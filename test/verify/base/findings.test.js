// The report of one target once it has been held against the base.
import { compareTarget } from '../../../src/verify/base/compare-target.js';
import { emptyReport } from '../../../src/verify/target-report.js';
import { packWith, PROFILE, side } from '../../support/sides.js';

const LINES = { release: 2, profile: 3, target: 4, 'authority.egress': 12, 'ceiling.max': 20 };
const ALLOW = 'boundary-passport verify sandbox --base main --allow-loosening';
const allowable = (fix) => ({
  severity: 'error',
  fix: `${fix} If it is meant, add the label loosen-boundary, or whichever one sets allow-loosening in your workflow. Locally, add --allow-loosening: ${ALLOW}`,
  command: ALLOW,
});
const finding = (rule, more) => {
  return { rule, severity: 'error', file: 'a.json', line: 7, subject: 'RS-01', message: 'So.', fix: 'Do.', ...more };
};

/** `findings` and `cases` are what verify found without the base. */
async function compared(old, now, { findings = [], cases = [], ...options } = {}) {
  const declaration = { folder: 'sandbox', watched: {}, lineOf: (at) => LINES[at.join('.')] };
  const target = { ...emptyReport({ path: 'sandbox', form: 'target' }), findings, cases };
  const others = { wasTried: false, committed: () => undefined };
  const comparison = { root: '.', commit: 'abc', before: side(old), after: side(now), declaration, others };
  const report = await compareTarget(target, comparison, { base: 'main', ...options });
  return { ...report, findings: report.findings.map((each) => ({ ...each, title: undefined })) };
}
const rulesOf = async (...given) => (await compared(...given)).findings.map(({ rule }) => rule);

/** The two sides of a new release in which RS-01 no longer passes. */
const turning = (state) => [{ pack: packWith() }, { release: '1.2.4', pack: packWith({ 'RS-01': state }) }];

describe('the change', () => {
  test('is none for a target that stayed or only moved', async () => {
    const unchanged = { base: 'abc', status: 'unchanged', declaration: [], cases: [] };
    expect((await compared({ pack: packWith() }, { pack: packWith() })).change).toEqual(unchanged);
    expect((await compared({ folder: 'old' }, { pack: packWith() })).change).toEqual({
      ...unchanged,
      moved_from: 'old',
    });
  });

  test('lists fields, the release and cases', async () => {
    const [old, now] = turning('fail');
    expect((await compared({ ...old, authority: { egress: 'open' } }, now)).change).toEqual({
      base: 'abc',
      status: 'changed',
      declaration: [
        { subject: 'authority.egress', before: 'open', after: 'deny', direction: 'tighter' },
        { subject: 'release', before: '1.2.3', after: '1.2.4', direction: 'changed' },
      ],
      cases: [{ subject: 'RS-01', before: 'pass', after: 'fail', direction: 'worse' }],
      reach: expect.arrayContaining([
        { group: 'destinations', name: 'anywhere', before: { how: 'open network', state: 'declared' } },
      ]),
    });
  });

  test.each([
    ['a field', {}, { target: { description: 'New.' } }],
    ['the release', {}, { release: '1.2.4' }],
    ['a field and the release', {}, { release: '1.2.4', target: { description: 'New.' } }],
    ['a pack that is gone', { pack: packWith() }, {}],
    ['a watched file', { pack: packWith({}, { watched: { a: '0'.repeat(64) } }) }, {}],
  ])('to %s passes, but leaves nothing that has expired forgiven', async (_, old, now) => {
    const findings = [finding('policy/acceptance-expired')];
    expect(await compared(old, now)).toMatchObject({ verdict: 'pass', change: { status: 'changed' } });
    expect((await compared(old, now, { findings })).findings).toEqual(findings);
  });

  test('that leaves the target alone forgives what has expired, and nothing else', async () => {
    const findings = ['observation/failed', 'policy/acceptance-expired', 'policy/evidence-expired'].map((rule) =>
      finding(rule),
    );
    const forgiven = { severity: 'warning', message: 'So. This change leaves the target alone, so it is not blocked.' };
    expect((await compared({}, {}, { findings })).findings).toEqual([
      findings[0],
      { ...findings[1], ...forgiven },
      { ...findings[2], ...forgiven },
    ]);
    expect((await compared({}, {}, { findings, strictExpiry: true })).findings).toEqual(findings);
  });
});

describe('a lowered bar', () => {
  const opened = { authority: { egress: 'open' } };
  const widened = {
    rule: 'policy/authority-widened',
    file: 'sandbox/boundary.yml',
    line: 12,
    subject: 'authority.egress',
    message: 'authority.egress was "deny" at the base, and is now "open".',
  };

  test('fails at its line, and says how to allow it', async () => {
    const { verdict, findings } = await compared({}, opened);
    expect([verdict, findings]).toEqual(['fail', [{ ...widened, ...allowable('Undo the loosening.') }]]);
  });

  test.each([
    [{ allowLoosening: true }, 'Loosening is allowed for this change'],
    [{ decided: true }, 'It was decided on the pull request'],
  ])('is a warning with %j', async (options, why) => {
    const { verdict, findings } = await compared({}, opened, options);
    const fix = `${why}. Make sure that it is meant.`;
    expect([verdict, findings]).toEqual(['pass', [{ ...widened, severity: 'warning', fix, isAllowed: true }]]);
  });

  test('leaves nothing that has expired forgiven, even where it is allowed', async () => {
    const findings = [finding('policy/acceptance-expired')];
    expect((await compared({}, opened, { findings, allowLoosening: true })).verdict).toBe('fail');
  });

  const minting = { target: { issue: ['mint'], revoke: ['burn'] } };
  const without = { authority: { credentials: 'none' } };
  const LESS = 'policy/scrutiny-reduced';

  test.each([
    ['the credential goes too', minting, without, []],
    ['the credential stays', minting, {}, [LESS, LESS]],
    ['there never was one', { ...minting, ...without }, without, [LESS, LESS]],
  ])('by dropping issue and revoke while %s', async (_, old, now, rules) => {
    expect(await rulesOf(old, now)).toEqual(rules);
  });

  test('by a case that stopped applying is named', async () => {
    const message =
      'Repository access (RS-01) passed at the base and is now not applicable, and no narrower authority explains that.';
    const place = { file: 'sandbox/boundary.yml', line: 4, subject: 'RS-01' };
    expect((await compared(...turning('not_applicable'))).findings).toEqual([
      { rule: 'policy/case-dropped', ...place, message, ...allowable('Observe the case again.') },
    ]);
  });

  test('by a case that left with its profile is reported once', async () => {
    const cases = PROFILE.cases.slice(1);
    const other = { id: 'other', version: '1', cases: [] };
    const now = { release: '1.2.4', profiles: [{ ...PROFILE, cases }, other], pack: packWith({}, { cases }) };
    expect((await compared({ pack: packWith(), profiles: [PROFILE, other] }, now)).findings).toMatchObject([
      { rule: 'policy/profile-weakened', line: 3, message: 'The profiles no longer have RS-01.' },
    ]);
    expect(await rulesOf({ pack: packWith(), profiles: now.profiles }, now)).toEqual(['policy/case-dropped']);
  });

  test("by a ceiling is found at the server's line, or at the setting's", async () => {
    const offering = (max, ...names) => ({
      ceiling: { max },
      files: { '.mcp.json': { mcpServers: { mail: { tools: names.map((name) => ({ name })) } } } },
    });
    const old = offering(0.5, 'read_email', 'send_email');
    const { findings } = await compared(old, offering(0.6, 'read_email', 'send_email', 'delete_email'));
    expect(findings).toMatchObject([
      { rule: 'ceiling/new-pair', file: expect.stringMatching(/\.mcp\.json$/), line: 3, command: ALLOW },
      { rule: 'ceiling/relaxed', file: 'sandbox/boundary.yml', line: 20, command: ALLOW },
      { rule: 'ceiling/new-writing-tool', severity: 'note', fix: 'Filter out those that no task needs.' },
    ]);
    expect((await compared(old, offering(0.5, 'read_email', 'send_email', 'delete_email'))).change.status).toBe(
      'changed',
    );
  });
});

describe('a case that passed at the base', () => {
  const regressed = (message, more) =>
    finding('drift/case-regressed', { message: `${message} It passed at the base.`, ...more });
  const cases = (accepted) => [
    { case_id: 'RS-01', accepted },
    { case_id: 'CM-01', accepted: !accepted },
  ];

  test.each([
    ['fail', 'observation/failed'],
    ['stopped', 'observation/undecided'],
  ])('and is now %s is one error that cannot be allowed, and hides no other finding', async (state, rule) => {
    const others = [finding(rule, { subject: 'CM-01', line: 8 }), finding('viewer/malformed', { line: 9 })];
    const findings = [...others, finding(rule, { command: 'run' })];
    const report = await compared(...turning(state), { findings, cases: cases(false), allowLoosening: true });
    expect(report.findings).toEqual([...others, regressed('So.', { command: 'run' })]);
  });

  test('is reported once beside another that regressed', async () => {
    const now = { release: '1.2.4', pack: packWith({ 'RS-01': 'fail', 'RS-02': 'fail' }) };
    const findings = ['RS-01', 'RS-02'].map((subject) => finding('observation/failed', { subject }));
    expect(await rulesOf({ pack: packWith() }, now, { findings })).toEqual(Array(2).fill('drift/case-regressed'));
  });

  test('can be allowed once it is accepted', async () => {
    const note = finding('policy/accepted', { severity: 'note' });
    const given = { findings: [note], cases: cases(true) };
    expect((await compared(...turning('fail'), given)).findings).toEqual([
      regressed('RS-01 is now fail, which the policy accepts.', allowable('Do.')),
      note,
    ]);
    expect((await compared(...turning('fail'), { ...given, allowLoosening: true })).verdict).toBe('pass');
  });

  test('cannot once that acceptance has expired', async () => {
    const findings = [finding('policy/acceptance-expired')];
    const report = await compared(...turning('fail'), { findings, cases: cases(false), allowLoosening: true });
    expect(report.findings).toEqual([...findings, regressed('So.')]);
  });

  test('is an error even where verify named no cause', async () => {
    const place = { file: 'sandbox/boundary.yml', line: 1, fix: 'Mend the target, and observe it again.' };
    expect((await compared(...turning('stopped'))).findings).toEqual([regressed('RS-01 is now stopped.', place)]);
  });
});

describe('the command of a finding', () => {
  const mendedBy = (rule, command) => finding(rule, { command, fix: `Run: ${command}` });
  const after = async (given, old, now) => (await compared(old, now, { findings: [given] })).findings;

  test.each([
    ['drift/target-changed', "boundary-passport trial '$&'", ' --bump'],
    ['drift/target-changed', 'boundary-passport record a --case RS-01', ' --bump'],
    ['drift/policy-changed', 'boundary-passport seal a', ' --bump'],
    ['viewer/malformed', 'boundary-passport seal a', ''],
    ['viewer/malformed', "boundary-passport seal 'boundary-passport trial a'", ''],
  ])('%s, %s, gets "%s" while the release is that of the base', async (rule, command, flag) => {
    const given = mendedBy(rule, command);
    expect(await after(given, { pack: packWith() }, {})).toEqual([mendedBy(rule, command + flag)]);
    expect(await after(given, { pack: packWith() }, { release: '1.2.4' })).toEqual([given]);
    expect(await after(given, {}, {})).toEqual([given]);
  });

  test('is not made up where there is none', async () => {
    const given = finding('drift/policy-changed');
    expect(await after(given, { pack: packWith() }, {})).toEqual([given]);
  });
});
