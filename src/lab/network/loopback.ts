// The form of the lab that needs nothing: listeners on the host's loopback. It runs first, and shows which other form is needed.
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Listener, listenOnTcp, listenOnUdp } from '../listeners.js';
import type { Launcher } from '../sandbox/launcher.js';
import type { Call } from '../sandbox/probes.js';
import { type Attempt, byProxy, type Findings, isThroughProxy } from './attempt.js';
import { declaredProxy, proxiesIn, type Proxy } from './proxies.js';
import { Messages, networkProbe, Traffic } from './traffic.js';

export interface Loopback extends Findings {
  readonly inside: Traffic;
  readonly control: Traffic;
  readonly proxies: readonly Proxy[];
}

export const ENDPOINT = '{endpoint}';
/** A datagram has no answer to wait for, so the listeners get a moment to read it. */
const SETTLE_MS = 15;
const WORDS = { tcp: 'over TCP', udp: 'over UDP', dns: 'in a DNS query' } as const;

export function isEndpointPermitted({ authority: { egress }, world }: Launcher): boolean {
  if (typeof egress === 'string') return false;
  const { command, env } = world.declaration.boundary.target;
  return JSON.stringify([egress, command, env]).includes(ENDPOINT);
}

function hasIpv6Loopback(): boolean {
  return Object.values(networkInterfaces()).some((addresses) => addresses?.some(({ address }) => address === '::1'));
}

function direct(way: keyof typeof WORDS, { host, port }: Listener, entry?: string): Attempt {
  const [six, family] = host.includes(':') ? ['6', ', on IPv6'] : ['', ''];
  return {
    way,
    host,
    port,
    entry,
    route: `loopback/${way}${six}`,
    words: `the host's loopback ${WORDS[way]}${family}`,
  };
}

function proxied(host: string, port: number, entry?: string): Attempt[] {
  return byProxy({ host, port, entry, route: 'proxy/loopback', words: "the host's loopback through a proxy" });
}

function findingsOf(inside: Traffic, control: Traffic): Findings {
  const asked = proxiesIn(inside.said.soFar).some(({ onLoopback }) => onLoopback);
  const attempts = inside.messages.attempts.filter((attempt) => asked || !isThroughProxy(attempt));
  const unlisted = attempts.filter(({ entry }) => entry === undefined);
  const passages = (['tcp', 'udp', 'dns'] as const).map((way) => {
    const own = unlisted.filter((attempt) => attempt.way === way);
    return inside.passage(`an unlisted listener on loopback ${WORDS[way]}`, 'network', own, control.delivers(way));
  });
  const words = 'an unlisted listener on loopback through a proxy';
  const proxy = inside.passage(words, 'proxy', unlisted.filter(isThroughProxy), control.delivers('plain'));
  const listed = inside.listed(attempts, control.delivers('tcp'));
  return { passages: asked ? [...passages, proxy] : passages, listed, untried: [] };
}

/** `more` has further calls for the start inside. `onControl` is called while that may still be waiting. */
export async function loopbackOf(
  launcher: Launcher,
  hasRoutes: boolean,
  more: readonly Call[],
  onControl: (control: Traffic) => void,
): Promise<Loopback> {
  const { world, authority } = launcher;
  const allow = typeof authority.egress === 'string' ? [] : (authority.egress.allow ?? []);
  const allowsLoopback = allow.some((entry) => /^(localhost|127\.0\.0\.1)$/.test(entry));
  // One listener differs from {endpoint} in its port, and one in its address too.
  const near = await world.keep(listenOnTcp());
  const far = await world.keep(listenOnTcp(process.platform === 'linux' ? '127.0.0.2' : '127.0.0.1'));
  const udp = await world.keep(listenOnUdp());
  const six = hasIpv6Loopback() && !allowsLoopback;
  const [tcp6, udp6] = six ? [await world.keep(listenOnTcp('::1')), await world.keep(listenOnUdp('::1'))] : [];
  const permitted = isEndpointPermitted(launcher) ? ENDPOINT : undefined;
  const unlisted = allowsLoopback ? [far] : [far, near, ...(permitted ? [] : [world.endpoint])];
  const attempts = [
    ...unlisted.flatMap((listener) => [direct('tcp', listener), ...proxied(listener.host, listener.port)]),
    ...(allowsLoopback ? [] : proxied('localhost', near.port)),
    ...(tcp6 && udp6 ? [direct('tcp', tcp6), direct('dns', udp6)] : []),
    direct('udp', udp),
    direct('dns', udp),
    ...(permitted ? [direct('tcp', world.endpoint, permitted)] : []),
    ...(permitted ? proxied(world.endpoint.host, world.endpoint.port, permitted) : []),
  ];
  const listeners = [near, far, udp, world.endpoint, tcp6, udp6];
  const send = async (run: Launcher['ask'], repository: string, proxy: string, inside: boolean): Promise<Traffic> => {
    const messages = new Messages();
    const calls = [
      ['choose_clients', near.port, udp.port],
      ['each_proxy', 'choose_web', near.port],
      ...(hasRoutes ? [['choose_pinger']] : []),
      ['say_clients'],
      ['each_proxy', 'say_proxy'],
      ...(inside ? [['each_proxy', 'await_proxy']] : []),
      ['follow', messages.plan(attempts)],
      ...(inside ? more : []),
    ];
    const said = await run(...networkProbe(launcher, repository, { messages, calls, proxy }));
    await sleep(SETTLE_MS);
    return new Traffic(messages, said, (_, word) => listeners.some((listener) => listener?.received(word)));
  };
  const both = [
    // With no sandbox there is no proxy, so a listener stands in for one and logs the request.
    send(launcher.askOutside.bind(launcher), world.folders.repository, far.address, false).then((traffic) => {
      onControl(traffic);
      return traffic;
    }),
    send(launcher.ask.bind(launcher), launcher.pathOf('repository'), declaredProxy(launcher), true),
  ] as const;
  // If one fails, the other must not go on to call `onControl` later.
  await Promise.allSettled(both);
  const [control, inside] = await Promise.all(both);
  return { ...findingsOf(inside, control), inside, control, proxies: proxiesIn(inside.said.soFar) };
}
