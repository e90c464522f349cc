import { BoundaryError } from '../model/errors.js';

/** `unreachable` never started or connected; `junk` broke the protocol; `declined` refused to begin or to list. */
export type ServerFault = 'unreachable' | 'hung' | 'crashed' | 'junk' | 'endless' | 'declined';

const FIXES: Readonly<Record<ServerFault, string>> = {
  unreachable: 'Check the command or address, and that the server is installed or running.',
  hung: 'Check that it speaks MCP on this transport, and does not wait for a person or a download.',
  crashed: 'Start the server yourself in the same way, and mend what it reports.',
  junk: 'A server may send only MCP messages. Send its banners and logs to stderr.',
  endless: 'Mend the server: the last page of its tool list must have no nextCursor.',
  declined: 'Check what the server needs before it serves a client, such as a token or a newer protocol.',
};

/** A server gave no usable answer. A tool that refuses a call is an answer, and no such error. */
export class ServerError extends BoundaryError {
  readonly fault: ServerFault;

  constructor(fault: ServerFault, message: string, cause?: unknown) {
    super('environment', message, FIXES[fault], { cause });
    this.fault = fault;
  }
}
