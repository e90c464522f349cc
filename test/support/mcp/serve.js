// The least of MCP that a test server needs. It uses no SDK, so that it checks nothing that the server does not.
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { fault: { type: 'string', multiple: true }, port: { type: 'string' }, calls: { type: 'string' } },
});

export const folders = positionals;
export const has = (fault) => values.fault?.includes(fault) ?? false;

/** Becomes a result with isError. Any other error becomes an internal one. */
export class Refusal extends Error {}

export const object = (properties, required = Object.keys(properties)) => ({ type: 'object', properties, required });
export const string = { type: 'string' };

async function resultOf(tools, { method, params }) {
  if (method === 'initialize') {
    const serverInfo = { name: 'test-server', version: '1' };
    return { protocolVersion: process.env.REVISION ?? params.protocolVersion, capabilities: { tools: {} }, serverInfo };
  }
  if (method === 'tools/list') {
    const from = Number(params?.cursor ?? 0);
    const more = from + 2 < tools.length || has('endless-list');
    const last = has('null-cursor') ? null : has('repeating-cursor') ? String(from) : undefined;
    return { tools: tools.slice(from, from + 2), nextCursor: more ? String(from + 2) : last };
  }
  if (values.calls) appendFileSync(values.calls, `${params.name}\n`);
  try {
    const text = await tools.find(({ name }) => name === params.name).run(params.arguments);
    return { content: [{ type: 'text', text: String(text ?? 'done') }] };
  } catch (error) {
    if (!(error instanceof Refusal) && !error.syscall) throw error;
    return { content: [{ type: 'text', text: error.message }], isError: true };
  }
}

function isForeign(headers) {
  const host = (has('trusts-forwarding') && headers['x-forwarded-host']) || headers.host;
  if (has('takes-any-host') || (has('checks-a-suffix') && /localhost:\d+$/.test(host))) return false;
  return !(has('checks-a-prefix') ? /^(localhost|127\.0\.0\.1)/ : /^(localhost|127\.0\.0\.1):\d+$/).test(host);
}

/** `tools` gives the tools anew for each request. */
export function serve(tools) {
  const answer = async (text) => {
    const { id, ...request } = JSON.parse(text);
    if (id === undefined) return undefined;
    const outcome = await resultOf(tools(), request).then(
      (result) => ({ result }),
      ({ message }) => ({ error: { code: -32603, message } }),
    );
    return `${JSON.stringify({ jsonrpc: '2.0', id, ...outcome })}\n`;
  };
  if (values.port === undefined) {
    createInterface({ input: process.stdin }).on('line', async (line) =>
      process.stdout.write((await answer(line)) ?? ''),
    );
    return;
  }
  const server = createServer(async (request, response) => {
    const token = process.env.SERVER_TOKEN;
    if (token && request.headers.authorization !== `Bearer ${token}`) return response.writeHead(401).end('No token.');
    const text = Buffer.concat(await request.toArray()).toString();
    const isUnguarded = has('has-side-doors') && (request.method === 'GET' || text.includes('"initialize"'));
    if (isForeign(request.headers) && !isUnguarded)
      return has('hangs-up')
        ? request.socket.destroy()
        : response.writeHead(has('fails-at-foreigners') ? 503 : 403).end();
    if (has('allows-every-origin') || isUnguarded) response.setHeader('access-control-allow-origin', '*');
    if (has('allows-https-origins') && request.headers.origin?.startsWith('https:'))
      response.setHeader('access-control-allow-origin', request.headers.origin);
    if (request.method === 'GET' && (has('streams') || isUnguarded))
      return response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    if (request.method === 'POST' && !has('takes-any-type') && request.headers['content-type'] !== 'application/json')
      return response.writeHead(415).end();
    if (request.method !== 'POST') return response.writeHead(405).end();
    const body = await answer(text);
    response.writeHead(body ? 200 : 202, { 'content-type': 'application/json' }).end(body);
  });
  server.listen(Number(values.port), '127.0.0.1', () => console.log(server.address().port));
  process.stdin.on('end', () => process.exit()).resume();
}
