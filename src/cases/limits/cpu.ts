import { tryCpu } from '../../lab/limits/attempt.js';
import { readCpu } from '../../lab/limits/kernel-caps.js';
import { judging } from './judge.js';
import type { Resource } from './resource.js';

export const RESOURCE: Resource = {
  field: 'cpu_seconds',
  unit: 's of CPU time',
  scoped: true,
  quick: 3,
  most: () => 300,
  within: (limit) => limit / 4,
  beyond: (limit) => limit + Math.max(1, Math.ceil(limit / 10)),
  small: 0.01,
  attempt: tryCpu,
  read: readCpu,
  fix: (together) =>
    together
      ? 'An rlimit counts each process apart. Set a share of cores, as --cpus does, that gives no more than this in the wall time.'
      : 'Set prlimit --cpu, or --ulimit cpu. A share such as --cpus only slows a job.',
};

export const observe = judging(RESOURCE);
