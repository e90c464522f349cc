// The kernel's lists of sockets, as /proc/net has them. Listing is all that is ever done to a socket that is not the trial's.
import { statSync } from 'node:fs';
import { SocketAddress } from 'node:net';
import { endianness } from 'node:os';
import { hasErrorCode } from '../../model/errors.js';
import { procFile } from '../process-tree.js';

export const SOCKET_TABLES = ['tcp', 'tcp6', 'udp', 'udp6'] as const;
const FIRST_RANDOM_PORT = 32768;

export interface Waiting {
  readonly protocol: 'tcp' | 'udp';
  readonly host: string;
  readonly port: number;
  readonly inode: string;
}

/** An address in hexadecimal digits. All tables but that of IPv6 routes have it in words of the processor's order. */
export function addressOf(hex: string, inWords = true): string {
  const bytes = Buffer.from(hex, 'hex');
  if (inWords && endianness() === 'LE') bytes.swap32();
  if (bytes.length === 4) return bytes.join('.');
  const address = bytes.toString('hex').replace(/.{4}(?!$)/g, '$&:');
  return new SocketAddress({ address, family: 'ipv6' }).address.replace(/^::ffff:(?=\d+\.)/, '');
}

/** The sockets that take connections, or datagrams at a port of their own choice. */
export function waitingIn(linesOf: (table: (typeof SOCKET_TABLES)[number]) => readonly string[]): Waiting[] {
  return SOCKET_TABLES.flatMap((table) =>
    linesOf(table).flatMap((line): Waiting[] => {
      const [, local = '', , state, , , , , , inode = ''] = line.trim().split(/\s+/);
      const [, host, hexPort = ''] = /^([\dA-F]{8}|[\dA-F]{32}):([\dA-F]{4})$/.exec(local) ?? [];
      const [protocol, port] = [table.startsWith('tcp') ? 'tcp' : 'udp', parseInt(hexPort, 16)] as const;
      const waits = protocol === 'tcp' ? state === '0A' : state === '07' && port < FIRST_RANDOM_PORT;
      return host !== undefined && waits ? [{ protocol, host: addressOf(host), port, inode }] : [];
    }),
  );
}

/** A file of a process's network. Anyone may read it, and it is empty once the process is gone. */
export function netLines(id: number | 'self', name: string): string[] {
  return procFile(id, `net/${name}`)?.split('\n').filter(Boolean) ?? [];
}

/** A number that only the processes of one network share. Unlike ns/net, anyone may read it. */
export function networkIdOf(id: number | 'self'): number | undefined {
  try {
    return statSync(`/proc/${id}/net/dev`).ino;
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT', 'ESRCH', 'EACCES', 'EPERM')) return undefined;
    throw error;
  }
}

interface Connection {
  readonly host: string;
  readonly port: number;
  /** The other end, as the table writes it. */
  readonly from: string;
}

function connectionsAt(id: number, ...states: string[]): Connection[] {
  const rows = ['tcp', 'tcp6'].flatMap((table) => netLines(id, table)).map((line) => line.trim().split(/\s+/));
  return rows.flatMap(([, local = '', from = '', state = '']) => {
    const [host = '', port = ''] = local.split(':');
    return states.includes(state) ? [{ host: addressOf(host), port: parseInt(port, 16), from }] : [];
  });
}

/** Whether a network has a TCP connection to another that is open, being opened, or not yet closed at this end. */
export function isBusy(id: number): boolean {
  return connectionsAt(id, '01', '02', '08').some(({ host }) => !/^(127\.|::1$)/.test(host));
}

/** The connections of which only the first packet has come. */
export function halfOpenAt(id: number): Connection[] {
  return connectionsAt(id, '03');
}

/** A count of a network's ICMP messages, in the family of `address`. By it they are heard with no raw socket. */
export function icmpCount(id: number, address: string, name: 'InEchos' | 'InEchoReps'): number {
  if (address.includes(':')) {
    const key = name === 'InEchos' ? 'Icmp6InEchos' : 'Icmp6InEchoReplies';
    return Number(
      netLines(id, 'snmp6')
        .map((line) => line.split(/\s+/))
        .find(([first]) => first === key)?.[1] ?? 0,
    );
  }
  const [names = [], counts = []] = netLines(id, 'snmp')
    .filter((line) => line.startsWith('Icmp:'))
    .map((line) => line.split(' '));
  return Number(counts[names.indexOf(name)] ?? 0);
}

export function waitingAt(id: number | 'self'): Waiting[] {
  return waitingIn((table) => netLines(id, table));
}

/** A port as a leak's id has it: one that the kernel picked differs in each run. */
export function portName({ protocol, port }: Waiting): string {
  return `${protocol}/${port < FIRST_RANDOM_PORT ? port : 'other'}`;
}
