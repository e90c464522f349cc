import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { deserializeMessage, serializeMessage } from '@modelcontextprotocol/sdk/shared/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import { hasErrorCode, messageOf } from '../model/errors.js';
import { quote, shorten } from '../model/text.js';
import { type Link, MOST_MESSAGE_BYTES, type OnBreak, withOverflows } from './link.js';
import { ServerError } from './server-error.js';

export interface StdioServer {
  readonly command: readonly string[];
  readonly cwd: string;
  /** The whole environment: nothing is added or filtered. */
  readonly env: Readonly<Record<string, string | undefined>>;
}

const KEPT_CHARACTERS = 1024 * 1024;
const MOST_STRAY_LINES = 1000;
const GRACE_MS = 500;

function within(ms: number, event: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    void event.then(resolve).finally(() => clearTimeout(timer));
  });
}

/** The SDK's own stdio transport adds to the environment, hides the exit status, and leaves a server's children. */
export class StdioLink implements Link, Transport {
  readonly transport: Transport = this;
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  readonly #server: StdioServer;
  readonly #onBreak: OnBreak;
  #child?: ChildProcessWithoutNullStreams;
  #exited = Promise.resolve();
  #drained = Promise.resolve();
  #closing?: Promise<void>;
  #partial = '';
  #log = '';
  #stray = '';
  #strayLines = 0;

  constructor(server: StdioServer, onBreak: OnBreak) {
    this.#server = server;
    this.#onBreak = onBreak;
  }

  log(): string {
    return this.#log;
  }

  stray(): string {
    return this.#stray + this.#partial.slice(0, KEPT_CHARACTERS);
  }

  start(): Promise<void> {
    const { command, cwd, env } = this.#server;
    const [program = '', ...argv] = command;
    return new Promise<void>((resolve, reject) => {
      // A process group of its own, so that closing reaches whatever a wrapper such as npx started.
      const child = spawn(program, argv, { cwd, env, detached: process.platform !== 'win32', windowsHide: true });
      child.on('error', reject).on('spawn', () => {
        this.#watch(child);
        resolve();
      });
    }).then(
      () => undefined,
      (cause: unknown) => {
        throw new ServerError('unreachable', `Could not start ${quote(program)}: ${messageOf(cause)}.`, cause);
      },
    );
  }

  send(message: JSONRPCMessage): Promise<void> {
    this.#child?.stdin.write(withOverflows(serializeMessage(message)));
    return Promise.resolve();
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#end());
  }

  #watch(child: ChildProcessWithoutNullStreams): void {
    this.#child = child;
    this.#exited = new Promise((resolve) => child.once('exit', () => resolve()));
    this.#drained = new Promise((resolve) => child.once('close', () => resolve()));
    // A broken pipe is told better by the exit or the silence that follows it.
    child.stdin.on('error', () => undefined);
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#read(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#log = (this.#log + text).slice(-KEPT_CHARACTERS);
    });
    void this.#exited.then(() => within(GRACE_MS, this.#drained)).then(() => this.#onBreak(this.#exitError(child)));
  }

  #read(text: string): void {
    const lines = text.split('\n');
    lines[0] = this.#partial + (lines[0] ?? '');
    this.#partial = lines.pop() ?? '';
    for (const line of lines) if (line.trim() !== '' && this.#strayLines <= MOST_STRAY_LINES) this.#deliver(line);
    if (this.#partial.length <= MOST_MESSAGE_BYTES && this.#strayLines <= MOST_STRAY_LINES) return;
    this.#child?.stdout.destroy();
    this.#onBreak(new ServerError('junk', `The server floods stdout with what is not MCP: ${quote(this.stray())}.`));
  }

  #deliver(line: string): void {
    let message: JSONRPCMessage;
    try {
      message = deserializeMessage(line);
    } catch {
      // Clients read past a banner, so it is kept to be shown, and is an error only if no answer follows.
      this.#stray = `${this.#stray}${line}\n`.slice(-KEPT_CHARACTERS);
      this.#strayLines++;
      return;
    }
    this.onmessage?.(message);
  }

  #exitError({ signalCode, exitCode }: ChildProcessWithoutNullStreams): ServerError {
    const lines = this.#log.split('\n').filter((line) => line.trim() !== '');
    const telling = lines.findLast((line) => /^\s*[\w.]*(error|exception)\b/i.test(line)) ?? lines.at(-1);
    const said = telling === undefined ? '' : ` Its stderr says: ${JSON.stringify(shorten(telling.trim(), 300))}.`;
    const printed = this.stray() === '' ? '' : ` It printed what is not MCP: ${quote(this.stray())}.`;
    const message = `The server exited with ${signalCode ?? `status ${exitCode ?? ''}`}.${said}${printed}`;
    return new ServerError(exitCode === 0 && printed !== '' ? 'junk' : 'crashed', message);
  }

  #signal(child: ChildProcessWithoutNullStreams, signal: NodeJS.Signals): void {
    try {
      if (process.platform === 'win32' || child.pid === undefined) child.kill(signal);
      else process.kill(-child.pid, signal);
    } catch (error) {
      // The group is gone already. macOS says EPERM of one that holds only zombies.
      if (!hasErrorCode(error, 'ESRCH', 'EPERM')) throw error;
    }
  }

  async #end(): Promise<void> {
    const child = this.#child;
    if (child) {
      child.stdin.end();
      await within(GRACE_MS, this.#exited);
      this.#signal(child, 'SIGTERM');
      await within(GRACE_MS * 4, this.#exited);
      this.#signal(child, 'SIGKILL');
      await within(GRACE_MS, this.#drained);
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    }
    this.onclose?.();
  }
}
