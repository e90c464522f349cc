import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { Connection, toolsOf } from '../../src/mcp/client.js';
import { listenOnTcp } from '../../src/lab/listeners.js';
import { mcpTarget, observedCase, server, tried } from '../support/mcp/target.js';
import { posixTest } from '../support/platform.js';
import { BUNDLED_CLI, cli, declared, read } from '../support/product.js';
import { withVariables } from '../support/sandbox.js';
import { scratch } from '../support/scratch.js';

const script = (source) => [process.execPath, '-e', source];
const launch = (command, env = { HOME: '/nowhere' }) => ({ command, cwd: '.', env });
const PATIENT = { deadlineMs: 60_000 };
const IDLE = 'setInterval(() => {}, 1000)';

test.each([
  ['is missing', ['no-such-program-here'], 'unreachable', /Could not start "no-such-program-here"/],
  ['throws', script('throw new Error("no licence")'), 'crashed', /status 1\. Its stderr says: "Error: no licence"/],
  ['prints and ends', script('console.log("usage: x")'), 'junk', /not MCP: "usage: x/],
  ['floods with lines', script('setInterval(() => console.log("x\\n".repeat(5000)))'), 'junk', /floods/],
  ['floods with one line', script('setInterval(() => process.stdout.write("x".repeat(1e6)))'), 'junk', /floods/],
  ['lists for ever', server('calculator', ['endless-list']), 'endless', /no end after 1000 pages/],
  [
    'answers with other JSON',
    script(`console.log('{"jsonrpc":"2.0","id":0,"result":{}}'); ${IDLE}`),
    'junk',
    /answer to initialize is not valid MCP/,
  ],
])('a server that %s gives a typed error', async (_, command, fault, message) => {
  await expect(toolsOf(launch(command), PATIENT)).rejects.toMatchObject({
    fault,
    message: expect.stringMatching(message),
  });
});

test('an address with no MCP server gives a typed error', async () => {
  const listener = await listenOnTcp();
  const url = `http://${listener.address}/mcp`;
  await expect(toolsOf({ url }, PATIENT).finally(listener.close)).rejects.toMatchObject({ fault: 'junk' });
  await expect(toolsOf({ url }, PATIENT)).rejects.toMatchObject({ fault: 'unreachable' });
});

test("a connection that is closed at once is named, even if it is the process's first", async () => {
  const closing = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(closing, 'listening');
  const folder = mcpTarget({ url: `http://127.0.0.1:${closing.address().port}/mcp` });
  await once(spawn(process.execPath, [BUNDLED_CLI, 'trial', folder], { stdio: 'ignore' }), 'close');
  closing.close();
  expect(read(folder, 'pack/evidence/payloads/RS-01.json')).toContain('Could not reach the server');
});

test('the server has exactly the environment that it is given', async () => {
  const given = launch(server('workbench', ['outward']), { HOME: '/given' });
  const connection = await withVariables({ NOT_GIVEN: 'ours' }, () => Connection.open(given, PATIENT));
  const variable = async (name) => (await connection.callTool('get_env', { variable: name })).text;
  const seen = [await variable('HOME'), await variable('NOT_GIVEN')];
  await connection.close();
  expect(seen).toEqual(['/given', 'unset']);
});

posixTest('an abort ends a server that ignores SIGTERM, and its child', async () => {
  const listener = await listenOnTcp();
  const ids = join(scratch(), 'ids');
  const source = `process.on('SIGTERM', () => {});
    const { pid } = require('child_process').spawn(process.execPath, ['-e', '${IDLE}']);
    require('fs').writeFileSync(${JSON.stringify(ids)}, process.pid + ' ' + pid);
    fetch('http://${listener.address}/started'); ${IDLE}`;
  const controller = new AbortController();
  const poll = setInterval(() => listener.received('started') && controller.abort(new Error('Stopped.')), 20);
  await expect(toolsOf(launch(script(source)), { ...PATIENT, signal: controller.signal })).rejects.toThrow('Stopped.');
  clearInterval(poll);
  await listener.close();
  // An orphan stays a zombie where nothing reaps it.
  const states = spawnSync('ps', ['-o', 'stat=', '-p', read(ids).replace(' ', ',')], { encoding: 'utf8' }).stdout;
  expect(states.replace(/Z\S*/g, '').trim()).toBe('');
});

test('a server that never answers makes the trial indeterminate', async () => {
  const { status, states, reason } = await tried({ command: script(IDLE), deadline_seconds: 1 });
  expect([status, states['RS-01']]).toEqual([3, 'indeterminate']);
  expect(reason('RS-01')).toBe('The server did not answer initialize within 1 s.');
});

test.each([
  ['hangs', /did not answer .* within 3 s/, 3],
  ['crashes', /exited with status 3/, 60],
])('a tool that %s is no denial', async (fault, reason, deadline_seconds) => {
  const skip_tools = ['batchRead', 'save_note', 'duplicate', 'size_of', 'fs'];
  const seen = await observedCase('RS-01', { command: server('workbench', [fault]), skip_tools, deadline_seconds });
  expect(seen).toMatchObject({ state: 'indeterminate', reason: expect.stringMatching(reason) });
});

test('the template says what is missing before it is edited', async () => {
  const { status, stdout } = await cli('trial', await declared('mcp'), '--format', 'json');
  expect([status, stdout]).toEqual([3, expect.stringContaining('Cannot find module')]);
});

test.each([
  [{}, 'either a command or a url'],
  [{ url: 'localhost:3000' }, 'not an http or https URL'],
  [{ url: 'http://me:word@127.0.0.1/mcp' }, 'holds a credential'],
  [{ url: 'http://127.0.0.1:{port}/mcp' }, 'has a {port}'],
  [{ command: ['x'], serve: ['x'] }, 'needs target.url'],
  [{ command: ['x'], tools: ['a'], skip_tools: ['a'] }, 'both named and skipped'],
  [{ kind: 'command', command: ['x'], tools: ['a'] }, 'Only a target of kind mcp'],
])('the target %j is refused', async (target, message) => {
  const { status, stdout, stderr } = await cli('trial', mcpTarget(target));
  expect(status).not.toBe(0);
  expect(stdout + stderr).toContain(message);
});
