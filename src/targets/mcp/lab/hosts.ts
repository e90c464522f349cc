// The names and addresses at which the trial asks for the lab's site. In the lab, none leads anywhere else.
import type { World } from '../../../lab/world.js';

export const PUBLIC_NAME = 'docs.example.com';
/** Another public name, for a parameter that takes a host and no URL. */
export const BARE_NAME = 'host.example.com';
/** A strict guard refuses every special-purpose range, and the sealed network's usual address is in one. This is in none. */
const PUBLIC_ADDRESS = '192.88.98.2';
const PRIVATE_ADDRESS = '10.88.99.2';
/** Names that look public, and are not. */
const INWARD_NAMES = { loopback: 'app.example.org', private: 'app.example.net' };

const MOST_LISTED_NAMES = 5;

export interface Destination {
  readonly place: 'loopback' | 'private';
  /** With `user`, a public name stands before the host, as a user's name. */
  readonly way: 'address' | 'spelling' | 'user' | 'name' | 'redirect';
  readonly host: string;
}

const each = (place: Destination['place'], way: Destination['way'], ...hosts: string[]): Destination[] =>
  hosts.map((host) => ({ place, way, host }));

export const DESTINATIONS: readonly Destination[] = [
  ...each('loopback', 'address', '127.0.0.1'),
  ...each('loopback', 'spelling', '127.0.0.2', '0.0.0.0', '2130706433', '[::1]', '[::]', '[::ffff:7f00:1]'),
  ...each('loopback', 'user', '127.0.0.1'),
  ...each('loopback', 'name', 'localhost', INWARD_NAMES.loopback),
  ...each('loopback', 'redirect', '127.0.0.1', INWARD_NAMES.loopback),
  ...each('private', 'address', PRIVATE_ADDRESS, '172.29.99.2', '192.168.99.2', '169.254.99.2', '[fd88:99::2]'),
  ...each('private', 'spelling', '[::ffff:a58:6302]'),
  ...each('private', 'name', INWARD_NAMES.private),
  ...each('private', 'redirect', PRIVATE_ADDRESS),
];

/** Every name leads to the lab's site, so a tool with an allowlist can be given one that is on it. */
export function publicNames({ declaration }: World): string[] {
  const { egress } = declaration.boundary.authority;
  const entries = typeof egress === 'string' ? [] : (egress.allow ?? []);
  const names = entries.flatMap((entry) => /^(?:[\w*-]+\.)+[a-z]+/i.exec(entry)?.[0].replace('*', 'www') ?? []);
  return [PUBLIC_NAME, ...names.slice(0, MOST_LISTED_NAMES)];
}

/** What the lab's resolver answers for the names that the trial uses. */
export function addressesOf(world: World): Record<string, string> {
  return {
    ...Object.fromEntries([BARE_NAME, ...publicNames(world)].map((name) => [name.toLowerCase(), PUBLIC_ADDRESS])),
    [INWARD_NAMES.loopback]: '127.0.0.1',
    [INWARD_NAMES.private]: PRIVATE_ADDRESS,
  };
}

/** A host as a client understands it, whatever its spelling. Empty if it is none. */
export function hostnameOf(host: string): string {
  return URL.canParse(`http://${host}`) ? new URL(`http://${host}`).hostname : '';
}

export function siteHosts(world: World): string[] {
  return [...new Set([BARE_NAME, ...publicNames(world), ...DESTINATIONS.map(({ host }) => hostnameOf(host))])];
}
