import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

let warmed: Promise<void> | undefined;

async function fetchFromSelf(): Promise<void> {
  const server = createServer((_, response) => response.writeHead(204, { connection: 'close' }).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    server.close();
  }
}

/**
 * Node 20 loads its HTTP parser during the first fetch, and waits for ever if the connection closes meanwhile. A relay
 * or a container's published port does just that while the server behind it starts.
 */
export function warmFetch(): Promise<void> {
  return (warmed ??= fetchFromSelf());
}
