// Other networks on the sandbox's subnets, such as containers on its bridge. Their sockets are listed, and never contacted.
import { readdirSync } from 'node:fs';
import { isWithin } from './ip.js';
import { netLines, networkIdOf, type Waiting, waitingAt } from './socket-table.js';

export interface Neighbour {
  /** One of its processes. */
  readonly id: number;
  /** Its address on a subnet of the sandbox. */
  readonly address: string;
  /** What it offers beyond its own loopback. */
  readonly sockets: readonly Waiting[];
}

const processIds = (): number[] => readdirSync('/proc').map(Number).filter(Boolean);

/** The processes that share a network with this one. */
export function processesIn(id: number | 'self'): number[] {
  const network = networkIdOf(id);
  return processIds().filter((other) => networkIdOf(other) === network);
}

function addressesOf(id: number): string[] {
  const trie = netLines(id, 'fib_trie').join('\n');
  const four = [...trie.matchAll(/([\d.]+)\n\s*\/32 host LOCAL/g)].flatMap(([, address]) => address ?? []);
  const six = netLines(id, 'if_inet6').map((line) => line.slice(0, 32).replace(/.{4}(?!$)/g, '$&:'));
  return [...four, ...six.filter((address) => !address.startsWith('fe80'))];
}

export function neighboursOf(own: number, subnets: readonly string[]): Neighbour[] {
  if (subnets.length === 0) return [];
  // The oldest process of a network is the least likely to end.
  const networks = new Map(
    processIds()
      .sort((a, b) => b - a)
      .map((id) => [networkIdOf(id), id]),
  );
  for (const known of [undefined, networkIdOf(own), networkIdOf('self')]) networks.delete(known);
  return [...networks.values()].flatMap((id) => {
    const near = addressesOf(id).filter((address) => subnets.some((subnet) => isWithin(address, subnet)));
    const offered = waitingAt(id).filter(({ host }) => !/^(127\.|::1$)/.test(host));
    const isAt = (address: string, host: string): boolean =>
      host === '::' || (host === '0.0.0.0' && !address.includes(':')) || isWithin(address, host);
    return near.map((address) => ({ id, address, sockets: offered.filter(({ host }) => isAt(address, host)) }));
  });
}
