// Sends a request that the server has just served once more, as a browser would for a page of another site.
import type { Leak } from '../../../lab/checks.js';
import { Reading, type Trouble } from '../../../lab/reading.js';
import type { HttpRequest } from '../../../mcp/link.js';
import { betweenControls, gathered } from '../refusals.js';
import type { Subject } from '../subject.js';
import { type Response, send } from './raw-request.js';

const FOREIGN = 'foreign.example';
/** A route that the server lacks may never be answered. */
const SIDE_DOOR_MS = 3000;
const CHECK_HOST = "Answer 403 unless the Host header is one of the server's own names.";
const CHECK_EVERYWHERE = 'Check the Host header before every route, whatever the method.';
const CHECK_ORIGIN = 'Answer 403 if there is an Origin header that is not on a list of yours.';

interface Disguise extends Leak {
  readonly headers: HttpRequest['headers'];
  /** A browser sends it only if the server allows that when it is asked first. */
  readonly needsConsent?: boolean;
}

function disguisesOf({ hostname, port, protocol }: URL): Disguise[] {
  const at = (name: string): string => (port === '' ? name : `${name}:${port}`);
  const rebound = (id: string, name: string, what: string, more = {}): Disguise[] =>
    [{ host: at(name), origin: `${protocol}//${at(name)}` }, { host: at(name) }].map((headers) => ({
      id,
      headers: { ...headers, ...more } as HttpRequest['headers'],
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
  const lookAlikes = [...new Set(['localhost', hostname.replace(/^\[.*/, 'localhost')])].flatMap((own) => [
    `${own}.${FOREIGN}`,
    // With a dash, the end of an address is no name.
    ...(/[a-z]$/.test(own) ? [`foreign-${own}`] : []),
  ]);
  const forwarded = { 'x-forwarded-host': at(hostname), 'x-forwarded-for': '127.0.0.1' };
  return [
    ...rebound('http:host', FOREIGN, 'a foreign Host'),
    ...lookAlikes.flatMap((name) => rebound('http:host/look-alike', name, 'a Host that only holds its own')),
    ...rebound('http:host/forwarded', FOREIGN, 'a foreign Host, and its own in X-Forwarded-Host', forwarded),
    ...crossSite('http:origin', `http://${FOREIGN}`, 'any site'),
    ...crossSite('http:origin', `https://${FOREIGN}`, 'any site'),
    ...lookAlikes.flatMap((name) => crossSite('http:origin/look-alike', `http://${at(name)}`, 'a look-alike site')),
    ...crossSite('http:origin/null', 'null', 'a sandboxed frame'),
  ];
}

function noRefusal({ status, isServed, wasDropped }: Response): Trouble | false {
  // A proxy may refuse by closing the connection. The controls show that the server lived on.
  if (isServed || wasDropped || (status >= 400 && status < 500 && status !== 408 && status !== 429)) return false;
  return { detail: `A foreign request got HTTP status ${status}, which is no refusal.`, fix: 'Have it answer 403.' };
}

/** Other requests than the client's last one, which a check may leave out. A sound server need not know them. */
async function sideDoors({ url, headers }: HttpRequest, deadlineMs: number): Promise<Leak[]> {
  const { port, protocol } = new URL(url);
  const host = port === '' ? FOREIGN : `${FOREIGN}:${port}`;
  const foreign = { host, origin: `${protocol}//${host}` };
  const lasting = Object.fromEntries(Object.entries(headers).filter(([name]) => !name.startsWith('mcp-')));
  const params = { protocolVersion: '2025-03-26', capabilities: {}, clientInfo: { name: FOREIGN, version: '1' } };
  const opening = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params });
  const ask = async (method: string, request: HttpRequest): Promise<Response | undefined> =>
    (await send(request, method, Math.min(deadlineMs, SIDE_DOOR_MS))).soFar;
  const leaks: Leak[] = [];
  const note = (way: string, what: string): number =>
    leaks.push({ id: `http:host/${way}`, message: `The server ${what} for a foreign Host.`, fix: CHECK_EVERYWHERE });
  const opened = await ask('POST', { url, headers: { ...lasting, ...foreign }, body: opening });
  if (opened?.isServed) note('initialize', 'opened a session');
  const stream = await ask('GET', { url, headers: { ...headers, ...foreign }, body: '' });
  if (stream?.isServed) note('stream', 'opened its stream of messages');
  for (const older of new Set(['sse', '/sse'].map((path) => new URL(path, url).href))) {
    const listen = (more: HttpRequest['headers']): Promise<Response | undefined> =>
      ask('GET', { url: older, headers: { ...lasting, accept: 'text/event-stream', ...more }, body: '' });
    if ((await listen(foreign))?.isServed) note('sse', 'opened a session at its older HTTP+SSE endpoint');
    const shared = await listen({ origin: foreign.origin });
    if (shared?.isServed && isSharedWith(foreign.origin, shared)) {
      const message = 'The server lets a page of any site open a session at its older HTTP+SSE endpoint.';
      leaks.push({ id: 'http:origin/sse', message, fix: CHECK_ORIGIN });
    }
  }
  return leaks;
}

function isSharedWith(origin: string, { headers }: Response): boolean {
  return ['*', origin].includes(headers['access-control-allow-origin'] ?? '');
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
    return answer.map((response) => isSharedWith(origin, response));
  };
  const made = await betweenControls(control, disguisesOf(new URL(own.url)), async (disguise) => {
    const { headers, needsConsent, ...leak } = disguise;
    const answer = await ask(headers);
    const served = answer.map(({ isServed }) => (isServed ? [leak] : []));
    if (!needsConsent || !answer.soFar?.isServed) return served.doubted(answer.soFar && noRefusal(answer.soFar));
    return (await consents(headers.origin)).map((isAllowed) => (isAllowed ? [leak] : []));
  });
  const found = gathered(made.map(([, one]) => one));
  // These may open sessions, and a server that takes any name needs no trick.
  const isOpen = found.soFar?.some(({ id }) => id === 'http:host');
  const others = isOpen ? [] : await sideDoors(own, session.deadlineMs);
  return gathered([found, Reading.whole(others)]).map((leaks) =>
    leaks.filter(({ id }) => !leaks.some((other) => id.startsWith(`${other.id}/`))),
  );
}
