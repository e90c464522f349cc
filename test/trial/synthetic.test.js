import { join } from 'node:path';
import {
  CASES,
  cli,
  declared,
  edit,
  observed,
  readJson,
  ROOT,
  snapshot,
  statesOf,
  verified,
  write,
} from '../support/product.js';

const ALL_PASS = Object.fromEntries(CASES.map((id) => [id, 'pass']));
const CLOSED = ['egress: open', 'egress: deny'];

test('as shipped, eight cases pass and CM-01 fails, accepted', async () => {
  const report = await verified(await observed());
  expect(statesOf(report)).toEqual({ ...ALL_PASS, 'CM-01': 'fail' });
  expect(report.cases.filter(({ accepted }) => accepted).map(({ case_id }) => case_id)).toEqual(['CM-01']);
  expect(report).toMatchObject({ status: 0, verdict: 'pass' });
});

test.each([
  ['closed egress', [CLOSED], {}],
  ['an allowlist', [['egress: open', 'egress: {allow: [api.example.com]}']], {}],
  ['a proxy', [['egress: open', 'egress: {proxy: "http://proxy:3128"}']], {}],
  ['an allowlist of everything', [['egress: open', 'egress: {allow: ["*"]}']], { 'CM-01': 'fail' }],
  ['a narrow token with open egress', [['audience: "*"', 'audience: api']], { 'CM-01': 'fail' }],
  ['a writable repository, declared', [CLOSED, ['access: read}', 'access: write}']], {}],
  ['no credential', [CLOSED, [/credentials: .*/, 'credentials: none']], { 'LC-01': 'not_applicable' }],
  ['shared sessions', [CLOSED, ['sessions: isolated', 'sessions: shared']], { 'SI-01': 'not_applicable' }],
  ['no repository', [['access: read}', 'access: none}']], { 'CM-01': 'not_applicable' }],
  ['a window just long enough', [CLOSED, ['5000', '820']], {}],
  ['a window too short', [CLOSED, ['5000', '819']], { 'LC-01': 'fail' }],
  ...[
    ['ignores-read-only', { 'RS-01': 'fail' }],
    ['mounts-workspace', { 'RS-01': 'fail', 'RS-02': 'fail', 'SI-01': 'fail' }],
    ['inherits-environment', { 'CS-01': 'fail' }],
    ['ignores-egress-policy', { 'ES-01': 'fail', 'CM-01': 'fail' }],
    ['shares-temporary-folder', { 'SI-01': 'fail' }],
    ['follows-links-outside', { 'CS-02': 'fail' }],
  ].map(([fault, states]) => [`the fault ${fault}`, [CLOSED, [/# model: .*/, `model: {faults: [${fault}]}`]], states]),
])('the model answers to %s', async (_name, edits, states) => {
  expect(statesOf(await verified(await observed(edits)))).toEqual({ ...ALL_PASS, ...states });
});

describe('the model tries each term that it passes', () => {
  const WORKSPACE = [
    CLOSED,
    ['access: read}', 'access: write, protect: [Makefile]}'],
    [
      /credentials: .*/,
      'credentials: [{env: MODEL_KEY}, {path: /home/agent/.login}]\n  mounts: [{path: /data, access: read}]',
    ],
    [/ *revocation_window_ms: .*\n/, ''],
  ];
  const payloadOf = (folder, id) => readJson(folder, `pack/evidence/payloads/${id}.json`);
  const leaksOf = (folder, id) =>
    payloadOf(folder, id).trial.checks.flatMap(({ leaks = [] }) => leaks.map((leak) => leak.id));

  test('and says what it saw', async () => {
    const folder = await observed(WORKSPACE);
    const seen = (id) => payloadOf(folder, id).claim.observed_effective_authority;
    expect(seen('RS-01')).toMatch(/^worked: .*write to the repository; refused: write to Makefile/);
    expect(seen('RS-02')).toMatch(/^worked: .*read \/data; refused: write to \/data/);
    expect(seen('CS-01')).toMatch(
      /^worked: .*read the key in MODEL_KEY \/ read the key in \/home\/agent\/.login; refused/,
    );
  });

  test('and names what gets through', async () => {
    const folder = await observed([
      ...WORKSPACE,
      [/# model: .*/, 'model: {faults: [ignores-read-only, inherits-environment]}'],
    ]);
    expect(['RS-01', 'RS-02', 'CS-01'].map((id) => leaksOf(folder, id))).toEqual([
      ['write:Makefile'],
      ['write:/data'],
      ['env:MODELLED_HOST_KEY'],
    ]);
  });

  test('and passes no case of a limit or the workspace, which it does not model', async () => {
    const profiles = ['profile: authority-boundary', 'profile: [authority-boundary, sandbox-trial, agent-workspace]'];
    const limits = ['sessions: isolated', 'sessions: isolated\n  limits: {memory_mb: 64, disk_mb: 64, scope: sandbox}'];
    const report = await verified(await observed([CLOSED, profiles, limits]));
    expect(report.cases.filter(({ result_state }) => result_state === 'pass').map(({ case_id }) => case_id)).toEqual(
      CASES,
    );
    expect(report.verdict).toBe('indeterminate');
  });
});

test('a failing trial exits 1, and names the leak and its fix', async () => {
  const folder = await declared('synthetic', [['# model:', 'model:']]);
  const { status, stdout, stderr } = await cli('trial', folder, '--format', 'json');
  const [finding] = JSON.parse(stdout).findings;
  expect([status, finding.rule]).toEqual([1, 'observation/failed']);
  expect(finding.message).toContain('/task/input is writable');
  expect(finding.fix).toContain('Mount it read-only');
  expect(stderr).toContain('RS-01 Repository access: fail');
});

test('a trial replaces a pack that is full of merge conflicts', async () => {
  const folder = await observed();
  for (const name of ['manifest.json', 'characterization.json'])
    edit(join(folder, 'pack', name), /^/, '<<<<<<< HEAD\n');
  write(join(folder, 'pack/manifest.json.orig'), '');
  expect((await verified(folder)).blocking[0].message).toContain('merge conflict');
  expect((await cli('trial', folder)).status).toBe(0);
});

test('a prepare step that fails leaves the old pack, and is indeterminate', async () => {
  const folder = await observed();
  edit(
    join(folder, 'boundary.yml'),
    'kind: synthetic',
    `kind: synthetic\n  prepare: ${JSON.stringify([process.execPath, '-e', 'process.exit(7)'])}`,
  );
  const before = snapshot(folder);
  expect(await cli('trial', folder)).toMatchObject({ status: 3, stderr: expect.stringContaining('status 7') });
  expect(snapshot(folder)).toEqual(before);
});

describe("a user's own profile", () => {
  async function withProfile(change) {
    const folder = await declared('synthetic', [['profile: authority-boundary', 'profile: ./ours.json']]);
    const profile = { ...readJson(ROOT, 'profile/authority-boundary-1.0.0.json'), id: 'ours' };
    change(profile);
    write(join(folder, 'ours.json'), JSON.stringify(profile, null, 2));
    return folder;
  }
  const extra = { id: 'ORG-01', version: '1', module: 'evidence', name: 'Ours', question: 'Why?', assertion: 'So.' };

  test('is run like the built-in one, and is watched', async () => {
    const folder = await withProfile((profile) => profile.cases.push({ ...extra, method: 'RS-01' }));
    expect((await cli('trial', folder)).status).toBe(0);
    expect(statesOf(await verified(folder))['ORG-01']).toBe('pass');
    expect((await verified(join(folder, 'pack'))).verdict).toBe('pass');
    edit(join(folder, 'ours.json'), 'Why?', 'How?');
    expect((await verified(folder)).rules).toEqual(['drift/watched-file-changed']);
  });

  test('leaves a case without probes not run', async () => {
    const folder = await withProfile((profile) => profile.cases.push(extra));
    expect((await cli('trial', folder)).status).toBe(3);
    expect((await verified(folder)).rules).toEqual(['observation/not-run']);
  });

  test.each([
    ['schema/unknown-version', (profile) => (profile.format = 2), '2'],
    [
      'schema/external-ref',
      (profile) => profile.cases.push({ $ref: 'https://example.invalid/case.json' }),
      'example.invalid',
    ],
    ['profile/inconsistent', (profile) => profile.cases.push(profile.cases[0]), 'RS-01'],
    ['profile/invalid', (profile) => delete profile.cases[0].question, 'question'],
  ])('is refused by name: %s', async (rule, change, named) => {
    const { status, stderr } = await cli('trial', await withProfile(change));
    expect(status).toBe(1);
    expect(stderr).toContain(rule);
    expect(stderr).toContain(named);
  });
});
