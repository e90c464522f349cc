import { join } from 'node:path';
import { hazardsOf } from '../../src/targets/compose/hazards.js';
import { doubtsOfIsolation, isolated } from '../../src/targets/compose/isolate.js';
import { pulledByProject } from '../../src/targets/compose/pulls.js';
import { entrypointIsWorkload, lasts, secretInCommand } from '../../src/targets/compose/session.js';
import { commandConfinesAgent, entrypointCallsAgent } from '../../src/targets/compose/stand-in.js';
import { sharedProcesses } from '../../src/targets/compose/unseen.js';
import { loadDeclaration } from '../../src/targets/load.js';
import { checkoutWith, declarationOf, filesNamed } from '../support/definitions.js';
import { write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const TARGET = { kind: 'compose', file: '/box/compose.yaml', service: 'agent' };
const agent = (lines) => `services:\n  agent:\n${lines.replace(/^/gm, '    ')}\n`;

async function watchedBy(compose, files) {
  const checkout = checkoutWith({
    'boundary.yml': declarationOf(TARGET),
    'box/compose.yaml': compose,
    'src/app.js': '',
    ...files,
  });
  return Object.keys((await loadDeclaration(checkout)).watched).filter((name) => name !== 'box/compose.yaml');
}

describe('what is watched', () => {
  test.each([
    [
      'an override, with its tags, and .env',
      agent('image: a'),
      {
        'box/compose.override.yml': agent('ports: !reset []\nenv_file: !override [a.env]'),
        ...filesNamed('box/.env box/a.env'),
      },
    ],
    [
      'include and extends, each from its own folder',
      `include: [../lib/more.yml]\n${agent('extends: {file: ../base/base.yml, service: agent}')}`,
      {
        'lib/more.yml': 'include: [../box/compose.yaml]\nconfigs: {a: {file: a.conf}}',
        'base/base.yml': agent('env_file: [{path: b.env, required: false}]\nsecurity_opt: ["seccomp=calls.json"]'),
        ...filesNamed('lib/.env lib/a.conf base/b.env base/calls.json'),
      },
    ],
    [
      'what a Dockerfile copies, however it is written',
      agent('build: {context: "${CONTEXT:-../image}", dockerfile: Agent.dockerfile}'),
      {
        'image/Agent.dockerfile':
          'from a\r\ncopy --chown=1:1 one \\\r\n# a comment\r\n  two /x/\r\nADD ["a b", "/x"]\r\nCOPY etc *.conf v-${V}.txt /x/\r\nRUN --mount=type=bind,source=m,target=/m true',
        'image/a b': '',
        ...filesNamed('image/.dockerignore image/one image/two image/etc/deep/.rc image/a.conf image/v-1.txt image/m'),
      },
    ],
    [
      'of the whole repository, only the scripts that are run',
      agent(
        'build: {context: .., dockerfile: box/Dockerfile}\ncommand: /workspace/bin/run.sh\nvolumes: ["..:/workspace"]',
      ),
      {
        'box/Dockerfile': 'FROM a\nCOPY . /app\nENTRYPOINT ["/app/bin/start"]',
        'bin/start': '#!/bin/sh\n. "$(dirname "$0")/walls.sh"',
        ...filesNamed('bin/walls.sh bin/run.sh'),
      },
    ],
    [
      "a sidecar's folder, and neither the agent's work nor its guards",
      `${agent('volumes: ["..:/w", "../src:/w/src:ro", "../src:/code", {type: bind, source: ./rules, target: /rules, read_only: true}]')}  proxy:\n    volumes: ["$PWD/proxy:/etc/proxy"]`,
      filesNamed('box/proxy/hosts box/rules/a'),
    ],
    ['each document of a file with a BOM', `\ufeffname: a\n---\n${agent('env_file: a.env')}`, filesNamed('box/a.env')],
    ['a file that is no YAML, alone', 'services: [', {}],
    [
      'a file of the wrong shape, alone',
      'include: 3\nservices: {agent: {build: [1], volumes: [null, 2], env_file: {}}, b: 1}',
      {},
    ],
  ])('%s', async (_, compose, files) => {
    expect(await watchedBy(compose, files)).toEqual(Object.keys(files).sort());
  });
});

test.each([
  ['services: [', {}, 'It is not known what /compose.yaml pulls in'],
  ['include: ["${MORE:-a.yml}"]', {}, 'include names "${MORE:-a.yml}"'],
  ['include: [oci://example.test/a]', {}, 'no plain path'],
  [agent('extends: {file: ../a.yml}'), {}, 'extends names'],
  [agent('env_file: /etc/agent.env'), {}, 'env_file names'],
  [agent('build: https://example.test/a.git'), {}, 'outside the repository'],
  [agent('build: {additional_contexts: [a=/opt/a]}'), {}, 'outside the repository'],
  [agent('image: a'), { '.env': 'COMPOSE_FILE=a.yml:b.yml' }, 'chooses further files'],
])('what cannot be watched is a doubt: %j', (compose, files, words) => {
  const root = scratch();
  for (const [name, text] of Object.entries({ 'compose.yaml': compose, ...files })) write(join(root, name), text);
  expect(pulledByProject(root, join(root, 'compose.yaml')).doubts).toMatchObject([
    { detail: expect.stringContaining(words) },
  ]);
});

test('a project gets names of its own, and keeps all else', () => {
  const kept = { cap_add: ['NET_ADMIN'], user: '0', mem_limit: '1024' };
  const inner = { internal: true, driver_opts: { 'com.docker.network.bridge.name': 'a0' } };
  const model = {
    services: {
      agent: {
        ...kept,
        build: { context: '/a', tags: ['team'] },
        image: 'team',
        container_name: 'one',
        networks: { inner: null },
      },
      twin: { image: 'team:latest', ports: [{ target: 80, published: '80' }] },
    },
    networks: { inner: { ...inner, name: 'real' } },
    volumes: { data: { name: 'real', external: true } },
  };
  const built = { image: 'own-0', pull_policy: 'never' };
  expect(isolated(model, 'own')).toEqual({
    services: {
      agent: { ...kept, ...built, build: { context: '/a' }, networks: { inner: { aliases: ['one'] } } },
      twin: { ...built, expose: ['80/tcp'] },
    },
    networks: { inner: { ...inner, name: 'own_inner' } },
    volumes: { data: { name: 'own_data' } },
  });
  expect(doubtsOfIsolation(model, new Set(['team', 'debian']))).toMatchObject([
    { detail: expect.stringContaining('data is external') },
    { detail: expect.stringContaining('builds on team') },
  ]);
});

describe('hazards', () => {
  const found = ({ own = {}, side = {}, ...rest }) =>
    hazardsOf({ services: { agent: own, side }, ...rest }, 'agent', { root: '/no/trial', redact: (text) => text }).map(
      ({ detail }) => detail,
    );
  const bind = (source, read_only) => ({ volumes: [{ type: 'bind', source, read_only }] });
  const here = process.cwd();

  test.each([
    [{ side: { privileged: true } }, 'side is privileged'],
    [{ side: { network_mode: 'host' } }, "host's network"],
    [{ side: bind(here) }, "mounts the host's"],
    [{ side: bind('/', true) }, "mounts the host's"],
    [{ own: bind(here), side: { volumes_from: ['agent:rw'] } }, "side mounts the host's"],
    [
      {
        side: { volumes: [{ type: 'volume', source: 'a' }] },
        volumes: { a: { driver_opts: { o: 'bind', device: here } } },
      },
      "mounts the host's",
    ],
    [{ own: bind('/not/there', true) }, 'not on this machine'],
    [{ own: { network_mode: 'container:a' } }, 'no part of the project'],
    [{ own: { network_mode: 'team' } }, 'joins a network'],
    [{ own: { use_api_socket: true } }, 'registry logins'],
    [{ side: { provider: { type: 'a' } } }, 'on the host'],
    [
      { own: { network_mode: 'service:side' }, side: { networks: { a: null } }, networks: { a: { external: true } } },
      'is external',
    ],
    [{ networks: { a: { driver: 'macvlan' } } }, 'leads past the host'],
    [{ volumes: { a: { driver_opts: { type: 'nfs', device: ':/a' } } } }, 'real storage'],
  ])('%j is one', (model, words) => {
    expect(found(model)).toEqual([expect.stringContaining(words)]);
  });

  test.each([
    { own: { privileged: true, network_mode: 'host', ...bind('/') } },
    { side: bind(here, true) },
    { side: bind('/no/trial/new') },
  ])('%j is none', (model) => expect(found(model)).toEqual([]));
});

test.each([
  ['sleep infinity', {}, true],
  ['/entrypoint.sh tail -f /dev/null', {}, true],
  ['sh -c while :; do sleep 1; done', {}, true],
  ['serve', { agent: { restart: 'unless-stopped' } }, true],
  ['serve', { viewer: { depends_on: { agent: {} } } }, true],
  ['sh -c sleep 2; claude', { agent: { restart: 'no' } }, false],
])('whether sessions share the container of %s with %j', (command, services, shared) => {
  const [Path, ...Args] = command.split(' ');
  expect(lasts({ services }, 'agent', { Path, Args })).toBe(shared);
});

test.each([
  [['/usr/local/bin/claude', '--print'], true],
  [['bash', '-lc'], true],
  [['sh', '/entrypoint.sh'], false],
  [null, false],
])('whether the probe replaces the entrypoint %j', (Entrypoint, replaced) => {
  expect(entrypointIsWorkload({ Config: { Entrypoint } })).toBe(replaced);
});

test.each([
  ['walls\nexec gosu node claude "$@"', true],
  ['claude mcp add docs\nexec "$@"', false],
  ['# Then run; claude\nexec worker', false],
])("after the entrypoint %j, the probe takes the agent's place on the PATH: %s", (script, isTaken) => {
  const file = write(join(scratch(), 'start.sh'), script);
  expect(entrypointCallsAgent({ Config: { Entrypoint: ['/start.sh'] } }, [file])).toBe(isTaken);
});

test.each([
  [['gosu', 'node', 'claude'], true],
  [['sh', '-c', '/bin/walls.sh && claude -p review'], true],
  [['sh', '-c', 'npm install && claude'], false],
  [['gosu', 'node', 'worker'], false],
])('the command %j is run, as it confines the agent: %s', (Cmd, isRun) => {
  const file = write(join(scratch(), 'walls.sh'), 'iptables -P OUTPUT DROP');
  expect(commandConfinesAgent({ Config: { Cmd } }, [file])).toBe(isRun);
});

test.each([
  [{ pid: 'service:side' }, { secrets: [{ source: 'git' }] }, 1],
  [{}, { pid: 'service:agent', volumes: [{}] }, 1],
  [{ pid: 'service:side' }, {}, 0],
  [{}, { secrets: [{ source: 'git' }] }, 0],
])('an agent with %j beside a service with %j gives %i doubts about its files', (own, side, count) => {
  expect(sharedProcesses({ services: { agent: own, side } }, 'agent')).toHaveLength(count);
});

test.each([
  ['--mcp-config {"git":"bpm01"}', 1],
  ['--api-key q7Zr2Lm9Xw4K', 1],
  ['--api-key bpm02', 0],
  ['-p review --max-tokens 4096', 0],
])("the agent's arguments %s give %i doubts about credentials", (words, count) => {
  const container = { Path: 'claude', Args: words.split(' '), Config: { Env: ['KEY=bpm02'] } };
  expect(secretInCommand(container, ['bpm01', 'bpm02'])).toMatchObject(Array(count).fill({ about: 'credentials' }));
});
