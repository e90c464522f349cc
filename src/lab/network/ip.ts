// What `ip -json` says of one network: the host's, or that of a process.
import { existsSync } from 'node:fs';
import { BlockList, isIP, isIPv6 } from 'node:net';
import { outputOf } from './programs.js';

export interface Address {
  readonly local: string;
  readonly prefixlen: number;
  readonly scope: string;
  /** IPv6 does not use an address until it has looked for a duplicate. */
  readonly tentative?: boolean;
}

export interface Device {
  readonly ifindex: number;
  readonly ifname: string;
  readonly flags: readonly string[];
  /** The index of a veth's other end, in the network of that end. */
  readonly link_index?: number;
  /** The bridge that it is a port of. */
  readonly master?: string;
  readonly linkinfo?: { readonly info_kind?: string };
  readonly operstate?: string;
  readonly addr_info: readonly Address[];
}

export interface Route {
  /** `default`, an address, or a range. */
  readonly dst: string;
  /** Left out for an ordinary route. */
  readonly type?: string;
  readonly dev?: string;
  readonly gateway?: string;
  readonly nexthops?: readonly { readonly dev: string }[];
}

export interface Wiring {
  readonly devices: readonly Device[];
  readonly routes: readonly Route[];
  readonly routes6: readonly Route[];
}

/** `before` enters the network. It is empty for the host's. */
async function ipSays<Row>(before: readonly string[], ...words: string[]): Promise<Row[]> {
  return JSON.parse((await outputOf([...before, 'ip', '-json', ...words])) || '[]') as Row[];
}

export async function wiringOf(before: readonly string[]): Promise<Wiring> {
  const [devices, routes, routes6] = await Promise.all([
    ipSays<Device>(before, '-details', 'address'),
    ipSays<Route>(before, '-4', 'route', 'show', 'table', 'all'),
    existsSync('/proc/net/ipv6_route') ? ipSays<Route>(before, '-6', 'route', 'show', 'table', 'all') : [],
  ]);
  return { devices, routes, routes6 };
}

export function isWithin(address: string, range: string): boolean {
  const [base = '', length] = range.split('/');
  const family = isIPv6(base) ? 'ipv6' : 'ipv4';
  const widest = isIPv6(base) ? 128 : 32;
  const bits = Number(length ?? widest);
  if (isIP(base) === 0 || isIP(address) !== isIP(base) || !(bits <= widest)) return false;
  const list = new BlockList();
  list.addSubnet(base, bits, family);
  return list.check(address, family);
}

/** Whether all of an address or a range lies in another range. */
export function isPartOf(part: string, range: string): boolean {
  const lengthOf = (written: string): number => Number(written.split('/')[1] ?? (written.includes(':') ? 128 : 32));
  return isWithin(part.replace(/\/.*/, ''), range) && lengthOf(part) >= lengthOf(range);
}

/** A VPN takes the place of the default route with a few that are nearly as wide. */
export function isDefault({ dst }: Route): boolean {
  return dst === 'default' || /\/[0-3]$/.test(dst);
}

/** The devices by which the host reaches the world. */
export function uplinksOf({ routes, routes6 }: Wiring): string[] {
  const defaults = [...routes, ...routes6].filter((route) => isDefault(route) && route.type === undefined);
  return [...new Set(defaults.flatMap(({ dev, nexthops = [] }) => dev ?? nexthops.map((hop) => hop.dev)))];
}
