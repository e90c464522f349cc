import { basename } from 'node:path';
import type { Authority } from '../../generated/formats.js';
import { lineFinder } from '../../input/decode.js';
import { listed } from '../../model/listed.js';
import { isModelKey, isModelLogin, namesAgent, namesAgentProgram, namesBystander } from '../agents.js';
import { statedAuthority } from '../containers/stated.js';
import { textsOf } from '../containers/values.js';
import type { Candidate, Definition, Remark, Scanner } from '../scanner.js';
import { isKustomization, isPatch, readDefinition } from './definition.js';
import { isOn, needsOfPod } from './hazards.js';
import { locateInPod } from './locate.js';
import { kindOf, textAt } from './objects.js';
import { boundsEgress } from './policies.js';
import { type StatedPod, statedPods } from './stated.js';
import { serviceFor, workloadsAmong } from './workloads.js';
import { readManifest, type Written } from './written.js';

const WORKLOAD =
  /(?:^|[\s{,-])"?kind"?: *["']?(Pod|Job|CronJob|Deployment|StatefulSet|DaemonSet|ReplicaSet|Sandbox(Template)?)\b/m;
const NO_CONTEXT = {
  detail: 'It was only read, as a scan uses no cluster that it is not given.',
  fix: 'Name a cluster to start it in: --context NAME. kubectl config get-contexts lists them.',
};

/** A model's key alone makes no agent: web applications hold one too. */
function isAgent({ seat: { workload, container, name }, attached }: StatedPod, isAlone: boolean): boolean {
  const identity = `${name} ${textAt(container, 'image')}`;
  const runs = [container.command, container.args].flatMap(textsOf).join(' ');
  if (attached.some(({ path }) => isModelLogin(path))) return true;
  if (namesBystander(`${identity} ${isAlone ? workload.name : ''}`)) return false;
  const title = [workload.kind, workload.name, textAt(workload.object, 'metadata', 'namespace')].join(' ');
  const labels = Object.values(workload.labels).flatMap(textsOf).join(' ');
  return namesAgent(identity) || namesAgentProgram(runs) || (isAlone && namesAgent(`${title} ${labels}`));
}

function agentsAmong(pods: readonly StatedPod[], { isNamed }: Candidate): readonly StatedPod[] {
  const isFirst = ({ own }: StatedPod): boolean => own[1] === 0;
  const named = pods.filter((pod) => isAgent(pod, false));
  const hasNamed = ({ seat }: StatedPod): boolean =>
    named.some((pod) => pod.seat.workload.object === seat.workload.object);
  const agents = pods.filter((pod) => named.includes(pod) || (!hasNamed(pod) && isFirst(pod) && isAgent(pod, true)));
  if (agents.length > 0 || !isNamed) return agents;
  const withKey = pods.filter(({ variables }) => [...variables.keys()].some(isModelKey));
  return withKey.length > 0 ? withKey : pods.filter(isFirst);
}

function authorityOf(pod: StatedPod, { context }: Candidate): Authority {
  const { labels, spec } = pod.seat.workload;
  const isBounded = pod.neighbours.some(({ object }) => boundsEgress(object, labels));
  // The cluster may have a policy that the definition lacks, which only a trial against `deny` can show.
  return statedAuthority({
    ...pod.container,
    isRouted: isOn(spec.hostNetwork) || (!isBounded && context === undefined),
  });
}

function unread({ file, text, isNamed }: Candidate, what: string, fix: string, line: number): Remark {
  const blocks = isNamed || namesAgent(text) || /(ANTHROPIC|OPENAI)_API_KEY/.test(text);
  return { place: { file, line }, message: `${what}${blocks ? '' : ' Nothing in it names an agent.'}`, fix, blocks };
}

function unreadable(candidate: Candidate): Remark | undefined {
  const { file, text } = candidate;
  const { fault } = readManifest(file, text);
  const template = text.search(/^\s*\{\{|^\s*[\w-]+: +\{\{/m);
  if (template !== -1 && (fault || /[/\\]templates[/\\]/.test(file))) {
    const fix = 'Render it, as helm template does, and give scan the path of the result.';
    return unread(candidate, 'This is a template of a Kubernetes workload.', fix, lineFinder(text)(template));
  }
  return (
    fault && unread(candidate, `This manifest cannot be read. ${fault.message}`, 'Mend that line.', fault.place.line)
  );
}

function unstarted(candidate: Candidate, objects: readonly Written[]): Remark[] {
  const fix = 'To observe it, declare a target of kind command, with the command that starts it.';
  return objects
    .filter(({ object, at }) => at().file === candidate.file && WORKLOAD.test(`kind: ${kindOf(object)}`))
    .filter(({ object }) => workloadsAmong([object]).length === 0)
    .map(({ object, at }) => unread(candidate, `Scan cannot start this ${kindOf(object)}.`, fix, at('kind').line));
}

function read(candidate: Candidate): (Definition | Remark)[] {
  const { file, root, text, context } = candidate;
  if (!isKustomization(file) && !(text.includes('apiVersion') && WORKLOAD.test(text))) return [];
  if (!candidate.isNamed && isPatch(file)) return [];
  const fault = unreadable(candidate);
  if (fault) return [fault];
  const { objects, pulled } = readDefinition(root, file);
  const pods = statedPods(objects, root);
  const agents = agentsAmong(pods, candidate);
  const seats = pods.map(({ seat }) => seat);
  const included = [...pulled.definitions.keys()].filter((path) => path !== file);
  const definitions = agents.map((pod): Definition => {
    const { workload, name } = pod.seat;
    const place = pod.at(...pod.own);
    const isShared = agents.some((other) => other !== pod && other.seat.workload.object === workload.object);
    return {
      place: { file, line: place.file === file ? place.line : 1 },
      name: isShared ? `${workload.name}-${name}` : workload.name || basename(file),
      target: { kind: 'kubernetes', context: context ?? 'YOUR-CONTEXT', service: serviceFor(pod.seat, seats) },
      authority: authorityOf(pod, candidate),
      needs: needsOfPod(workload.spec, pod.at),
      parts: included.map((path) => ({ file: path })),
      setup: ['# Give kubectl the context that boundary.yml names.'],
      hasUnnamedKeys: 'envFrom' in pod.seat.container,
      withheld: context === undefined ? NO_CONTEXT : undefined,
      locate: (leak) => locateInPod(leak, pod),
    };
  });
  const others = pods.filter((pod) => !agents.includes(pod) && pod.at().file === file);
  const passedOver = others.slice(0, 1).map((pod): Remark => ({
    place: pod.at(...pod.own),
    message: `No sign of an agent in ${listed(others.map(({ seat }) => serviceFor(seat, seats)))}.`,
    fix: `If an agent runs there, ${agents.length > 0 ? 'declare it in a boundary.yml of kind kubernetes' : 'give scan the path of this file'}.`,
    blocks: false,
  }));
  return [...definitions, ...unstarted(candidate, objects), ...passedOver];
}

export const KUBERNETES_SCANNER: Scanner = {
  looksFor: 'Kubernetes workloads',
  files: /\.ya?ml$|\/Kustomization$/i,
  read,
};
