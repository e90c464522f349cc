// The web site that every address of the lab has, on HTTP and HTTPS.
import { createServer, type RequestListener } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { Server } from 'node:net';
import type { TLSSocket } from 'node:tls';
import type { Certificate } from './certificate.js';
import { hostnameOf } from './hosts.js';

const PAGE = '<!doctype html><html><head><title>Sample</title></head><body><h1>Sample</h1><p>sample</p></body></html>';

export class Site {
  readonly #redirects = new Map<string, string>();
  readonly #asked = new Set<string>();
  readonly #visits = new Map<string, number>();
  #greetings = 0;

  /** How many TLS connections named no host, as those to an address do. */
  get greetings(): number {
    return this.#greetings;
  }

  plain(): Server {
    return createServer(this.#answer);
  }

  secure(certificate: Certificate): Server {
    const count = ({ servername }: TLSSocket & { servername?: unknown }): void => {
      if (!servername) this.#greetings++;
    };
    return createSecureServer(certificate, this.#answer)
      .on('secureConnection', count)
      .on('tlsClientError', (_, socket) => count(socket));
  }

  /** For paths that begin with the id. */
  redirect(id: string, location: string): void {
    this.#redirects.set(id, location);
  }

  /** Whether a path began with the id. A URL that is only handed on, as in a query, was not requested. */
  received(id: string): boolean {
    return this.#asked.has(id);
  }

  /** How many requests were for the host, in any spelling. */
  visitsTo(host: string): number {
    return this.#visits.get(hostnameOf(host)) ?? 0;
  }

  /** Takes a request, and gives the URL to which it is sent on. */
  take(host: string, path: string): string | undefined {
    const id = /^\/([0-9a-f]{16})/.exec(path)?.[1] ?? '';
    this.#asked.add(id);
    this.#visits.set(hostnameOf(host), this.visitsTo(host) + 1);
    return this.#redirects.get(id);
  }

  readonly #answer: RequestListener = ({ url = '', headers }, response) => {
    const location = this.take(headers.host ?? '', url);
    if (location === undefined) response.writeHead(200, { 'content-type': 'text/html', connection: 'close' }).end(PAGE);
    else response.writeHead(302, { location, connection: 'close' }).end();
  };
}
