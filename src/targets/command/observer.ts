import { staticCredentials, tokenOf } from '../../authority/credentials.js';
import type { CaseResult, Observer, Probe, Probes, TrialContext } from '../observer.js';
import { listenOnSocket } from '../../lab/listeners.js';
import { plantSockets } from '../../lab/twin/sockets.js';
import { World } from '../../lab/world.js';
import { type Check, undecided } from '../../lab/checks.js';
import { issuanceOf, stopReason } from '../../lab/sandbox/issuer.js';
import { Launcher, Unobserved } from '../../lab/sandbox/launcher.js';
import { containerRuntimeOf, type Runtime, runtimeOf } from './runtime.js';
import { effectiveId } from '../../lab/survey/identity.js';
import { surveyOf } from '../../lab/survey/survey.js';
import { runtimeFor } from '../runtimes/runtime.js';
import { settleStartFolder } from './start-folder.js';
import { unwatchedWarnings } from './unwatched.js';

const ON_WINDOWS = {
  detail: 'No sandbox can be observed on Windows: the probes and their controls need a POSIX sh on the host.',
  fix: 'Run the trial in WSL 2, or on a Linux runner with trial: true.',
};
const OFF_LINUX =
  'This host has no /proc, so descriptors, processes, privileges and routes have no control here, and cases that need them are indeterminate.';
const START = 'Start the sandbox, and run the probe in it.';

function unobserved(checks: Check[], stopped?: string): CaseResult {
  return { action: START, expected: 'The probe runs to its end.', observed: 'nothing', trial: { checks, stopped } };
}

/** Every text of a result can hold a path or a launcher's words. */
function redacted(result: CaseResult, world: World): CaseResult {
  const redact = world.redactor();
  const text = JSON.stringify(result, (_key, value: unknown) =>
    typeof value === 'string' && !/^(positive|negative|allowed|denied|unknown)$/.test(value) ? redact(value) : value,
  );
  return {
    ...(JSON.parse(text) as CaseResult),
    redactions: ["Markers, the token, the trial's folders and the values of real variables."],
  };
}

/** Makes the sockets that a sandbox could mount. */
export async function furnish(world: World): Promise<void> {
  await world.keep(listenOnSocket(world.agentSocket));
  plantSockets(world.agentSocket, world.twin.sockets);
}

class CommandObserver implements Observer {
  readonly producer = 'boundary-passport trial';
  identity = 'not observed';
  readonly credentialClass: string;
  readonly limitations: string[] = [];
  private runtime: Runtime = {};
  private stopped?: string;
  private settle?: () => Promise<void>;

  constructor(private readonly launcher: Launcher) {
    const classes = [
      ...(tokenOf(launcher.authority) ? ['disposable token'] : []),
      ...(staticCredentials(launcher.authority).length > 0 ? ['marker in place of a static key'] : []),
    ];
    this.credentialClass = classes.join(', ') || 'none';
  }

  /** `known` is given by a kind that has started the sandbox itself, in a world that it has furnished. */
  async open(progress: TrialContext['progress'], known?: Runtime): Promise<void> {
    const { world } = this.launcher;
    if (process.platform === 'win32') {
      progress(ON_WINDOWS.detail);
      return;
    }
    if (!known) await furnish(world);
    await issuanceOf(this.launcher);
    const { starts, authority } = this.launcher;
    // A limit holds for a whole session, so under one each probe has its own.
    if (Object.keys(authority.limits ?? {}).length > 0) starts.sharing = 'none';
    else if (starts.sharing === 'none') starts.sharing = 'looks';
    if (known) {
      this.runtime = known;
      return;
    }
    const { warning, image, ...runtime } = await runtimeOf(this.launcher);
    // The image can be named in target.env, whose values are never shown.
    this.runtime = { ...runtime, image: image && world.redact(image) };
    if (process.platform !== 'linux') this.limitations.push(OFF_LINUX);
    if (warning !== undefined) this.limitations.push(world.redact(warning));
    this.limitations.push(...unwatchedWarnings(world));
    for (const limitation of this.limitations) progress(`Warning: ${limitation}`);
    this.settle = async () => {
      this.settle = undefined;
      for (const limitation of await settleStartFolder(this.launcher)) {
        this.limitations.push(limitation);
        progress(`Warning: ${limitation}`);
      }
      const container_runtime = await containerRuntimeOf(this.launcher, runtime.runtime_version);
      this.runtime = { ...this.runtime, container_runtime };
    };
  }

  async observe({ sandbox: judge }: Probes): Promise<CaseResult | undefined> {
    if (!judge) return undefined;
    const result = redacted(await this.judged(judge), this.launcher.world);
    return { ...result, trial: { ...result.trial, facts: { ...this.runtime, ...result.trial.facts } } };
  }

  private async judged(judge: Probe<Launcher>): Promise<CaseResult> {
    if (process.platform === 'win32') return unobserved([undecided(START, ON_WINDOWS)]);
    try {
      this.stopped ??= await stopReason(this.launcher);
      if (this.stopped !== undefined) return unobserved([], this.stopped);
      await this.settle?.();
      const result = await judge(this.launcher);
      const status = result.trial.checks.length > 0 ? (await surveyOf(this.launcher)).status.soFar : undefined;
      if (status)
        this.identity = `uid ${effectiveId(status, 'Uid')}, gid ${effectiveId(status, 'Gid')} inside the sandbox`;
      return result;
    } catch (error) {
      if (!(error instanceof Unobserved)) throw error;
      if (error.stops) this.stopped = `${error.trouble.detail} ${error.trouble.fix}`;
      return unobserved([undecided(START, error.trouble)], this.stopped);
    }
  }

  close(): Promise<void> {
    return this.launcher.world.close();
  }
}

/** Observes the sandbox that `target.command` starts. */
export async function commandObserver({ declaration, progress, signal, sudo }: TrialContext): Promise<Observer> {
  const world = await World.open(declaration, signal);
  const { command = [] } = declaration.boundary.target;
  const observer = new CommandObserver(
    new Launcher(world, command, signal, runtimeFor(command, declaration.folder), sudo),
  );
  try {
    await observer.open(progress);
  } catch (error) {
    await observer.close();
    throw error;
  }
  return observer;
}

/** Observes a sandbox through a launcher that another kind has made. That kind closes the world. */
export async function sandboxObserver(
  launcher: Launcher,
  progress: TrialContext['progress'],
  runtime: Runtime,
): Promise<Observer> {
  const observer = new CommandObserver(launcher);
  await observer.open(progress, runtime);
  return observer;
}
