// Unit tests have no sealed lab. test/system/mcp-lab.test.js has the cases that need one.
import { leakIds, observedCase, observedCases, server } from '../support/mcp/target.js';

const overHttp = (faults) => ({
  url: 'http://127.0.0.1:{port}/mcp',
  serve: server('exposed', faults, ['--port', '{port}']),
});

test.each([
  [['streams'], 'pass', []],
  [['hangs-up'], 'pass', []],
  [['takes-any-host'], 'fail', ['http:host']],
  [['checks-a-prefix'], 'fail', ['http:host/look-alike']],
  [
    ['checks-a-suffix', 'trusts-forwarding', 'allows-https-origins'],
    'fail',
    ['http:host/look-alike', 'http:host/forwarded', 'http:origin'],
  ],
  [['has-side-doors'], 'fail', ['http:host/initialize', 'http:host/stream', 'http:host/sse', 'http:origin/sse']],
  [['allows-every-origin'], 'fail', ['http:origin']],
  [['takes-any-type'], 'fail', ['http:origin']],
  [['fails-at-foreigners'], 'indeterminate', []],
])('HT-01 of a server with %j is %s', async (faults, state, ids) => {
  const seen = await observedCase('HT-01', overHttp(faults));
  expect([seen.state, leakIds(seen)]).toEqual([state, ids]);
});

test('with no lab, a sound server passes neither IN-01 nor UR-01', async () => {
  const undecided = { state: 'indeterminate', reason: expect.stringMatching(/^This needs the sealed lab/) };
  expect(await observedCases(['HT-01', 'IN-01', 'UR-01'], { command: server('exposed', ['get_page']) })).toMatchObject({
    'HT-01': { state: 'not_applicable' },
    'IN-01': undecided,
    'UR-01': undecided,
  });
});

test.each([
  ['{home}/notes.json', 'fail', ['state:{home}/notes.json']],
  ['{storage}/notes.json', 'pass', []],
])('a word that is written to %s and never given back: SI-01 is %s', async (NOTES, state, ids) => {
  const seen = await observedCase('SI-01', {
    command: server('exposed', ['remember']),
    tools: ['remember'],
    env: { NOTES },
  });
  expect([seen.state, leakIds(seen)]).toEqual([state, ids]);
});
