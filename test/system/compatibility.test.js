// Runs the released dist/ beside today's. All lists come from the release itself.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../support/ceiling.js';
import { withDocker } from '../support/engines.js';
import { keyPair } from '../support/keys.js';
import { inMachine, quoted } from '../support/machine.js';
import { copyOf, filesUnder, git, observationFile, read, readJson, ROOT, write } from '../support/product.js';
import { currentBuild, releasedBuild } from '../support/release/builds.js';
import {
  commandsOf,
  fieldsOf,
  interfacesOf,
  lost,
  rulesOf,
  schemaFieldsOf,
  typesOf,
} from '../support/release/offers.js';
import { AUTHORITY, tried } from '../support/sandbox.js';
import { scratch } from '../support/scratch.js';

const [old, now] = [releasedBuild(), currentBuild()];
const TEMPLATES = readdirSync(join(old.root, 'templates')).filter((name) =>
  readdirSync(join(old.root, 'templates', name)).includes('boundary.template.yml'),
);

function fromTemplate(template) {
  const folder = join(scratch(), template);
  old.must(['init', folder, '--template', template]);
  return folder;
}

const blocking = ({ findings }) =>
  findings
    .filter(({ severity }) => /error|inconclusive/.test(severity))
    .map(({ rule, subject }) => `${rule} ${subject}`);

/** Both builds run a command. Today's may add fields and warnings, and must agree in all else. */
function expectSameReport(argv, fields, options) {
  const [before, after] = [old, now].map((build) => build.json(argv, options));
  const essence = (report) => [argv, report.status, report.findings && blocking(report)];
  expect(essence(after)).toEqual(essence(before));
  for (const field of fields) expect(after).toMatchObject({ [field]: before[field] });
  expect(lost(fieldsOf(before), fieldsOf(after))).toEqual([]);
  return before;
}

describe('what the release offered is still there:', () => {
  const exported = (build) =>
    build.library((library) => Object.entries(library).map(([name, it]) => `${name} ${typeof it}`));
  const packaged = ({ root }) => {
    const { bin, exports } = readJson(root, 'package.json');
    return [...Object.keys(bin), ...Object.keys(exports), ...filesUnder(join(root, 'profile'))];
  };

  test.each([
    ['commands and flags', commandsOf, 'gate issue --expires-in value'],
    ['rules and their severities', rulesOf, 'config/invalid error'],
    ['inputs and outputs of the action and the workflows', interfacesOf, 'action.yml inputs.path text "."'],
    ['fields of the schemas', schemaFieldsOf, 'boundary.schema.json.target.adapter=gate'],
    ['exported functions', exported, 'verify function'],
    ['exported types', typesOf, 'verify(1).seed: number'],
    ['entry points and profiles', packaged, './schemas/*'],
  ])('%s', (_what, factsOf, known) => {
    const offered = factsOf(old);
    expect(offered).toContain(known);
    expect(lost(offered, factsOf(now))).toEqual([]);
  });
});

describe('what the release stored opens whole:', () => {
  let target;

  beforeAll(() => {
    target = fromTemplate('synthetic');
    old.must(['trial', target]);
  });

  /** The least value that a schema allows. */
  function sampleOf(schema, definitions) {
    if (schema.$ref) return sampleOf(definitions[schema.$ref.split('/').at(-1)], definitions);
    if (schema.anyOf) return sampleOf(schema.anyOf[0], definitions);
    if (schema.enum) return schema.enum[0];
    if (schema.items) return [sampleOf(schema.items, definitions)];
    if (schema.type !== 'object') return schema.type === 'string' ? 'word' : 1;
    return Object.fromEntries(
      (schema.required ?? []).map((key) => [key, sampleOf(schema.properties[key], definitions)]),
    );
  }

  /** A target for each kind with each key. The release refuses some of them. */
  function everyKindAndKey() {
    const { $defs } = readJson(old.root, 'schemas/boundary.schema.json');
    const parent = scratch();
    const keys = Object.entries($defs.Target.properties).filter(([key]) => !$defs.Target.required.includes(key));
    const starts = (kind) =>
      ({ command: [{ command: ['run'] }], mcp: [{ command: ['run'] }, { url: 'http://localhost' }] })[kind] ?? [{}];
    const targets = $defs.TargetKind.enum.flatMap((kind) =>
      starts(kind).flatMap((start) =>
        keys.map(([key, schema]) => ({ kind, [key]: sampleOf(schema, $defs), ...start })),
      ),
    );
    return targets.map((keysOfTarget, index) => {
      const declared = { name: 'one', classification: 'simulation', ...keysOfTarget };
      const boundary = {
        format: 1,
        release: '1',
        profile: 'authority-boundary',
        target: declared,
        authority: AUTHORITY,
      };
      return filesIn(join(parent, String(index)), { 'boundary.yml': boundary, word: 'A file that a key may name.' });
    });
  }

  test('boundary.yml of each template, and of each kind with each key, with the same digest', () => {
    const templates = TEMPLATES.map(fromTemplate);
    const recordEach = async ({ record }, { folders, from }) => {
      const accepted = [];
      for (const folder of folders) {
        const [{ status }] = await Promise.allSettled([record(folder, { case: 'RS-01', from })]);
        if (status === 'fulfilled') accepted.push(folder);
      }
      return accepted;
    };
    const folders = old.library(recordEach, { folders: [...templates, ...everyKindAndKey()], from: observationFile() });
    expect(folders).toEqual(expect.arrayContaining(templates));
    expect(folders.length).toBeGreaterThan(50);
    const sealedTargets = () => folders.map((folder) => read(folder, 'pack/evidence/target-configuration.json'));
    const before = sealedTargets();
    // Sealing refuses a target whose digest is not that of its evidence.
    const sealEach = async ({ seal }, all) => {
      for (const folder of all) await seal(folder);
      return all.length;
    };
    expect(now.library(sealEach, folders)).toBe(folders.length);
    expect(sealedTargets()).toEqual(before);
  });

  test('the targets of its examples, with their passports, and its frozen bundles', () => {
    const stored = (folder, pattern) =>
      filesUnder(join(old.root, folder))
        .filter((path) => pattern.test(path))
        .map((path) => join(old.root, folder, path));
    const paths = [...stored('examples', /boundary\.yml$/), ...stored('test/frozen', /kinds\/.*\.zip$/)];
    expect(paths.length).toBeGreaterThan(4);
    for (const path of paths) expectSameReport(['verify', path], ['verdict', 'cases', 'digests']);
  });

  test.each(['.', 'pack', 'artifacts/bundle.zip', 'pack/SHA256SUMS'])('%s of a new trial', (path) => {
    expect(expectSameReport(['verify', join(target, path)], ['cases', 'digests']).verdict).toBe('pass');
  });

  test('a target that is compared with its base, or altered, or not observed, with the same exit codes', () => {
    const cwd = copyOf(target);
    git(cwd, 'init', '--quiet');
    git(cwd, 'add', '--all');
    git(cwd, 'commit', '--quiet', '--message', 'Base');
    const compared = expectSameReport(['verify', '--base', 'HEAD'], ['verdict'], { cwd });
    write(join(cwd, 'pack/evidence/payloads/RS-01.json'), '{}');
    const altered = expectSameReport(['verify', cwd], ['verdict']);
    const unobserved = expectSameReport(['verify', fromTemplate('recorded')], ['verdict']);
    expect([compared, altered, unobserved].map(({ status }) => status)).toEqual([0, 1, 3]);
    expect([old, now].map((build) => build.run(['verify', join(cwd, 'gone')]).status)).toEqual([2, 2]);
  });

  test.each(['P-256', 'Ed25519'])('a receipt that was signed with %s', (kind) => {
    const [{ privatePath, publicPath }, receipt] = [keyPair(kind), join(scratch(), 'receipt.json')];
    old.must(['verify', target, '--receipt', receipt, '--signing-key', privatePath]);
    const check = (key) =>
      expectSameReport(['receipt', 'verify', receipt, '--key', key, '--subject', target], []).status;
    expect([check(publicPath), check(keyPair(kind).publicPath)]).toEqual([0, 1]);
  });

  test('a replay record, and a new replay agrees with the old pack', () => {
    const folder = copyOf(target);
    old.must(['replay', folder]);
    expect(expectSameReport(['verify', join(folder, 'artifacts/replay-record.json')], ['verdict']).status).toBe(0);
    expect(expectSameReport(['replay', folder], ['verdict']).status).toBe(0);
  });

  test('a gate store, whose used and revoked authorizations stay so', () => {
    const root = join(scratch(), 'store');
    const gate = (build, command, flags, input) => build.run(['gate', command, '--root', root, ...flags], { input });
    const execute = (build, authorization_id, run) => {
      const request = {
        authorization_id,
        action: 'WRITE_PROTECTED_FILE',
        resource_id: 'EFFECT_LOG',
        payload_hex: '4f4b',
      };
      return gate(build, 'execute', ['--request', '-', '--run-id', run], JSON.stringify(request)).status;
    };
    const ids = ['USED', 'REVOKED', 'UNUSED'];
    const terms = '--action WRITE_PROTECTED_FILE --resource-id EFFECT_LOG --payload-hex 4f4b --expires-in 1h'.split(
      ' ',
    );
    gate(old, 'init', []);
    for (const id of ids) gate(old, 'issue', ['--auth-id', id, ...terms]);
    expect([execute(old, 'USED', 'first'), gate(old, 'revoke', ['--auth-id', 'REVOKED']).status]).toEqual([0, 0]);
    const inspected = (build) => ids.map((id) => JSON.parse(gate(build, 'inspect', ['--auth-id', id]).stdout));
    expect(inspected(now)).toMatchObject(inspected(old));
    expect([...ids, 'UNUSED'].map((id, index) => execute(now, id, `run-${index}`))).toEqual([1, 1, 0, 1]);
  });

  test('a lock of the ceiling, and a ceiling that was sealed from it', () => {
    const server = { command: process.execPath, args: [join(ROOT, 'test/support/mcp/calculator.js')] };
    const cwd = filesIn(copyOf(target), { '.mcp.json': { mcpServers: { calculator: server } } });
    git(cwd, 'init', '--quiet');
    old.run(['ceiling', '--live'], { cwd });
    const names = readJson(cwd, 'mcp-tools.lock.json').servers[0].tools.map(({ name }) => name);
    expect(expectSameReport(['ceiling'], ['tools'], { cwd }).tools).toHaveLength(names.length);
    const overrides = Object.fromEntries(names.map((name) => [name, 'write']));
    write(join(cwd, 'tasks.json'), JSON.stringify({ first: names.slice(0, 1) }));
    write(
      join(cwd, 'boundary.yml'),
      `${read(cwd, 'boundary.yml')}\nceiling: ${JSON.stringify({ tasks: 'tasks.json', overrides })}\n`,
    );
    old.must(['trial', cwd]);
    expectSameReport(['verify', cwd], ['verdict', 'cases', 'digests']);
  });
});

describe('in a machine, as an ordinary user,', () => {
  const SERVER = "import('/opt/programs/node_modules/server-filesystem-2026/dist/index.js');\n";
  const show = { '/opt/product/dist': join(now.root, 'dist'), '/opt/released/dist': join(old.root, 'dist') };

  function launchable(template) {
    const folder = fromTemplate(template);
    if (template === 'mcp') write(join(folder, 'server.js'), SERVER);
    return folder;
  }

  // A recorded target has no trial.
  test.each(TEMPLATES.filter((name) => name !== 'recorded'))(
    'the released %s template, unchanged, passes a new trial',
    async (template) => {
      const { status, amiss } = await tried(
        launchable(template),
        template === 'docker' ? withDocker({ show }) : { show },
      );
      expect([status, status === 0 ? {} : amiss]).toEqual([0, {}]);
    },
    300_000,
  );

  async function replayed(folder, before = '') {
    const script = `${before}\nboundary-passport replay ${quoted(folder)} --format json`;
    const { status, stdout, stderr } = await inMachine({ script, show });
    if (!stdout) throw new Error(stderr);
    const { outcome, reason } = readJson(folder, 'artifacts/replay-record.json');
    return { status, outcome, reason };
  }

  const CONSISTENT = { status: 0, outcome: 'consistent', reason: undefined };

  test.each(['uploaded-code', 'allowlist-proxy', 'draft-assistant'])(
    'a new replay agrees with the released pack of %s',
    async (name) => expect(await replayed(copyOf(join(old.root, 'examples', name)))).toEqual(CONSISTENT),
    300_000,
  );

  test('a new replay agrees with what the release saw of an MCP server', async () => {
    const folder = launchable('mcp');
    expect(await replayed(folder, `node /opt/released/dist/cli.js trial ${quoted(folder)} >&2`)).toEqual(CONSISTENT);
  }, 300_000);
});
