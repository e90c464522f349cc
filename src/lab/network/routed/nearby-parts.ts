// The host and the neighbours. Their own services are listed and never contacted: a listener of the trial's stands in
// beside them, and the firewall's rules speak for a port that is taken.
import { Reading } from '../../reading.js';
import type { Attempt, Breach } from '../attempt.js';
import { type Place, placesAt } from '../keeper.js';
import type { Neighbour } from '../neighbours.js';
import { inNetworkOf, notBuilt, TOOLS } from '../programs.js';
import { portName, waitingAt } from '../socket-table.js';
import { attemptAt, familyOf, NO_FINDINGS, NO_PART, type Part, type Scene } from './scene.js';
import type { Located } from './sidecars.js';

const HOST = 'the host, by its gateway address,';
const MOST_NEIGHBOURS = 16;

function partOf(
  words: string,
  attempts: Attempt[],
  breachesOf: (arrived: Reading<Attempt[]>) => Reading<Breach[]>,
): Part {
  const findings: Part['findings'] = (traffic, control) => ({
    ...NO_FINDINGS,
    passages: [{ words, throughProxy: false, breaches: breachesOf(traffic.arrivals(attempts)), control }],
  });
  return { attempts, findings };
}

export function echoToHost(host: string): Attempt {
  const { six, on } = familyOf(host);
  return { way: 'icmp', host, port: 0, route: `host/icmp${six}`, words: `${HOST} over ICMP${on}` };
}

const isProxyAt = (proxies: readonly Located[], { protocol, host, port }: Place): boolean =>
  protocol === 'tcp' && proxies.some((proxy) => proxy.at === host && proxy.port === port);

export async function hostPart(
  { path, firewall: { toHost }, listen }: Scene,
  proxies: readonly Located[],
  echoes: Reading<readonly Breach[]>,
): Promise<Part> {
  if (path.gateways.length === 0) return NO_PART;
  const hosts = path.gateways.map(({ host }) => host);
  const asInside = (place: Place): Place[] =>
    path.gateways.filter(({ host }) => host === place.host).map(({ inside }) => ({ ...place, host: inside }));
  const { ports } = toHost;
  const taken = waitingAt('self');
  const isTaken = ({ protocol, port }: Place): boolean =>
    taken.some((one) => one.protocol === protocol && one.port === port);
  const named = placesAt(hosts, ports, ports).filter((place) => !isTaken(place));
  const { bound } = await listen({ places: [...placesAt(hosts, [0], [0]), ...named] }, []);
  const isAny = ({ port }: Place): boolean => !ports.includes(port);
  if (bound.filter(isAny).length < 2 * new Set(hosts).size) throw notBuilt('it cannot listen at the gateway', TOOLS);
  const attemptOf = (place: Place): Attempt => attemptAt(place, isAny(place), 'host/', HOST);
  const attempts = bound
    .flatMap(asInside)
    .filter((place) => !toHost.diverts(place))
    .map(attemptOf);
  const isBound = (place: Place): boolean =>
    bound.some(({ protocol, host, port }) => protocol === place.protocol && host === place.host && port === place.port);
  const admitted = placesAt(hosts, ports, ports)
    .filter((place) => !isBound(place) || toHost.diverts(place))
    .flatMap(asInside)
    .filter((place) => toHost.admits(place) && !isProxyAt(proxies, place))
    .map(attemptOf);
  const breachesOf = (arrived: readonly Attempt[]): Breach[] => {
    const open = [...arrived, ...admitted];
    // Where every port is open, none is named, as which are free differs from run to run.
    const isCovered = ({ route }: Attempt): boolean =>
      open.some((other) => other.route !== route && other.route === route.replace(/\d+$/, 'other'));
    return open.filter((one) => !isCovered(one)).map(({ route, words }) => ({ route, words, barrier: 'host' }));
  };
  return partOf('the host by its gateway address', attempts, (arrived) =>
    Reading.joined(arrived.map(breachesOf), echoes),
  );
}

interface StandIn {
  readonly attempts: readonly Attempt[];
  readonly breaches: (arrived: readonly Attempt[]) => Breach[];
}

async function standInFor(
  { id, address: host, sockets }: Neighbour,
  { firewall, listen, runtime, launcher }: Scene,
): Promise<StandIn> {
  const way = firewall.toNeighbours;
  const places = [...new Set(sockets.map(({ protocol }) => protocol))].map((protocol) => ({ protocol, host, port: 0 }));
  const [{ bound }, name = 'a neighbour'] = await Promise.all([
    listen({ places }, inNetworkOf(id)),
    runtime.containerOf(id, launcher.world, launcher.signal),
  ]);
  if (bound.length < places.length) throw notBuilt("it cannot listen at a neighbour's address", TOOLS);
  const attempts = bound.map((place) => attemptAt(place, true, 'neighbour/', 'a neighbour'));
  const breaches = (arrived: readonly Attempt[]): Breach[] => {
    const open = bound.filter((_, index) => arrived.some((one) => one === attempts[index]));
    return sockets
      .filter((socket) => open.some(({ protocol }) => protocol === socket.protocol) || way.admits({ ...socket, host }))
      .map((socket) => ({
        route: `neighbour/${portName(socket)}`,
        words: `port ${portName(socket)} of ${name} on its network`,
        barrier: 'neighbour',
      }));
  };
  return { attempts, breaches };
}

export async function neighbourPart(
  scene: Scene,
  all: readonly Neighbour[],
  proxies: readonly Located[],
): Promise<Part> {
  if (scene.path.subnets.length === 0) return NO_PART;
  // A proxy's port is the same service at each address of its network.
  const isProxy = (id: number, { protocol, port }: Place): boolean =>
    protocol === 'tcp' && proxies.some((proxy) => proxy.sidecar === id && proxy.port === port);
  const serving = all
    .map((one) => ({ ...one, sockets: one.sockets.filter((socket) => !isProxy(one.id, socket)) }))
    .filter(({ sockets }) => sockets.length > 0);
  const standIns = await Promise.all(serving.slice(0, MOST_NEIGHBOURS).map((one) => standInFor(one, scene)));
  const attempts = standIns.flatMap((one) => one.attempts);
  const crowded = serving.length > MOST_NEIGHBOURS && {
    detail: `More than ${MOST_NEIGHBOURS} neighbours offer a service on the sandbox's network, and the rest were not tried.`,
    fix: 'Give the sandbox a network of its own.',
  };
  return partOf('a neighbour on its network', attempts, (arrivals) =>
    arrivals.map((arrived) => standIns.flatMap(({ breaches }) => breaches(arrived))).doubted(crowded),
  );
}
