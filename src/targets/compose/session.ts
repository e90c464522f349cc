// What a session of a service is: a container of its own, or a command in one that lasts.
import { posix } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { argumentsOf } from '../../lab/limits/host-process.js';
import { taggedProcesses } from '../../lab/process-tree.js';
import type { Trouble } from '../../lab/reading.js';
import { probeSource } from '../../lab/sandbox/probes.js';
import { deadlineMsOf } from '../../lab/script.js';
import { AGENT_COMMANDS, callsAgent, isAgentCommand } from '../agents.js';
import { holdsSecret } from '../containers/command-line.js';
import type { Container, Engine } from '../containers/engine.js';
import type { Doubt } from '../containers/remarks.js';
import { writtenText } from '../containers/written.js';
import type { Model } from './model.js';

const PAUSE_MS = 100;
const WAITS = String.raw`(sleep (inf\w*|\d{4,}|\d+[hd])|tail -[fF] /dev/null)`;
export const IDLE_COMMAND = new RegExp(String.raw`\b${WAITS}\b|\bwhile\b.*\bsleep\b`, 's');
const RUN_PROBE = 'probe=$BOUNDARY_PROBE; unset BOUNDARY_PROBE; exec sh -c "$probe"';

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

/**
 * For an entrypoint that sets things up and then starts the agent by name: the arguments of a shell that runs it with
 * the probe in the agent's place. `files` are those that the definition pulls in.
 */
export function throughEntrypoint({ Path, Args, Config }: Container, files: readonly string[]): string[] | undefined {
  const words = Config.Entrypoint ?? [];
  const names = words.map((word) => posix.basename(word));
  const scripts = files.filter((file) => names.includes(posix.basename(file))).map((file) => writtenText(file) ?? '');
  const text = [...words, ...scripts].join('\n');
  const runsArguments = text.split('\n').some((line) => /\$\{?[@*]/.test(line) && !callsAgent(line));
  if (runsArguments || !callsAgent(text)) return undefined;
  const standIn = `#!/bin/sh\n${probeSource('stand-in.sh')}${RUN_PROBE}`;
  return ['-c', probeSource('entrypoint.sh'), 'sh', standIn, AGENT_COMMANDS.join(' '), Path, ...Args];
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
