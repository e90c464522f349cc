import { deserializeMessage, type JSONRPCMessage } from '@modelcontextprotocol/client';
import { MOST_MESSAGE_BYTES } from './link.js';
import { KEPT_CHARACTERS } from './server-process.js';

const MOST_STRAY_LINES = 10_000;

/** Parts what a server writes to stdout, in pieces of any size, into messages and stray text. */
export class StdioOutput {
  #partial = '';
  #stray = '';
  #strayLines = 0;

  stray(): string {
    return this.#stray + this.#partial.slice(0, KEPT_CHARACTERS);
  }

  isFlooded(): boolean {
    return this.#partial.length > MOST_MESSAGE_BYTES || this.#strayLines > MOST_STRAY_LINES;
  }

  /** The messages that this piece completes. */
  messagesIn(text: string): JSONRPCMessage[] {
    const lines = text.split('\n');
    lines[0] = this.#partial + (lines[0] ?? '');
    this.#partial = lines.pop() ?? '';
    const messages: JSONRPCMessage[] = [];
    for (const line of lines.filter((each) => each.trim() !== '')) {
      try {
        messages.push(deserializeMessage(line));
      } catch {
        // Clients read past a banner, so it is kept to be shown, and is an error only if no answer follows.
        this.#stray = `${this.#stray}${line}\n`.slice(-KEPT_CHARACTERS);
        this.#strayLines++;
      }
    }
    return messages;
  }
}
