// The resolver that Docker puts into a container on a network of the user's. It hands on each name that it does not know.
import { posix } from 'node:path';
import type { ResolverSetting } from '../../lab/sandbox/runtime.js';

export const DOCKER_RESOLVER = '127.0.0.11';

const isLoopback = (server: string): boolean => /^(127\.|::1$)/.test(server);

/** The servers of --dns, from the container's own folder. They are asked from its network. */
async function chosenServers({ source, read }: ResolverSetting): Promise<string[]> {
  const settings = source === undefined ? undefined : await read(posix.join(source, '../hostconfig.json'));
  return /"Dns":\[([^\]]*)\]/.exec(settings ?? '')?.[1]?.match(/[\da-f.:]+/gi) ?? [];
}

export async function forwardsFrom(setting: ResolverSetting): Promise<'host' | 'sandbox' | undefined> {
  const fromInside = (servers: readonly string[]): 'sandbox' | undefined =>
    servers.every(isLoopback) ? undefined : 'sandbox';
  // From release 26, the engine notes its servers in the file, and hands nothing on from an internal network.
  const noted = /^# ExtServers: \[(.*)\]/m.exec(setting.text)?.[1]?.split(' ');
  if (noted)
    return setting.hasDefaultRoute && noted.some((one) => one.startsWith('host(')) ? 'host' : fromInside(noted);
  const chosen = await chosenServers(setting);
  if (chosen.length > 0) return fromInside(chosen);
  // A server on the host's loopback can only be asked from there.
  return /^\s*nameserver\s+127\./m.test((await setting.read('/etc/resolv.conf')) ?? '') ? 'host' : 'sandbox';
}
