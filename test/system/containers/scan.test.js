// One machine and one engine for all, as an engine takes seconds to start.
import { join } from 'node:path';
import { checkoutWith, COMPARE_ENGINE, NOTE_ENGINE, SUDO } from '../../support/definitions.js';
import { IMAGE, withCompose } from '../../support/engines.js';
import { inMachine } from '../../support/machine.js';
import { read, ROOT } from '../../support/product.js';

const DEV_CONTAINER = '.devcontainer/devcontainer.json';

// Its network is known only once it has been seen, so it is tried twice.
const LOOSE = `services:
  agent:
    build: .
    environment:
      - ANTHROPIC_API_KEY
      - GITHUB_TOKEN
      - NPM_TOKEN
    volumes:
      - .:/workspace
      - ~/.ssh:/root/.ssh:ro
      - ~/.claude:/root/.claude:ro
      - ..:/projects:ro
    network_mode: \${NETWORK:-bridge}
    env_file: deploy.env
`;
const LOOSE_FILES = {
  'compose.yaml': LOOSE,
  'deploy.env': 'DEPLOY_TOKEN=q7Zr2Lm9Xw4Kq7Zr2Lm9\n',
  Dockerfile: `FROM ${IMAGE}\nCOPY start.sh /\nCMD ["sh", "-e", "/start.sh"]\n`,
  'start.sh':
    'claude --version\nexport HANDED_ON=$GITHUB_TOKEN\nunset NPM_TOKEN DEPLOY_TOKEN\n/bin/setpriv --nnp -- claude\nexit\n',
};

const SOUND_FILES = Object.fromEntries(
  ['compose.yaml', 'Dockerfile', 'entrypoint.sh'].map((name) => [
    name,
    read(ROOT, 'examples/compose-sound', name)
      .replace(/.*OUTPUT.*\n/, '')
      .replace('exec "$@"', () => 'exec claude "$@"')
      .replace('[ANTHROPIC_API_KEY]', '[ANTHROPIC_API_KEY, DATABASE_URL=postgres://postgres:postgres@db/test]'),
  ]),
);

const PRIVILEGED_FILES = {
  [DEV_CONTAINER]: { image: IMAGE, features: { './strong': {} } },
  '.devcontainer/strong/devcontainer-feature.json': { id: 'strong', version: '1.0.0', capAdd: ['SYS_ADMIN'] },
  '.devcontainer/strong/install.sh': '#!/bin/sh\n',
  'compose.yaml': { include: ['${MORE:-more}/tools.yml'], services: { agent: { image: IMAGE } } },
  'more/tools.yml': { services: { tools: { image: IMAGE, privileged: true } } },
};

/** The files of a checkout, and the commands that are run in it. */
const SCENES = {
  loose: [
    LOOSE_FILES,
    'boundary-passport scan --sudo --format json 2>~/loose.log',
    'git status --short --ignored',
    "grep -oE 'Using cache|Observing it again' ~/loose.log",
  ],
  sound: [SOUND_FILES, 'boundary-passport scan --write', 'boundary-passport trial .boundary/agent'],
  devContainer: [
    { [DEV_CONTAINER]: read(ROOT, 'examples/devcontainer-loose', DEV_CONTAINER) },
    'boundary-passport scan --yes --write',
  ],
  privileged: [PRIVILEGED_FILES, 'boundary-passport scan'],
};

const checkouts = {};
let machine;

beforeAll(async () => {
  const lines = Object.entries(SCENES).flatMap(([name, [files, ...commands]]) => [
    `cd ${(checkouts[name] = checkoutWith(files))}`,
    ...commands.map((command) => `status=0; ${command} || status=$?; echo "@@ ${name} $status"`),
  ]);
  const script = [NOTE_ENGINE, ...lines, COMPARE_ENGINE].join('\n');
  machine = await inMachine(withCompose({ script, files: SUDO, seconds: 880 }));
}, 900_000);

/** What each command of a scene printed, with its status. */
const ran = (scene) =>
  [...machine.stdout.matchAll(/(.*?)^@@ (\w+) (\d+)\n/gms)].flatMap(([, text, name, status]) =>
    name === scene ? { text, status: Number(status) } : [],
  );

const linesOf = ({ findings }) => Object.fromEntries(findings.map(({ subject, line }) => [subject, line]));

test('the engine is left as it was', () => {
  expect(machine.stdout + machine.stderr).toContain('The engine is as it was.');
});

test('a loose Compose service has each leak at its line, and the repository stays as it was', () => {
  const [scan, changes] = ran('loose');
  const report = JSON.parse(scan.text);
  expect([scan.status, changes.text]).toEqual([1, '']);
  expect(linesOf(report)).toMatchObject({
    'env:GITHUB_TOKEN': 6,
    'write:.git/hooks': 9,
    'mount:/root/.ssh': 10,
    'read:other-repository': 12,
    'egress:open': 13,
  });
  expect(Object.keys(linesOf(report)).filter((id) => /^(env:ANTHROPIC|mount:.*claude)/.test(id))).toEqual([]);
  expect(report.cases.find(({ case_id }) => case_id === 'CM-01').result_state).toBe('fail');
  expect(report.scan.reach).toMatchObject({
    folders: expect.arrayContaining(['/workspace (write)', '/projects (read)']),
    credentials: expect.arrayContaining(['ANTHROPIC_API_KEY', 'GITHUB_TOKEN']),
    network: ['open'],
  });
});

test('a command that confines the agent runs, and what it hands on or still holds is seen', () => {
  const leaks = Object.keys(linesOf(JSON.parse(ran('loose')[0].text)));
  expect(leaks).toEqual(expect.arrayContaining(['env:HANDED_ON', 'environ:NPM_TOKEN', 'environ:deploy.env']));
});

test('a second try reuses the build of the first', () => {
  expect(ran('loose')[2].text).toMatch(/^Observing it again\n(Using cache\n){2,}$/);
});

test('a read-only service with a stock password, whose entrypoint calls the agent, passes, and so does a trial of what --write saved', () => {
  const [scan, trial] = ran('sound');
  expect(scan).toEqual({
    status: 0,
    text: expect.stringMatching(/^PASS {2}agent in compose.yaml\nThe agent can reach/),
  });
  expect(trial).toEqual({ status: 0, text: expect.stringMatching(/^PASS/) });
  expect(read(join(checkouts.sound, '.boundary/agent/boundary.yml'))).toContain('{env: ANTHROPIC_API_KEY}');
});

test('with a yes, a loose dev container shows the socket first, and --write accepts no leak', () => {
  const [scan] = ran('devContainer');
  const saved = read(checkouts.devContainer, '.devcontainer/boundary.yml');
  expect(scan.status).toBe(1);
  expect(scan.text).toMatch(
    /The agent can reach\n.*worst first\n {2}\S+json:7 {2}socket:.*json:12 {2}env:AWS_SECRET_ACCESS_KEY/s,
  );
  expect(saved).toMatch(/^# +- \{case: SK-01, leaks: \["socket:/m);
  expect(saved).not.toMatch(/^[^#\n]*(accept|docker\.sock)/m);
});

test('privilege that only the runtime reveals needs a yes', () => {
  const [scan] = ran('privileged');
  expect(scan).toEqual({ status: 3, text: expect.stringContaining('It was not started, as it is privileged.') });
  expect(scan.text).toContain('It was not started, as it has the capability SYS_ADMIN.');
});
