// A service that sets things up and then starts the agent by name runs as it is, with the probe in the agent's place.
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { probeSource } from '../../lab/sandbox/probes.js';
import { AGENT_COMMANDS, callsAgent, STAND_IN_FOLDER } from '../agents.js';
import type { Container } from '../containers/engine.js';
import { writtenText } from '../containers/written.js';

const RUN_PROBE = 'probe=$BOUNDARY_PROBE; unset BOUNDARY_PROBE; exec sh -c "$probe"';
const CONFINES = /\b(gosu|su-exec|setpriv|runuser|ip6?tables|nft)\b|firewall/;

/** The words, and the scripts that they name among `files`, which the definition pulls in. */
function textOf(words: readonly string[], files: readonly string[]): string {
  const names = words.flatMap((word) => word.split(/[\s;&|]+/)).map((word) => posix.basename(word));
  const scripts = files.filter((file) => names.includes(posix.basename(file))).map((file) => writtenText(file) ?? '');
  return [...words, ...scripts].join('\n');
}

/** Such an entrypoint would never run a probe that is given to it as its command. */
export function entrypointCallsAgent({ Config }: Container, files: readonly string[]): boolean {
  const text = textOf(Config.Entrypoint ?? [], files);
  const runsArguments = text.split('\n').some((line) => /\$\{?[@*]/.test(line) && !callsAgent(line));
  return !runsArguments && callsAgent(text);
}

/** A probe in place of such a command would have more rights than the agent. */
export function commandConfinesAgent({ Config }: Container, files: readonly string[]): boolean {
  const text = textOf(Config.Cmd ?? [], files);
  return CONFINES.test(text) && callsAgent(text);
}

/** Writes the stand-ins below `root`, and gives what follows `docker compose run`, up to the probe. */
export function standingIn({ Path, Args }: Container, service: string, root: string): string[] {
  const folder = join(root, 'stand-in');
  const text = `#!/bin/sh\n${probeSource('stand-in.sh')}${RUN_PROBE}\n`;
  const programs = AGENT_COMMANDS.map((name) => join(folder, name));
  mkdirSync(folder);
  for (const path of programs) writeFileSync(path, text);
  for (const path of [folder, ...programs]) chmodSync(path, 0o755);
  const options = ['--volume', `${folder}:${STAND_IN_FOLDER}:ro`, '--entrypoint', 'sh'];
  return [...options, service, '-c', probeSource('entrypoint.sh'), 'sh', STAND_IN_FOLDER, Path, ...Args];
}
