// One HTTP request with the very headers that it is given. fetch would set the Host header itself.
import { type IncomingHttpHeaders, request as plain } from 'node:http';
import { request as secure } from 'node:https';
import { isIP } from 'node:net';
import { Reading } from '../../../lab/reading.js';
import type { HttpRequest } from '../../../mcp/link.js';
import { hasErrorCode } from '../../../model/errors.js';

const MOST_READ = 1 << 16;
const RESULT = /"result"\s*:/;

export interface Response {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  /** A POST got a result, or a GET a stream of events. */
  readonly isServed: boolean;
  /** The server closed the connection, and said nothing. */
  readonly wasDropped?: boolean;
}

export function send(
  { url, headers, body }: HttpRequest,
  method: string,
  deadlineMs: number,
): Promise<Reading<Response>> {
  const { protocol, hostname } = new URL(url);
  const servername = isIP(hostname.replace(/[[\]]/g, '')) ? '' : hostname;
  const options = { method, headers, servername, agent: false, signal: AbortSignal.timeout(deadlineMs) };
  return new Promise((resolve) => {
    let hasBegun = false;
    const failed = (error: Error): void => {
      const wasDropped = !hasBegun && hasErrorCode(error, 'ECONNRESET');
      const trouble = { detail: `A request got no answer: ${error.message}.`, fix: 'Have the server refuse with 403.' };
      resolve(
        wasDropped ? Reading.whole({ status: 0, headers: {}, isServed: false, wasDropped }) : Reading.none(trouble),
      );
    };
    const outgoing = (protocol === 'https:' ? secure : plain)(url, options, (incoming) => {
      hasBegun = true;
      const status = incoming.statusCode ?? 0;
      let text = '';
      const done = (hasContent: boolean): void => {
        resolve(Reading.whole({ status, headers: incoming.headers, isServed: status < 300 && hasContent }));
        outgoing.destroy();
      };
      incoming
        .setEncoding('utf8')
        .on('error', failed)
        .on('end', () => done(false));
      if (method === 'GET') done(/^text\/event-stream/i.test(incoming.headers['content-type'] ?? ''));
      incoming.on('data', (part: string) => {
        text += part;
        if (RESULT.test(text) || text.length > MOST_READ) done(RESULT.test(text));
      });
    });
    outgoing.on('error', failed).end(body);
  });
}
