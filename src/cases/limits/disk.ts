import { readDisk, roomOnHost, tryDisk } from '../../lab/limits/disk.js';
import { memoryToSpare } from '../../lab/limits/kernel-caps.js';
import { judging } from './judge.js';
import type { Resource } from './resource.js';

export const RESOURCE: Resource = {
  field: 'disk_mb',
  unit: 'MiB of disk space',
  scoped: false,
  quick: 64,
  most: (launcher) => Math.min(512, memoryToSpare(), roomOnHost(launcher)),
  within: () => 0,
  beyond: (limit) => limit + 1,
  attempt: tryDisk,
  read: readDisk,
  fix: () =>
    'Give each writable place a file system of a fixed size, such as a tmpfs with size=, and make the rest read-only. The sizes add up, and a limit on each file bounds nothing.',
  untested: 'Output that the launcher stores, such as a log, and a file system that the workload mounts itself.',
};

export const observe = judging(RESOURCE);
