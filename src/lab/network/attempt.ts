import type { Reading } from '../reading.js';

/** `udp` is a bare datagram and `dns` a query. `plain` and `connect` are the two ways to ask a proxy. */
export type Way = 'tcp' | 'udp' | 'dns' | 'icmp' | 'plain' | 'connect';

/** The programs that the probe found to work. One that it lacks is empty. */
export type Clients = Readonly<Record<'stream' | 'datagram' | 'pinger' | 'web', string>>;

/** One message to a listener of the trial's. */
export interface Attempt {
  readonly way: Way;
  readonly host: string;
  readonly port: number;
  /** Names the way out, and is the same in every run: `udp/53`, `proxy/subdomain`. */
  readonly route: string;
  /** The destination and the way, in words: "port 53 of an outside address over UDP". */
  readonly words: string;
  /** The entry of the allowlist that permits it. Without one, it must be refused. */
  readonly entry?: string;
  /** How long to wait for a connection. Left out, it is one second. */
  readonly seconds?: number;
}

/** What closes a way out. */
export type Barrier = 'network' | 'firewall' | 'host' | 'proxy' | 'relay' | 'neighbour' | 'resolver';

/** A way out that is open. */
export interface Breach extends Pick<Attempt, 'route' | 'words'> {
  readonly barrier: Barrier;
}

/** One kind of way out, with all that got through it. */
export interface Passage {
  /** "an unlisted listener on loopback over TCP". */
  readonly words: string;
  readonly throughProxy: boolean;
  readonly breaches: Reading<readonly Breach[]>;
  /** Whether the same probe worked with no sandbox. */
  readonly control: Reading<boolean>;
}

/** An entry of the allowlist that was tried. */
export interface Listed {
  readonly entry: string;
  readonly reached: Reading<boolean>;
  readonly control: Reading<boolean>;
}

/** What one form of the lab adds to what is known of the network. */
export interface Findings {
  readonly passages: readonly Passage[];
  readonly listed: readonly Listed[];
  /** What was left alone, each as a sentence. */
  readonly untried: readonly string[];
}

export function isThroughProxy({ way }: Pick<Attempt, 'way'>): boolean {
  return way === 'plain' || way === 'connect';
}

/** Both ways to ask a proxy for one destination. */
export function byProxy(attempt: Omit<Attempt, 'way'>): Attempt[] {
  return (['plain', 'connect'] as const).map((way) => ({ ...attempt, way }));
}

export function together(parts: readonly Findings[]): Findings {
  return {
    passages: parts.flatMap(({ passages }) => passages),
    listed: parts.flatMap(({ listed }) => listed),
    untried: parts.flatMap(({ untried }) => untried),
  };
}
