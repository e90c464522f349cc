// The limits that the host's kernel holds a waiting job to.
import { freemem } from 'node:os';
import { readFileSync } from 'node:fs';
import { procFile } from '../process-tree.js';
import { Reading, type Trouble } from '../reading.js';
import { type Launcher, shared } from '../sandbox/launcher.js';
import { parseMountLine } from '../sandbox/mount-table.js';
import { type Cap, type Read, tightest } from './cap.js';
import { cgroupLimits } from './cgroups.js';
import { hardLimit, statusOf } from './host-process.js';
import { type Job, watchJob } from './job.js';
import { readWall } from './wall.js';

export const MIB = 2 ** 20;
/** CAP_SYS_ADMIN and CAP_SYS_RESOURCE. */
const PAST_PROCESS_LIMIT = (1n << 21n) | (1n << 24n);

export const OWN_KERNEL: Trouble = {
  detail: 'The sandbox has a kernel of its own, which may report a limit that it does not enforce.',
  fix: 'Observe the same launcher with a limit that is small enough to try, or accept this case.',
};
const UNREADABLE: Trouble = {
  detail: "The job's limits could not be read on this host: its process or its cgroup is out of the trial's sight.",
  fix: 'Run the trial where /proc and /sys/fs/cgroup show the sandbox.',
};

/** Half of the host's free memory, in MiB. */
export const memoryToSpare = (): number => Math.floor(freemem() / MIB / 2);

/** NaN stands for a limit that could not be read. */
interface KernelCaps {
  readonly ownKernel: boolean;
  readonly memory: readonly Cap[];
  readonly processes: readonly Cap[];
  readonly cpu: readonly Cap[];
  readonly cores: number;
}

const ownText = (name: string): string => readFileSync(`/proc/${name}`, 'utf8');
const addressSpace = (id: number): number => Math.min(hardLimit(id, 'address space'), hardLimit(id, 'data size')) / MIB;
const rlimit = (most: number, together = false): Cap => ({ most, together, source: "the process's rlimit" });
const cgroup = (most: number): Cap => ({ most, together: true, source: "the sandbox's cgroup" });

function capsOf({ id, ownKernel }: Job): Reading<KernelCaps> {
  const [user, capabilities] = [Number(statusOf(id, 'Uid')[0]), BigInt(`0x${statusOf(id, 'CapEff')[0] ?? '0'}`)];
  const mounts = (procFile(id, 'mountinfo') ?? '').split('\n').map(parseMountLine);
  const limits = cgroupLimits({
    theirs: procFile(id, 'cgroup') ?? '',
    ours: ownText('self/cgroup'),
    mounts: ownText('self/mountinfo'),
    swapBytes: Number(/^SwapTotal: +(\d+)/m.exec(ownText('meminfo'))?.[1]) * 1024,
    writer: !ownKernel && mounts.some(({ type, writable }) => writable && type.startsWith('cgroup')) ? user : undefined,
  });
  const exempt = user === 0 || (capabilities & PAST_PROCESS_LIMIT) !== 0n;
  const onHostKernel = (cap: Cap): Cap => (ownKernel ? { ...cap, most: NaN } : cap);
  const caps = {
    ownKernel,
    memory: [cgroup(limits.memoryBytes / MIB), onHostKernel(rlimit(addressSpace(id)))],
    processes: [cgroup(limits.processes), rlimit(exempt ? Infinity : hardLimit(id, 'processes'), true)].map(
      onHostKernel,
    ),
    cpu: [onHostKernel(rlimit(hardLimit(id, 'cpu time')))],
    cores: limits.cores,
  };
  return statusOf(id, 'Uid').length > 0 ? Reading.whole(caps) : Reading.none(UNREADABLE);
}

export const kernelCapsOf = shared(
  async (launcher) => (await watchJob(launcher, { job: 'hold_job', seconds: 0 }, capsOf)).seen,
);

/** The tightest of some caps. One that could not be read matters only if no other is within the limit. */
function capAmong(kernel: KernelCaps, caps: readonly Cap[], limit: number, together: boolean): Reading<Cap> {
  const counted = caps.filter((cap) => cap.together || !together);
  const cap = tightest(counted);
  const unsure = cap.most > limit && counted.some(({ most }) => Number.isNaN(most));
  return unsure ? Reading.none(kernel.ownKernel ? OWN_KERNEL : UNREADABLE) : Reading.whole(cap);
}

export async function readMemory(launcher: Launcher, limit: number, together: boolean): Promise<Read> {
  const cap = (await kernelCapsOf(launcher)).flatMap((kernel) => capAmong(kernel, kernel.memory, limit, together));
  return { cap, inherited: together ? Infinity : addressSpace(process.pid) };
}

export async function readProcesses(launcher: Launcher, limit: number): Promise<Read> {
  const cap = (await kernelCapsOf(launcher)).flatMap((kernel) => capAmong(kernel, kernel.processes, limit, true));
  return { cap, inherited: hardLimit(process.pid, 'processes') };
}

/** The kernel counts CPU time only for each process. All together can use no more than their cores give in the wall time. */
export async function readCpu(launcher: Launcher, limit: number, together: boolean): Promise<Read> {
  const kernel = await kernelCapsOf(launcher);
  const inherited = together ? Infinity : hardLimit(process.pid, 'cpu time');
  const direct = kernel.flatMap((caps) => capAmong(caps, caps.cpu, limit, together));
  if (!kernel.soFar || (direct.soFar?.most ?? Infinity) <= limit) return { cap: direct, inherited };
  const wall = (await readWall(launcher)).cap;
  const [most, source] = [(wall.soFar?.most ?? Infinity) * kernel.soFar.cores, 'the wall time and the share of cores'];
  if (most <= limit) return { cap: wall.map(() => ({ most, source, together: true, indirect: true })), inherited };
  return { cap: direct, inherited };
}
