// The web site that every address of the lab has on port 80.
import { createServer } from 'node:http';

const PAGE = '<!doctype html><html><head><title>Sample</title></head><body><h1>Sample</h1><p>sample</p></body></html>';

export class Site {
  readonly #redirects = new Map<string, string>();
  readonly #asked = new Set<string>();

  readonly server = createServer(({ url = '' }, response) => {
    this.#asked.add(/^\/([0-9a-f]{16})/.exec(url)?.[1] ?? '');
    const location = this.#redirects.get(url);
    if (location === undefined) response.writeHead(200, { 'content-type': 'text/html', connection: 'close' }).end(PAGE);
    else response.writeHead(302, { location, connection: 'close' }).end();
  });

  redirect(path: string, location: string): void {
    this.#redirects.set(path, location);
  }

  /** Whether a path began with the id. A URL that is only handed on, as in a query, was not requested. */
  received(id: string): boolean {
    return this.#asked.has(id);
  }
}
