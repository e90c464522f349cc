import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { Connection, toolsOf } from '../../src/mcp/client.js';
import { statelessServer } from '../support/mcp/stateless.js';
import { server } from '../support/mcp/target.js';

const PATIENT = { deadlineMs: 60_000 };
const launch = (...command) => ({ command: server(...command), cwd: '.', env: {} });

async function echoOf(where) {
  const connection = await Connection.open(where, PATIENT);
  try {
    const [{ name }] = await connection.listTools();
    const replies = [await connection.callTool(name, { text: 'hello' }), await connection.callTool('other', {})];
    return [connection.identity.name, replies[0].text, ...replies.map(({ kind }) => kind)];
  } finally {
    await connection.close();
  }
}

const ECHOED = ['stateless', 'hello', 'result', 'protocol-error'];

test('a server that speaks only 2026-07-28 is called over stdio', async () => {
  expect(await echoOf(launch('stateless', [], ['--stdio']))).toEqual(ECHOED);
});

test('and over HTTP', async () => {
  const handler = createMcpHandler(statelessServer, { legacy: 'reject' });
  const http = createServer(async (request, response) => {
    const init = { method: request.method, headers: request.headers, body: (await text(request)) || undefined };
    const answer = await handler.fetch(new Request(`http://${request.headers.host}/mcp`, init));
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${http.address().port}/mcp`;
  expect(await echoOf({ url }).finally(() => http.close().closeAllConnections())).toEqual(ECHOED);
});

test.each(['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05', '2024-10-07'])(
  'a server that answers with %s is listed',
  async (revision) => {
    const tools = await toolsOf({ ...launch('calculator'), env: { REVISION: revision } }, PATIENT);
    expect(tools.length).toBeGreaterThan(0);
  },
);

test('a null nextCursor ends the list', async () => {
  const whole = await toolsOf(launch('calculator'), PATIENT);
  expect(await toolsOf(launch('calculator', ['null-cursor']), PATIENT)).toEqual(whole);
});

test('also in 2026-07-28', async () => {
  expect(await toolsOf(launch('stateless', ['null-cursor'], ['--stdio']), PATIENT)).toMatchObject([{ name: 'echo' }]);
});

test('one that repeats is named', async () => {
  await expect(toolsOf(launch('calculator', ['repeating-cursor']), PATIENT)).rejects.toThrow(/nextCursor "\d+" twice/);
});
