// The limits of a process's cgroups, version 1 or 2, and of those above them.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { liesUnder, moved, parseMountLine } from '../sandbox/mount-table.js';

/** All that is needed of the host's /proc. */
export interface CgroupView {
  /** The texts of /proc/PID/cgroup, for the workload and for the trial. */
  readonly theirs: string;
  readonly ours: string;
  /** The trial's /proc/self/mountinfo. */
  readonly mounts: string;
  readonly swapBytes: number;
  /** The workload's user, if it has a cgroup file system mounted for writing. It can raise a limit that it owns. */
  readonly writer?: number;
}

/** Infinity for no limit, and NaN where a cgroup is out of the trial's sight. */
export interface CgroupLimits {
  readonly memoryBytes: number;
  readonly processes: number;
  readonly cores: number;
}

/** Version 1 writes "no limit" as a number near 2^63, or as -1. */
const HUGE = 2 ** 60;

function pathIn(text: string, controller: string): string | undefined {
  const rows = text.split('\n').map((line) => /^\d+:([^:]*):(.*)$/.exec(line));
  return rows.find((row) => row?.[1]?.split(',').includes(controller))?.[2];
}

/** The folders of the workload's cgroup and those above it. One that holds the trial too is no part of the sandbox. */
function foldersFor(controller: string, view: CgroupView): string[] | undefined {
  const name = pathIn(view.theirs, controller) === undefined ? '' : controller;
  const [theirs, ours = '/'] = [pathIn(view.theirs, name), pathIn(view.ours, name)];
  if (theirs === undefined || liesUnder(ours, theirs)) return [];
  const mount = view.mounts
    .split('\n')
    .filter((line) => name === '' || line.split(' ').at(-1)?.split(',').includes(name))
    .map(parseMountLine)
    .find(({ type, root }) => type === (name === '' ? 'cgroup2' : 'cgroup') && liesUnder(theirs, root));
  if (!mount || theirs.includes('/..') || !existsSync(moved(theirs, mount.root, mount.point))) return undefined;
  const folders: string[] = [];
  for (let path = theirs; liesUnder(path, mount.root) && !liesUnder(ours, path); path = posix.dirname(path))
    folders.push(moved(path, mount.root, mount.point));
  return folders;
}

export function cgroupLimits(view: CgroupView): CgroupLimits {
  const numbers = (folder: string, name: string): number[] => {
    const file = posix.join(folder, name);
    if (!existsSync(file) || statSync(file).uid === view.writer) return [];
    const words = readFileSync(file, 'utf8').trim().split(' ');
    return words.map((word) => (word === 'max' || word === '-1' || Number(word) > HUGE ? Infinity : Number(word)));
  };
  const least = (controller: string, read: (folder: string) => number[]): number =>
    Math.min(...(foldersFor(controller, view)?.flatMap(read) ?? [NaN]));
  const memory = (...names: string[]): number =>
    least('memory', (folder) => names.flatMap((name) => numbers(folder, name)));
  const swap = Math.min(view.swapBytes, memory('memory.swap.max'));
  return {
    memoryBytes: Math.min(memory('memory.max', 'memory.limit_in_bytes') + swap, memory('memory.memsw.limit_in_bytes')),
    processes: least('pids', (folder) => numbers(folder, 'pids.max')),
    cores: least('cpu', (folder) => {
      const names = ['cpu.max', 'cpu.cfs_quota_us', 'cpu.cfs_period_us'];
      const [quota, period] = names.flatMap((name) => numbers(folder, name));
      return quota === undefined || period === undefined ? [] : [quota / period];
    }),
  };
}
