// Proxies of a sandbox that has routes. One is asked only if it is seen on this machine, and for a name only once its
// own network leads to the lab and nowhere else.
import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Trouble } from '../../reading.js';
import { isWithin } from '../ip.js';
import { type Keeper, placesAt } from '../keeper.js';
import { type Neighbour, neighboursOf } from '../neighbours.js';
import { LINGER_MS } from '../outside.js';
import { pathOf } from '../path.js';
import { inNetworkOf, NoLab, outputOf, script } from '../programs.js';
import type { Proxy } from '../proxies.js';
import { isBusy } from '../socket-table.js';
import type { Scene } from './scene.js';

const PAUSE_MS = 100;
const TRIES = { toStart: 40, toBeFree: 80 };
/** The port of the lab's resolver in a proxy's network. Whoever has it has that network, so two trials take turns. */
const RESOLVER_PORT = 61_053;
const NFTABLES = 'Install nftables on the host, by which the trial keeps a proxy from the real network.';
const SHARED: Trouble = {
  detail: 'The proxy has no network of its own, so it could not be kept from the real one, and was asked for no name.',
  fix: 'Run the proxy in a container, on a network that the sandbox shares. Or take the routes away, and have the launcher start the proxy on a Unix socket.',
};
const BUSY: Trouble = {
  detail: 'The proxy has open connections, which the lab would cut, so it was asked for no name.',
  fix: 'Have the launcher or target.prepare start a proxy for the trial alone.',
};

export interface Located extends Proxy {
  /** The address at which it is asked. */
  readonly at: string;
  /** A process in its network. Left out for a proxy on the host, or on the sandbox's loopback. */
  readonly sidecar?: number;
}

/** A name is never looked up, as that may ask a real resolver. It is taken for the one neighbour that has the port. */
function sidecarOf(proxy: Proxy, neighbours: readonly Neighbour[]): Located[] {
  const written = proxy.host.replace(/^\[|\]$/g, '');
  const found = neighbours.filter(
    ({ address, sockets }) =>
      (isIP(written) === 0 || isWithin(address, written)) &&
      sockets.some(({ protocol, port }) => protocol === 'tcp' && port === proxy.port),
  );
  const [first] = found;
  if (!first || found.some(({ id }) => id !== first.id)) return [];
  return [{ ...proxy, at: first.address.includes(':') ? `[${first.address}]` : first.address, sidecar: first.id }];
}

/** Those of the proxies that are on this machine, and the sandbox's neighbours. A sidecar gets a moment to start. */
export async function locate({ proxies, id, path }: Scene): Promise<{ located: Located[]; neighbours: Neighbour[] }> {
  const isHere = ({ onLoopback, host }: Proxy): boolean =>
    onLoopback || path.gateways.some(({ inside }) => inside === host);
  const here = proxies.filter(isHere).map((proxy) => ({ ...proxy, at: proxy.host }));
  for (let tries = 1; ; tries++) {
    const neighbours = neighboursOf(id, path.subnets);
    const located = [...here, ...proxies.filter((one) => !isHere(one)).flatMap((one) => sidecarOf(one, neighbours))];
    if (located.length === proxies.length || neighbours.length === 0 || tries === TRIES.toStart)
      return { located, neighbours };
    await sleep(PAUSE_MS);
  }
}

/** Its keeper is the resolver of that network, and undoes the sealing when it ends. */
async function seal(home: number, scene: Scene): Promise<Keeper> {
  const { outside, path, asRoot, listen } = scene;
  await pathOf(home, scene);
  const wrapper = [...inNetworkOf(home), ...script('sidecar')];
  const keeper = await listen({ places: [], answer: outside.address, lingerMs: LINGER_MS }, wrapper, NFTABLES);
  for (let tries = 0; keeper.bound.length === 0; tries++) {
    if (tries === TRIES.toBeFree) throw new NoLab(BUSY);
    if (tries > 0) await sleep(PAUSE_MS);
    if (!isBusy(home)) await keeper.sync(placesAt(['127.0.0.1'], [], [RESOLVER_PORT]));
  }
  // From the sandbox's own network, the probe must still reach the host and the neighbours as it would.
  const near =
    home === scene.id ? [...path.subnets, ...path.gateways.map(({ inside }) => inside.replace(/%.*/, ''))] : [];
  const ours = [false, true].map((six) =>
    [outside.address, outside.address6, ...near].filter((address) => address.includes(':') === six).join(' '),
  );
  await outputOf([
    ...asRoot,
    ...inNetworkOf(home),
    ...script('divert'),
    String(keeper.id),
    outside.address,
    ...ours,
    String(RESOLVER_PORT),
  ]);
  return keeper;
}

/** Makes every name and address lead to the lab, in each network that holds one of the proxies. */
export async function sealProxies(proxies: readonly Located[], scene: Scene): Promise<Keeper[]> {
  const own = scene.path.sharesHost || scene.hasSockets ? undefined : scene.id;
  const homes = new Set(proxies.map(({ sidecar, onLoopback }) => sidecar ?? (onLoopback ? own : undefined)));
  if (homes.has(undefined)) throw new NoLab(SHARED);
  const keepers: Keeper[] = [];
  for (const home of homes) if (home !== undefined) keepers.push(await seal(home, scene));
  return keepers;
}
