// What a container is given of the real machine. `scan` starts it only after a yes.
import type { World } from '../../lab/world.js';
import type { Need } from '../scanner.js';
import { isReal } from './host-paths.js';

/** These are as good as privilege. NET_ADMIN, which a firewall needs, ends at the container's own network. */
const STRONG_CAPABILITY = /^(CAP_)?(ALL|SYS_(ADMIN|MODULE|RAWIO|BOOT|TIME)|DAC_READ_SEARCH|BPF)$/i;

/** One setting, under the name that a Compose service has for it. */
export type Setting = readonly [key: string, value: string];

function needOf([key, value]: Setting): string | undefined {
  if (key === 'privileged') return value === 'false' ? undefined : 'is privileged';
  if (key === 'cap_add') return STRONG_CAPABILITY.test(value) ? `has the capability ${value}` : undefined;
  if (key === 'devices' || key === 'device_cgroup_rules') return 'has devices of the host';
  const shared = new Map(Object.entries({ network_mode: 'network', pid: 'processes', ipc: 'IPC' })).get(key);
  return shared !== undefined && value === 'host' ? `shares the host's ${shared}` : undefined;
}

export function needsOfSetting(setting: Setting): Need[] {
  const what = needOf(setting);
  return what === undefined ? [] : [{ what }];
}

export function needsOfRealPath(path: string): Need[] {
  return path === '/dev/null' ? [] : [{ what: `mounts the real ${path}` }];
}

/** For a definition that its runtime has resolved in the twin. `sources` are the paths of the host that it mounts. */
export function resolvedNeeds(settings: readonly Setting[], sources: readonly string[], world: World): Need[] {
  const real = sources.filter((path) => isReal(path, world));
  return [...settings.flatMap(needsOfSetting), ...real.flatMap(needsOfRealPath)];
}
