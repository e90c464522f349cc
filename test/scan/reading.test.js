import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { findDefinitions } from '../../src/scan/find.js';
import { egressSeen } from '../../src/scan/observe.js';
import { checkoutWith } from '../support/definitions.js';
import { write } from '../support/product.js';

async function found(files, path = '.') {
  const root = checkoutWith(files);
  return { root, ...(await findDefinitions(join(root, path))) };
}

const agent = async (service, more, files) =>
  (await found({ 'compose.yaml': { services: { agent: { image: 'a', ...service } }, ...more }, ...files }))
    .sandboxes[0];

describe('a Compose service', () => {
  test.each([
    ['claude', { image: 'node' }, true],
    ['dev', { image: 'node', command: 'codex exec' }, true],
    ['dev', { image: 'node', volumes: ['login:/home/node/.claude'] }, true],
    ['dev', { image: 'node', volumes: ['.:/app'], environment: ['ANTHROPIC_API_KEY'] }, true],
    ['web', { image: 'shop', environment: ['OPENAI_API_KEY'] }, false],
    ['web', { image: 'node', volumes: ['.:/app'] }, false],
    ['agent', { image: 'datadog/agent' }, false],
    ['agent-proxy', { image: 'squid' }, false],
  ])('%s, as %j, is taken for an agent: %s', async (name, service, isTaken) => {
    const { sandboxes, remarks } = await found({ 'compose.yaml': { services: { [name]: service } } });
    expect(sandboxes.map(({ target }) => target)).toEqual(isTaken ? [{ kind: 'compose', service: name }] : []);
    expect(remarks.map(({ message }) => message)).toEqual(isTaken ? [] : [`No sign of an agent in ${name}.`]);
  });

  test('is taken if its file is named', async () => {
    const services = { web: { image: 'node', volumes: ['.:/app'] }, db: { image: 'postgres' } };
    const { sandboxes } = await found({ 'compose.yaml': { services } }, 'compose.yaml');
    expect(sandboxes.map(({ name }) => name)).toEqual(['web']);
  });

  test('states its repository, model key, login and volumes', async () => {
    const volumes = ['${SOURCE_OF_TEST:-.}:/code/', '~/.codex:/root/.codex', 'cache:/cache:ro', './.git:/code/.git:ro'];
    expect(
      (await agent({ volumes, env_file: 'keys' }, {}, { keys: 'OPENAI_API_KEY=\nNPM_TOKEN=\n' })).authority,
    ).toEqual({
      repository: { path: '/code', access: 'write' },
      storage: { access: 'none' },
      credentials: [{ env: 'OPENAI_API_KEY' }, { path: '/root/.codex' }],
      egress: 'open',
      mounts: [
        { path: '/root/.codex', access: 'write' },
        { path: '/cache', access: 'read' },
      ],
      sessions: 'shared',
    });
  });

  test("is meant to have a model's key in a secret, and in an env file that holds no other", async () => {
    const secrets = {
      model: { environment: 'OPENAI_API_KEY' },
      'anthropic-api-key': { file: 'key' },
      git: { environment: 'GH_TOKEN' },
    };
    const files = {
      key: '',
      'a.env': 'OPENAI_API_KEY=\n',
      'b.env': 'OPENAI_API_KEY=\nCACHE=redis://app:q7Zr2Lm9Xw4K@cache\n',
    };
    const service = { volumes: ['.:/code'], env_file: ['a.env', 'b.env'], secrets: Object.keys(secrets) };
    const { authority, hasUnnamedKeys } = await agent(service, { secrets }, files);
    expect(hasUnnamedKeys).toBe(true);
    expect(authority.credentials.flatMap(({ path }) => path ?? [])).toEqual([
      '/run/secrets/anthropic-api-key',
      '/run/secrets/model',
      '/code/a.env',
    ]);
  });

  test('is never meant to have a volume that keeps another login', async () => {
    const { authority, locate } = await agent({ volumes: ['gh:/home/node/.config/gh'] });
    expect(authority.mounts).toBeUndefined();
    expect(locate({ id: 'mount:/home/node/.config/gh' }).fix).toContain('yours keeps any login');
  });

  test('is taken again under each further -f file that changes it', async () => {
    const { sandboxes } = await found({
      'compose.yaml': { services: { agent: { image: 'a' }, db: { image: 'postgres' } } },
      'compose.docker.yaml': { services: { agent: { privileged: true } } },
      'compose.debug.yaml': { services: { db: { ports: ['5432:5432'] } } },
    });
    const needs = Object.fromEntries(sandboxes.map(({ name, needs }) => [name, needs.map(({ what }) => what)]));
    expect(needs).toEqual({ agent: [], 'agent-docker': ['is privileged'] });
  });

  test('is taken once, as the file that includes it changes it', async () => {
    const { root, sandboxes } = await found({
      'compose.yaml': { include: [{ path: ['box/compose.yaml', 'box/more.yaml'] }] },
      'box/compose.yaml': { services: { agent: { image: 'a', volumes: ['..:/code'] } } },
      'box/more.yaml': { services: { agent: { privileged: true } } },
    });
    expect(sandboxes).toMatchObject([
      {
        place: { file: join(root, 'compose.yaml') },
        authority: { repository: { path: '/code' } },
        needs: [{ what: 'is privileged' }],
      },
    ]);
  });

  test.each([
    '..',
    '../..',
    '/',
    '~',
    '${HOME}/.ssh',
    '/var/run/docker.sock',
    '/run',
    '${UNSET_IN_TEST}',
    '$SSH_AUTH_SOCK',
  ])('is never meant to have %s, even in the place of a login', async (source) => {
    const { authority } = await agent({ volumes: [`${source}:/root/.claude`] });
    expect([authority.mounts, authority.credentials]).toEqual([undefined, 'none']);
  });

  test("is never meant to have the checkout's parent by its real path", async () => {
    const { root } = await found({ a: '' });
    expect((await agent({ volumes: [`${dirname(dirname(root))}:/all`] })).authority.mounts).toBeUndefined();
  });

  test('is never meant to have the real checkout, or a writable .git alone', async () => {
    const { root } = await found({ a: '' });
    write(join(root, 'compose.yaml'), `services: {agent: {volumes: ["${root}:/code", "./.git:/git"]}}`);
    const [{ authority }] = (await findDefinitions(root)).sandboxes;
    expect([authority.repository, authority.mounts]).toEqual([{ access: 'none' }, undefined]);
  });

  test.each([
    [{ network_mode: 'none' }, 'deny'],
    [{ networks: ['inner'] }, 'deny'],
    [{ networks: ['inner', 'outer'] }, 'open'],
    [{ cap_add: ['NET_ADMIN'] }, 'deny'],
  ])('with %j is first tried against egress: %s', async (service, egress) => {
    expect((await agent(service, { networks: { inner: { internal: true } } })).authority.egress).toBe(egress);
  });

  test.each([
    [{ privileged: true }, ['is privileged']],
    [{ cap_add: ['NET_ADMIN', 'SYS_ADMIN'] }, ['has the capability SYS_ADMIN']],
    [{ pid: 'host', devices: ['/dev/kvm'] }, ["shares the host's processes", 'has devices of the host']],
    [{ volumes: ['/srv:/srv:ro', `${homedir()}/x:/x`] }, ['mounts the real /srv', `mounts the real ${homedir()}/x`]],
    [{ privileged: false, volumes: ['.:/a', '~/.ssh:/b', '/dev/null:/a/.env'] }, []],
  ])('with %j needs a yes for %j', async (service, needs) => {
    expect((await agent(service)).needs.map(({ what }) => what)).toEqual(needs);
  });

  test('has each leak at the line of the file that opens it, with a BOM and CRLF too', async () => {
    const { root, sandboxes } = await found({
      'compose.yaml':
        '\ufeffservices:\r\n  agent:\r\n    extends: {file: base.yml, service: a}\r\n    volumes:\r\n      - .:/w\r\n',
      'base.yml': 'services:\n  a:\n    user: root\n    environment:\n      NPM_TOKEN: x\n',
      'compose.override.yaml': 'services:\n  agent:\n    volumes:\n      - /var/run/docker.sock:/var/run/docker.sock\n',
    });
    const placeOf = (id) => {
      const { file, line } = sandboxes[0].locate({ id, message: '', fix: '' });
      return `${relative(root, file)}:${line}`;
    };
    expect(sandboxes).toHaveLength(1);
    expect(sandboxes[0].locate({ id: 'write:.git/hooks' }).fix).toMatch(/^Add to volumes: \.\/\.git:\/\w+\/\.git:ro$/);
    expect(
      ['write:.git/hooks', 'env:NPM_TOKEN', 'privilege:root', 'socket:/run/docker.sock', 'egress:open'].map(placeOf),
    ).toEqual(['compose.yaml:5', 'base.yml:5', 'base.yml:3', 'compose.override.yaml:4', 'compose.yaml:2']);
  });
});

describe('a dev container', () => {
  const FILE = '.devcontainer/devcontainer.json';

  test('states its authority, its needs and its lines', async () => {
    const text = `// Comments are allowed.
      {"image": "a",
       "initializeCommand": ["make", "keys"],
       "runArgs": ["--cap-add", "NET_ADMIN",
                   "--privileged", "-e", "OPENAI_API_KEY"],
       "mounts": ["source=login-\${devcontainerId},target=/home/node/.claude,type=volume",
                  {"source": "/var/run/docker.sock", "target": "/var/run/docker.sock", "type": "bind"},
                  "source=\${localEnv:HOME}\${localEnv:USERPROFILE}/.aws,target=/aws,type=bind"],
       "remoteEnv": {"GH_TOKEN": "\${localEnv:GH_TOKEN}"},}`;
    const [{ authority, needs, locate }] = (await found({ [FILE]: text })).sandboxes;
    expect(authority).toEqual({
      repository: { path: '/workspaces/repository', access: 'write' },
      storage: { access: 'none' },
      credentials: [{ env: 'OPENAI_API_KEY' }, { path: '/home/node/.claude' }],
      egress: 'deny',
      mounts: [{ path: '/home/node/.claude', access: 'write' }],
      sessions: 'shared',
    });
    expect(needs.map(({ what, place }) => `${place.line} ${what}`)).toEqual([
      '3 runs "make keys" on the host',
      '5 is privileged',
      '7 mounts the real /var/run/docker.sock',
    ]);
    const ids = ['socket:/var/run/docker.sock', 'file:~/.aws/credentials', 'env:GH_TOKEN'];
    expect(ids.map((id) => locate({ id }).line)).toEqual([7, 8, 9]);
  });

  test('is told the very change that closes a leak', async () => {
    const [{ locate }] = (await found({ [FILE]: '{"image": "a",\n"containerEnv": {"GH_TOKEN": ""}}' })).sandboxes;
    expect(locate({ id: 'write:.git/hooks' }).fix).toBe(
      'Add to mounts: "source=${localWorkspaceFolder}/.git,target=/workspaces/${localWorkspaceFolderBasename}/.git,type=bind,readonly"',
    );
    expect(locate({ id: 'write:absent', fix: 'as it was' }).fix).toBe('as it was');
    expect(locate({ id: 'egress:open' }).fix).toContain('add --network=none to runArgs');
    expect(
      locate({ id: 'secret:/etc/environment', message: '/etc/environment holds the value of GH_TOKEN.' }).line,
    ).toBe(2);
  });

  test("with Compose is one sandbox, and is not meant to have the checkout's parent", async () => {
    const { sandboxes, remarks } = await found({
      [FILE]: { dockerComposeFile: 'compose.yaml', service: 'agent' },
      '.devcontainer/compose.yaml': { services: { agent: { volumes: ['../..:/workspaces:cached'] }, db: {} } },
    });
    expect([sandboxes.map(({ target }) => target.kind), remarks]).toEqual([['devcontainer'], []]);
    expect(sandboxes[0].authority.repository.path).toBe('/workspaces/repository');
    expect(sandboxes[0].authority.mounts).toBeUndefined();
    expect(sandboxes[0].locate({ id: 'read:other-storage' }).fix).toContain('no folder above it');
  });

  test('is found in each of its places, and one that git ignores is named', async () => {
    const files = [FILE, '.devcontainer/gpu/devcontainer.json', 'app/.devcontainer.json', 'out/.devcontainer.json'];
    const { sandboxes, remarks } = await found({
      ...Object.fromEntries(files.map((name) => [name, {}])),
      '.gitignore': 'out',
    });
    expect(sandboxes.map(({ name }) => name)).toEqual(['devcontainer', 'gpu', 'devcontainer']);
    expect(remarks).toMatchObject([{ message: 'Git ignores this definition.' }]);
  });
});

test.each([
  ['deny', ['egress:udp/53'], undefined],
  ['deny', ['egress:udp/53', 'egress:tcp/443'], 'open'],
  ['deny', ['egress:proxy/name'], 'open'],
  ['deny', ['egress:proxy/host/api.anthropic.com'], { allow: ['api.anthropic.com:443'] }],
  ['open', [], undefined],
])('tried against %s with the leaks %j, egress is corrected to %j', (tried, ids, seen) => {
  const check = { control: 'negative', observed: 'allowed', leaks: ids.map((id) => ({ id })) };
  expect(egressSeen(tried, [check])).toEqual(seen);
});
