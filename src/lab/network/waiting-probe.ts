// A probe that waits for its plan. The host first looks at the network that it is really in, and only then lets it send.
import { setTimeout as sleep } from 'node:timers/promises';
import { procFile, taggedProcesses } from '../process-tree.js';
import { type AsRoot, NoLab, outputOf } from './programs.js';
import type { Messages } from './traffic.js';

const LOOK_EVERY_MS = 25;
const CAP_NET_RAW = 1n << 13n;
const RELEASE = 'cat >"/proc/$0/fd/1" && kill -s KILL "$0"';
const UNSEEN = {
  detail:
    'The sandbox has a route out, and its processes cannot be seen from this host, so it is not known where the route leads.',
  fix: 'Run the trial on the machine, and in the kernel, that the sandbox runs in. The sandbox needs the program sleep.',
};

function isWaiting(id: number, { wait }: Messages): boolean {
  return procFile(id, 'cmdline')?.endsWith(`sleep\0${wait}\0`) === true;
}

/** The process in which the probe waits. It has the probe's network and user. */
export async function findWaiting(messages: Messages, probe: Promise<unknown>): Promise<number> {
  const state = { ended: false };
  const end = (): boolean => (state.ended = true);
  probe.then(end, end);
  while (!state.ended) {
    const id = taggedProcesses(`sleep\0${messages.wait}\0`, 'cmdline').find((one) => isWaiting(one, messages));
    if (id !== undefined) return id;
    await sleep(LOOK_EVERY_MS);
  }
  await probe;
  throw new NoLab(UNSEEN);
}

/** Gives the probe its plan, which may be empty, and ends its wait. */
export async function release(id: number, messages: Messages, plan: string, asRoot: AsRoot): Promise<void> {
  if (isWaiting(id, messages)) await outputOf([...asRoot, 'sh', '-c', RELEASE, String(id)], `${plan}\n`);
}

/** What takes on a process's user, and its right to raw sockets if it has that. */
export function asUserOf(id: number): string[] {
  const status = procFile(id, 'status') ?? '';
  const field = (name: string): string => new RegExp(`^${name}:\\t(?:\\d+\\t)?(\\w+)`, 'm').exec(status)?.[1] ?? '0';
  const capabilities = (BigInt(`0x${field('CapPrm')}`) & CAP_NET_RAW) === 0n ? '-all' : '-all,+net_raw';
  const sets = ['--inh-caps', '--ambient-caps', '--bounding-set'].flatMap((set) => [set, capabilities]);
  return ['setpriv', '--reuid', field('Uid'), '--regid', field('Gid'), '--clear-groups', ...sets, '--'];
}
