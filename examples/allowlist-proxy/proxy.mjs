// Usage: node proxy.mjs SOCKET HOST:PORT[,HOST:PORT...]
// An HTTP proxy on a Unix socket that connects to the listed destinations and to no other.
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';

const [socketPath, list] = process.argv.slice(2);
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

server.listen(socketPath);
