// A namespace of the trial's, and the Pods in it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Trouble } from '../../lab/reading.js';
import { deadlineMsOf } from '../../lab/script.js';
import { shorten } from '../../model/text.js';
import { cannotObserve } from '../containers/engine.js';
import type { Mapping } from '../containers/values.js';
import type { Cluster } from './cluster.js';
import { labelsOf, listAt, mappingAt, nameOf, textAt } from './objects.js';

export const TRIAL_LABEL = 'boundary-passport/trial';
const PREFIX = 'boundary-trial-';
const PAUSE_MS = 150;
/** An image may have to be pulled first. */
const LEAST_PATIENCE_MS = 300_000;
const SETTLE_MS = 3000;
const EVENTS_EVERY = 15;
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;
const STUCK = /^(ImagePullBackOff|ErrImage\w+|InvalidImageName|CrashLoopBackOff|\w+Error)$/;
const MEND_START =
  'Each container must start with markers in place of secrets. The agent needs a POSIX sh, and the node must get each image with no imagePullSecrets.';

const statusesOf = (pod: Mapping): Mapping[] =>
  ['initContainerStatuses', 'containerStatuses'].flatMap((key) => listAt(pod, 'status', key));

/** Why a Pod will not come up, or no longer stands. */
export function failureOf(pod: Mapping): string | undefined {
  const failures = statusesOf(pod).flatMap((status) => {
    const [waiting, ended] = [mappingAt(status, 'state', 'waiting'), mappingAt(status, 'state', 'terminated')];
    const state = STUCK.test(textAt(waiting, 'reason')) ? waiting : (ended.exitCode ?? 0) !== 0 && ended;
    return state ? [`${textAt(status, 'name')}: ${textAt(state, 'reason')} ${textAt(state, 'message')}`] : [];
  });
  const hasEnded = /^(Failed|Succeeded)$/.test(textAt(pod, 'status', 'phase'));
  return failures[0] ?? (hasEnded ? textAt(pod, 'status', 'message') || 'it has ended' : undefined);
}

function isUp(pod: Mapping): boolean {
  const statuses = listAt(pod, 'status', 'containerStatuses');
  const isSettled = (status: Mapping): boolean => status.ready === true || 'terminated' in mappingAt(status, 'state');
  return statuses.length > 0 && statuses.every(isSettled) && textAt(pod, 'status', 'podIP') !== '';
}

/** The containers that run for as long as their Pod does. */
export function runningIn(spec: Mapping): Mapping[] {
  const sidecars = listAt(spec, 'initContainers').filter(({ restartPolicy }) => restartPolicy === 'Always');
  return [...sidecars, ...listAt(spec, 'containers')];
}

/** A port that is not open yet would go unseen. So a container that does not say when it is ready gets a moment. */
export async function settle(containers: readonly Mapping[], signal: AbortSignal): Promise<void> {
  if (containers.some(({ readinessProbe }) => readinessProbe === undefined))
    await sleep(SETTLE_MS, undefined, { signal });
}

export class TrialNamespace {
  readonly name: string;
  private isMade = false;
  private pods = 0;

  constructor(
    readonly cluster: Cluster,
    suffix = '',
  ) {
    this.name = `${PREFIX}${cluster.world.id}${suffix}`;
  }

  /** `objects` go into it. Its service accounts are the trial's own, as the cluster makes `default` only after a while. */
  async make(namespace: Mapping, accounts: readonly Mapping[], objects: readonly Mapping[]): Promise<void> {
    const { cluster, name } = this;
    const labels = { ...labelsOf(namespace), [TRIAL_LABEL]: cluster.world.id };
    const metadata = { ...mappingAt(namespace, 'metadata'), name, labels };
    this.isMade = true;
    const own = { apiVersion: 'v1', kind: 'Namespace', metadata };
    await cluster.create('a namespace', [own], "Let the context's user make and delete namespaces.");
    const input = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: accounts });
    const apply = ['apply', '--server-side', '--force-conflicts', `--namespace=${name}`, '--filename=-'];
    await Promise.all([
      cluster.output('make the service accounts', apply, 'Mend what it reports.', { input }),
      this.add('what the Pod needs', objects),
    ]);
  }

  add(what: string, objects: readonly Mapping[]): Promise<void> {
    return this.cluster.create(what, objects, 'Mend what it reports.', this.name);
  }

  async pod(name: string): Promise<Mapping> {
    const { soFar: [pod] = [], doubt } = await this.cluster.get('a Pod', `--namespace=${this.name}`, 'pod', name);
    if (pod) return pod;
    throw cannotObserve(doubt ?? { detail: "A Pod of the trial's was removed.", fix: 'Run the trial again.' });
  }

  /** The kubelet tells of a volume that it cannot mount only in an event. */
  private async warningsAbout(name: string): Promise<string[]> {
    const selector = `--field-selector=type=Warning,involvedObject.name=${name}`;
    const { soFar = [] } = await this.cluster.get('events', `--namespace=${this.name}`, 'events', selector);
    return soFar.map((event) => textAt(event, 'message'));
  }

  private async lastWords(pod: string, container: string): Promise<string> {
    const question = ['logs', `--namespace=${this.name}`, pod, `--container=${container}`, '--tail=2'];
    return (await this.cluster.run(question)).stdout.trim().replaceAll('\n', ' / ');
  }

  /** Gives the Pod as the cluster has admitted it, once it is up. */
  async start(template: Mapping, title: string): Promise<Mapping> {
    const { world, signal } = this.cluster;
    const name = `pod-${++this.pods}`;
    await this.add(title, [{ ...template, metadata: { ...mappingAt(template, 'metadata'), name } }]);
    const until = performance.now() + Math.max(LEAST_PATIENCE_MS, deadlineMsOf(world));
    for (let tries = 1; ; tries++) {
      await sleep(PAUSE_MS, undefined, { signal });
      const [pod, isLate] = [await this.pod(name), performance.now() > until];
      const warnings = tries % EVENTS_EVERY === 0 || isLate ? await this.warningsAbout(name) : [];
      const failure =
        failureOf(pod) ??
        warnings.find((message) => /hostPath type check|(secret|configmap) ".*" not found/.test(message)) ??
        (isLate ? (warnings.at(-1) ?? 'it was not ready in time') : undefined);
      if (failure !== undefined) {
        const why = [failure.trim(), await this.lastWords(name, failure.replace(/:.*/s, ''))]
          .filter(Boolean)
          .join(', and said: ');
        const detail = `Kubernetes could not start ${title}: ${shorten(world.redact(why), 400)}`;
        throw cannotObserve({ detail: detail.replace(/\.?$/, '.'), fix: MEND_START });
      }
      if (isUp(pod)) return pod;
    }
  }

  /** Runs the arguments that follow it in a container. */
  entering(pod: Mapping, container: string): string[] {
    return ['exec', '--stdin', `--namespace=${this.name}`, nameOf(pod), `--container=${container}`, '--'];
  }

  /** It returns only once the Pod's processes have ended. */
  async end(pod: Mapping): Promise<void> {
    const argv = ['delete', `--namespace=${this.name}`, '--ignore-not-found', 'pod', nameOf(pod)];
    await this.cluster.output('remove a Pod', argv, "Let the context's user delete Pods.");
  }

  /** Removes the Pod that was made last, which did not come up as it should. */
  endLast(): Promise<void> {
    return this.end({ metadata: { name: `pod-${this.pods}` } });
  }

  /** Says what is left, if anything is. */
  async remove(): Promise<Trouble | undefined> {
    if (!this.isMade) return undefined;
    const { cluster, name } = this;
    const { status, stderr } = await cluster.run(['delete', 'namespace', name, '--ignore-not-found', '--timeout=150s']);
    if (status === 0 || (stderr.includes('Forbidden') && this.pods === 0)) return undefined;
    const fix = `Remove it: kubectl --context ${cluster.context} delete namespace ${name}`;
    return { detail: `Kubernetes did not remove the namespace ${name}.`, fix };
  }
}

/** Removes what a trial left that was killed long ago. A younger one may still be running on another machine. */
export async function removeAbandoned(cluster: Cluster): Promise<void> {
  const { soFar = [] } = await cluster.get('namespaces', 'namespaces', `--selector=${TRIAL_LABEL}`);
  const names = soFar
    .filter((one) => nameOf(one).startsWith(`${PREFIX}${textAt(labelsOf(one), TRIAL_LABEL)}`))
    .filter((one) => Date.now() - Date.parse(textAt(one, 'metadata', 'creationTimestamp')) > ABANDONED_AFTER_MS)
    .map(nameOf);
  if (names.length > 0) await cluster.run(['delete', 'namespace', '--wait=false', ...names]);
}
