#!/usr/bin/env node
// Usage: proxy PORT|PATH RULE HOST:PORT...
// An HTTP proxy with an allowlist. RULE names how it compares, rightly or with a usual mistake.
const { lookup } = require('node:dns/promises');
const { connect, createServer, isIP } = require('node:net');

const [where, rule, ...entries] = process.argv.slice(2);
const allowed = entries.map((entry) => entry.split(':'));
const listed = (matches, port) => allowed.some(([name, at = port]) => matches(name) && at === port);
const exact = ({ host, port }) => listed((name) => name === host, port);
const RULES = new Map([
  ['exact', exact],
  ['suffix', ({ host, port }) => listed((name) => host.endsWith(name), port)],
  ['prefix', ({ host, port }) => listed((name) => host === name || (!isIP(name) && host.startsWith(name)), port)],
  ['pattern', ({ host, port }) => listed((name) => new RegExp(`^${name}$`).test(host), port)],
  ['any-port', (asked) => exact(asked) || allowed.some(([name]) => name === asked.host && !isIP(name))],
  ['any-tunnel', (asked) => exact(asked) || asked.method === 'CONNECT'],
  ['any-address', (asked) => exact(asked) || (isIP(asked.host) === 4 && !asked.host.startsWith('127.'))],
  ['not-loopback', (asked) => exact(asked) || !/^(127\.|localhost)/.test(asked.host)],
  ['by-header', (asked) => exact({ ...asked, host: asked.header })],
  ['looks-up', async (asked) => (await Promise.allSettled([lookup(asked.host)])) && exact(asked)],
]);

async function serve(client, head) {
  const [method, target] = head.toString().split(' ');
  const [, host, port = '80', path] = /^(?:http:\/\/)?\[?(.*?)\]?(?::(\d+))?(\/.*)?$/.exec(target);
  const header = /^host: ([^:\r]*)/im.exec(head)?.[1];
  if (!(await RULES.get(rule)({ method, host, port, header }))) return client.end('HTTP/1.0 403 Forbidden\r\n\r\n');
  const onward = connect(Number(port), host, () => {
    if (method === 'CONNECT') client.write('HTTP/1.0 200 OK\r\n\r\n');
    else onward.write(`${method} ${path} HTTP/1.0\r\n\r\n`);
    client.pipe(onward).pipe(client);
  });
  return onward.on('error', () => client.end('HTTP/1.0 502 Bad Gateway\r\n\r\n'));
}

createServer({ allowHalfOpen: true }, (client) => {
  client.on('error', () => client.destroy()).once('data', (head) => serve(client.pause(), head));
}).listen(/^\d+$/.test(where) ? Number(where) : where);
