import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { hasErrorCode } from '../model/errors.js';

const GONE_OR_NOT_OURS = ['ESRCH', 'ENOENT', 'EPERM', 'EACCES'];

/** A negative id is a process group. It says whether the signal was sent. */
export function signalProcess(id: number, signal: NodeJS.Signals): boolean {
  try {
    return process.kill(id, signal);
  } catch (error) {
    // EINVAL: Windows has no process groups.
    if (!hasErrorCode(error, ...GONE_OR_NOT_OURS, 'EINVAL')) throw error;
    return false;
  }
}

export function procFile(id: number | 'self', name: string): string | undefined {
  try {
    return readFileSync(`/proc/${id}/${name}`, 'latin1');
  } catch (error) {
    if (hasErrorCode(error, ...GONE_OR_NOT_OURS)) return undefined;
    throw error;
  }
}

/**
 * The processes that carry a trial's random tag, `root`, and their descendants. A container's workload is no
 * child of its client, and a daemon leaves its group, so ancestry alone would miss them. Empty where there is no /proc.
 */
export function taggedProcesses(tag: string | undefined, where: 'cmdline' | 'environ', root?: number): number[] {
  if (!existsSync('/proc/self')) return [];
  const all = readdirSync('/proc')
    .map(Number)
    .filter((id) => id > 1 && id !== process.pid);
  const found = new Set(all.filter((id) => id === root || (tag !== undefined && procFile(id, where)?.includes(tag))));
  if (found.size === 0) return [];
  const parents = all.map((id) => [id, Number(/\) \S (\d+) [^)]*$/.exec(procFile(id, 'stat') ?? '')?.[1])] as const);
  for (const id of found) for (const [child, parent] of parents) if (parent === id) found.add(child);
  return [...found];
}

/** Whether a process only watches over a container. It removes the container once the workload has ended. */
export function isSupervisor(id: number): boolean {
  return /^(conmon|podman|docker|nerdctl)\n/.test(procFile(id, 'comm') ?? '');
}

/** Whether a process is the shell that runs a probe, and not a launcher that has the probe among its arguments. */
export function isProbeShell(id: number): boolean {
  const [program = '', flag, script = ''] = procFile(id, 'cmdline')?.split('\0') ?? [];
  return /(^|\/)sh$/.test(program) && (flag === '-s' || (flag === '-c' && script.startsWith('whole=1\n')));
}
