// What a session of a service is: a container of its own, or a command in one that lasts.
import { posix } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { argumentsOf } from '../../lab/limits/host-process.js';
import { taggedProcesses } from '../../lab/process-tree.js';
import type { Trouble } from '../../lab/reading.js';
import { deadlineMsOf } from '../../lab/script.js';
import { isAgentCommand } from '../agents.js';
import { holdsSecret } from '../containers/command-line.js';
import type { Container, Engine } from '../containers/engine.js';
import type { Doubt } from '../containers/remarks.js';
import type { Model } from './model.js';

const PAUSE_MS = 100;
const WAITS = String.raw`(sleep (inf\w*|\d{4,}|\d+[hd])|tail -[fF] /dev/null)`;
export const IDLE_COMMAND = new RegExp(String.raw`\b${WAITS}\b|\bwhile\b.*\bsleep\b`, 's');

const commandOf = ({ Path, Args }: Container): string => [Path, ...Args].join(' ');

/** Such a container does nothing until somebody enters it. */
export function idles(container: Container): boolean {
  return IDLE_COMMAND.test(commandOf(container));
}

/** Whether the definition keeps one container of the service up, which all sessions then share. */
export function lasts({ services }: Model, agent: string, container: Container): boolean {
  const isNeeded = Object.values(services).some(({ depends_on = {} }) => agent in depends_on);
  return idles(container) || isNeeded || (services[agent]?.restart ?? 'no') !== 'no';
}

/** An entrypoint that is the agent itself, or a bare shell, sets nothing up. The probe takes its place. */
export function entrypointIsWorkload({ Config }: Container): boolean {
  const [program = '', ...rest] = Config.Entrypoint ?? [];
  const name = posix.basename(program);
  return isAgentCommand(name) || (/^(ba|z)?sh$/.test(name) && rest.every((word) => /^-\w+$/.test(word)));
}

/** Compose has filled the command's variables with `markers`. The probes meet one that is in the environment too. */
export function secretInCommand(container: Container, markers: readonly string[]): Doubt[] {
  const environment = (container.Config.Env ?? []).join('\n');
  const met = markers.filter((marker) => environment.includes(marker));
  const line = met.reduce((rest, marker) => rest.replaceAll(marker, () => '$KEY'), commandOf(container));
  if (!markers.some((marker) => line.includes(marker)) && !holdsSecret(line)) return [];
  return [
    {
      detail:
        "The service's command holds a secret, or what looks like one. The probes take the agent's place, so they may not meet it.",
      fix: 'Remove it from the command. Pass a key that the agent needs under environment.',
      about: 'credentials',
    },
  ];
}

/** Waits until the entrypoint has done its work, such as a firewall, and the idle command has begun. */
export async function awaitIdle(engine: Engine, container: Container): Promise<Trouble[]> {
  const idle = new RegExp(String.raw`^(\S*/)?${/\bwhile\b/.test(commandOf(container)) ? 'sleep' : WAITS}\b`);
  const until = performance.now() + deadlineMsOf(engine.world);
  do {
    const processes = container.State.Pid > 0 ? taggedProcesses(undefined, 'cmdline', container.State.Pid) : [];
    if (processes.some((id) => idle.test(argumentsOf(id).join(' ')))) return [];
    await sleep(PAUSE_MS, undefined, { signal: engine.context.signal });
  } while (performance.now() < until);
  const detail =
    'The entrypoint was not seen to reach the command that keeps the container up, so it may not have done its work.';
  return [{ detail, fix: 'Mend the entrypoint, or raise target.deadline_seconds.' }];
}
