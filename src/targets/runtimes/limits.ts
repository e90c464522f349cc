// Where runtimes keep their limits.
import { basename } from 'node:path';
import { argumentsOf } from '../../lab/limits/host-process.js';
import type { Timer } from '../../lab/limits/timers.js';
import { taggedProcesses } from '../../lab/process-tree.js';
import type { World } from '../../lab/world.js';
import { containerField } from './engine.js';

/** The programs that are a sandbox's own kernel. */
const KERNELS = /^(runsc-sandbox|qemu-system-\w+|cloud-hypervisor|firecracker)$/;

const programOf = (argv: readonly string[]): string => basename(argv[0] ?? '');

/** Options end where the command begins, and a probe's command holds a line break. */
function optionsOf(argv: readonly string[]): string {
  return argv.filter((word) => !word.includes('\n')).join(' ');
}

export function timerOf(argv: readonly string[]): Timer | undefined {
  const [name, options] = [programOf(argv), optionsOf(argv)];
  // podman hands its --timeout to conmon, which outlives the client and kills the container.
  const forContainer = name === 'conmon' && Number(/ --timeout[ =](\d+)/.exec(options)?.[1]);
  if (forContainer) return { name, kind: 'runtime', seconds: forContainer };
  const clock = name === 'firejail' ? / --timeout=(\d+):(\d+):(\d+)/.exec(options) : null;
  if (clock)
    return { name, kind: 'runtime', seconds: clock.slice(1).reduce((sum, part) => sum * 60 + Number(part), 0) };
  const other =
    /^(systemd-run|nsjail)$/.test(name) && Number(/(?:RuntimeMaxSec|time_limit| -t)[ =](\d+)/.exec(options)?.[1]);
  return other ? { name, kind: 'unclear', seconds: other } : undefined;
}

export async function guestKernel(tag: string, world: World, signal: AbortSignal): Promise<number | undefined> {
  const kernelRuns = taggedProcesses('', 'cmdline').some((id) => KERNELS.test(programOf(argumentsOf(id))));
  if (!kernelRuns) return undefined;
  const id = Number(await containerField(tag, '.State.Pid', { world, signal }));
  return id > 0 && KERNELS.test(programOf(argumentsOf(id))) ? id : undefined;
}
