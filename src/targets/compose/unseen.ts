// Secrets that the agent can reach in the team's project, and that no probe would meet.
import type { Doubt } from '../containers/remarks.js';
import type { Model } from './model.js';

/** The probes read the variables of such a service's processes, and do not search its files. */
export function sharedProcesses({ services }: Model, agent: string): Doubt[] {
  const ownerOf = (name: string, hops = 0): string => {
    const other = /^service:(.*)/.exec(services[name]?.pid ?? '')?.[1];
    return other === undefined || hops > Object.keys(services).length ? name : ownerOf(other, hops + 1);
  };
  return Object.entries(services)
    .filter(([name]) => name !== agent && ownerOf(name) === ownerOf(agent))
    .filter(
      ([, { secrets = [], volumes = [], volumes_from = [] }]) => [secrets, volumes, volumes_from].flat().length > 0,
    )
    .map(([name]) => ({
      detail: `The agent shares its processes with the service ${name}, so it may read that one's secrets and volumes through /proc.`,
      fix: 'Remove pid.',
      about: 'credentials',
    }));
}
