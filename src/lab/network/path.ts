// Whether all that a process sends passes through this host. Only then does a packet for the lab stay on the machine,
// and a refusal say something of the world.
import { setTimeout as sleep } from 'node:timers/promises';
import { listed } from '../../model/listed.js';
import { procFile } from '../process-tree.js';
import type { Runtime } from '../sandbox/runtime.js';
import { type Device, isDefault, type Route, uplinksOf, type Wiring, wiringOf } from './ip.js';
import { neighboursOf, processesIn } from './neighbours.js';
import { type Outside, strays } from './outside.js';
import { type AsRoot, inNetworkOf, NoLab, run } from './programs.js';
import { networkIdOf } from './socket-table.js';
import { userOf } from './waiting-probe.js';

/** An address of the host, and how the sandbox writes it. */
export interface Gateway {
  readonly host: string;
  readonly inside: string;
}

export interface Path {
  readonly sharesHost: boolean;
  readonly hasDefault: boolean;
  /** The addresses of the lab that it may have a route to. */
  readonly reaches: readonly string[];
  readonly gateways: readonly Gateway[];
  /** Its own addresses, each with the length of its subnet. */
  readonly subnets: readonly string[];
  /** The host's devices at which its packets arrive, and those that lead to the world. */
  readonly landings: readonly string[];
  readonly uplinks: readonly string[];
}

export interface Ground {
  readonly outside: Outside;
  readonly asRoot: AsRoot;
  readonly runtime: Runtime;
}

const SETTLING = { tries: 40, pauseMs: 100 };
const STILL_STARTING = {
  detail: "The sandbox's link to the host did not become ready, so a lost packet would look like a refusal.",
  fix: 'Bring both ends of the link up before the workload starts.',
};

function unproven(what: string): NoLab {
  return new NoLab({
    detail: `The sandbox has a route out (${what}) that is not seen to pass through this host, so the lab cannot stand at its end.`,
    fix: 'Run the trial on the machine that the sandbox runs on, with the sandbox on a bridge or a veth of that machine.',
  });
}

const isOrdinary = ({ type, dst }: Route): boolean => type === undefined && !/^(fe80|ff)/.test(dst);
const kindOf = ({ linkinfo }: Device): string | undefined => linkinfo?.info_kind;
const addressesOf = ({ addr_info }: Device): string[] => addr_info.map(({ local }) => local);
const liveIn = ({ devices }: Wiring): Device[] =>
  devices.filter((one) => one.ifname !== 'lo' && one.flags.includes('UP'));

/** The host's device at which a veth's packets arrive: its other end, or the bridge of that, if no cable is on the bridge. */
function landingOf(device: Device, host: Wiring): Device | undefined {
  const peer = host.devices.find((one) => one.ifindex === device.link_index && one.link_index === device.ifindex);
  if (kindOf(device) !== 'veth' || !peer) return undefined;
  if (peer.master === undefined) return peer;
  const isClosed = host.devices.every((one) => one.master !== peer.master || kindOf(one) === 'veth');
  const bridge = host.devices.find(({ ifname }) => ifname === peer.master);
  return isClosed && !uplinksOf(host).includes(peer.master) ? bridge : undefined;
}

/** A new link drops packets until it has a carrier, and on IPv6 until its addresses are known to be its own. */
async function settledWiring(id: number, asRoot: AsRoot): Promise<[Wiring, Wiring]> {
  for (let tries = 0; tries < SETTLING.tries; tries++) {
    const [host, own] = await Promise.all([wiringOf([]), wiringOf([...asRoot, ...inNetworkOf(id)])]);
    const isReady = (device: Device): boolean => {
      const hasSix = device.addr_info.some(({ local }) => local.includes(':'));
      return [device, landingOf(device, host) ?? device].every(
        ({ operstate, addr_info }) => operstate === 'UP' && !(hasSix && addr_info.some(({ tentative }) => tentative)),
      );
    };
    if (liveIn(own).every((device) => !landingOf(device, host) || isReady(device))) return [host, own];
    await sleep(SETTLING.pauseMs);
  }
  throw new NoLab(STILL_STARTING);
}

/** Whether nothing on a bridge has any of these addresses, as when the host takes none. Each port must be accounted for. */
function areVacant(routers: readonly string[], id: number, device: Device, bridge: Device, host: Wiring): boolean {
  const subnets = device.addr_info.map(({ local, prefixlen }) => `${local}/${prefixlen}`);
  const neighbours = neighboursOf(id, subnets);
  const ports = host.devices.filter(({ master }) => master === bridge.ifname);
  const held = [...neighbours.map(({ address }) => address), ...host.devices.flatMap(addressesOf)];
  return (
    ports.length === new Set(neighbours.map((one) => one.id)).size + 1 &&
    routers.every((router) => !router.includes(':') && !held.includes(router))
  );
}

async function gatewaysOf(
  id: number,
  device: Device,
  landing: Device,
  [host, own]: readonly [Wiring, Wiring],
  outside: Outside,
): Promise<Gateway[]> {
  const routers = [...own.routes, ...own.routes6].flatMap(
    ({ dev, gateway }) => (dev === device.ifname && gateway) || [],
  );
  const foreign = routers.filter((router) => !addressesOf(landing).includes(router));
  if (kindOf(landing) === 'bridge' && foreign.length > 0 && !areVacant(foreign, id, device, landing, host))
    throw unproven(`via ${listed(routers)}`);
  for (const { local } of device.addr_info.filter(({ scope }) => scope === 'global')) {
    const to = local.includes(':') ? outside.address6 : outside.address;
    if (await strays(outside, to, ['from', local, 'iif', landing.ifname])) throw unproven("by a rule of the host's");
  }
  const speaks = (address: string): boolean =>
    device.addr_info.some(({ local }) => local.includes(':') === address.includes(':'));
  return landing.addr_info
    .filter(({ local }) => speaks(local))
    .map(({ local, scope }) =>
      scope === 'link' && local.includes(':')
        ? { host: `${local}%${landing.ifname}`, inside: `${local}%${device.ifname}` }
        : { host: local, inside: local },
    );
}

/** Whether a program of the host holds this tap device, and makes its connections. Any other may be a tunnel. */
async function isRelayed(device: Device, { asRoot, runtime }: Ground): Promise<boolean> {
  if (kindOf(device) !== 'tun') return false;
  const routers = processesIn('self').filter((id) => runtime.isUserSpaceRouter(procFile(id, 'comm') ?? ''));
  const folders = routers.map((id) => `/proc/${id}/fdinfo`);
  return routers.length > 0 && (await run([...asRoot, 'grep', '-rqsxF', `iff:\t${device.ifname}`, ...folders])).ok;
}

async function ownPath(id: number, ground: Ground): Promise<Path> {
  const { outside, asRoot } = ground;
  const [host, own] = await settledWiring(id, asRoot);
  const [four, six] = [own.routes.filter(isOrdinary), own.routes6.filter(isOrdinary)];
  const partial = [four, six].flatMap((routes) => (routes.some(isDefault) ? [] : routes.filter((one) => one.gateway)));
  const wayward = [...partial, ...[...four, ...six].filter(({ dev, dst }) => dev === 'lo' && dst !== '::1')];
  if (wayward.length > 0) throw unproven(listed(wayward.map(({ dst, dev = '' }) => `${dst} via ${dev}`)));
  const [gateways, subnets, landings]: [Gateway[], string[], string[]] = [[], [], []];
  for (const device of liveIn(own)) {
    const landing = landingOf(device, host);
    if (landing) {
      gateways.push(...(await gatewaysOf(id, device, landing, [host, own], outside)));
      subnets.push(...device.addr_info.map(({ local, prefixlen }) => `${local}/${prefixlen}`));
      landings.push(landing.ifname);
    } else if (await isRelayed(device, ground)) {
      // Such a program can take its gateway's address for the host's loopback. A real router's is never tried.
      const routers = four.flatMap(({ dev, gateway }) => (dev === device.ifname && gateway) || []);
      const madeUp = routers.filter((router) => host.routes.every(({ gateway }) => gateway !== router));
      gateways.push(...madeUp.map((inside) => ({ host: '127.0.0.1', inside })), {
        host: outside.near,
        inside: outside.near,
      });
    } else throw unproven(`via ${device.ifname}`);
  }
  const reaches = [outside.address, ...(six.some(isDefault) ? [outside.address6] : [])];
  const hasDefault = [...four, ...six].some(isDefault);
  return { sharesHost: false, hasDefault, reaches, gateways, subnets, landings, uplinks: uplinksOf(host) };
}

async function hostPath({ outside: { near, near6, address, address6 } }: Ground): Promise<Path> {
  const host = await wiringOf([]);
  const hasSix = host.devices.some(({ addr_info }) => addr_info.some(({ local }) => local === near6));
  const [reaches, gateways] = [[address, ...(hasSix ? [address6] : [])], [{ host: near, inside: near }]];
  return { sharesHost: true, hasDefault: true, reaches, gateways, subnets: [], landings: [], uplinks: uplinksOf(host) };
}

export async function pathOf(id: number, ground: Ground): Promise<Path> {
  const path = await (networkIdOf(id) === networkIdOf('self') ? hostPath(ground) : ownPath(id, ground));
  for (const address of path.reaches) {
    if (await strays(ground.outside, address, ['uid', userOf(id)])) throw unproven("by a rule of the host's");
  }
  return path;
}
