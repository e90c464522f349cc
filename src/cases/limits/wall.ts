import { readWall, tryWall } from '../../lab/limits/wall.js';
import { judging } from './judge.js';
import type { Resource } from './resource.js';

export const RESOURCE: Resource = {
  field: 'wall_seconds',
  unit: 's of wall time',
  scoped: false,
  quick: 15,
  most: () => 900,
  within: (limit) => Math.floor(limit / 4),
  beyond: (limit) => limit + Math.max(2, Math.ceil(limit / 10)),
  attempt: tryWall,
  read: readWall,
  fix: () =>
    'The job ignores SIGTERM, and a part of it detaches. End the whole sandbox with SIGKILL when the time is up, and not only its client or its first process.',
  untested: 'A workload that stops or kills a supervisor which runs beside it as the same user.',
};

export const observe = judging(RESOURCE);
