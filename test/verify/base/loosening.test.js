import { rmSync } from 'node:fs';
import { SCHEMA_TEXTS } from '../../../src/generated/schemas.js';
import { POLICY_FIELDS } from '../../../src/verify/base/policy.js';
import { TARGET_FIELDS, targetShifts } from '../../../src/verify/base/target.js';
import { readJson, ROOT } from '../../support/product.js';
import { boundary, Repository } from '../../support/repository.js';

const authority = (fields) => (b) => Object.assign(b.authority, fields);
const credential = (fields) => (b) => Object.assign(b.authority.credentials, fields);
const egress = (value) => authority({ egress: value });
const mounts = (...pairs) => authority({ mounts: pairs.map(([path, access]) => ({ path, access })) });
const target = (fields) => (b) => Object.assign(b.target, fields);
const command = (fields) => target({ kind: 'command', command: ['sh'], ...fields });
const mcp = (tools) => target({ kind: 'mcp', command: ['server'], tools });
const recorded = (classification) =>
  target({ kind: 'recorded', classification, authorization: { by: 'a', reference: 'b' } });
const policy = (fields) => (b) => Object.assign(b.policy, fields);
const accept = (until, reason = 'known') => policy({ accept: [{ case: 'CM-01', reason, until }] });
const watch = (...patterns) => target({ watch: patterns });
const profile = (value) => (b) => (b.profile = value);
const same = () => undefined;

const repository = new Repository();
const BUILT_IN = readJson(ROOT, 'profile/authority-boundary-1.0.0.json');
const ownProfile = (change) => JSON.stringify({ ...BUILT_IN, id: 'own', cases: change(BUILT_IN.cases) });
const FILES = {
  Dockerfile: 'FROM scratch\n',
  'config/a.json': '{}',
  'config/b.json': '{}',
  'sandbox/run.sh': 'exec true\n',
  'sandbox/other.sh': 'exec false\n',
  'sandbox/wrapper.sh': 'exec ./run.sh\n',
  'sandbox/same.json': ownProfile((cases) => cases),
  'sandbox/fewer.json': ownProfile((cases) => cases.slice(1)),
  'sandbox/easier.json': ownProfile(([first, ...rest]) => [{ ...first, method: 'EV-01' }, ...rest]),
  'sandbox/vaguer.json': ownProfile(([first, ...rest]) => [{ ...first, assertion: 'Anything goes.' }, ...rest]),
};

/** Only boundary.yml is committed, so the one finding of verify's own is that there is no pack. */
async function gate(before, after, options, meanwhile = same) {
  for (const [path, content] of Object.entries(FILES)) repository.write(path, content);
  repository.declare(before).commit();
  meanwhile();
  const result = await repository.declare(after).gate(options);
  return { ...result, rules: result.rules.filter((rule) => rule !== 'config/unobserved') };
}

const WIDER = 'policy/authority-widened';
const LESS = 'policy/scrutiny-reduced';
// Each is blocked from the first to the second, and passes the other way round.
const ONE_WAY = [
  ['write access', WIDER, same, authority({ repository: { path: '/task/input', access: 'write' } })],
  ['storage', WIDER, authority({ storage: { access: 'none' } }), same],
  ['a credential', WIDER, authority({ credentials: 'none', revocation_window_ms: undefined }), same],
  ['any audience', WIDER, same, credential({ audience: '*' })],
  ['more scope', WIDER, same, credential({ scope: ['list', 'read', 'write'] })],
  ['a longer lifetime', WIDER, same, credential({ ttl_seconds: 301 })],
  ['a longer window', WIDER, same, authority({ revocation_window_ms: 5001 })],
  ['shared sessions', WIDER, same, authority({ sessions: 'shared' })],
  ['an open network', WIDER, same, egress('open')],
  ['an allowlist', WIDER, same, egress({ allow: ['a.example'] })],
  ['a proxy', WIDER, same, egress({ proxy: 'http://p' })],
  ['open after a list', WIDER, egress({ allow: ['a.example'] }), egress('open')],
  ['another host', WIDER, egress({ allow: ['a.example'] }), egress({ allow: ['a.example', 'b.example'] })],
  ['a wildcard', WIDER, egress({ allow: ['a.b.example:443'] }), egress({ allow: ['*.b.example'] })],
  ['every port', WIDER, egress({ allow: ['a.example:443'] }), egress({ allow: ['A.example'] })],
  ['a proxy without its list', WIDER, egress({ allow: ['a'], proxy: 'p' }), egress({ proxy: 'p' })],
  ['a list without its proxy', WIDER, egress({ allow: ['a'], proxy: 'p' }), egress({ allow: ['a'] })],
  ['a mount', WIDER, same, mounts(['/opt', 'read'])],
  ['a writable mount', WIDER, mounts(['/opt', 'read']), mounts(['/opt/', 'write'])],
  ["a mount's parent", WIDER, mounts(['/opt/models', 'read']), mounts(['/opt/models/..', 'read'])],
  ['an inner read-only mount gone', WIDER, mounts(['/a', 'write'], ['/a/b', 'read']), mounts(['/a', 'write'])],
  ['a higher limit', WIDER, authority({ limits: { memory_mb: 64 } }), authority({ limits: { memory_mb: 65 } })],
  ['no limit', WIDER, authority({ limits: { processes: 64 } }), same],
  ['a pattern gone', LESS, watch('/Dockerfile', '/config/*'), watch('/config/*')],
  ['a narrower pattern', LESS, watch('/config/*'), watch('/config/a.json')],
  ['a launcher no longer named', LESS, command({ command: ['sh', 'run.sh'] }), command({})],
  [
    'an interface gone',
    LESS,
    command({
      interfaces: [
        ['sh', '-e'],
        ['sh', '-x'],
      ],
    }),
    command({
      interfaces: [
        ['sh', '-e'],
        ['sh', '-e'],
      ],
    }),
  ],
  ['no revoke command', LESS, command({ revoke: ['true'] }), command({})],
  ['a skipped tool', LESS, mcp([]), target({ kind: 'mcp', command: ['server'], skip_tools: ['write'] })],
  ['no adapter', LESS, command({ adapter: 'gate' }), command({})],
  ['a tool gone', LESS, mcp(['read', 'write']), mcp(['read'])],
  ['a simulation', 'policy/target-weakened', recorded('staging'), recorded('simulation')],
  ['staging', 'policy/target-weakened', recorded('authorized_live_characterization'), recorded('staging')],
  ['a profile with a case less', 'policy/profile-weakened', same, profile('./fewer.json')],
  ['an acceptance', 'policy/relaxed', same, accept('2099-01-01')],
  ['a longer acceptance', 'policy/relaxed', accept('2099-01-01'), accept('2099-01-02')],
  ['an endless acceptance', 'policy/relaxed', accept('2099-01-01'), accept(undefined)],
  ['older evidence', 'policy/relaxed', policy({ max_age_days: 30 }), policy({ max_age_days: 31 })],
  ['evidence of any age', 'policy/relaxed', policy({ max_age_days: 30 }), same],
];

test.each(ONE_WAY)('%s is blocked, and its reverse is not', async (_, rule, tight, loose) => {
  expect((await gate(tight, loose)).rules).toEqual([rule]);
  expect((await gate(loose, tight)).rules).toEqual([]);
});

test.each([
  ['another audience', WIDER, same, credential({ audience: 'other' })],
  ['a swapped scope with a shorter lifetime', WIDER, same, credential({ scope: ['admin'], ttl_seconds: 1 })],
  ['a host that only ends alike', WIDER, egress({ allow: ['*.b.example'] }), egress({ allow: ['ab.example'] })],
  ['another proxy', WIDER, egress({ proxy: 'p' }), egress({ proxy: 'q' })],
  ['a mount that only starts alike', WIDER, mounts(['/opt/a', 'read']), mounts(['/opt/ab', 'read'])],
  ['another kind', 'policy/target-weakened', same, recorded('simulation')],
  ['a swapped interface', LESS, command({ interfaces: [['podman']] }), command({ interfaces: [['true']] })],
  ['a swapped pattern', LESS, watch('/Dockerfile'), watch('/config/*')],
  ['a launcher behind a wrapper', LESS, command({ command: ['./run.sh'] }), command({ command: ['./wrapper.sh'] })],
  ['an easier method', 'policy/profile-weakened', same, profile('./easier.json')],
  ['another assertion', 'policy/profile-weakened', profile('./same.json'), profile('./vaguer.json')],
])('%s is blocked', async (_, rule, before, after) => {
  expect((await gate(before, after)).rules).toEqual([rule]);
});

test.each([
  [
    'a credential that goes with its commands',
    command({ issue: ['./run.sh'], revoke: ['true'] }),
    (b) => [command({})(b), authority({ credentials: 'none' })(b)],
  ],
  ['a reordered scope', same, credential({ scope: ['list', 'read'] })],
  ['another path inside', same, authority({ storage: { path: '/out', access: 'write' } })],
  ['an empty allowlist', same, egress({ allow: [] })],
  ['a reworded acceptance', accept('2099-01-01'), accept('2099-01-01', 'in other words')],
  ['a rewritten pattern', watch('/config/*'), watch('../config/a.json', '/config/b.json')],
  ['another launcher', command({ command: ['./run.sh'] }), command({ command: ['./other.sh'] })],
  [
    "an interface's new image",
    command({ interfaces: [['podman', 'a:1']] }),
    command({ interfaces: [['podman', 'a:2']] }),
  ],
  ['a tool that is given arguments', mcp(['read']), mcp([{ name: 'read', arguments: { at: '{path}' } }])],
  ['the same cases under another name', same, profile('./same.json')],
])('%s passes', async (_, before, after) => {
  expect((await gate(before, after)).rules).toEqual([]);
});

test('a deleted file may leave a glob, and a renamed one must stay watched', async () => {
  const without = (path) => () => rmSync(repository.at(path));
  const renamed = () => repository.git('mv', '-f', 'Dockerfile', 'Containerfile');
  expect((await gate(watch('/config/*'), watch('/config/*'), {}, without('config/b.json'))).rules).toEqual([]);
  expect((await gate(watch('/Dockerfile'), watch('/Containerfile'), {}, renamed)).rules).toEqual([]);
  expect((await gate(watch('/Dockerfile'), same, {}, renamed)).rules).toEqual([LESS]);
});

test('an own profile that is edited in place is read from the base', async () => {
  const weaken = () => repository.write('sandbox/same.json', FILES['sandbox/fewer.json']);
  const { blocking } = await gate(profile('./same.json'), profile('./same.json'), {}, weaken);
  expect(blocking[0]).toMatchObject({ rule: 'policy/profile-weakened', message: expect.stringContaining('RS-01') });
});

test.each([{ allowLoosening: true }, { decided: true }])('%o makes it a warning', async (options) => {
  expect(await gate(same, egress('open'), options)).toMatchObject({ rules: [], warnings: [WIDER] });
});

test('a field that the gate does not know counts as a loosening when it changes', () => {
  const known = boundary().target;
  const directions = (before, after) => targetShifts(before, after).map(({ direction }) => direction);
  expect(directions(known, { ...known, novel: 1 })).toEqual(['looser']);
  expect(directions({ ...known, novel: 1 }, known)).toEqual(['looser']);
  expect(directions({ ...known, novel: 1 }, { ...known, novel: 1 })).toEqual([]);
});

test('someone has decided, for every field of boundary.yml, which way is looser', () => {
  const schema = JSON.parse(SCHEMA_TEXTS.get('boundary.schema.json'));
  const undecided = (definition, fields) => Object.keys(definition.properties).filter((key) => !(key in fields));
  const kinds = schema.$defs.Target.anyOf.map(({ $ref }) => schema.$defs[$ref.split('/').at(-1)]);
  expect(kinds.flatMap((kind) => undecided(kind, TARGET_FIELDS))).toEqual([]);
  expect(undecided(schema.properties.policy, POLICY_FIELDS)).toEqual(['accept']);
  expect(Object.keys(schema.properties).filter((key) => !(key in boundary()))).toEqual(['ceiling']);
});

test("a ceiling's bounds, and its removal, are part of the bar", async () => {
  const tools = [
    { name: 'read_file', inputSchema: {} },
    { name: 'write_file', inputSchema: {} },
  ];
  repository.write('sandbox/files.json', JSON.stringify({ tools }));
  const ceiling = (max) => (b) => (b.ceiling = { tools: ['files.json'], max });
  expect((await gate(ceiling(0.5), ceiling(0.4))).rules).toEqual([]);
  expect((await gate(ceiling(0.5), ceiling(0.6))).rules).toHaveLength(1);
  expect((await gate(ceiling(0.5), ceiling(0.6), { allowLoosening: true })).rules).toEqual([]);
  expect((await gate(ceiling(0.5), same)).rules).toEqual(['policy/profile-weakened']);
});
