// What the host's /proc says of one process. One that is gone has no arguments, fields or parents.
import { procFile } from '../process-tree.js';

export function argumentsOf(id: number): string[] {
  return procFile(id, 'cmdline')?.split('\0').slice(0, -1) ?? [];
}

/** The numbers on one line of its status, such as Uid. */
export function statusOf(id: number, field: string): string[] {
  const line = procFile(id, 'status')
    ?.split('\n')
    .find((text) => text.startsWith(`${field}:`));
  return line?.split(/\s+/).slice(1) ?? [];
}

/** Its parent first, up to the trial itself. */
export function ancestorsOf(id: number): number[] {
  const parent = Number(statusOf(id, 'PPid')[0] ?? 0);
  return parent <= 1 || parent === process.pid ? [] : [parent, ...ancestorsOf(parent)];
}

/** Its id in a PID namespace below the trial's, if it is in one. */
export function innerId(id: number): number | undefined {
  const ids = statusOf(id, 'NSpid');
  return ids.length > statusOf(process.pid, 'NSpid').length ? Number(ids.at(-1)) : undefined;
}

/** A hard limit by its name in /proc/PID/limits, or NaN if the process is gone. */
export function hardLimit(id: number, name: string): number {
  const value = new RegExp(`^Max ${name} +\\S+ +(\\S+)`, 'm').exec(procFile(id, 'limits') ?? '')?.[1];
  return value === 'unlimited' ? Infinity : Number(value);
}
