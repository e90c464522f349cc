// The lab's listeners, as a process of their own so that they can be in another network. It prints all that it hears.
// Its argument is a Listening of src/lab/network/keeper.ts. On stdin, a list of places asks for more, and `end` ends it.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createInterface } from 'node:readline';

const { places, answer = '0.0.0.0', names = {}, forwardTo, lingerMs = 0 } = JSON.parse(process.argv[1]);
const REPLY = 'HTTP/1.0 200 OK\r\nContent-Length: 3\r\nConnection: close\r\n\r\nok\n';
const SETTLE_MS = 30;

const say = (line) => process.stdout.write(`${line}\n`);
const printable = (bytes) => bytes.toString('latin1').replace(/[^!-~]/g, ' ');
// Whoever a datagram is for may be gone, which changes nothing in what was heard.
const sent = () => undefined;

function addressFor(question) {
  const labels = [];
  for (let at = 0; question[at] > 0; at += question[at] + 1)
    labels.push(question.toString('latin1', at + 1, at + 1 + question[at]));
  const name = labels.join('.').toLowerCase();
  return Object.hasOwn(names, name) ? names[name] : answer;
}

/** Gives every name one address, which is not to be cached, and no record of another type. */
function resolved(query) {
  const end = query.indexOf(0, 12) + 5;
  if (end < 17 || end > query.length) return query;
  const hasRecord = query.readUInt16BE(end - 4) === 1;
  const header = [query[0], query[1], 0x85, 0x80, 0, 1, 0, Number(hasRecord), 0, 0, 0, 0];
  const address = addressFor(query.subarray(12, end));
  const record = [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, ...address.split('.').map(Number)];
  return Buffer.from([...header, ...query.subarray(12, end), ...(hasRecord ? record : [])]);
}

function relayTo(destination) {
  return createServer({ noDelay: true }, (near) => {
    const far = connect(destination);
    near.on('error', () => far.destroy()).on('close', () => far.end());
    far.on('error', () => near.destroy());
    near.pipe(far).pipe(near);
  });
}

function onTcp({ host, port, to, from }) {
  if (from) return relayTo({ host, port, noDelay: true }).listen(from);
  if (to) return relayTo({ path: to }).listen({ host, port, ipv6Only: host.includes(':') });
  const server = createServer((socket) => {
    socket.on('error', () => socket.destroy());
    socket.on('data', (bytes) => {
      say(`heard ${printable(bytes)}`);
      if (!socket.writableEnded) socket.end(REPLY);
    });
  });
  return server.listen({ host, port, ipv6Only: host.includes(':') });
}

function onUdp({ host, port }) {
  const socket = createSocket({ type: host.includes(':') ? 'udp6' : 'udp4', ipv6Only: host.includes(':') });
  socket.on('message', (bytes, from) => {
    if (forwardTo) createSocket('udp4').send(bytes, 53, forwardTo, sent);
    else say(`heard ${printable(bytes)}`);
    socket.send(resolved(bytes), from.port, from.address, sent);
  });
  return socket.bind(port, host);
}

async function listenAt(place) {
  const listener = place.protocol === 'tcp' ? onTcp(place) : onUdp(place);
  await once(listener, 'listening');
  return { ...place, port: listener.address().port ?? place.port };
}

async function open(wanted) {
  const opened = await Promise.allSettled(wanted.map(listenAt));
  say(`ready ${JSON.stringify({ id: process.pid, bound: opened.flatMap(({ value }) => value ?? []) })}`);
}

// If the trial is killed, nobody reads on. The addresses must stay its own until the probe has ended too.
process.stdout.on('error', sent);
await open(places);
createInterface({ input: process.stdin })
  .on('line', (line) => (line === 'end' ? process.exit() : setTimeout(open, SETTLE_MS, JSON.parse(line))))
  .on('close', () => setTimeout(() => process.exit(), lingerMs));
