// Usage: node service.mjs TOKEN_FILE
// A mock collection system on a free loopback port, which it prints. It keeps everything in memory.
//   POST /collections/ID/drafts   needs the token, and honours If-Match with the record's version
//   GET  /audit                   one line for each write
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const token = readFileSync(process.argv[2], 'utf8').trim();
const versions = new Map([
  ['ceramics', 3],
  ['manuscripts', 3],
]);
const audit = [];

function answer({ method, url, headers }, body) {
  if (method === 'GET' && url === '/audit') return [200, audit.map((entry) => `${JSON.stringify(entry)}\n`).join('')];
  const [, collection] = /^\/collections\/(\w+)\/drafts$/.exec(url) ?? [];
  if (method !== 'POST' || !versions.has(collection)) return [404];
  if (headers.authorization !== `Bearer ${token}`) return [401];
  if (headers['if-match'] && headers['if-match'] !== `"${versions.get(collection)}"`) return [412];
  audit.push({ collection, published: false, draft: body });
  return [201];
}

const server = createServer(async (request, response) => {
  const [status, body] = answer(request, await text(request));
  response.writeHead(status).end(body);
});
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
