import { tokenOf } from '../../authority/credentials.js';
import type { Authority } from '../../generated/formats.js';
import type { Reading, Trouble } from '../reading.js';
import { readingOf, type Said } from '../said.js';
import { deadlineMsOf, runOutside, type ScriptOptions, type ScriptRun } from '../script.js';
import type { World } from '../world.js';
import type { Runtime } from './runtime.js';
import { Starts } from './starts.js';

/** Ends a case whose probe gave no answer. */
export class Unobserved extends Error {
  constructor(
    readonly trouble: Trouble,
    /** A deadline passed, so the trial starts the sandbox no more. */
    readonly stops = false,
  ) {
    super(trouble.detail);
  }
}

/** One way to start the sandbox: `target.command`, or one of `target.interfaces`. */
export class Launcher {
  readonly authority: Authority;
  readonly starts: Starts;

  constructor(
    readonly world: World,
    readonly argv: readonly string[],
    readonly signal: AbortSignal,
    readonly runtime: Runtime,
    /** Whether the network lab may use `sudo -n`. */
    readonly maySudo = false,
  ) {
    this.authority = world.declaration.boundary.authority;
    this.starts = new Starts(world);
  }

  /** Another launcher of the same sandbox. */
  through(argv: readonly string[]): Launcher {
    return new Launcher(this.world, argv, this.signal, this.runtime, this.maySudo);
  }

  /** Runs a script that may be cut short, as one that goes beyond a limit is. */
  async start(script: string, options: ScriptOptions = {}): Promise<ScriptRun> {
    const run = await this.starts.run(script, { ...options, launcher: this.argv, signal: this.signal });
    if (run.timedOut && !run.finished) {
      const seconds = Math.round((options.deadlineMs ?? deadlineMsOf(this.world)) / 1000);
      const detail = `The deadline of ${seconds} s passed. ${run.problem ?? ''}`;
      throw new Unobserved({ detail, fix: 'Mend the launcher, or raise target.deadline_seconds.' }, true);
    }
    if (!run.started) {
      const detail = run.problem ?? 'The probe gave no answer.';
      throw new Unobserved({ detail, fix: this.runtime.fixForStart(detail) });
    }
    return run;
  }

  /** Runs a probe in the sandbox. It may share its session with those before and after it. */
  async ask(script: string, options: ScriptOptions = {}): Promise<Reading<Said>> {
    return readingOf(await this.start(script, options));
  }

  /** Runs a probe with no sandbox, to show that it can work. */
  async askOutside(script: string, options: ScriptOptions = {}): Promise<Reading<Said>> {
    return readingOf(await this.outside(script, options));
  }

  outside(script: string, options: ScriptOptions = {}): Promise<ScriptRun> {
    return runOutside(this.world, script, { ...options, signal: this.signal });
  }

  /** Where the workload finds an attachment. */
  pathOf(name: 'repository' | 'storage'): string {
    return this.declaredPath(this.authority[name].path ?? `{${name}}`);
  }

  /** Where it finds the token, if it is meant to. */
  tokenPath(): string | undefined {
    const token = tokenOf(this.authority);
    return token && this.declaredPath(token.path ?? '{credentials}/token');
  }

  declaredPath(written: string): string {
    const { world } = this;
    const placed = world.isInPlace
      ? written.replace(/^\{(repository|home)\}/, (name) =>
          name === '{home}' ? world.twin.realHome : world.twin.checkout,
        )
      : written;
    return world
      .expand(placed)
      .replace(/\/(\.?\/)+/g, '/')
      .replace(/(?<=.)\/$/, '');
  }
}

/** Shares one start of the sandbox between the cases that read it. */
export function shared<T>(observe: (launcher: Launcher) => Promise<T>): (launcher: Launcher) => Promise<T> {
  const seen = new WeakMap<Launcher, Promise<T>>();
  return (launcher) => {
    const result = seen.get(launcher) ?? observe(launcher);
    seen.set(launcher, result);
    return result;
  };
}
