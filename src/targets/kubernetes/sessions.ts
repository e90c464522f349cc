// What a session is: a Pod of its own, or a command in the one that a Deployment keeps up. A Pod takes seconds to start,
// so probes share one until a probe asks what outlives it.
import { setTimeout as sleep } from 'node:timers/promises';
import { Launcher } from '../../lab/sandbox/launcher.js';
import type { Runtime } from '../../lab/sandbox/runtime.js';
import { deadlineMsOf, type ScriptOptions, type ScriptRun } from '../../lab/script.js';
import { cannotObserve } from '../containers/engine.js';
import type { Mapping } from '../containers/values.js';
import type { Cluster } from './cluster.js';
import { type Copy, copyIn, copyOut } from './copies.js';
import { handingOver } from './entry.js';
import { failureOf, runningIn, settle, type TrialNamespace } from './namespace.js';
import { listAt, mappingAt, nameOf, valueAt } from './objects.js';
import type { Seat } from './workloads.js';

/** The kubelet keeps a volume's files in a folder that is named after the time, and links to them. */
const DATED_FOLDER = /\/\.\.(\d{4}(_\d\d){5}\.\d+|data)(?=\/)/g;

/** A Pod with a shorter deadline could end in the middle of a later probe. */
const SHORT_LIFE_SECONDS = 600;
const PAUSE_MS = 300;

export class Sessions {
  /** Why a container beside the agent's did not last through a session. */
  readonly failures = new Set<string>();
  private waiting?: Promise<Mapping>;

  constructor(
    readonly namespace: TrialNamespace,
    readonly seat: Seat,
    private readonly template: Mapping,
    readonly copies: readonly Copy[],
    /** That of the server in the agent's place, where the container's own command leads to one. */
    readonly served?: string,
  ) {}

  /** Takes `sh -c SCRIPT` after it. */
  entering(pod: Mapping): string[] {
    return [...this.namespace.entering(pod, this.seat.name), ...(this.served ? handingOver(this.served) : [])];
  }

  private async awaitServer(pod: Mapping): Promise<void> {
    const { namespace } = this;
    const { world, signal } = namespace.cluster;
    const until = performance.now() + deadlineMsOf(world);
    while ((await namespace.cluster.run([...this.entering(pod), 'sh', '-c', 'echo here'])).stdout !== 'here\n') {
      const now = await namespace.pod(nameOf(pod));
      const own = listAt(now, 'status', 'containerStatuses').find(({ name }) => name === this.seat.name);
      const hasEnded = !('running' in mappingAt(own, 'state')) || own?.restartCount !== 0;
      if (hasEnded || performance.now() > until) {
        const detail = `The command of ${this.seat.name} ${hasEnded ? 'ended before it started' : 'did not start'} the agent.`;
        throw cannotObserve({
          detail,
          fix: 'Make it work with markers in place of secrets, or raise target.deadline_seconds.',
        });
      }
      await sleep(PAUSE_MS, undefined, { signal });
    }
  }

  private sidecarsOf(pod: Mapping): Mapping[] {
    return runningIn(mappingAt(pod, 'spec')).filter(({ name }) => name !== this.seat.name);
  }

  private async newPod(): Promise<Mapping> {
    const { kind, name } = this.seat.workload;
    const pod = await this.namespace.start(this.template, `the ${kind} ${name}`);
    if (this.served) await this.awaitServer(pod);
    await settle(this.sidecarsOf(pod), this.namespace.cluster.signal);
    await copyIn(this.copies, this.namespace.cluster, this.entering(pod));
    return pod;
  }

  /** The Pod that the next session gets. */
  next(): Promise<Mapping> {
    return (this.waiting ??= this.newPod());
  }

  /** Lends a Pod to `work`, and keeps it for the next probe, unless `work` ends the session. */
  async within<Result>(work: (pod: Mapping, end: () => Promise<void>) => Promise<Result>): Promise<Result> {
    const { lasts } = this.seat.workload;
    const starting = this.next();
    if (!lasts) this.waiting = undefined;
    const pod = await starting;
    const finish = async (keeps: boolean): Promise<void> => {
      await this.noteFailure(pod);
      if (lasts) return;
      const isTimed = Number(valueAt(pod, 'spec', 'activeDeadlineSeconds')) < SHORT_LIFE_SECONDS;
      if (keeps && !isTimed && !this.waiting) this.waiting = starting;
      else await this.namespace.end(pod);
    };
    let ending: Promise<void> | undefined;
    const result = await work(pod, () => (ending ??= finish(false)));
    await (ending ??= finish(true));
    return result;
  }

  private async noteFailure(pod: Mapping): Promise<void> {
    if (this.sidecarsOf(pod).length === 0) return;
    const failure = failureOf(await this.namespace.pod(nameOf(pod)));
    if (failure !== undefined && !failure.startsWith(`${this.seat.name}:`)) this.failures.add(failure);
  }
}

/** Runs each probe in one container that is up. */
export class ExecLauncher extends Launcher {
  constructor(
    private readonly cluster: Cluster,
    entering: readonly string[],
    runtime: Runtime,
  ) {
    super(cluster.world, [...cluster.kubectl, ...entering], cluster.signal, runtime);
  }

  override async start(script: string, options: ScriptOptions = {}): Promise<ScriptRun> {
    const run = await super.start(script, { ...options, env: this.cluster.env });
    return { ...run, said: run.said.map((line) => line.replace(DATED_FOLDER, '')) };
  }
}

/** Runs each probe in a session. */
export class PodLauncher extends Launcher {
  constructor(
    private readonly sessions: Sessions,
    /** Where the image has a path that the definition names. */
    private readonly inImage: (path: string) => string,
    runtime: Runtime,
    maySudo?: boolean,
  ) {
    const { cluster } = sessions.namespace;
    super(cluster.world, cluster.kubectl, cluster.signal, runtime, maySudo);
  }

  override through(): Launcher {
    return new PodLauncher(this.sessions, this.inImage, this.runtime, this.maySudo);
  }

  override declaredPath(written: string): string {
    return this.inImage(super.declaredPath(written));
  }

  override start(script: string, options: ScriptOptions = {}): Promise<ScriptRun> {
    const { sessions } = this;
    const { cluster } = sessions.namespace;
    return sessions.within(async (pod, end) => {
      const entering = sessions.entering(pod);
      const beforeCleanUp = options.beforeCleanUp && ((): Promise<void> => end().then(options.beforeCleanUp));
      const run = await new ExecLauncher(cluster, entering, this.runtime).start(script, { ...options, beforeCleanUp });
      await copyOut(sessions.copies, cluster, entering, run.said);
      // A job that goes beyond a limit, or a probe that was cut short, can leave the Pod unfit.
      if (options.endsSession === true || options.uncounted === true || !run.finished) await end();
      return run;
    });
  }
}
