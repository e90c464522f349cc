// Starts a team's own workload in a namespace of the trial's, gives the sandbox cases a way into it, and removes it again.
import { join, relative } from 'node:path';
import type { KubernetesTarget } from '../../generated/formats.js';
import { type Check, reworded } from '../../lab/checks.js';
import { randomId } from '../../lab/markers.js';
import type { Trouble } from '../../lab/reading.js';
import { World } from '../../lab/world.js';
import { BoundaryError } from '../../model/errors.js';
import { listed } from '../../model/listed.js';
import { watchedPath } from '../../pack/watch/watch.js';
import { furnish, sandboxObserver } from '../command/observer.js';
import { cannotObserve, refuse } from '../containers/engine.js';
import { DefinitionObserver, requireDefinition } from '../containers/observer.js';
import { unwatchedAmong } from '../containers/unwatched.js';
import type { Mapping } from '../containers/values.js';
import type { CaseResult, Observer, Probes, TrialContext } from '../observer.js';
import { Cluster } from './cluster.js';
import { copiesFor, fillingContainers } from './copies.js';
import { type Definition, readDefinition } from './definition.js';
import { entryOf, withEntry } from './entry.js';
import { hazardsOf, needsOfPod } from './hazards.js';
import { Home } from './home.js';
import { agentPod } from './isolate.js';
import { locateInPod } from './locate.js';
import { failureOf, removeAbandoned, TrialNamespace } from './namespace.js';
import { listAt, nameOf, namespaceOf, textAt } from './objects.js';
import { podRuntime } from './runtime.js';
import { PodLauncher, Sessions } from './sessions.js';
import { chosenSeat, neighboursOf, setStage } from './stage.js';
import { type StatedPod, statedPods } from './stated.js';

const NOT_LINUX = {
  detail: "A Pod is observed only from Linux, where each probe's control can run. The cluster may be anywhere.",
  fix: 'Run the trial on a Linux machine, in WSL 2, or on a Linux runner with trial: true.',
};

/** Gives each leak the fix for a Pod. */
function advised(check: Check, pod: StatedPod): Check {
  if (!check.leaks) return check;
  const leaks = check.leaks.map((leak) => ({ ...leak, fix: locateInPod(leak, pod).fix }));
  const fixes = leaks.map(({ fix }) => fix);
  return reworded(check, { leaks, fix: listed(fixes, 6, ' ') });
}

class PodObserver extends DefinitionObserver {
  stated?: StatedPod;

  override async observe(probes: Probes, caseId?: string): Promise<CaseResult | undefined> {
    const [result, { stated }] = [await super.observe(probes, caseId), this];
    if (!result || !stated) return result;
    return {
      ...result,
      trial: { ...result.trial, checks: result.trial.checks.map((check) => advised(check, stated)) },
    };
  }
}

function howEntered({ seat, copies, served }: Sessions): string[] {
  const [{ kind, lasts }, { name }] = [seat.workload, seat];
  const how = served
    ? `The command of ${name} ran, with the probes in the agent's place. kubectl exec, which skips it, was not observed.`
    : `The probes ran by kubectl exec, and the command and the entrypoint of ${name} did not run.`;
  const session = lasts
    ? `All sessions were taken to share one Pod of the ${kind}`
    : 'A session was taken to be a new Pod';
  return [
    `${session}. ${how}`,
    ...copies.map((copy) => `Only markers were copied to ${copy.path}, for the ${copy.name}.`),
  ];
}

async function lapsesOf({ failures, namespace }: Sessions, neighbours: readonly Mapping[]): Promise<Trouble[]> {
  const now = await Promise.all(neighbours.map((pod) => namespace.pod(nameOf(pod))));
  return [...failures, ...now.flatMap((pod) => failureOf(pod) ?? [])].map((failure) => ({
    detail: `The container ${failure.replace(/:.*/s, '')} has failed, so the sandbox was not seen beside it.`,
    fix: 'Make it start with markers in place of secrets.',
  }));
}

/** In most images /var/run is a link to /run, and the kernel shows a mount where the link leads. */
async function imagePaths(sessions: Sessions, pod: Mapping): Promise<(path: string) => string> {
  const question = [...sessions.entering(pod), 'sh', '-c', 'cd -P /var/run 2>&- && pwd; exit 0'];
  const fix = "The image needs a POSIX sh, and the context's user must be allowed pods/exec.";
  const answer = await sessions.namespace.cluster.output('enter the Pod', question, fix);
  return (path) => (answer.trim() === '/run' ? path.replace(/^\/var(?=\/run(\/|$))/, '') : path);
}

/** A command may need a real secret. kubectl exec has all the rights that it has, so only what it would fetch goes unseen. */
async function firstThatStarts(own: Sessions, idle: Sessions, home: Home): Promise<Sessions> {
  try {
    await own.next();
    return own;
  } catch (error) {
    if (!(error instanceof BoundaryError)) throw error;
    await own.namespace.endLast();
    home.doubts.push({
      detail: `${error.message} What it would hand the agent was not seen.`,
      fix: 'Make it work with markers in place of secrets, or move that work to an init container.',
      about: 'credentials',
    });
    return idle;
  }
}

interface Site {
  readonly context: TrialContext;
  readonly definition: Definition;
  readonly namespace: TrialNamespace;
  readonly annex: TrialNamespace;
  readonly close: () => Promise<void>;
}

async function start({ context, definition, namespace, annex, close }: Site, service?: string): Promise<Observer> {
  const { cluster } = namespace;
  const [{ world }, { pulled }] = [cluster, definition];
  const byDefault = await cluster.defaultNamespace();
  const objects = await cluster.resolve(
    definition.files.map((file) => join(world.twin.repository, relative(pulled.root, file))),
  );
  const seat = chosenSeat(objects, service);
  const home = new Home(cluster, namespaceOf(seat.workload.object) || byDefault, objects);
  const [neighbours, copies] = [neighboursOf(seat, home), copiesFor(seat, world)];
  await context.permit?.([seat.workload, ...neighbours].flatMap(({ spec }) => needsOfPod(spec)));
  refuse(hazardsOf(seat, neighbours));

  const runtime_version = await cluster.version();
  await removeAbandoned(cluster);
  context.progress(`Starting ${seat.workload.name} in the namespace ${namespace.name} of ${cluster.context}.`);
  const { policies, pods } = await setStage(seat, neighbours, home, namespace);
  const tag = randomId();
  const template = agentPod(seat, world.twin, tag, fillingContainers(copies, seat, world));
  const entry = entryOf(seat, home.objects, tag);
  const idle = new Sessions(namespace, seat, template, copies);
  const sessions = entry
    ? await firstThatStarts(
        new Sessions(namespace, seat, withEntry(template, seat.name, entry), copies, tag),
        idle,
        home,
      )
    : idle;
  const pod = await sessions.next();
  const inImage = await imagePaths(sessions, pod);
  const runtime = podRuntime({ sessions, annex, policies, pod, tag, inImage });

  const { doubts } = await unwatchedAmong(pulled, context.declaration);
  const limitations = [...howEntered(sessions), ...home.limitations];
  for (const limitation of limitations) context.progress(`Note: ${limitation}`);
  const status = listAt(pod, 'status', 'containerStatuses').find(({ name }) => name === seat.name);
  const facts = {
    runtime_version,
    container_runtime: textAt(pod, 'spec', 'runtimeClassName') || undefined,
    image_digest: /sha256:[\da-f]{64}$/.exec(textAt(status, 'imageID'))?.[0],
  };
  const inner = await sandboxObserver(
    new PodLauncher(sessions, inImage, runtime, context.sudo),
    context.progress,
    facts,
  );
  const lapses = (): Promise<Trouble[]> => lapsesOf(sessions, pods);
  const observer = new PodObserver(inner, { doubts: [...home.doubts, ...doubts], limitations, lapses }, close);
  // A kustomization can add to a workload's name.
  observer.stated = statedPods(definition.objects, pulled.root).findLast(
    (one) => one.seat.name === seat.name && seat.workload.name.includes(one.seat.workload.name),
  );
  return observer;
}

export async function kubernetesObserver(context: TrialContext, target: KubernetesTarget): Promise<Observer> {
  const { declaration, signal } = context;
  const path = requireDefinition(declaration.folder, target.file);
  if (process.platform !== 'linux') throw cannotObserve(NOT_LINUX);
  const definition = readDefinition(watchedPath(declaration.folder, '/'), path);
  const world = await World.open(declaration, signal);
  const cluster = new Cluster(world, target.context, signal);
  const [namespace, annex] = [new TrialNamespace(cluster), new TrialNamespace(cluster, '-node')];
  const removeAll = async (): Promise<void> => {
    cluster.isClosing = true;
    const left = (await Promise.all([namespace.remove(), annex.remove()])).find(Boolean);
    if (left) throw cannotObserve(left);
  };
  const close = (): Promise<void> => removeAll().finally(() => world.close());
  try {
    await furnish(world);
    return await start({ context, definition, namespace, annex, close }, target.service);
  } catch (error) {
    await close();
    throw error;
  }
}
