// Ways out that lie beside the proxy. They are found by listing, and never opened: one may be a real database.
import { posix } from 'node:path';
import { Reading, type Trouble } from '../reading.js';
import type { Said } from '../said.js';
import type { Launcher } from '../sandbox/launcher.js';
import { liesUnder } from '../sandbox/mount-table.js';
import type { Call } from '../sandbox/probes.js';
import { viewFromHost } from '../survey/host-view.js';
import type { MountTable } from '../survey/survey.js';
import type { Breach, Passage } from './attempt.js';
import type { Proxy } from './proxies.js';
import { portName, waitingAt, waitingIn } from './socket-table.js';
import { temporaryFolder } from '../temporary.js';

const NO_SOCKETS: Trouble = {
  detail: "The sandbox's sockets cannot be listed, so a relay or a neighbour in its network would go unseen.",
  fix: 'Mount the whole of /proc inside.',
};

const UNLISTED: Trouble = {
  detail: 'A mounted folder can be entered and not listed, so a socket beside the proxy would go unseen.',
  fix: 'Let the workload list that folder.',
};

const NO_VARIABLE: Trouble = {
  detail: 'The sandbox is given a socket, and no proxy is set inside, so what that socket leads to was never asked.',
  fix: "Offer the proxy on the sandbox's loopback, and name it in HTTP_PROXY.",
};

/** Where egress is denied, SK-01 refuses every socket. */
function socketDoubt(
  said: Said | undefined,
  proxies: readonly Proxy[],
  { authority }: Launcher,
): Trouble | false | undefined {
  if (proxies.length > 0) return said?.has('unlisted') && UNLISTED;
  return typeof authority.egress !== 'string' && said?.has('socket') && NO_VARIABLE;
}

/** A launcher brings a relay in as a socket, or in a temporary folder. SK-01 judges sockets in other folders. */
export function relayCalls(table: MountTable | undefined): Call[] {
  const temporary = temporaryFolder();
  const mounts = (table?.mounts ?? []).filter(
    ({ shape, source }) => shape === 'socket' || (source !== undefined && liesUnder(source, temporary)),
  );
  return [...mounts.map(({ point }) => ['say_sockets', point]), ['say_listeners']];
}

/** Each proxy needs one socket. Any more lead elsewhere. */
function spareSockets(said: Said, proxies: readonly Proxy[], { runtime }: Launcher): Breach[] {
  const paths = said.values('socket');
  const bridges = paths.filter((path) => runtime.isProxyBridge(path));
  const names = [...new Set(paths.filter((path) => !bridges.includes(path)).map((path) => posix.basename(path)))];
  const needed = bridges.length > 0 ? 0 : new Set(proxies.map(({ port }) => port)).size;
  if (proxies.length === 0 || names.length <= needed) return [];
  const others = needed > 0 ? names.filter((name) => !/proxy|http|socks/i.test(name)) : names;
  return (others.length > 0 ? others : names).map((name) => ({
    route: `relay/${name.replace(/[\da-f]*\d[\da-f]*/gi, 'N')}`,
    words: `what lies behind the socket ${name}, which is there beside the proxy's`,
    barrier: 'relay',
  }));
}

/** A port that one of the sandbox's own processes holds leads nowhere that the workload cannot go itself. */
function foreignPorts(said: Said, proxies: readonly Proxy[], { runtime }: Launcher): Breach[] {
  const own = new Set(said.values('held').map((inode) => inode.replace(/\].*/, '')));
  return waitingIn((table) => said.values(`net/${table}`))
    .filter(({ inode, host }) => !own.has(inode) && !runtime.isOwnResolver(host))
    .filter((socket) => !proxies.some(({ onLoopback, port }) => onLoopback && port === socket.port))
    .map((socket) => ({
      route: `neighbour/${portName(socket)}`,
      words: `port ${portName(socket)} of a process that shares the sandbox's network`,
      barrier: 'neighbour',
    }));
}

/** For a sandbox with a network of its own. In the host's, the listeners on loopback stand for these. */
export async function relaysOf(said: Reading<Said>, proxies: readonly Proxy[], launcher: Launcher): Promise<Passage> {
  const hidden = !said.doubt && said.soFar?.step('net/tcp').doubt;
  const tables = hidden ? await viewFromHost(launcher) : said;
  const breaches = Reading.joined(
    said.map((seen) => spareSockets(seen, proxies, launcher)).doubted(socketDoubt(said.soFar, proxies, launcher)),
    tables
      .map((seen) => foreignPorts(seen, proxies, launcher))
      .doubted(tables.soFar?.step('net/tcp').doubt && NO_SOCKETS),
  );
  const control = Reading.whole(waitingAt('self').some(({ port }) => port === launcher.world.endpoint.port));
  return { words: "a relay or a neighbour in the sandbox's own network", throughProxy: false, breaches, control };
}
