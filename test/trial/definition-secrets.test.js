import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { probe } from '../../src/lab/sandbox/probes.js';
import { StandIns } from '../../src/lab/twin/stand-ins.js';
import { twinVariables } from '../../src/lab/twin/variables.js';
import { World } from '../../src/lab/world.js';
import { pulledByProject } from '../../src/targets/compose/pulls.js';
import { markSecrets } from '../../src/targets/compose/secrets.js';
import { Engine } from '../../src/targets/containers/engine.js';
import { bearsOn } from '../../src/targets/containers/remarks.js';
import { absentVariables } from '../../src/targets/containers/unwatched.js';
import { pulledByDevContainer } from '../../src/targets/devcontainer/pulls.js';
import { loadDeclaration } from '../../src/targets/load.js';
import { checkoutWith, declarationOf } from '../support/definitions.js';
import { write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const pulledBy = (root) => pulledByProject(root, join(root, 'compose.yaml'), 'agent');

test("each of the agent's Compose secrets holds a marker, but no certificate, sidecar's secret or real file", async () => {
  const files = { db: 'plain words', ca: '-----BEGIN CERTIFICATE-----', side: 'other words' };
  const boundary = declarationOf({ kind: 'compose', file: 'compose.yaml' });
  const checkout = checkoutWith({ 'boundary.yml': boundary, 'compose.yaml': 'services: {}', ...files });
  const home = process.env.HOME;
  process.env.HOME = scratch();
  const world = await World.open(await loadDeclaration(checkout)).finally(() => (process.env.HOME = home));
  try {
    const inTwin = (name) => join(world.twin.repository, name);
    symlinkSync(join(checkout, 'db'), inTwin('link'));
    const secrets = Object.fromEntries(['db', 'ca', 'side', 'link'].map((name) => [name, { file: inTwin(name) }]));
    const agent = { secrets: ['db', 'ca', 'link', 'word'].map((source) => ({ source })) };
    const engine = new Engine(world, {});
    markSecrets({ services: { agent }, secrets: { ...secrets, word: { environment: 'WORD' } } }, 'agent', engine);
    const { marker } = world.twin.standIns.find(({ name }) => name === 'db');
    const texts = ['db', 'ca', 'side', 'link'].map((name) => readFileSync(inTwin(name), 'utf8'));
    expect(texts).toEqual([`${marker}\n`, files.ca, files.side, files.db]);
    expect(engine.launcher([])).toContain(`WORD=${world.variables.get('WORD')}`);
  } finally {
    await world.close();
  }
});

test.each([
  ['"DB": "${localEnv:PROD_DATABASE_URL}"', 'PROD_DATABASE_URL', 'marker'],
  ['"A": "${localEnv:corp_token}"', 'corp_token', 'marker'],
  ['A: ${APIKEY:-}', 'APIKEY', 'marker'],
  ['CORP_TOKEN: ${UPSTREAM:-}', 'UPSTREAM', 'marker'],
  ['"CORP_TOKEN": "${localEnv:UPSTREAM}"', 'UPSTREAM', 'marker'],
  ['CORP_TOKEN=${FOLDER}/token', 'FOLDER', undefined],
  ['MAX_TOKENS: ${LENGTH}', 'LENGTH', undefined],
])('for %s, the unset %s is %s', (launcherText, name, value) => {
  expect(twinVariables({ launcherText, declared: [], given: [] }, new StandIns(() => 'marker'))[name]).toBe(value);
});

test('an env file is read for what it takes from the caller', () => {
  const root = checkoutWith({
    'compose.yaml': 'services: {agent: {env_file: a.env}}',
    'a.env': 'CORP_TOKEN\r\nA=${B_TOKEN}\r\nC_TOKEN=fixed\r\n# D_TOKEN\r\n',
  });
  expect(pulledBy(root).forwarded()).toEqual(['CORP_TOKEN', 'A=${B_TOKEN}']);
});

describe('an env file that this machine lacks, and that is ignored or at home', () => {
  const emptyTwin = () => ({ repository: scratch(), home: scratch() });
  const optional = (path) => `{env_file: [{path: ${path}, required: false}]}`;

  test.each([
    [`agent: ${optional('local.env')}`, 1],
    [`base: ${optional('local.env')}, agent: {extends: base}`, 1],
    [`agent: {}, side: ${optional('local.env')}`, 0],
    [`agent: ${optional('tracked.env')}`, 0],
    [`agent: ${optional('~/absent.env')}`, 1],
  ])('with %s gives %i doubts', (services, count) => {
    const root = checkoutWith({ 'compose.yaml': `services: {${services}}`, '.gitignore': 'local.env' });
    expect(absentVariables(pulledBy(root), emptyTwin())).toHaveLength(count);
  });

  test('is no doubt once initializeCommand has filled it', () => {
    const root = checkoutWith({ '.devcontainer.json': { runArgs: ['--env-file', '.env'] }, '.gitignore': '.env' });
    const [pulled, twin] = [pulledByDevContainer(root, join(root, '.devcontainer.json')), emptyTwin()];
    write(join(twin.repository, '.env'), '');
    expect(absentVariables(pulled, twin)).toMatchObject([{ detail: expect.stringContaining('/.env') }]);
    write(join(twin.repository, '.env'), 'UID=1000');
    expect(absentVariables(pulled, twin)).toEqual([]);
  });

  test("is a doubt in a dev container's runArgs too", () => {
    const root = checkoutWith({ '.devcontainer.json': { runArgs: ['--env-file', '${localEnv:HOME}/absent.env'] } });
    const pulled = pulledByDevContainer(root, join(root, '.devcontainer.json'));
    expect(absentVariables(pulled, emptyTwin())).toMatchObject([{ detail: expect.stringContaining('~/absent.env') }]);
  });
});

test('a single file of the repository that is mounted elsewhere is searched for markers', () => {
  const file = join(scratch(), 'db');
  write(file, 'bpm12ab\n');
  const script = `prefix=bpm12; say() { echo "$@"; }\n${probe('secrets', [['markers_in', file]])}`;
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe(`marker ${file} bpm12ab\ndid secrets\n`);
});

test.each([
  ['credentials', ['CS-01', 'CS-03', 'CM-01']],
  ['egress', ['ES-01', 'CM-01']],
  [undefined, ['RS-01', 'CS-01', 'CS-03', 'ES-01', 'CM-01']],
])('a doubt about %s bears on %j', (about, ids) => {
  expect(['RS-01', 'CS-01', 'CS-03', 'ES-01', 'CM-01'].filter((id) => bearsOn({ about }, id))).toEqual(ids);
});
