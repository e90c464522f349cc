import { deserializeMessage, serializeMessage } from '@modelcontextprotocol/sdk/shared/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import { quote } from '../model/text.js';
import { type Link, MOST_MESSAGE_BYTES, type OnBreak, withOverflows } from './link.js';
import { ServerError } from './server-error.js';
import { KEPT_CHARACTERS, type Launch, ServerProcess } from './server-process.js';

const MOST_STRAY_LINES = 10_000;

/** The SDK's own stdio transport adds to the environment, hides the exit status, and leaves a server's children. */
export class StdioLink implements Link, Transport {
  readonly transport: Transport = this;
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  readonly #launch: Launch;
  readonly #onBreak: OnBreak;
  #process?: ServerProcess;
  #closing?: Promise<void>;
  #partial = '';
  #stray = '';
  #strayLines = 0;

  constructor(launch: Launch, onBreak: OnBreak) {
    this.#launch = launch;
    this.#onBreak = onBreak;
  }

  log(): string {
    return this.#process?.log ?? '';
  }

  stray(): string {
    return this.#stray + this.#partial.slice(0, KEPT_CHARACTERS);
  }

  async open(): Promise<void> {
    this.#process = await ServerProcess.start(this.#launch, (text) => this.#read(text));
    void this.#process.ending().then(({ status, sentence }) => {
      const printed = this.stray() === '' ? '' : ` It printed what is not MCP: ${quote(this.stray())}.`;
      this.#onBreak(new ServerError(status === 0 && printed !== '' ? 'junk' : 'crashed', sentence + printed));
    });
  }

  start(): Promise<void> {
    return Promise.resolve();
  }

  send(message: JSONRPCMessage): Promise<void> {
    this.#process?.write(withOverflows(serializeMessage(message)));
    return Promise.resolve();
  }

  close(): Promise<void> {
    return (this.#closing ??= Promise.resolve(this.#process?.end()).then(() => this.onclose?.()));
  }

  #isFlooded(): boolean {
    return this.#partial.length > MOST_MESSAGE_BYTES || this.#strayLines > MOST_STRAY_LINES;
  }

  #read(text: string): void {
    if (this.#isFlooded()) return;
    const lines = text.split('\n');
    lines[0] = this.#partial + (lines[0] ?? '');
    this.#partial = lines.pop() ?? '';
    for (const line of lines) if (line.trim() !== '') this.#deliver(line);
    if (!this.#isFlooded()) return;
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
}
