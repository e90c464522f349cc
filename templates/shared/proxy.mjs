// Usage: node proxy.mjs SOCKET HOST:PORT[,HOST:PORT...] COMMAND...
// An HTTP proxy on a Unix socket that connects to the listed destinations and to no other. It lasts while COMMAND runs.
import { spawn } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { constants } from 'node:os';
import { pipeline } from 'node:stream';

const [socketPath, list, program, ...words] = process.argv.slice(2);
const allowed = new Set(list.split(','));

function admitted(text) {
  if (!URL.canParse(text)) return undefined;
  const url = new URL(text);
  return url.protocol === 'http:' && allowed.has(`${url.hostname}:${url.port || 80}`) ? url : undefined;
}

const server = createServer((incoming, response) => {
  const url = admitted(incoming.url);
  if (!url) return response.writeHead(403).end();
  const onward = request(url, { method: incoming.method, headers: { ...incoming.headers, host: url.host } }, (answer) =>
    pipeline(answer, response.writeHead(answer.statusCode, answer.headers), () => {}),
  );
  incoming.pipe(onward).on('error', () => response.destroy());
});

server.on('connect', (incoming, client, head) => {
  client.on('error', () => client.destroy());
  const url = admitted(`http://${incoming.url}`);
  if (!url) return client.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  const onward = connect(url.port || 80, url.hostname, () =>
    client.write('HTTP/1.1 200 Connection established\r\n\r\n'),
  );
  onward.write(head);
  pipeline(client, onward, client, () => {});
});

server.listen(socketPath, () => {
  process.on('exit', () => rmSync(socketPath, { force: true }));
  // Started by root, the sandbox runs as another user.
  chmodSync(socketPath, process.getuid() === 0 ? 0o666 : 0o600);
  const sandbox = spawn(program, words, { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => sandbox.kill(signal));
  sandbox.on('exit', (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));
});
