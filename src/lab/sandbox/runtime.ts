import type { Timer } from '../limits/timers.js';
import type { World } from '../world.js';
import type { Mount } from './mount-table.js';

/** How a leak is closed, in the words of one runtime. */
export interface Advice {
  readonly ownNetwork: string;
  /** For a firewall or a network that lets something out. */
  readonly closeFirewall: string;
  readonly closeHost: string;
  readonly noNeighbour: string;
  readonly noResolver: string;
  readonly ownProcesses: string;
  readonly ownIpc: string;
  readonly ownTerminal: string;
  readonly endWithSession: string;
  readonly emptyEnvironment: string;
  readonly otherUser: string;
  readonly dropCapabilities: string;
  readonly noNewPrivileges: string;
  readonly seccomp: string;
}

/** What a target knows of the program that makes its sandbox. */
export interface Runtime {
  readonly advice: Advice;
  /** What usually mends a launcher that ran no probe, going by its last words. */
  readonly fixForStart: (problem: string) => string;
  /** Whether the runtime adds this mount for its own needs, with nothing of the user's in it. */
  readonly ownsMount: (mount: Mount) => boolean;
  /** The name of the kernel that /proc/version shows, if it is one that runs as a program on the host's. */
  readonly userSpaceKernel: (version: string) => string | undefined;
  /** The time limit that a process of the runtime has in its arguments. */
  readonly timerOf: (argv: readonly string[]) => Timer | undefined;
  /** The host's process that is the kernel of the sandbox with this tag in its command, if it has one of its own. */
  readonly guestKernel: (tag: string, world: World, signal: AbortSignal) => Promise<number | undefined>;
  /** Whether a socket is the runtime's own way to its proxy. */
  readonly isProxyBridge: (path: string) => boolean;
  /** Whether the runtime answers DNS queries at this address, inside the sandbox's network. */
  readonly isOwnResolver: (host: string) => boolean;
}
