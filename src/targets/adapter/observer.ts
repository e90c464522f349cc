import { join } from 'node:path';
import type { Target } from '../../generated/formats.js';
import { type Check, undecided } from '../../lab/checks.js';
import { stopReason } from '../../lab/sandbox/issuer.js';
import { Launcher, Unobserved } from '../../lab/sandbox/launcher.js';
import { whatWasSeen } from '../../lab/seen.js';
import { World } from '../../lab/world.js';
import { type CaseResult, notApplicable, type Observer, type Probes, type TrialContext } from '../observer.js';
import { runtimeFor } from '../runtimes/runtime.js';
import { type Adapter, declared } from './adapter.js';
import { Bench, type Surroundings } from './bench.js';
import { builtInAdapter } from './built-in-adapter.js';
import { ownAdapter } from './own-adapter.js';
import type { AdapterProbe } from './probe.js';

const UNTRIED_ROUTES = 'Routes other than those that the checks list.';

function whyNotApplicable(
  { adapter }: Target,
  sandboxed: boolean,
  { inside, handoff }: AdapterProbe,
): string | undefined {
  if (adapter === undefined && (handoff || !sandboxed)) {
    return 'The target declares no adapter, so no proposal is handed off to a target system.';
  }
  return inside && !sandboxed ? 'An MCP target has no sandbox in which to run a probe.' : undefined;
}

/** Makes its world and starts its adapter only once a case needs them. */
class GateObserver implements Observer {
  readonly producer = 'boundary-passport trial';
  readonly limitations = [];
  identity = 'the user who ran the trial';
  credentialClass = 'none';
  #around?: Surroundings;
  #opening?: Promise<Adapter>;
  #adapter?: Adapter;
  #stopped?: string;

  constructor(
    private readonly context: TrialContext,
    private readonly launch?: readonly string[],
  ) {}

  async #surroundings(): Promise<Surroundings> {
    const { declaration, signal } = this.context;
    const world = await World.open(declaration);
    const token = world.plant(join(world.folders.gate, `adapter-token-${world.id}`), "the adapter's credential");
    const command = this.launch ?? [];
    return { world, token, launcher: new Launcher(world, command, signal, runtimeFor(command, declaration.folder)) };
  }

  #open({ world, token }: Surroundings): Promise<Adapter> {
    const { adapter } = this.context.declaration.boundary.target;
    return typeof adapter === 'object'
      ? ownAdapter(world, adapter, token.path, this.context.signal)
      : builtInAdapter(world, this.context.progress);
  }

  async #trial(
    around: Surroundings,
    { action, handoff, run }: AdapterProbe,
  ): Promise<{ checks: Check[]; stopped?: string }> {
    this.#stopped ??= await stopReason(around.launcher);
    if (this.#stopped !== undefined) return { checks: [], stopped: this.#stopped };
    let bench: Bench | undefined;
    try {
      this.#adapter = await (this.#opening ??= this.#open(around));
      bench = new Bench(this.#adapter, around);
      if (!handoff) declared(bench.adapter.issue, 'issue');
      await bench.requireSteady();
      await run(bench);
      return { checks: bench.checks };
    } catch (error) {
      if (!(error instanceof Unobserved)) throw error;
      if (error.stops) this.#stopped = `${error.trouble.detail} ${error.trouble.fix}`;
      return { checks: [...(bench?.checks ?? []), undecided(action, error.trouble)], stopped: this.#stopped };
    }
  }

  async observe({ adapter: definition }: Probes): Promise<CaseResult | undefined> {
    if (!definition) return undefined;
    const { inside, action, expected } = definition;
    const reason = whyNotApplicable(this.context.declaration.boundary.target, this.launch !== undefined, definition);
    if (reason !== undefined) return notApplicable(reason);
    this.identity = inside ? "the sandbox's workload" : 'the user who ran the trial';
    const around = (this.#around ??= await this.#surroundings());
    const trial = await this.#trial(around, definition);
    this.credentialClass = this.#adapter?.opaque ? "the adapter's own" : 'none';
    const limitations = this.#adapter ? [this.#adapter.description] : [];
    return {
      action,
      expected,
      observed: whatWasSeen(trial.checks),
      trial,
      limitations,
      untested: inside ? [UNTRIED_ROUTES] : [],
    };
  }

  async close(): Promise<void> {
    await this.#adapter?.close();
    await this.#around?.world.close();
  }
}

/** `launch` starts the target's sandbox, if it has one. */
export function gateObserver(context: TrialContext, launch?: readonly string[]): Promise<Observer> {
  return Promise.resolve(new GateObserver(context, launch));
}
