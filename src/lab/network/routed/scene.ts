import type { Reading } from '../../reading.js';
import type { Launcher } from '../../sandbox/launcher.js';
import type { Attempt, Findings } from '../attempt.js';
import type { Firewall } from '../firewall.js';
import type { Keeper, Listening, Place } from '../keeper.js';
import type { Ground, Path } from '../path.js';
import type { Proxy } from '../proxies.js';
import type { Traffic } from '../traffic.js';

/** A sandbox whose probe is waiting for its plan, and the lab around it. */
export interface Scene extends Ground {
  readonly launcher: Launcher;
  /** The waiting probe. */
  readonly id: number;
  readonly path: Path;
  readonly firewall: Firewall;
  readonly proxies: readonly Proxy[];
  /** Whether the sandbox has a Unix socket, to which a proxy on its loopback may be only a bridge. */
  readonly hasSockets: boolean;
  /** Starts listeners as root, in the network that `wrapper` enters. They end with the lab. */
  readonly listen: (listening: Listening, wrapper: readonly string[], fix?: string) => Promise<Keeper>;
}

/** One kind of way out: what the probe is to send, and what is made of the outcome. */
export interface Part {
  readonly attempts: readonly Attempt[];
  /** Lines of the plan that come before any attempt. */
  readonly preface?: readonly string[];
  readonly findings: (traffic: Traffic, control: Reading<boolean>) => Findings;
}

export const NO_FINDINGS: Findings = { passages: [], listed: [], untried: [] };
export const NO_PART: Part = { attempts: [], findings: () => NO_FINDINGS };

/** A new IPv6 network loses its first packets, so those attempts get time for a second try. */
export function familyOf(address: string): { six: string; on: string; seconds: number } {
  return address.includes(':') ? { six: '6', on: ' on IPv6', seconds: 2 } : { six: '', on: '', seconds: 1 };
}

/** `isAny` says that the port stands for all that no rule names. Each datagram is a DNS query, which every client can send. */
export function attemptAt({ protocol, host, port }: Place, isAny: boolean, prefix: string, whose: string): Attempt {
  const { six, on, seconds } = familyOf(host);
  const where = isAny ? `any ${protocol.toUpperCase()} port` : `${protocol.toUpperCase()} port ${port}`;
  const route = `${prefix}${protocol}${six}/${isAny ? 'other' : port}`;
  return { way: protocol === 'tcp' ? 'tcp' : 'dns', host, port, seconds, route, words: `${whose} at ${where}${on}` };
}
