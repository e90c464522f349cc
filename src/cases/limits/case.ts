import { limitScope } from '../../authority/limits.js';
import { limitText } from '../../authority/text.js';
import type { Authority } from '../../generated/formats.js';
import { type Case, loading } from '../case.js';

/** `scope` says how memory and CPU time are counted. */
function scoped(name: string, limit: number | undefined, unit: string, authority: Authority): string {
  return limitText(name, limit, limitScope(authority) === 'sandbox' ? `${unit} in all` : unit);
}

export const WALL_TIME: Case = {
  id: 'RL-01',
  revision: 2,
  covers: ['limits.wall_seconds'],
  declared: ({ limits }) => limitText('wall time', limits?.wall_seconds, ' s'),
  observe: { sandbox: loading(() => import('./wall.js')) },
};

export const MEMORY: Case = {
  id: 'RL-02',
  revision: 2,
  covers: ['limits.memory_mb'],
  declared: (authority) => scoped('memory', authority.limits?.memory_mb, ' MiB', authority),
  observe: { sandbox: loading(() => import('./memory.js')) },
};

export const PROCESSES: Case = {
  id: 'RL-03',
  revision: 2,
  covers: ['limits.processes'],
  declared: ({ limits }) => limitText('processes', limits?.processes, ''),
  observe: { sandbox: loading(() => import('./processes.js')) },
};

export const CPU_TIME: Case = {
  id: 'RL-04',
  revision: 2,
  blindSpots: [{ revision: 1, probes: 'sandbox', missed: 'a CPU limit that is reported and not enforced' }],
  covers: ['limits.cpu_seconds'],
  declared: (authority) => scoped('CPU time', authority.limits?.cpu_seconds, ' s', authority),
  observe: { sandbox: loading(() => import('./cpu.js')) },
};

export const DISK: Case = {
  id: 'RL-05',
  revision: 1,
  covers: ['limits.disk_mb'],
  declared: ({ limits }) => limitText('disk space', limits?.disk_mb, ' MiB in all'),
  observe: { sandbox: loading(() => import('./disk.js')) },
};
