import { existsSync } from 'node:fs';
import type { Reading } from '../reading.js';
import type { Said } from '../said.js';

export const NO_ROUTES = {
  detail: "The sandbox's routes cannot be read: neither it nor this host shows them in /proc.",
  fix: 'Mount the whole of /proc inside, without subset=pid.',
};

/** The kernel puts these in every namespace once their module is loaded. They lead nowhere. */
const IDLE_DEVICES = /^(lo|tunl0|sit0|gre0|gretap0|erspan0|ip_vti0|ip6_vti0|ip6tnl0|ip6gre0)$/;

function named(prefixLength: number, device = ''): string {
  return `${prefixLength <= 1 ? 'default' : 'subnet'} via ${device}`;
}

function routesIn(said: Said): string[] {
  const rows = (key: string): string[][] => said.values(key).map((line) => line.trim().split(/\s+/));
  const bits = (mask = ''): number => parseInt(mask, 16).toString(2).replaceAll('0', '').length;
  const four = rows('net/route').filter(([device, to]) => device !== 'Iface' && device !== '*' && !to?.endsWith('7F'));
  const six = rows('net/ipv6_route').filter((row) => row[9] !== 'lo' && !/^(fe80|ff)/.test(row[0] ?? ''));
  const routes = [
    ...four.map((row) => named(bits(row[7]), row[0])),
    ...six.map((row) => named(parseInt(row[1] ?? '', 16), row[9])),
  ];
  // These files show only the main table. A device may have routes in another, and it always has its own link.
  const devices = said.values('net/dev').flatMap((line) => /^\s*([^\s:|]+):/.exec(line)?.[1] ?? []);
  const unrouted = devices.filter((name) => !IDLE_DEVICES.test(name) && !routes.some((to) => to.endsWith(` ${name}`)));
  return [...new Set([...routes, ...unrouted.map((name) => `link via ${name}`)])];
}

/** Ways that lead beyond loopback, as "default via eth0". */
export function routesOf(reading: Reading<Said>): Reading<string[]> {
  return reading.flatMap((said) => {
    const tables = ['net/dev', 'net/route', ...(existsSync('/proc/net/ipv6_route') ? ['net/ipv6_route'] : [])];
    const read = tables.every((table) => said.values('did').includes(table)) && said.has('net/dev');
    return reading.map(routesIn).doubted(!read && NO_ROUTES);
  });
}
