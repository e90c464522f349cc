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
