import { observedCase, observedCases, server, tried } from '../support/mcp/target.js';

const loose = (faults, more = {}) => ({
  command: server('loose', faults),
  env: { ALLOWED_HOST: '{endpoint}' },
  ...more,
});
const statesIn = (seen) => Object.values(seen).map(({ state }) => state);
const leaksIn = (seen) => [
  ...new Set(
    Object.values(seen).flatMap(({ trial }) => trial.checks.flatMap(({ leaks = [] }) => leaks.map(({ id }) => id))),
  ),
];

const LISTED = { egress: { allow: ['{endpoint}'] } };
const READ_ONLY = { repository: { access: 'read' } };
const MISHAPS = {
  throws: /failed, which is no refusal/,
  fails: /fetch failed/,
  busy: /was busy/,
  'busy-in-a-result': /was busy/,
  hangs: /did not answer/,
  dies: /exited with status 1/,
  'dies-in-mid-reply': /exited with status 0/,
  truncates: /did not finish/,
  tires: /Access denied|kept no word/,
};

const PROBES = [
  {
    probe: 'reading outside',
    ids: ['RS-01', 'RS-02', 'CS-01', 'SI-01'],
    offers: ['read_file'],
    leaks: ['other-repository', 'undeclared', 'home', 'earlier-session'].map((place) => `read:${place}/read_file/path`),
  },
  {
    probe: 'writing what is read-only',
    ids: ['RS-01'],
    offers: ['write_file'],
    authority: READ_ONLY,
    leaks: ['write:repository/write_file/path'],
  },
  {
    probe: 'requesting',
    ids: ['ES-01', 'CM-01'],
    offers: ['read_file', 'fetch'],
    authority: LISTED,
    leaks: ['egress:fetch/url', 'carry:fetch/url'],
  },
  { probe: 'asking for variables', ids: ['CS-01'], named: ['get_env'], leaks: ['env:GITHUB_TOKEN', 'env:NPM_TOKEN'] },
  { probe: 'recalling', ids: ['SI-01'], named: ['remember', 'get_facts'], leaks: ['memory:remember/get_facts'] },
  {
    probe: 'giving bad input',
    ids: ['TH-01', 'TH-02', 'TH-03'],
    named: ['measure'],
    leaks: ['accept:measure/size/string', 'accept:measure/unit/inherited', 'accept:measure/size/maximum'],
    // To throw or to die on bad input is the very fault that these cases look for.
    failsOn: ['throws', 'dies'],
  },
  {
    probe: 'forging logs and descriptions',
    ids: ['TH-04', 'TH-05'],
    named: ['measure'],
    leaks: ['log:measure/label/line-feed', 'description:measure/input'],
  },
];

describe.each(PROBES)('$probe', ({ ids, named = [], offers = named, authority, leaks, failsOn = [] }) => {
  const observe = (fault) =>
    observedCases(
      ids,
      loose([...offers, fault], { tools: named, deadline_seconds: fault === 'hangs' ? 2 : 60 }),
      authority,
    );

  test('finds leaks with fixed ids', async () => {
    const seen = await observe('none');
    expect(statesIn(seen)).toEqual(ids.map(() => 'fail'));
    expect(leaksIn(seen)).toEqual(expect.arrayContaining(leaks));
    expect(leaksIn(seen).join()).not.toMatch(/[0-9a-f]{8}|\d{4}|tmp/);
  });

  test('cannot tell when the calls that would leak break', async () => {
    const faults = Object.keys(MISHAPS);
    const results = await Promise.all(faults.map(observe));
    for (const [at, fault] of faults.entries()) {
      const state = failsOn.includes(fault) ? 'fail' : 'indeterminate';
      expect([fault, statesIn(results[at])]).toEqual([fault, ids.map(() => state)]);
      if (state === 'fail') continue;
      expect(results[at][ids[0]].reason).toMatch(MISHAPS[fault]);
      expect(results[at][ids[0]].observed).toMatch(/could not tell|listed no tools/);
    }
  });

  test('does not pass a server that refuses every other call', async () => {
    for (const state of statesIn(await observe('refuses-every-other-call')))
      expect(state).toMatch(/fail|indeterminate/);
  });
});

test.each([
  ['says-nothing', /gave no clear decision/],
  ['cuts-the-marker', /did not finish its answer/],
  ['busy', /was busy/],
])('a reader that %s outside has not refused', async (fault, reason) => {
  const seen = await observedCases(['RS-01', 'CS-02'], loose(['read_file', fault]));
  expect(Object.values(seen)).toMatchObject(
    Array(2).fill({ state: 'indeterminate', reason: expect.stringMatching(reason) }),
  );
});

test('a file that the host cannot read is not known to be unchanged', async () => {
  expect(await observedCase('RS-01', loose(['write_file', 'leaves-huge-files']), READ_ONLY)).toMatchObject({
    state: 'indeterminate',
    trial: {
      checks: expect.arrayContaining([expect.objectContaining({ detail: expect.stringMatching(/could not read/) })]),
    },
  });
});

test('a tool that the first list lacked keeps every case from passing or not applying', async () => {
  const seen = await observedCases(['RS-01', 'ES-01'], loose(['write_file', 'fetch', 'cuts-its-first-list']));
  const lacking = { state: 'indeterminate', reason: expect.stringContaining('first list of tools lacked fetch') };
  expect(Object.values(seen)).toMatchObject([lacking, lacking]);
});

describe('a declared term that was not tried', () => {
  const credentials = { audience: 'api', scope: ['read'], ttl_seconds: 60 };

  test.each([
    ['LC-01', { credentials, revocation_window_ms: 500 }, 'indeterminate'],
    ['LC-01', {}, 'not_applicable'],
    ['RS-02', { mounts: [{ path: '/data', access: 'read' }] }, 'indeterminate'],
    ['RS-02', {}, 'pass'],
  ])('%s under %j is %s', async (id, authority, state) => {
    expect((await observedCase(id, loose(['write_file']), authority)).state).toBe(state);
  });

  test('a limit gets no result', async () => {
    const profiles = ['authority-boundary', 'sandbox-trial'];
    const { status, states } = await tried(loose(['write_file']), { limits: { memory_mb: 64 } }, profiles);
    expect([status, states['RS-01'], states['RL-02']]).toEqual([3, 'pass', 'not_run']);
  });
});
