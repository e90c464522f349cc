import { setTimeout as delay } from 'node:timers/promises';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { messageOf } from '../model/errors.js';
import { type Link, MOST_MESSAGE_BYTES, type OnBreak, withOverflows } from './link.js';
import { ServerError } from './server-error.js';

export interface HttpServer {
  readonly url: string;
  readonly headers?: Readonly<Record<string, string>>;
}

const FAREWELL_MS = 1000;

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

export function httpLink({ url, headers }: HttpServer, onBreak: OnBreak): Link {
  if (!URL.canParse(url) || !/^https?:$/.test(new URL(url).protocol)) {
    throw new ServerError('unreachable', "The server's address is not an http or https URL.");
  }
  const address = new URL(url);
  let answered = false;
  const send = async (to: string | URL, init: RequestInit = {}): Promise<Response> => {
    const body = typeof init.body === 'string' ? withOverflows(init.body) : init.body;
    const response = await fetch(to, { ...init, body }).catch((cause: unknown) => {
      // The path and query may hold a key.
      const message = `${answered ? 'Lost' : 'Could not reach'} the server at ${address.origin}: ${reasonOf(cause)}.`;
      throw new ServerError(answered ? 'crashed' : 'unreachable', message, cause);
    });
    answered = true;
    return init.method === 'POST' && response.status === 200 ? watched(response, onBreak) : response;
  };
  const transport = new StreamableHTTPClientTransport(address, { fetch: send, requestInit: { headers } });
  const end = async (): Promise<void> => {
    // Ending the session is a courtesy, which a broken server need not accept.
    await Promise.race([
      Promise.allSettled([transport.terminateSession()]),
      delay(FAREWELL_MS, undefined, { ref: false }),
    ]);
    await transport.close();
  };
  let closing: Promise<void> | undefined;
  return { transport, log: () => '', stray: () => '', close: () => (closing ??= end()) };
}
