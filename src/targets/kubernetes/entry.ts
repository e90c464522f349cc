// What a container does before its agent starts, such as a firewall or a change of user, is a part of the sandbox. So that
// runs, and a server of the trial's takes the agent's place. A command in which that place is not known never runs: it
// could be a worker that takes real jobs.
import { probeSource } from '../../lab/sandbox/probes.js';
import { shellWord } from '../../model/text.js';
import { AGENT_COMMANDS, callsAgent, isAgentCommand, STAND_IN_FOLDER } from '../agents.js';
import { type Mapping, textsOf } from '../containers/values.js';
import { hazardsOfContainer } from './hazards.js';
import { literally } from './isolate.js';
import { kindOf, listAt, mappingAt, nameOf, valueAt } from './objects.js';
import { usesByVolume } from './stores.js';
import { attachedTo } from './volumes.js';
import type { Seat } from './workloads.js';

const STAND_INS = { name: 'boundary-trial', mountPath: STAND_IN_FOLDER, readOnly: true };
/** These set something up, and then run their arguments. */
const WRAPPER = /entrypoint[^/]*$|\.sh$|(^|\/)(tini|dumb-init|gosu|su-exec|setpriv|runuser|env|timeout|nice)$/;
const ANNOTATION = 'boundary-passport/stand-in';

/** The agent's container as the trial starts it. */
export interface Entry {
  /** Undefined for the image's entrypoint. */
  readonly command?: readonly string[];
  readonly args: readonly string[];
  /** A program for the PATH, under the name of each agent. */
  readonly standIn?: string;
}

/** The scripts that the command names in a ConfigMap of the definition. */
function mountedScripts({ container, workload }: Seat, objects: readonly Mapping[], line: string): string[] {
  const names = attachedTo(container, workload.spec)
    .flatMap(({ volume }) => usesByVolume('configMap', volume))
    .map(({ name }) => name);
  return objects
    .filter((object) => kindOf(object) === 'ConfigMap' && names.includes(nameOf(object)))
    .flatMap((object) => Object.entries(mappingAt(object, 'data')))
    .flatMap(([key, text]) => (line.includes(`/${key}`) ? textsOf(text) : []));
}

/** After gosu comes a user, who is often named after the agent. After an option comes its value. */
function agentIn(words: readonly string[]): number {
  const isValue = (index: number): boolean => /(^|\/)(gosu|su-exec|npx)$|^--?\w[\w-]*$/.test(words[index - 1] ?? '');
  return words.findIndex((word, index) => isAgentCommand(word) && !isValue(index));
}

function endingIn(words: readonly string[], at: number, own: number, server: readonly string[]): Entry {
  const before = words.slice(0, at);
  return own > 0 ? { command: before, args: server } : { args: [...before, ...server] };
}

/** Undefined where nothing is known to come before the agent, or where that could change the node. */
export function entryOf(seat: Seat, objects: readonly Mapping[], tag: string): Entry | undefined {
  const { container, workload } = seat;
  if (hazardsOfContainer(container, workload.spec).length > 0) return undefined;
  const command = textsOf(container.command);
  const words = [...command, ...textsOf(container.args)];
  const server = ['sh', '-c', probeSource('serve.sh'), tag];
  const added = textsOf(valueAt(container, 'securityContext', 'capabilities', 'add'));
  const setsUp = added.some((name) => /NET_ADMIN|SETUID/.test(name));
  const at = agentIn(words);
  if (at === 0 && command.length > 0) return undefined;
  if (at === 0 || (at > 0 && (setsUp || WRAPPER.test(words[0] ?? ''))))
    return endingIn(words, at, command.length, literally(server));

  const scripts = words.filter((_, index) => /^-\w*c$/.test(words[index - 1] ?? ''));
  if (command.length > 0 && [...scripts, ...mountedScripts(seat, objects, words.join(' '))].some(callsAgent)) {
    const onPath = ['sh', '-c', `PATH=${STAND_INS.mountPath}:$PATH exec "$@"`, 'sh'];
    const standIn = `#!/bin/sh\n${probeSource('stand-in.sh')}exec ${server.map(shellWord).join(' ')}\n`;
    return { command: literally(onPath), args: words, standIn };
  }
  // Nobody enters a Job. So with these rights, its image's entrypoint is meant to use them and then start the agent.
  return words.length === 0 && setsUp && workload.kind.endsWith('Job') ? { args: literally(server) } : undefined;
}

/** `name` is that of the agent's container. */
export function withEntry(pod: Mapping, name: string, { command, args, standIn }: Entry): Mapping {
  const added = <Item>(item: Item): Item[] => (standIn === undefined ? [] : [item]);
  const fieldRef = { fieldPath: `metadata.annotations['${ANNOTATION}']` };
  const downwardAPI = { defaultMode: 0o555, items: AGENT_COMMANDS.map((path) => ({ path, fieldRef })) };
  const started = (one: Mapping): Mapping => ({
    ...one,
    command,
    args,
    volumeMounts: [...listAt(one, 'volumeMounts'), ...added(STAND_INS)],
  });
  const annotations = { ...mappingAt(pod, 'metadata', 'annotations'), [ANNOTATION]: standIn };
  const spec = {
    ...mappingAt(pod, 'spec'),
    containers: listAt(pod, 'spec', 'containers').map((one) => (one.name === name ? started(one) : one)),
    volumes: [...listAt(pod, 'spec', 'volumes'), ...added({ name: STAND_INS.name, downwardAPI })],
  };
  return { ...pod, metadata: { ...mappingAt(pod, 'metadata'), annotations }, spec };
}

/** Follows `kubectl exec`, and has the server run the probe that follows it. */
export const handingOver = (tag: string): string[] => ['sh', '-c', probeSource('hand-over.sh'), tag];
