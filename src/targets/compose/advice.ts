import { dirname, relative } from 'node:path';
import type { Advice } from '../../lab/sandbox/runtime.js';
import type { Changes } from '../containers/locate.js';

const NO_NETWORK = 'Take the network away: network_mode: none.';

/** How a leak is closed, in the keys of a service. */
export const COMPOSE_ADVICE: Partial<Advice> = {
  ownNetwork: NO_NETWORK,
  closeFirewall: 'Set network_mode: none, or put the service on a network with internal: true, beside a proxy.',
  closeHost:
    'Even an internal network reaches the host. Give the host no address on it: driver_opts: {com.docker.network.bridge.inhibit_ipv4: "true"}. Or close its bridge on the host: iptables -I INPUT -i BRIDGE -j DROP.',
  noNeighbour: 'Put that service on a network that the agent does not join.',
  noResolver: 'Give the service a resolver that leads nowhere: dns: 127.0.0.1.',
  ownProcesses: 'Remove pid: host.',
  ownIpc: 'Remove ipc: host.',
  endWithSession:
    'Declare sessions: shared. Or do not keep the service up, and start each session with docker compose run --rm.',
  emptyEnvironment: 'Remove the variable from environment and env_file.',
  otherUser: 'Run it as another user: user: "65534".',
  dropCapabilities: 'Drop them: cap_drop: [ALL].',
  noNewPrivileges: 'Set it: security_opt: ["no-new-privileges:true"].',
  seccomp: 'Remove privileged and seccomp=unconfined.',
};

export function changesIn(file: string): Changes {
  const from = (source: string): string => relative(dirname(file), source).replace(/^(?!\.\.(\/|$))/, './');
  return { noNetwork: NO_NETWORK, mountReadOnly: (source, target) => `Add to volumes: ${from(source)}:${target}:ro` };
}
