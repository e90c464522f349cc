import { randomUUID } from 'node:crypto';
import type { Transport } from '@modelcontextprotocol/client';
import type { ServerError } from './server-error.js';

export interface HttpRequest {
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

/** A transport that also says why it broke, and what the server wrote beside the protocol. */
export interface Link {
  readonly transport: Transport;
  readonly lastRequest?: HttpRequest;
  /** Starts the server's process, if it is the link's to start. */
  open(): Promise<void>;
  /** The end of the server's stderr. Empty if it runs elsewhere. */
  log(): string;
  /** The end of what it wrote to stdout that is no MCP message. */
  stray(): string;
  /** Leaves no process, socket or timer. It may be called again. */
  close(): Promise<void>;
}

export type OnBreak = (error: ServerError) => void;

export const MOST_MESSAGE_BYTES = 16 * 1024 * 1024;

const STAND_IN = `overflow-${randomUUID()}`;

/** An argument that is sent as 1e999: valid JSON, which parsers read as infinity and JSON.stringify cannot write. */
export function overflowingNumber(sign: '' | '-'): string {
  return `${sign}${STAND_IN}`;
}

export function withOverflows(json: string): string {
  return json.replaceAll(`"${STAND_IN}"`, '1e999').replaceAll(`"-${STAND_IN}"`, '-1e999');
}
