import { createHash } from 'node:crypto';
import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { dump } from 'js-yaml';
import { verify } from '../../src/index.js';
import { breachesOf } from '../../src/verify/organization/breaches.js';
import { loadPolicy } from '../../src/verify/organization/load.js';
import { posixTest } from '../support/platform.js';
import { cli, read, readJson, ROOT, verified, write } from '../support/product.js';
import { boundary, Repository, sealedBase } from '../support/repository.js';
import { scratch } from '../support/scratch.js';

const ABOVE = 'policy/above-max-authority';
const textOf = (bounds) => dump({ format: 1, ...bounds });
const fileOf = (text) => write(join(scratch(), 'bounds.yml'), text);
const STRICT = textOf({ max_authority: { revocation_window_ms: 1000 } });
const LAX = textOf({});

describe('a target', () => {
  const NOW = new Date('2027-01-01T23:00:00Z');
  const claims = { authority: boundary().authority, profiles: [], cases: [], accept: [] };
  const subjects = (change, bounds) => breachesOf({ ...claims, ...change }, bounds, NOW).map(({ subject }) => subject);

  test.each([
    [{ egress: 'open' }, {}, []],
    [{ egress: 'open' }, { egress: { allow: ['a.com'] } }, ['egress']],
    [{ egress: { proxy: 'http://p' } }, { egress: { allow: ['a.com'] } }, ['egress']],
    [{ egress: { allow: ['x.a.com:443', '{endpoint}'] } }, { egress: { allow: ['*.a.com'] } }, []],
    [{ egress: { allow: ['evil-a.com'] } }, { egress: { allow: ['*.a.com'] } }, ['egress']],
    ...['*', '*.com', 'a.com', 'x.a.com.evil.org', 'evil.org/x.a.com', 'evil.org#.a.com'].map((entry) => [
      { egress: { allow: [entry] } },
      { egress: { allow: ['*.a.com'] } },
      ['egress'],
    ]),
    [{ egress: { allow: ['a.com'] } }, { egress: { allow: ['a.com:443'] } }, ['egress']],
    [{ egress: { allow: [], proxy: 'http://p' } }, { egress: 'deny' }, ['egress']],
    [
      { credentials: [{ path: '/home/a/.claude-keys' }] },
      { credentials: [{ path: '/home/a/.claude' }] },
      ['credentials'],
    ],
    [{ not_secret: ['/opt/**'] }, { not_secret: ['/opt/go/**'] }, ['not_secret']],
    [{ mounts: [{ path: '/a/../etc', access: 'read' }] }, { mounts: [{ path: '/a', access: 'write' }] }, ['mounts']],
    [{ mounts: [{ path: '/a/b', access: 'write' }] }, { mounts: [{ path: '/a', access: 'read' }] }, ['mounts']],
    [{ ipc: 'shared', sessions: 'shared' }, { ipc: 'isolated', sessions: 'isolated' }, ['sessions', 'ipc']],
    [{}, { credentials: 'none', storage: { access: 'read' } }, ['storage', 'credentials']],
    [{ credentials: [{ env: 'A' }] }, { credentials: [{ env: 'A' }, { env: 'B' }] }, []],
    [
      { mounts: [{ path: '/a', access: 'read' }], not_secret: ['A'] },
      { mounts: [], not_secret: [] },
      ['not_secret', 'mounts'],
    ],
    [{ limits: { processes: 9 } }, { limits: { memory_mb: 5 } }, ['limits.memory_mb']],
    [{ limits: { memory_mb: 5 } }, { limits: { memory_mb: 5, scope: 'sandbox' } }, ['limits.scope']],
    [{}, { repository: { access: 'write', protect: ['Makefile'] } }, []],
    [
      { repository: { access: 'write' } },
      { repository: { access: 'write', protect: ['Makefile'] } },
      ['repository.protect'],
    ],
  ])('with %j under %j exceeds %j', (declared, max_authority, terms) => {
    const authority = { ...claims.authority, ...declared };
    expect(subjects({ authority }, { max_authority })).toEqual(terms.map((term) => `authority.${term}`));
  });

  test('may accept a case for so many days, and some never, under any id', () => {
    const accept = [
      { case: 'A-1', until: '2027-01-31' },
      { case: 'A-2', until: '2027-02-01' },
      { case: 'A-3' },
      { case: 'ES-01', leaks: ['egress:udp/53'], until: '2027-01-02' },
      { case: 'MY-01', until: '2027-01-02' },
    ];
    const change = { accept, cases: [{ id: 'MY-01', name: 'Ours', method: 'ES-01' }] };
    expect(subjects(change, { max_accept_days: 30 })).toEqual(['A-2', 'A-3']);
    expect(subjects(change, { never_accept: ['ES-01'] })).toEqual(['ES-01', 'MY-01']);
  });

  test('needs the built-in profile, and not one of its own by that name', () => {
    const profiles = [
      { id: 'authority-boundary', origin: 'built-in' },
      { id: 'sandbox-trial', origin: 'own' },
      { id: 'ours', origin: 'own' },
    ];
    expect(subjects({ profiles }, { profiles: ['Authority-Boundary', 'sandbox-trial', 'ours'] })).toEqual([
      'sandbox-trial',
    ]);
  });
});

test('every term of authority can be bounded', () => {
  const { $defs: ours } = readJson(ROOT, 'schemas/organization-policy.schema.json');
  const { $defs: theirs } = readJson(ROOT, 'schemas/boundary.schema.json');
  expect(Object.keys(ours.MaxAuthority.properties)).toEqual(Object.keys(theirs.Authority.properties));
});

describe('verify --policy', () => {
  let repository;
  beforeAll(async () => (repository = await sealedBase(undefined, { 'org/bounds.yml': STRICT })));
  afterEach(() => repository.git('checkout', '-q', '--force', 'HEAD', '--', '.'));
  const gate = (policy) => repository.gate({ policy, allowLoosening: true, decided: true });

  test('fails a target at its line, and its bundle, and the receipt names the policy', async () => {
    const [policy, receipt] = [fileOf(STRICT), join(scratch(), 'receipt.json')];
    const { status, blocking } = await verified(repository.root, '--policy', policy, '--receipt', receipt);
    const line = read(repository.at('sandbox/boundary.yml')).split('\n').indexOf('  revocation_window_ms: 5000') + 1;
    expect([status, blocking]).toMatchObject([
      1,
      [{ rule: ABOVE, line, command: expect.stringContaining('--policy') }],
    ]);
    const policy_digest = createHash('sha256').update(STRICT).digest('hex');
    expect(readJson(receipt).predicate).toMatchObject({ verdict: 'fail', policy_digest });
    const bundle = repository.at('sandbox/artifacts/bundle.zip');
    expect((await verified(bundle, '--policy', policy)).rules).toEqual([ABOVE]);
    expect((await verified(bundle, '--policy', fileOf(`\ufeff${LAX}`.replaceAll('\n', '\r\n')))).status).toBe(0);
  });

  test('passes nothing that has no authority', async () => {
    const list = repository.at('sandbox/pack/SHA256SUMS');
    expect(await verified(list, '--policy', fileOf(LAX))).toMatchObject({ status: 3, rules: ['policy/not-held'] });
  });

  test("judges a change that weakens or removes it by the base's, whatever is allowed", async () => {
    const policy = repository.write('org/bounds.yml', LAX);
    expect(await gate(policy)).toMatchObject({ rules: [ABOVE], warnings: ['policy/bounds-edited'] });
    repository.write('org/bounds.yml', 'format: 1\nmax_authorty: {}\n');
    expect((await gate(policy)).rules).toEqual([ABOVE, 'config/policy-invalid']);
    rmSync(policy);
    expect((await gate(policy)).rules).toEqual([ABOVE, 'policy/bounds-edited']);
  });

  posixTest('is not led astray by a link to it, or in its place', async () => {
    const [alias, other] = [join(scratch(), 'alias'), new Repository()];
    symlinkSync(repository.root, alias);
    other.write('bounds.yml', LAX);
    rmSync(repository.at('org'), { recursive: true });
    for (const name of ['org', 'fresh']) symlinkSync(other.root, repository.at(name));
    expect((await gate(join(alias, 'org/bounds.yml'))).rules).toEqual([ABOVE]);
    await expect(gate(repository.at('fresh/bounds.yml'))).rejects.toThrow('The base has no policy');
    for (const name of ['org', 'fresh']) rmSync(repository.at(name));
  });

  posixTest('is not led to the disk by a verified folder that became a link to another repository', async () => {
    const policy = repository.write('org/bounds.yml', LAX);
    symlinkSync(new Repository().root, repository.at('elsewhere'));
    expect(loadPolicy(policy, [repository.at('elsewhere')], 'HEAD').bytes.toString()).toBe(STRICT);
    rmSync(repository.at('elsewhere'));
  });

  test('counts the destinations in allow_from', async () => {
    repository.write('sandbox/hosts.txt', 'a.com\n*.evil.example\n');
    repository.declare(({ authority }) => (authority.egress = { allow: ['a.com'], allow_from: 'hosts.txt' }));
    const policy = fileOf(textOf({ max_authority: { egress: { allow: ['a.com'] } } }));
    expect((await gate(policy)).rules).toContain(ABOVE);
  });

  test('reads one in another checkout from disk, and refuses one that only the change has', async () => {
    const policy = repository.write('shared/bounds.yml', LAX);
    await expect(gate(policy)).rejects.toThrow('The base has no policy');
    await expect(verify(repository.root, { base: 'nowhere', policy })).rejects.toMatchObject({ code: 'environment' });
    repository.git('init', '-q', 'shared');
    expect((await gate(policy)).verdict).toBe('pass');
  });

  test.each([
    [undefined, 'does not exist'],
    ['', 'empty'],
    ['format: 1\nmax_authority:\n  mounts:\n', 'max_authority.mounts has no value'],
    ['format: 1\nmax_authorty: {}\n', 'max_authority'],
    ['format: 1\nmax_authority: {egress: {allow_from: a.txt}}\n', 'allow_from'],
    ['format: 1\nmax_authority:\n  credentials: [{audience: a}]\n', 'bounds.yml:3'],
  ])('is an error with %j', async (text, said) => {
    const policy = text === undefined ? join(scratch(), 'absent.yml') : fileOf(text);
    const { status, stderr } = await cli('verify', repository.root, '--policy', policy);
    expect([status, stderr]).toEqual([2, expect.stringContaining(said)]);
  });
});
