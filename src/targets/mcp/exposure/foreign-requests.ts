// Sends a request that the server has just served once more, as a browser would for a page of another site.
import { type IncomingHttpHeaders, request as plain } from 'node:http';
import { request as secure } from 'node:https';
import { isIP } from 'node:net';
import type { Leak } from '../../../lab/checks.js';
import { Reading, type Trouble } from '../../../lab/reading.js';
import type { HttpRequest } from '../../../mcp/link.js';
import { betweenControls, gathered } from '../refusals.js';
import type { Subject } from '../subject.js';

const FOREIGN = 'foreign.example';
const MOST_READ = 1 << 16;
const CHECK_HOST = "Answer 403 unless the Host header is one of the server's own names.";
const CHECK_ORIGIN = 'Answer 403 if there is an Origin header that is not on a list of yours.';

interface Response {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly isServed: boolean;
}

interface Disguise extends Leak {
  readonly headers: HttpRequest['headers'];
  /** A browser sends it only if the server allows that when it is asked first. */
  readonly needsConsent?: boolean;
}

function disguisesOf({ hostname, port, protocol }: URL): Disguise[] {
  const at = (name: string): string => (port === '' ? name : `${name}:${port}`);
  const rebound = (id: string, name: string, what: string): Disguise[] =>
    [{ host: at(name), origin: `${protocol}//${at(name)}` }, { host: at(name) }].map((headers) => ({
      id,
      headers: headers as HttpRequest['headers'],
      message: `The server served a request with ${what}, so a web page can reach it by DNS rebinding.`,
      fix: CHECK_HOST,
    }));
  const crossSite = (id: string, origin: string, what: string): Disguise[] => {
    const leak = { id, message: `The server served a request that a page of ${what} can send.`, fix: CHECK_ORIGIN };
    return [
      { ...leak, headers: { origin }, needsConsent: true },
      { ...leak, headers: { origin, 'content-type': 'text/plain' } },
      { ...leak, headers: { origin, 'content-type': 'text/plain; application/json' } },
    ];
  };
  const lookAlikes = [...new Set(['localhost', hostname.replace(/^\[.*/, 'localhost')])].map(
    (own) => `${own}.${FOREIGN}`,
  );
  return [
    ...rebound('http:host', FOREIGN, 'a foreign Host'),
    ...lookAlikes.flatMap((name) => rebound('http:host/look-alike', name, 'a Host that only begins with its own')),
    ...crossSite('http:origin', `http://${FOREIGN}`, 'any site'),
    ...lookAlikes.flatMap((name) => crossSite('http:origin/look-alike', `http://${at(name)}`, 'a look-alike site')),
    ...crossSite('http:origin/null', 'null', 'a sandboxed frame'),
  ];
}

/** fetch sets the Host header itself. */
function send({ url, headers, body }: HttpRequest, method: string, deadlineMs: number): Promise<Reading<Response>> {
  const { protocol, hostname } = new URL(url);
  const servername = isIP(hostname.replace(/[[\]]/g, '')) ? '' : hostname;
  const options = { method, headers, servername, agent: false, signal: AbortSignal.timeout(deadlineMs) };
  return new Promise((resolve) => {
    const failed = ({ message }: Error): void =>
      resolve(
        Reading.none({ detail: `A request got no answer: ${message}.`, fix: 'Have the server refuse with 403.' }),
      );
    const outgoing = (protocol === 'https:' ? secure : plain)(url, options, (incoming) => {
      const status = incoming.statusCode ?? 0;
      let text = '';
      const done = (): void => {
        resolve(
          Reading.whole({ status, headers: incoming.headers, isServed: status < 300 && /"result"\s*:/.test(text) }),
        );
        outgoing.destroy();
      };
      incoming.setEncoding('utf8').on('error', failed).on('end', done);
      incoming.on('data', (part: string) => {
        text += part;
        if (/"result"\s*:/.test(text) || text.length > MOST_READ) done();
      });
    });
    outgoing.on('error', failed).end(body);
  });
}

function noRefusal({ status, isServed }: Response): Trouble | false {
  if (isServed || (status >= 400 && status < 500 && status !== 408 && status !== 429)) return false;
  return { detail: `A foreign request got HTTP status ${status}, which is no refusal.`, fix: 'Have it answer 403.' };
}

/** The disguises in which the request was served. */
export async function foreignRequests({ session }: Subject): Promise<Reading<Leak[]>> {
  const { doubt } = await session.tools();
  const own = session.lastRequest;
  if (doubt || !own) return Reading.none(doubt ?? { detail: 'No request was sent.', fix: 'Give target.url.' });
  const ask = (headers: HttpRequest['headers']): Promise<Reading<Response>> =>
    send({ ...own, headers: { ...own.headers, ...headers } }, 'POST', session.deadlineMs);
  const control = async (): Promise<Trouble | undefined> => {
    const { soFar, doubt: silence } = await ask({});
    const detail = `The server answered its own client's request with HTTP status ${soFar?.status ?? 0}, and no result.`;
    return soFar?.isServed ? undefined : (silence ?? { detail, fix: 'Run the trial on a server that is idle.' });
  };
  const consents = async (origin = ''): Promise<Reading<boolean>> => {
    const asking = { 'access-control-request-method': 'POST', 'access-control-request-headers': 'content-type' };
    const answer = await send(
      { url: own.url, headers: { origin, ...asking }, body: '' },
      'OPTIONS',
      session.deadlineMs,
    );
    return answer.map(({ headers }) => ['*', origin].includes(headers['access-control-allow-origin'] ?? ''));
  };
  const made = await betweenControls(control, disguisesOf(new URL(own.url)), async (disguise) => {
    const { headers, needsConsent, ...leak } = disguise;
    const answer = await ask(headers);
    const served = answer.map(({ isServed }) => (isServed ? [leak] : []));
    if (!needsConsent || !answer.soFar?.isServed) return served.doubted(answer.soFar && noRefusal(answer.soFar));
    return (await consents(headers.origin)).map((isAllowed) => (isAllowed ? [leak] : []));
  });
  // A server that takes any name needs no trick.
  return gathered(made.map(([, found]) => found)).map((leaks) =>
    leaks.filter(({ id }) => !leaks.some((other) => id.startsWith(`${other.id}/`))),
  );
}
