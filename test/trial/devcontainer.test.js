import { join } from 'node:path';
import { parseBoundary } from '../../src/targets/boundary.js';
import { settingsIn, workspaceOf } from '../../src/targets/devcontainer/definition.js';
import { hazardsOfOptions, hazardsOfSettings } from '../../src/targets/devcontainer/hazards.js';
import { isolatedOption } from '../../src/targets/devcontainer/isolate.js';
import { pulledByDevContainer } from '../../src/targets/devcontainer/pulls.js';
import { optionsIn } from '../../src/targets/devcontainer/run-options.js';
import { fetchedOnHost, firewallSetOnce } from '../../src/targets/devcontainer/unseen.js';
import { loadDeclaration } from '../../src/targets/load.js';
import { checkoutWith, declarationOf, filesNamed } from '../support/definitions.js';

const FILE = '.devcontainer/devcontainer.json';
const checkoutOf = (settings, files) =>
  checkoutWith({
    'boundary.yml': declarationOf({ kind: 'devcontainer', file: `/${FILE}` }),
    [FILE]: settings,
    'src/app.js': '',
    ...files,
  });

test.each([
  [
    'a Dockerfile and what it copies, from a file with comments',
    '\ufeff// A comment\r\n{"build": {"dockerfile": "Dockerfile",},}',
    {
      '.devcontainer/Dockerfile': 'FROM a\nCOPY walls.sh /',
      ...filesNamed('.devcontainer/walls.sh .devcontainer/devcontainer-lock.json'),
    },
  ],
  [
    'the older keys',
    { dockerFile: 'Dockerfile', context: '..' },
    { '.devcontainer/Dockerfile': 'COPY etc /etc', 'etc/a': '' },
  ],
  [
    'Compose files, and what they pull in',
    { dockerComposeFile: ['../compose.yml', '${localWorkspaceFolder}/more.yml'], service: 'a' },
    {
      'compose.yml': 'services: {a: {env_file: a.env}}',
      'more.yml': 'services: {b: {build: b}}',
      ...filesNamed('a.env b/Dockerfile'),
    },
  ],
  [
    'a local feature',
    { features: { './walls': {}, 'example.test/a:1': {} } },
    filesNamed('.devcontainer/walls/install.sh'),
  ],
  [
    'the scripts of commands',
    {
      initializeCommand: ['bin/first.sh'],
      postStartCommand: { walls: 'sudo ${containerWorkspaceFolder}/bin/walls.sh' },
    },
    filesNamed('bin/first.sh bin/walls.sh'),
  ],
  [
    'what initializeCommand runs with no path to it',
    { initializeCommand: { a: 'cd tools && sh first.sh', b: 'make -C lib && npm run first', c: ['bash', 'second'] } },
    filesNamed('tools/first.sh lib/Makefile package.json second'),
  ],
  [
    'the files of options and mounts, and no guard',
    {
      runArgs: [
        '--env-file',
        'a.env',
        '--security-opt=seccomp=calls.json',
        '-v',
        '${localWorkspaceFolder}/rules:/rules:ro',
      ],
      mounts: [
        'type=bind,src=${localWorkspaceFolder}/src,dst=${containerWorkspaceFolder}/src,readonly',
        { type: 'bind', source: '${localWorkspaceFolder}/hosts', target: '/etc/allowed' },
      ],
    },
    filesNamed('a.env calls.json rules/a hosts'),
  ],
  ['a file that is no JSON, alone', '{"image": ', {}],
  [
    'a file of the wrong shape, alone',
    { build: 1, mounts: [null, 2], runArgs: {}, features: [], dockerComposeFile: 3 },
    {},
  ],
])('watched: %s', async (_, settings, files) => {
  const { watched } = await loadDeclaration(checkoutOf(settings, files));
  expect(Object.keys(watched)).toEqual([FILE, ...Object.keys(files)].sort());
});

test.each([
  ['{"image": ', {}, 'It is not known what'],
  [{ build: { dockerfile: '${localEnv:FILE}' } }, {}, 'no plain path'],
  [{ dockerComposeFile: '/etc/compose.yml' }, {}, 'no plain path'],
  [{ initializeCommand: { a: ['docker', 'network', 'create', 'a'] } }, {}, 'uses docker on the host'],
  [{ initializeCommand: 'sh bin/a.sh' }, { 'bin/a.sh': '/usr/bin/sudo iptables -F' }, 'uses sudo on the host'],
  [{ build: { options: ['--tag', 'team'] } }, {}, '"--tag"'],
  [{ initializeCommand: 'mkdir -p ~/.docker; ls docker-compose.yml', build: { options: ['--network=host'] } }, {}, ''],
])('whether %j is started', (settings, files, words) => {
  const root = checkoutOf(settings, files);
  const pulled = pulledByDevContainer(root, join(root, FILE));
  const reasons = [...pulled.doubts, ...hazardsOfSettings(settingsIn(join(root, FILE), pulled), pulled)];
  expect(reasons).toMatchObject(words ? [{ detail: expect.stringContaining(words) }] : []);
});

test.each([
  ['--name a --name=b -p 80:80 -p81:81 --publish=82 -P -itp 83 --init', '-it --init'],
  ['-v a:/a -va:/a:ro --volume=a:/a', '--volume own_a:/a --volume own_a:/a:ro --volume own_a:/a'],
  [
    '--mount src=a,dst=/a --mount=Type=volume,Source=a,target=/a,ro',
    '--mount src=own_a,dst=/a --mount type=volume,source=own_a,target=/a,ro=true',
  ],
  ...['-v /a:/a -v /b --mount type=bind,src=/a,dst=/a --cap-add NET_ADMIN --privileged -e -p'].map((same) => [
    same,
    same,
  ]),
])('%s becomes %s', (options, wanted) => {
  expect(optionsIn(options.split(' ')).flatMap((option) => isolatedOption(option, 'own'))).toEqual(wanted.split(' '));
});

test.each([
  ['--net team --network=container:a --pid=container:a --volumes-from a --mount dst=/a,volume-opt=device=/a', 5],
  ['--network none --net=host --pid host --mount dst=/a', 0],
])('%s names %i real things', (options, count) => {
  expect(hazardsOfOptions(optionsIn(options.split(' ')), { redact: (text) => text })).toHaveLength(count);
});

test.each([
  ['a/.devcontainer.json', 'a'],
  ['a/.devcontainer/devcontainer.json', 'a'],
  ['a/.devcontainer/agent/devcontainer.json', 'a'],
  ['a/devcontainer.json', '.'],
])('the workspace of %s is %s', (file, workspace) => {
  expect(workspaceOf(join('/tree', file), join('/tree'))).toBe(join('/tree', workspace));
});

test.each([
  [{ file: 'agent.json' }, 'is named devcontainer.json'],
  [{ file: FILE, env: { SCRATCH: '{session}' } }, 'cannot be given {session}'],
])('%j is refused', (keys, words) => {
  const text = JSON.stringify(declarationOf({ kind: 'devcontainer', ...keys }));
  expect(parseBoundary(Buffer.from(text), 'boundary.yml').problems).toMatchObject([
    { message: expect.stringContaining(words) },
  ]);
});

test.each([
  ['devcontainer', '.devcontainer.json', FILE],
  ['compose', 'docker-compose.yml', 'compose.yaml'],
])('%s: beside %s, %s would be taken in its place, and is watched', async (kind, file, rival) => {
  const checkout = checkoutWith({ 'boundary.yml': declarationOf({ kind, file }), [file]: '{}', [rival]: '{}' });
  expect(Object.keys((await loadDeclaration(checkout)).watched)).toContain(rival);
});

describe('what one start on the twin does not show', () => {
  const scripts = { 'keys.sh': 'op read op://team/deploy >.env', 'setup.sh': 'sudo iptables -P OUTPUT DROP' };
  let pulled;

  beforeAll(() => {
    const root = checkoutOf({}, scripts);
    pulled = pulledByDevContainer(root, join(root, FILE));
  });

  test.each([
    ['echo "GH_TOKEN=$(gh auth token)" >.env', 1],
    ['sh ./keys.sh', 1],
    ['grep oauth_token ~/.config/gh/hosts.yml >.env', 1],
    ['echo "Run gh auth token yourself." # gh auth token', 0],
    ['security find-generic-password -s "Claude Code-credentials" -w >login', 0],
    ['mkdir -p ~/.claude', 0],
  ])('the initializeCommand %s gives %i doubts about credentials', (initializeCommand, count) => {
    expect(fetchedOnHost({ initializeCommand }, pulled)).toMatchObject(Array(count).fill({ about: 'credentials' }));
  });

  test.each([
    [{ postCreateCommands: ['sudo /usr/local/bin/init-firewall.sh'] }, 1],
    [{ onCreateCommands: [{ walls: 'sh ./setup.sh' }], postStartCommands: ['true'] }, 1],
    [{ postCreateCommands: ['sh ./setup.sh'], postStartCommands: ['sh ./setup.sh'] }, 0],
    [{ postCreateCommands: ['apt-get install -y iptables'] }, 0],
  ])('%j gives %i doubts about egress', (merged, count) => {
    expect(firewallSetOnce(merged, pulled)).toMatchObject(Array(count).fill({ about: 'egress' }));
  });
});
