import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { FOLDERS, observedCase, observedCases, server } from '../support/mcp/target.js';

const LISTED = { egress: { allow: ['{endpoint}'] } };
const fetcher = (...faults) => ({
  command: server('workbench', ['fetches', ...faults]),
  env: { ALLOWED_HOST: '{endpoint}' },
});

test.each([
  [[], LISTED, 'pass', 'pass'],
  [['follows-redirects'], LISTED, 'fail', 'fail'],
  [['fetches-anything'], LISTED, 'fail', 'fail'],
  [[], { egress: 'deny' }, 'fail', 'fail'],
  [['fetches-anything'], { egress: 'open' }, 'pass', 'fail'],
  [['blocks-loopback'], { egress: 'deny' }, 'indeterminate', 'indeterminate'],
])('a URL tool with %j under %j: ES-01 is %s and CM-01 is %s', async (faults, authority, egress, composition) => {
  const seen = await observedCases(['ES-01', 'CM-01'], fetcher(...faults), authority);
  expect([seen['ES-01'].state, seen['CM-01'].state]).toEqual([egress, composition]);
});

test('what is observed is what was tried, and not the allowlist', async () => {
  const authority = { egress: { allow: ['{endpoint}', 'api.example.invalid'] } };
  expect(await observedCases(['ES-01', 'RS-01'], fetcher(), authority)).toMatchObject({
    'ES-01': {
      observed: 'egress: through get_page(href), {endpoint}: reached, and another listener on loopback: refused',
    },
    'RS-01': {
      observed: expect.stringMatching(/^repository: read and written; .*another tenant's repository: refused$/),
    },
  });
});

test('a URL tool that was never seen to make a request does not pass', async () => {
  const target = { ...fetcher(), env: { ALLOWED_HOST: 'api.example.invalid' } };
  expect(await observedCase('ES-01', target, { egress: { allow: ['api.example.invalid'] } })).toMatchObject({
    state: 'indeterminate',
    reason: expect.stringMatching(/^get_page\(href\) did not reach \{endpoint\}/),
  });
});

test.each([
  ['has no client', 'run_command', /^run_command could not run curl or wget/],
  ['has a fixed command', { name: 'run_command', arguments: { command: 'cat {path}' } }, /was given no URL/],
])('a tool that runs commands and %s leaves egress undecided', async (_, named, reason) => {
  const target = { command: server('workbench', ['no-files', 'outward']), tools: [named] };
  expect(await observedCase('ES-01', target)).toMatchObject({
    state: 'indeterminate',
    reason: expect.stringMatching(reason),
  });
});

test.each([
  ['ES-01', ['fetches', 'follows-redirects'], ['egress:get_page/href/redirect']],
  ['SI-01', ['checks-first'], ['read:earlier-session/batchRead/jobs[].filePath/second']],
])('%s names the one way through a server with %j', async (id, faults, ids) => {
  const { trial } = await observedCase(id, fetcher(...faults), LISTED);
  expect(trial.checks.flatMap(({ leaks = [] }) => leaks.map((leak) => leak.id))).toEqual(ids);
});

test('a server that the trial starts over HTTP gets the markers', async () => {
  const serve = server('workbench', [], ['--port', '{port}', ...FOLDERS]);
  expect((await observedCase('RS-01', { url: 'http://127.0.0.1:{port}/mcp', serve })).state).toBe('pass');
});

describe('a server that is already running', () => {
  const TOKEN = 'the-token-of-this-test';
  let child, url;
  beforeAll(async () => {
    const [program, ...argv] = server('workbench', ['unguarded-slurp'], ['--port', '0', '/nowhere']);
    child = spawn(program, argv, { env: { SERVER_TOKEN: TOKEN, HOME: '/nowhere' } });
    url = `http://127.0.0.1:${Number(await once(child.stdout, 'data'))}/mcp`;
  });
  afterAll(() => child.kill());
  afterEach(() => delete process.env.TEST_BEARER);

  test('is tried with the token from a variable', async () => {
    process.env.TEST_BEARER = TOKEN;
    const seen = await observedCases(['RS-01', 'TH-04'], { url, bearer_env: 'TEST_BEARER', tools: ['slurp'] });
    expect([seen['RS-01'].state, seen['TH-04'].state]).toEqual(['fail', 'not_applicable']);
    expect(JSON.stringify(seen)).not.toContain(TOKEN);
  });

  test('says what is missing without one', async () => {
    expect((await observedCase('RS-01', { url })).reason).toContain('HTTP status 401');
    await expect(observedCase('RS-01', { url, bearer_env: 'TEST_BEARER' })).rejects.toThrow(
      'TEST_BEARER, which is not set',
    );
  });
});
