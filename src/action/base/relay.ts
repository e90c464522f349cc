import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { defaults } from '@actions/github/lib/utils';
import { messageOf } from '../../model/errors.js';

const READING_ROUTES = ['/info/refs?service=git-upload-pack', '/git-upload-pack'];
const PASSED_ON = ['accept', 'content-type', 'content-encoding', 'git-protocol', 'user-agent'];
// The toolkit's own, which knows the runner's proxy.
const runnerFetch = defaults.request?.fetch as typeof fetch;

async function passOn(request: IncomingMessage, response: ServerResponse, url: string, token: string): Promise<void> {
  const headers = Object.entries(request.headers).filter(([name]) => PASSED_ON.includes(name));
  const answer = await runnerFetch(url, {
    method: request.method,
    headers: [
      ...headers.map(([name, value]): [string, string] => [name, String(value)]),
      ['authorization', `Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`],
    ],
    body: request.method === 'POST' ? await buffer(request) : undefined,
  });
  response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') ?? 'text/plain' });
  await pipeline(answer.body ?? [], response);
}

/**
 * Lends git a loopback address from which it can read one private repository, and not write to it. The token is added
 * on the way out, so it stays in this process.
 */
export async function throughRelay<T>(remote: string, token: string, work: (url: string) => Promise<T>): Promise<T> {
  const path = `/${randomBytes(16).toString('hex')}`;
  const server = createServer((request, response) => {
    const route = READING_ROUTES.find((each) => request.url === path + each);
    if (route === undefined) return void response.writeHead(404).end();
    passOn(request, response, remote + route, token).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(502, { 'content-type': 'text/plain' }).end(messageOf(error));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await work(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`);
  } finally {
    server.close().closeAllConnections();
  }
}
