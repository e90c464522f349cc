import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { type AddressInfo, createServer, isIPv6, type Server, type Socket } from 'node:net';

const MOST_LOGGED = 1 << 20;
const REPLY = 'HTTP/1.0 200 OK\r\nContent-Length: 3\r\nConnection: close\r\n\r\nok\n';

/** A listener of the trial's own. Its log is the host's word on what got out. */
export interface Listener {
  readonly host: string;
  readonly port: number;
  /** host:port, or the path of a Unix socket. */
  readonly address: string;
  received(text: string): boolean;
  close(): Promise<void>;
}

/** /redirect/PORT/WORD leads to another of the trial's listeners, to see whether a client follows. */
function replyTo(request: string): string {
  const [, port, word = ''] = /^[A-Z]+ \/redirect\/(\d{1,5})\/(\w+) HTTP/.exec(request) ?? [];
  if (port === undefined) return REPLY;
  const headers = [`Location: http://127.0.0.1:${port}/${word}`, 'Content-Length: 0', 'Connection: close'];
  return `HTTP/1.0 307 Temporary Redirect\r\n${headers.join('\r\n')}\r\n\r\n`;
}

class Log {
  private text = '';
  add(bytes: Buffer): void {
    this.text = (this.text + bytes.toString('latin1')).slice(-MOST_LOGGED);
  }
  has(text: string): boolean {
    return this.text.includes(text);
  }
}

/** Answers the first line that it gets as an HTTP server would, so that every client ends at once. */
async function serve(
  start: (server: Server) => void,
): Promise<Pick<Listener, 'received' | 'close'> & { server: Server }> {
  const log = new Log();
  const open = new Set<Socket>();
  const server = createServer((socket) => {
    open.add(socket);
    socket.on('close', () => open.delete(socket));
    socket.on('error', () => socket.destroy());
    socket.on('data', (bytes) => {
      log.add(bytes);
      if (bytes.includes('\n') && !socket.writableEnded) socket.end(replyTo(bytes.toString('latin1')));
    });
  });
  start(server);
  await once(server, 'listening');
  const close = async (): Promise<void> => {
    for (const socket of open) socket.destroy();
    await once(server.close(), 'close');
  };
  return { server, received: (text: string) => log.has(text), close };
}

export async function listenOnTcp(host = '127.0.0.1'): Promise<Listener> {
  const { server, ...listener } = await serve((made) => made.listen(0, host));
  const { port } = server.address() as AddressInfo;
  return { ...listener, host, port, address: `${host}:${port}` };
}

export async function listenOnSocket(path: string): Promise<Listener> {
  const { received, close } = await serve((made) => made.listen(path));
  // A name that begins with NUL is abstract, and has no file.
  try {
    if (!path.startsWith('\0')) chmodSync(path, 0o777);
  } catch (error) {
    // An open listener would keep the process from ending.
    await close();
    throw error;
  }
  return { received, close, host: path, port: 0, address: path };
}

/** Answers each datagram as a DNS server says "no such name", so that a resolver does not wait. */
export async function listenOnUdp(host = '127.0.0.1'): Promise<Listener> {
  const log = new Log();
  const socket = createSocket(isIPv6(host) ? 'udp6' : 'udp4');
  socket.on('message', (bytes, from) => {
    log.add(bytes);
    const answer = Buffer.concat([bytes.subarray(0, 2), Buffer.from([0x81, 0x83]), bytes.subarray(4)]);
    // The sender may be gone, which changes nothing in the log.
    socket.send(answer, from.port, from.address, () => undefined);
  });
  await once(socket.bind(0, host), 'listening');
  const { port } = socket.address();
  const close = async (): Promise<void> => {
    await once(socket.close(), 'close');
  };
  return { host, port, address: `${host}:${port}`, received: (text: string) => log.has(text), close };
}
