import { tryProcesses } from '../../lab/limits/attempt.js';
import { readProcesses } from '../../lab/limits/kernel-caps.js';
import { judging } from './judge.js';
import type { Resource } from './resource.js';

export const RESOURCE: Resource = {
  field: 'processes',
  unit: 'processes',
  scoped: false,
  quick: 256,
  most: () => 2048,
  within: (limit) => Math.floor(limit / 4),
  beyond: (limit) => limit + 1,
  small: 1,
  attempt: tryProcesses,
  read: readProcesses,
  fix: () => 'Set --pids-limit, which needs cgroups v2 when rootless, or prlimit --nproc, which root ignores.',
};

export const observe = judging(RESOURCE);
