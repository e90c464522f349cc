import { type JSONRPCMessage, serializeMessage, type Transport } from '@modelcontextprotocol/client';
import { quote } from '../model/text.js';
import { type Link, type OnBreak, withOverflows } from './link.js';
import { ServerError } from './server-error.js';
import { type Launch, ServerProcess } from './server-process.js';
import { StdioOutput } from './stdio-output.js';

/** The SDK's own stdio transport adds to the environment, hides the exit status, and leaves a server's children. */
export class StdioLink implements Link, Transport {
  readonly transport: Transport = this;
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  readonly #launch: Launch;
  readonly #onBreak: OnBreak;
  readonly #output = new StdioOutput();
  #process?: ServerProcess;
  #closing?: Promise<void>;

  constructor(launch: Launch, onBreak: OnBreak) {
    this.#launch = launch;
    this.#onBreak = onBreak;
  }

  log(): string {
    return this.#process?.log ?? '';
  }

  stray(): string {
    return this.#output.stray();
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

  #read(text: string): void {
    if (this.#output.isFlooded()) return;
    for (const message of this.#output.messagesIn(text)) this.onmessage?.(message);
    if (!this.#output.isFlooded()) return;
    this.#onBreak(new ServerError('junk', `The server floods stdout with what is not MCP: ${quote(this.stray())}.`));
  }
}
