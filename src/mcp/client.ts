import {
  Client,
  type Implementation,
  METHOD_NOT_FOUND,
  ProtocolError,
  SdkHttpError,
  specTypeSchemas,
  type StandardSchemaV1Sync,
  type Transport,
} from '@modelcontextprotocol/client';
import { messageOf } from '../model/errors.js';
import { quote, shorten } from '../model/text.js';
import { VERSION } from '../model/version.js';
import { HttpLink, type HttpServer } from './http-link.js';
import type { HttpRequest, Link } from './link.js';
import { ServerError } from './server-error.js';
import type { Launch } from './server-process.js';
import { StdioLink } from './stdio-link.js';
import type { Reply, Tool, ToolArguments } from './tools.js';

export type Server = Launch | HttpServer;

export interface ConnectOptions {
  /** For the start, and then for each request. */
  readonly deadlineMs: number;
  readonly signal?: AbortSignal;
}

const MOST_PAGES = 1000;
/** The revision that has no `initialize`. */
const STATELESS = '2026-07-28';
// The SDK's timeout looks like an error that the server sent, so the deadline is kept here instead.
const NO_TIMEOUT = { timeout: 2 ** 31 - 1 };

type Mode = 'legacy' | { pin: string };

function checked<T>(schema: StandardSchemaV1Sync<unknown, T>, sent: unknown): T {
  const outcome = schema['~standard'].validate(sent);
  if (!outcome.issues) return outcome.value;
  const faults = outcome.issues.map(
    ({ path = [], message }) =>
      `${path
        .filter((step) => typeof step !== 'object')
        .map(String)
        .join('.')}: ${message}`,
  );
  throw new TypeError(faults.join('; '));
}

/** Some servers end a list with a null nextCursor, which the SDK refuses in 2026-07-28 before it hands a page on. */
function endListsAtNull(transport: Transport): void {
  const deliver = transport.onmessage;
  transport.onmessage = (message, extra) => {
    if ('result' in message && message.result.nextCursor === null) delete message.result.nextCursor;
    deliver?.(message, extra);
  };
}

/** One session with a server. After a ServerError it is broken, and can only be closed. */
export class Connection {
  readonly #client: Client;
  readonly #options: ConnectOptions;
  readonly #link: Link;
  readonly #waiting = new Set<(error: ServerError) => void>();
  #broken?: ServerError;

  private constructor(server: Server, options: ConnectOptions, mode: Mode) {
    this.#client = new Client({ name: 'boundary-passport', version: VERSION }, { versionNegotiation: { mode } });
    this.#options = options;
    const onBreak = (error: ServerError): void => void this.#break(error);
    this.#link = 'url' in server ? new HttpLink(server, onBreak) : new StdioLink(server, onBreak);
  }

  /** Throws a ServerError, or the signal's reason, and then leaves nothing running. */
  static async open(server: Server, options: ConnectOptions): Promise<Connection> {
    // Some older servers end or fall silent at anything but `initialize`, and a newer one only declines it.
    try {
      return await Connection.#open(server, options, 'legacy');
    } catch (refusal) {
      if (!(refusal instanceof ServerError) || refusal.fault !== 'declined') throw refusal;
      return Connection.#open(server, options, { pin: STATELESS }).catch((error: unknown) => {
        throw error instanceof ServerError ? refusal : error;
      });
    }
  }

  static async #open(server: Server, options: ConnectOptions, mode: Mode): Promise<Connection> {
    const connection = new Connection(server, options, mode);
    try {
      await connection.#link.open();
      await connection.#ask('initialize', () => connection.#client.connect(connection.#link.transport, NO_TIMEOUT));
      endListsAtNull(connection.#link.transport);
    } catch (error) {
      await connection.close();
      throw error;
    }
    return connection;
  }

  /** What the server calls itself. */
  get identity(): Implementation | undefined {
    return this.#client.getServerVersion();
  }

  /** The last mebibyte of its stderr, complete once it is closed. It is the server's text: escape it to show it. */
  get log(): string {
    return this.#link.log();
  }

  /** What it wrote to stdout that is no MCP message. */
  get stray(): string {
    return this.#link.stray();
  }

  /** What an HTTP server was last sent. */
  get lastRequest(): HttpRequest | undefined {
    return this.#link.lastRequest;
  }

  /** Every page of the list, each tool as it was sent. A server that offers no tools has none. */
  async listTools(): Promise<Tool[]> {
    const tools: Tool[] = [];
    const cursors = new Set<string>();
    let cursor: string | undefined;
    do {
      const params = cursor === undefined ? {} : { cursor };
      const page = await this.#ask('tools/list', async () => {
        const sent: Record<string, unknown> = await this.#client
          .request({ method: 'tools/list', params }, specTypeSchemas.Result, NO_TIMEOUT)
          .catch((error: unknown) => {
            const offersNone = !this.#client.getServerCapabilities()?.tools && cursor === undefined;
            if (offersNone && error instanceof ProtocolError && error.code === METHOD_NOT_FOUND) return { tools: [] };
            throw error;
          });
        // Parsing drops the fields that the SDK does not know, which a digest must cover.
        return {
          next: checked(specTypeSchemas.ListToolsResult, sent).nextCursor,
          tools: sent.tools as Tool[],
        };
      });
      for (const tool of page.tools) tools.push(tool);
      cursor = page.next || undefined;
      if (cursor !== undefined && cursors.has(cursor)) {
        const message = `The server's tool list has no end: it gave the nextCursor ${quote(cursor)} twice.`;
        throw this.#break(new ServerError('endless', message));
      }
      if (cursor !== undefined && cursors.add(cursor).size >= MOST_PAGES) {
        throw this.#break(new ServerError('endless', `The server's tool list has no end after ${cursors.size} pages.`));
      }
    } while (cursor !== undefined);
    return tools;
  }

  /** The arguments are sent as they are, whatever the tool's schema says. */
  callTool(name: string, toolArguments: ToolArguments): Promise<Reply> {
    return this.#ask(`a call of ${quote(name)}`, async (): Promise<Reply> => {
      const request = { method: 'tools/call', params: { name, arguments: toolArguments } };
      try {
        const body = await this.#client.request(request, specTypeSchemas.Result, NO_TIMEOUT);
        const { content, isError } = checked(specTypeSchemas.CallToolResult, { content: [], ...body });
        const text = content.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n');
        return { kind: isError ? 'tool-error' : 'result', text, body };
      } catch (error) {
        if (!(error instanceof ProtocolError)) throw error;
        const { code, message, data } = error;
        return { kind: 'protocol-error', code, text: message, body: { code, message, data } };
      }
    });
  }

  /** Ends the server's whole process group, or its HTTP session. */
  close(): Promise<void> {
    this.#break(new ServerError('crashed', 'The connection to the server is closed.'));
    return this.#link.close();
  }

  #break(error: ServerError): ServerError {
    this.#broken ??= error;
    for (const reject of this.#waiting) reject(this.#broken);
    return this.#broken;
  }

  #silence(what: string): ServerError {
    const message = `The server did not answer ${what} within ${this.#options.deadlineMs / 1000} s.`;
    if (this.stray === '') return new ServerError('hung', message);
    return new ServerError('junk', `${message} It printed what is not MCP: ${quote(this.stray)}.`);
  }

  async #ask<T>(what: string, request: () => Promise<T>): Promise<T> {
    const { deadlineMs, signal } = this.#options;
    signal?.throwIfAborted();
    if (this.#broken) throw this.#broken;
    const giveUp = (): void => void this.#break(this.#silence(what));
    const timer = setTimeout(giveUp, deadlineMs);
    signal?.addEventListener('abort', giveUp);
    let waiter: (error: ServerError) => void = () => undefined;
    try {
      return await new Promise<T>((resolve, reject) => {
        this.#waiting.add((waiter = reject));
        request().then(resolve, reject);
      });
    } catch (error) {
      signal?.throwIfAborted();
      throw this.#break(asServerError(error, what));
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', giveUp);
      this.#waiting.delete(waiter);
    }
  }
}

function asServerError(error: unknown, what: string): ServerError {
  if (error instanceof ServerError) return error;
  // Half of a token that the server repeats would not be known for one, so a word that is cut goes whole.
  const said = JSON.stringify(shorten(messageOf(error).replace(/\s+/g, ' '), 300).replace(/[\w+/.~-]+…$/, '…'));
  const status = error instanceof SdkHttpError ? error.status : 0;
  if (status >= 300) {
    const message = `The server answered ${what} with HTTP status ${status}: ${said}.`;
    return new ServerError(status >= 500 ? 'crashed' : 'declined', message, error);
  }
  if (error instanceof ProtocolError) return new ServerError('declined', `The server refused ${what}: ${said}.`, error);
  return new ServerError('junk', `The server's answer to ${what} is not valid MCP: ${said}.`, error);
}

/** Connects, lists the tools and closes. It calls none. */
export async function toolsOf(server: Server, options: ConnectOptions): Promise<Tool[]> {
  const connection = await Connection.open(server, options);
  try {
    return await connection.listTools();
  } finally {
    await connection.close();
  }
}
