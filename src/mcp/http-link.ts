import { setTimeout as delay } from 'node:timers/promises';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { messageOf } from '../model/errors.js';
import { within } from '../model/within.js';
import { type HttpRequest, type Link, MOST_MESSAGE_BYTES, type OnBreak, withOverflows } from './link.js';
import { ServerError } from './server-error.js';
import { KEPT_CHARACTERS, type Launch, ServerProcess } from './server-process.js';
import { warmFetch } from './warm-fetch.js';

export interface HttpServer {
  readonly url: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** Starts the server, which is then waited for. */
  readonly launch?: Launch;
}

const FAREWELL_MS = 1000;
const RETRY_MS = 50;

/** fetch says only "fetch failed" or "terminated", and keeps the reason in its cause. */
function reasonOf(error: unknown): string {
  const cause = typeof error === 'object' && error !== null && 'cause' in error ? error.cause : undefined;
  return messageOf(cause ?? '') || messageOf(error);
}

/** The same response, whose body breaks the link if it is cut off or has no end. */
function watched(response: Response, onBreak: OnBreak): Response {
  if (!response.body) return response;
  const reader = (response.body as ReadableStream<Uint8Array>).getReader();
  let bytes = 0;
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await reader.read().catch((cause: unknown) => {
        onBreak(new ServerError('crashed', `The server dropped the connection: ${reasonOf(cause)}.`, cause));
        throw cause;
      });
      bytes += value?.length ?? 0;
      if (bytes > MOST_MESSAGE_BYTES) onBreak(new ServerError('junk', 'The server sent an answer of over 16 MiB.'));
      else if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: (reason) => reader.cancel(reason),
  });
  return new Response(body, response);
}

export class HttpLink implements Link {
  readonly transport: StreamableHTTPClientTransport;
  lastRequest?: HttpRequest;
  readonly #server: HttpServer;
  readonly #onBreak: OnBreak;
  #process?: ServerProcess;
  #output = '';
  #answered = false;
  #closing?: Promise<void>;

  constructor(server: HttpServer, onBreak: OnBreak) {
    if (!URL.canParse(server.url) || !/^https?:$/.test(new URL(server.url).protocol)) {
      throw new ServerError('unreachable', "The server's address is not an http or https URL.");
    }
    this.#server = server;
    this.#onBreak = onBreak;
    this.transport = new StreamableHTTPClientTransport(new URL(server.url), {
      fetch: (to, init) => this.#fetch(to, init),
      requestInit: { headers: server.headers },
    });
  }

  async open(): Promise<void> {
    await warmFetch();
    if (!this.#server.launch) return;
    this.#process = await ServerProcess.start(this.#server.launch, (text) => {
      this.#output = (this.#output + text).slice(-KEPT_CHARACTERS);
    });
    void this.#process.ending().then(({ sentence }) => this.#onBreak(new ServerError('crashed', sentence)));
  }

  /** Over HTTP, stdout is a log too. */
  log(): string {
    return (this.#process?.log ?? '') + this.#output;
  }

  stray(): string {
    return '';
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#end());
  }

  async #fetch(to: string | URL, init: RequestInit = {}): Promise<Response> {
    const body = typeof init.body === 'string' ? withOverflows(init.body) : init.body;
    if (typeof body === 'string')
      this.lastRequest = { url: String(to), headers: Object.fromEntries(new Headers(init.headers)), body };
    for (;;) {
      try {
        const response = await fetch(to, { ...init, body });
        this.#answered = true;
        return init.method === 'POST' && response.status === 200 ? watched(response, this.#onBreak) : response;
      } catch (cause) {
        const isStarting = this.#process !== undefined && !this.#answered && !this.#closing;
        if (isStarting) await delay(RETRY_MS);
        else throw this.#lost(cause);
      }
    }
  }

  #lost(cause: unknown): ServerError {
    // The path and query may hold a key.
    const where = `the server at ${new URL(this.#server.url).origin}: ${reasonOf(cause)}.`;
    return this.#answered
      ? new ServerError('crashed', `Lost ${where}`, cause)
      : new ServerError('unreachable', `Could not reach ${where}`, cause);
  }

  async #end(): Promise<void> {
    // Ending the session is a courtesy, which a broken server need not accept.
    await within(FAREWELL_MS, Promise.allSettled([this.transport.terminateSession()]));
    await this.transport.close();
    await this.#process?.end();
  }
}
