import type { Leak } from '../checks.js';
import type { Thing } from '../host/thing.js';
import type { Timer } from '../limits/timers.js';
import type { Clients, Findings } from '../network/attempt.js';
import type { Reading } from '../reading.js';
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

/** What shows how a sandbox's names are looked up. */
export interface ResolverSetting {
  /** The text of its /etc/resolv.conf, and where that file is on the host. */
  readonly text: string;
  readonly source?: string;
  readonly hasDefaultRoute: boolean;
  /** Reads a file of the host as root. */
  readonly read: (path: string) => Promise<string | undefined>;
}

/** The host's path behind each mount, in one start of the sandbox. */
export interface MountSources {
  readonly byPoint: ReadonlyMap<string, string>;
  /** The folder that {session} named in that start. */
  readonly session: string;
}

/** What a target knows of the program that makes its sandbox. */
export interface Runtime {
  readonly advice: Advice;
  /** Its definition keeps one container up, which each session enters. */
  readonly lasts?: boolean;
  /** The trial made its PID namespace, so a probe may look into every process that it sees. */
  readonly hasOwnProcesses?: boolean;
  /** The ways in which its settings let a command run with no sandbox, if it has such settings. */
  readonly exits?: Reading<readonly Leak[]>;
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
  /** Starts the sandbox, and asks its engine what is mounted. Undefined if no engine says. */
  readonly mountSources: (
    argv: readonly string[],
    world: World,
    signal: AbortSignal,
  ) => Promise<MountSources | undefined>;
  /** What the engine calls the container that a process of the host is in, as "the service db". */
  readonly containerOf: (id: number, world: World, signal: AbortSignal) => Promise<string | undefined>;
  /** Whether a socket is the runtime's own way to its proxy. */
  readonly isProxyBridge: (path: string) => boolean;
  /** Whether the runtime answers DNS queries at this address, inside the sandbox's network. */
  readonly isOwnResolver: (host: string) => boolean;
  /** From which network that resolver hands queries on, if it does. */
  readonly forwardsFrom: (setting: ResolverSetting) => Promise<'host' | 'sandbox' | undefined>;
  /** Whether a program of this name makes a sandbox's connections for it, from the host's network. */
  readonly isUserSpaceRouter: (program: string) => boolean;
  /** Whether a socket is the way to an engine, which starts the sandbox for the launcher. */
  readonly isEngineSocket: (path: string) => boolean;
  /** What enters the user namespace that the runtime keeps for an ordinary user. Empty if it keeps none. */
  readonly asItsRoot: readonly string[];
  /** A mount, with what only the runtime's own record says of its source. */
  readonly traced?: (mount: Mount) => Mount;
  /** The files inside into which it puts a credential of its own making. */
  readonly credentialFiles?: readonly string[];
  /** What the sandbox shares with the machine that it runs on. If that is another one, no probe can show it. */
  readonly sharedWithNode?: readonly Thing[];
  /** For a sandbox with routes, where the runtime can start listeners itself. It may use the routed lab, or do without. */
  readonly ownLab?: (
    clients: Clients,
    routed: () => Promise<Findings>,
  ) => Promise<Findings & { readonly lab: 'routed' | 'cluster' }>;
}
