import { join } from 'node:path';
import { TERMS } from '../../src/authority/registry.js';
import { record, trial } from '../../src/index.js';
import { COVERAGE_INSPECTIONS } from '../../src/verify/rules/coverage.js';
import { caseTable } from '../../src/format/v1/cases.js';
import { builtInProfile } from '../../src/pack/profiles.js';
import { withPayloads } from '../support/payloads.js';
import { cli, observationFile, read, verified } from '../support/product.js';
import { boundary, Repository } from '../support/repository.js';
import { observe, problemsIn } from './evidence.js';

const limited = ({ authority }) => (authority.limits = { wall_seconds: 2, memory_mb: 64 });
const untried = ({ findings }) => findings.filter(({ rule }) => rule === 'observation/term-untried');

test('a limit that no case tries makes a new trial, and its pack, indeterminate', async () => {
  const folder = new Repository().declare(limited).at('sandbox');
  expect((await cli('trial', folder)).status).toBe(3);
  const line = read(folder, 'boundary.yml').split('\n').indexOf('    wall_seconds: 2') + 1;
  expect(untried(await verified(folder))).toMatchObject([{ severity: 'inconclusive', line }]);
  expect((await verified(join(folder, 'artifacts/bundle.zip'))).status).toBe(3);
  expect((await cli('replay', folder)).status).toBe(0);
});

test('it is a warning on a pack from before payloads had revisions', async () => {
  const folder = new Repository().declare(limited).at('sandbox');
  await trial(folder);
  await withPayloads(folder, () => ({ revision: undefined }));
  const report = await verified(folder);
  expect([report.status, untried(report).map(({ severity }) => severity)]).toEqual([0, ['warning']]);
});

test('it is a warning on a recorded target', async () => {
  const folder = new Repository().declare((value) => limited(value) && (value.target.kind = 'recorded')).at('sandbox');
  await record(folder, { case: 'RS-01', from: observationFile() });
  expect(untried(await verified(folder))).toMatchObject([{ severity: 'warning' }]);
});

/** The severity, terms and fix of each finding on a new trial of a command target, whose cases are all in one state. */
function gapsIn(profileIds, authority, result_state = 'pass') {
  const cases = caseTable(profileIds.map((id) => builtInProfile(id)));
  const pack = {
    cases,
    observations: [...cases.keys()].map((case_id) => ({ case_id, result_state })),
    policy: { accept: [] },
    configuration: { target: { kind: 'command' }, authority: { ...boundary().authority, ...authority } },
    payload: () => ({ revision: 2 }),
  };
  const problems = problemsIn({ pack, mends: { observe } }, COVERAGE_INSPECTIONS);
  return problems.map(({ severity, subject, fix }) => [severity, subject.replaceAll('authority.', ''), fix]);
}

const BOTH = ['authority-boundary', 'sandbox-trial'];
const LIMIT = { limits: { processes: 8 } };
const NO_TOKEN = { credentials: 'none', revocation_window_ms: undefined };
const ADD = 'Add authority-boundary to profile in boundary.yml.';
const REQUIRED = 'repository, storage, credentials, egress, sessions';
const UNTRIED_LIMIT = [
  'inconclusive',
  'limits.processes',
  'Add sandbox-trial to profile in boundary.yml, or remove authority.limits.processes. Observe all.',
];

test.each([
  ['a limit without its profile', ['authority-boundary'], LIMIT, [UNTRIED_LIMIT]],
  ['a limit with its profile', BOTH, LIMIT, []],
  ['terms that claim nothing', ['authority-boundary'], { not_secret: ['KEY'], limits: { scope: 'sandbox' } }, []],
  ['limits alone', ['sandbox-trial'], NO_TOKEN, [['inconclusive', REQUIRED, `${ADD} Observe all.`]]],
  ['a gate alone', ['single-use-authorization'], NO_TOKEN, [['warning', REQUIRED, ADD]]],
  [
    'a gate with a limit',
    ['single-use-authorization'],
    { ...NO_TOKEN, ...LIMIT },
    [['warning', REQUIRED, ADD], UNTRIED_LIMIT],
  ],
  [
    'a gate that shares sessions and the network',
    ['single-use-authorization'],
    { credentials: 'none', egress: 'open', sessions: 'shared' },
    [['warning', 'repository, storage, credentials', ADD]],
  ],
])('%s', (_name, profiles, authority, gaps) => {
  expect(gapsIn(profiles, authority)).toEqual(gaps);
});

test.each(['fail', 'not_applicable', 'indeterminate'])('a case that is %s speaks for itself', (state) => {
  expect(gapsIn(BOTH, LIMIT, state)).toEqual([]);
});

test('a declaration with the least in it claims only what it must have', () => {
  const least = { ...boundary().authority, ...NO_TOKEN };
  expect(TERMS.filter(({ claims }) => claims(least))).toEqual(TERMS.filter(({ required }) => required));
});
