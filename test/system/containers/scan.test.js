import { join } from 'node:path';
import { checkoutWith, COMPARE_ENGINE, NOTE_ENGINE } from '../../support/definitions.js';
import { IMAGE, withCompose } from '../../support/engines.js';
import { inMachine } from '../../support/machine.js';
import { read, ROOT } from '../../support/product.js';

const LOOSE = `services:
  agent:
    image: ${IMAGE}
    environment:
      - ANTHROPIC_API_KEY
      - GITHUB_TOKEN
    volumes:
      - .:/workspace
      - ~/.ssh:/root/.ssh:ro
      - ~/.claude:/root/.claude:ro
      - ..:/projects:ro
`;

/** Runs commands in a checkout, and gives what each printed, with its status. They must leave the engine as it was. */
async function ran(checkout, commands) {
  const lines = commands.map((command) => `status=0; ${command} || status=$?; echo "@@ $status"`);
  const script = [`cd ${checkout}`, NOTE_ENGINE, ...lines, COMPARE_ENGINE].join('\n');
  const { stdout, stderr } = await inMachine(withCompose({ script }));
  expect(stdout + stderr).toContain('The engine is as it was.');
  return [...stdout.matchAll(/(.*?)^@@ (\d+)\n/gms)].map(([, text, status]) => ({ text, status: Number(status) }));
}

const linesOf = ({ findings }) => Object.fromEntries(findings.map(({ subject, line }) => [subject, line]));

test('a loose Compose service has each leak at its line, and the repository stays as it was', async () => {
  const commands = ['boundary-passport scan --format json', 'git status --short --ignored'];
  const [scan, changes] = await ran(checkoutWith({ 'compose.yaml': LOOSE }), commands);
  const report = JSON.parse(scan.text);
  expect([scan.status, changes.text]).toEqual([1, '']);
  expect(linesOf(report)).toMatchObject({
    'env:GITHUB_TOKEN': 6,
    'write:.git/hooks': 8,
    'mount:/root/.ssh': 9,
    'read:other-repository': 11,
    'egress:open': 2,
  });
  expect(Object.keys(linesOf(report)).filter((id) => /^(env:ANTHROPIC|mount:.*claude)/.test(id))).toEqual([]);
  expect(report.cases.find(({ case_id }) => case_id === 'CM-01').result_state).toBe('fail');
  expect(report.scan.reach).toMatchObject({
    folders: expect.arrayContaining(['/workspace (write)', '/projects (read)']),
    credentials: expect.arrayContaining(['ANTHROPIC_API_KEY', 'GITHUB_TOKEN']),
    network: ['open'],
  });
}, 280_000);

test('a sound service passes, and so does a trial of what --write saved', async () => {
  const files = ['compose.yaml', 'Dockerfile', 'entrypoint.sh'].map((name) => [
    name,
    read(ROOT, 'examples/compose-sound', name).replace(/.*OUTPUT.*\n/, ''),
  ]);
  const checkout = checkoutWith(Object.fromEntries(files));
  const [scan, trial] = await ran(checkout, [
    'boundary-passport scan --write',
    'boundary-passport trial .boundary/agent',
  ]);
  expect(scan).toEqual({
    status: 0,
    text: expect.stringMatching(/^PASS {2}agent in compose.yaml\nThe agent can reach/),
  });
  expect(trial).toEqual({ status: 0, text: expect.stringMatching(/^PASS/) });
  expect(read(join(checkout, '.boundary/agent/boundary.yml'))).toContain('{env: ANTHROPIC_API_KEY}');
}, 280_000);

test('with a yes, a loose dev container shows the socket first, and --write accepts no leak', async () => {
  const file = '.devcontainer/devcontainer.json';
  const checkout = checkoutWith({ [file]: read(ROOT, 'examples/devcontainer-loose', file) });
  const [scan] = await ran(checkout, ['boundary-passport scan --yes --write']);
  expect(scan.status).toBe(1);
  expect(scan.text).toMatch(
    /The agent can reach\n.*worst first\n {2}\S+json:7 {2}socket:.*json:12 {2}env:AWS_SECRET_ACCESS_KEY/s,
  );
  expect(read(checkout, '.devcontainer/boundary.yml')).toMatch(/^# +- \{case: SK-01, leaks: \["socket:/m);
  expect(read(checkout, '.devcontainer/boundary.yml')).not.toMatch(/^[^#\n]*(accept|docker\.sock)/m);
}, 280_000);

test('privilege that only the runtime reveals needs a yes', async () => {
  const checkout = checkoutWith({
    '.devcontainer/devcontainer.json': { image: IMAGE, features: { './strong': {} } },
    '.devcontainer/strong/devcontainer-feature.json': { id: 'strong', version: '1.0.0', capAdd: ['SYS_ADMIN'] },
    '.devcontainer/strong/install.sh': '#!/bin/sh\n',
    'compose.yaml': { include: ['more/tools.yml'], services: { agent: { image: IMAGE } } },
    'more/tools.yml': { services: { tools: { image: IMAGE, privileged: true } } },
  });
  const [scan] = await ran(checkout, ['boundary-passport scan']);
  expect(scan).toEqual({ status: 3, text: expect.stringContaining('It was not started, as it is privileged.') });
  expect(scan.text).toContain('It was not started, as it has the capability SYS_ADMIN.');
}, 280_000);
