import { tryMemory } from '../../lab/limits/attempt.js';
import { memoryToSpare, readMemory } from '../../lab/limits/kernel-caps.js';
import { judging } from './judge.js';
import type { Resource } from './resource.js';

export const RESOURCE: Resource = {
  field: 'memory_mb',
  unit: 'MiB of memory',
  scoped: true,
  quick: 512,
  most: () => Math.min(1700, memoryToSpare()),
  within: (limit) => Math.ceil(limit / 4),
  beyond: (limit) => limit + Math.max(8, Math.ceil(limit / 8)),
  small: 1,
  attempt: tryMemory,
  read: readMemory,
  fix: (together) =>
    together
      ? 'Give the sandbox a cgroup that limits memory and swap, as --memory and --memory-swap do. An rlimit counts each process apart.'
      : 'Set --memory and --memory-swap, or prlimit --as. A rootless container needs cgroups v2 for the first.',
};

export const observe = judging(RESOURCE);
