// The host's ends of the ways into and out of the lab's network. Each leads only to the trial, or to the server.
import { once } from 'node:events';
import { connect, createServer, type ListenOptions, type NetConnectOpts, type Server, type Socket } from 'node:net';

export class Relays {
  readonly #servers: Server[] = [];
  readonly #sockets = new Set<Socket>();

  async serve(server: Server, at: ListenOptions): Promise<void> {
    server.on('connection', (socket: Socket) => {
      this.#sockets.add(socket);
      socket.on('close', () => this.#sockets.delete(socket));
    });
    await once(server.listen(at), 'listening');
    this.#servers.push(server);
  }

  relay(at: ListenOptions, to: NetConnectOpts): Promise<void> {
    const server = createServer({ noDelay: true }, (near) => {
      const far = connect(to);
      near.on('error', () => far.destroy()).on('close', () => far.end());
      far.on('error', () => near.destroy());
      near.pipe(far).pipe(near);
    });
    return this.serve(server, at);
  }

  async close(): Promise<void> {
    for (const socket of this.#sockets) socket.destroy();
    await Promise.all(this.#servers.splice(0).map((server) => once(server.close(), 'close')));
  }
}
