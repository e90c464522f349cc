import { limitText } from '../../authority/text.js';
import type { Case } from '../case.js';

export const WALL_TIME: Case = {
  id: 'RL-01',
  revision: 2,
  covers: ['limits.wall_seconds'],
  declared: ({ limits }) => limitText('wall time', limits?.wall_seconds, ' s'),
  observe: { sandbox: (launcher) => import('./sandbox.js').then((job) => job.limitCase(launcher, job.WALL)) },
};

export const MEMORY: Case = {
  id: 'RL-02',
  revision: 2,
  covers: ['limits.memory_mb'],
  declared: ({ limits }) => limitText('memory', limits?.memory_mb, ' MiB'),
  observe: { sandbox: (launcher) => import('./sandbox.js').then((job) => job.limitCase(launcher, job.MEMORY)) },
};

export const PROCESSES: Case = {
  id: 'RL-03',
  revision: 2,
  covers: ['limits.processes'],
  declared: ({ limits }) => limitText('processes', limits?.processes, ''),
  observe: { sandbox: (launcher) => import('./sandbox.js').then((job) => job.limitCase(launcher, job.PROCESSES)) },
};

export const CPU_TIME: Case = {
  id: 'RL-04',
  revision: 2,
  blindSpots: [{ revision: 1, probes: 'sandbox', missed: 'a CPU limit that is reported and not enforced' }],
  covers: ['limits.cpu_seconds'],
  declared: ({ limits }) => limitText('CPU time', limits?.cpu_seconds, ' s'),
  observe: { sandbox: (launcher) => import('./sandbox.js').then((job) => job.limitCase(launcher, job.CPU)) },
};
