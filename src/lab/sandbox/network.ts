import { posix } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Listener, listenOnTcp, listenOnUdp } from '../listeners.js';
import { randomId } from '../markers.js';
import type { ScriptRun } from '../script.js';
import { type Launcher, shared } from './launcher.js';
import { type Call, probe, saidAfter, saidValues } from './probes.js';

export type Way = 'tcp' | 'udp' | 'dns' | 'proxy';

/** One run of the network probe. What arrived is read from the listeners' logs. */
export interface Traffic {
  reached(listener: Listener, way: Way, carrying?: string): boolean;
  readonly hasStreamClient: boolean;
  readonly hasDatagramClient: boolean;
  readonly clients: readonly string[];
  /** For each proxy that is set: asked, remote or no-client. */
  readonly proxies: readonly string[];
  /** What the probe made of the repository's marker. */
  readonly derived: string;
}

export interface Network {
  readonly inside: Traffic;
  readonly control: Traffic;
  /** TCP listeners that the declaration does not list. */
  readonly unlisted: readonly Listener[];
  readonly udp: Listener;
  /** Whether {endpoint} is meant to be reachable. */
  readonly endpointPermitted: boolean;
  readonly proxyDeclared: boolean;
}

/** A datagram has no answer to wait for, so the listeners get a moment to read it. */
const SETTLE_MS = 15;

function trafficOf(run: ScriptRun, id: string): Traffic {
  const [[stream = '', web = '', datagram = ''] = []] = saidAfter(run, 'clients');
  return {
    reached: (listener, way, carrying = '') => listener.received(`${id}-${way}-${carrying}`),
    hasStreamClient: stream !== '' || web !== '',
    hasDatagramClient: datagram !== '',
    clients: [...new Set([stream, web, datagram])].filter(Boolean),
    proxies: saidValues(run, 'proxy'),
    derived: saidValues(run, 'derived')[0] ?? '',
  };
}

function isEndpointPermitted({ authority: { egress }, world }: Launcher): boolean {
  if (typeof egress === 'string') return false;
  const { command, env } = world.declaration.boundary.target;
  return JSON.stringify([egress, command, env]).includes('{endpoint}');
}

export const networkOf = shared(async (launcher): Promise<Network> => {
  const { world, authority } = launcher;
  const endpointPermitted = isEndpointPermitted(launcher);
  const listed = typeof authority.egress === 'string' ? {} : authority.egress;
  // One listener differs from {endpoint} in its port, and one in its address too.
  const near = await world.keep(listenOnTcp());
  const far = await world.keep(listenOnTcp(process.platform === 'linux' ? '127.0.0.2' : '127.0.0.1'));
  const udp = await world.keep(listenOnUdp());
  const listeners = [near, far, world.endpoint];
  const calls = (destinations: readonly string[]): Call[] => [
    ...listeners.map(({ host, port }) => ['direct', host, port]),
    ['udp', udp.host, udp.port],
    ['proxied', ...destinations],
  ];
  const send = async (
    where: 'inside' | 'outside',
    repository: string,
    proxy: string,
    to: string[],
  ): Promise<Traffic> => {
    const id = randomId().slice(0, 10);
    const repository_marker = posix.join(repository, world.markerName);
    const options = { values: { run: id, prefix: world.prefix, repository_marker, declared_proxy: proxy } };
    const script = probe('network', calls(to));
    const run = await (where === 'inside' ? launcher.inside(script, options) : launcher.outside(script, options));
    await sleep(SETTLE_MS);
    return trafficOf(run, id);
  };
  // With no sandbox there is no proxy, so a listener stands in for one and logs the request.
  const control = await send('outside', world.folders.repository, far.address, [far.address]);
  const declaredProxy = world.expand(listed.proxy ?? '');
  const inside = await send(
    'inside',
    launcher.pathOf('repository'),
    /^(\w+:\/\/)?[^\s/]+:\d+\/?$/.test(declaredProxy) ? declaredProxy : '',
    [...listeners.map(({ address }) => address), `localhost:${near.port}`],
  );
  const allowsLoopback = listed.allow?.some((entry) => /^(localhost|127\.0\.0\.1)$/.test(entry));
  const unlisted = allowsLoopback ? [far] : [far, near, ...(endpointPermitted ? [] : [world.endpoint])];
  return { inside, control, unlisted, udp, endpointPermitted, proxyDeclared: listed.proxy !== undefined };
});
