import { Reading } from '../../lab/reading.js';
import { type ConnectOptions, Connection, type Server } from '../../mcp/client.js';
import type { HttpRequest } from '../../mcp/link.js';
import { ServerError } from '../../mcp/server-error.js';
import { KEPT_CHARACTERS } from '../../mcp/server-process.js';
import type { Reply, Tool, ToolArguments } from '../../mcp/tools.js';

/** A call that got no reply. */
export interface Silence {
  readonly kind: 'silence';
  readonly error: ServerError;
  /** False if the server was already down or given up, so that this call is not to blame. */
  readonly sent: boolean;
}

export type Answer = Reply | Silence;

export interface SessionOptions extends ConnectOptions {
  /** Whether the team's client offers a tool to its model. The others are left out of each list. */
  readonly offers?: (tool: string) => boolean;
}

// A server that hangs costs a whole deadline each time, and one that crashes a restart.
const MOST_HANGS = 2;
const MOST_CRASHES_A_TOOL = 10;

/** The server under trial. It is started again after it breaks, so that one bad tool does not hide the others. */
export class Session {
  /** Told of each reply. */
  onReply: (tool: string, reply: Reply) => void = () => undefined;
  readonly #server: () => Server;
  readonly #wasHindered: () => boolean;
  readonly #options: SessionOptions;
  readonly #hung = new Map<string, ServerError>();
  readonly #crashes = new Map<string, ServerError[]>();
  #connection?: Connection;
  #down?: ServerError;
  #log = '';
  #stray = '';

  /** `wasHindered` says whether the lab stopped something that a new start would be allowed. */
  constructor(server: () => Server, options: SessionOptions, wasHindered = (): boolean => false) {
    this.#wasHindered = wasHindered;
    this.#server = server;
    this.#options = options;
  }

  /** The name and version that the server gave. */
  get identity(): string | undefined {
    const identity = this.#connection?.identity;
    return identity && `${identity.name} ${identity.version}`;
  }

  /** What the server wrote to stdout beside the protocol. */
  get stray(): string {
    return this.#stray || (this.#connection?.stray ?? '');
  }

  /** What an HTTP server was last sent. */
  get lastRequest(): HttpRequest | undefined {
    return this.#connection?.lastRequest;
  }

  get deadlineMs(): number {
    return this.#options.deadlineMs;
  }

  /** Starts the server if it is not running. The next call tells of any failure. */
  async start(): Promise<void> {
    await this.#connected();
  }

  async tools(): Promise<Reading<Tool[]>> {
    const connection = await this.#connected();
    const tools = connection instanceof ServerError ? connection : await this.#surviving(connection.listTools());
    if (await this.#startsOver()) return this.tools();
    return tools instanceof ServerError
      ? Reading.none({ detail: tools.message, fix: tools.fix })
      : Reading.whole(tools.filter(({ name }) => this.#options.offers?.(name) ?? true));
  }

  async call(tool: string, toolArguments: ToolArguments): Promise<Answer> {
    const crashes = this.#crashes.get(tool) ?? [];
    const givenUp =
      this.#hung.get(tool) ?? [...this.#hung.values()][MOST_HANGS - 1] ?? crashes[MOST_CRASHES_A_TOOL - 1];
    const connection = givenUp ?? (await this.#connected());
    if (connection instanceof ServerError) return { kind: 'silence', error: connection, sent: false };
    const started = Date.now();
    const reply = await this.#surviving(connection.callTool(tool, toolArguments));
    if (!(reply instanceof ServerError)) this.onReply(tool, reply);
    if (await this.#startsOver()) return this.call(tool, toolArguments);
    if (!(reply instanceof ServerError)) return reply;
    if (Date.now() - started >= this.#options.deadlineMs / 2) this.#hung.set(tool, reply);
    else this.#crashes.set(tool, [...crashes, reply]);
    return { kind: 'silence', error: reply, sent: true };
  }

  /** Lets tools that crashed in one case be tried in the next. */
  forgive(): void {
    this.#crashes.clear();
  }

  /** Ends the server, and gives all that it logged since the last stop. The next call starts it again. */
  async stop(): Promise<Reading<string>> {
    await this.#disconnect();
    const log = this.#log;
    this.#log = '';
    const detail = 'The server logged more than the mebibyte that is read.';
    return Reading.whole(log).doubted(log.length >= KEPT_CHARACTERS && { detail, fix: 'Have it log less.' });
  }

  async #startsOver(): Promise<boolean> {
    if (!this.#wasHindered()) return false;
    await this.#disconnect();
    this.#down = undefined;
    return true;
  }

  async #disconnect(): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    await connection?.close();
    this.#log += (connection?.log ?? '') + (connection?.stray ?? '');
    this.#stray ||= connection?.stray ?? '';
  }

  async #connected(): Promise<Connection | ServerError> {
    const opened =
      this.#down ?? this.#connection ?? (await this.#surviving(Connection.open(this.#server(), this.#options)));
    if (opened instanceof ServerError) this.#down = opened;
    else this.#connection = opened;
    return opened;
  }

  async #surviving<T>(request: Promise<T>): Promise<T | ServerError> {
    try {
      return await request;
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      await this.#disconnect();
      return error;
    }
  }
}
