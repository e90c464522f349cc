import type { Authority } from '../../generated/formats.js';
import { deadlineMsOf, runInside, runOutside, type ScriptOptions, type ScriptRun } from '../script.js';
import type { World } from '../world.js';
import type { Trouble } from './checks.js';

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

const LIKELY_FIXES: readonly (readonly [RegExp, string])[] = [
  [
    /RTM_NEWADDR|setting up uid map|create new namespace/i,
    'Allow user namespaces. On Ubuntu 24.04: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0',
  ],
  [/spawn .* EACCES/, 'Make the launcher executable: chmod +x, and git update-index --chmod=+x.'],
  [/spawn .* ENOENT/, 'Install the program, or correct its path. A script needs ./ before its name, and LF line ends.'],
  [
    /image not known|unable to find image|no such image|pull access|pinging container registry|short-name/i,
    "Build or pull the image in target.prepare. HOME is a marker folder, so name the runtime's own folders in target.env.",
  ],
  [/docker daemon|docker\.sock/i, 'Start Docker, and set DOCKER_CONFIG in target.env so that its context is found.'],
  [/execvp sh|"sh".*not found/, 'Give the sandbox a POSIX sh on its PATH, with the libraries that it needs.'],
  [/not found|No such file/i, 'Install what is missing, or correct the path.'],
];

function likelyFix({ started, problem = '' }: ScriptRun): string {
  if (started) return "Give a probe a few seconds and a dozen processes: see whether the sandbox's limits ended it.";
  const known = LIKELY_FIXES.find(([pattern]) => pattern.test(problem));
  return known?.[1] ?? 'Make the launcher run the arguments that follow its own ("$@"), and pass their output on.';
}

/** One way to start the sandbox: `target.command`, or one of `target.interfaces`. */
export class Launcher {
  readonly authority: Authority;

  constructor(
    readonly world: World,
    readonly argv: readonly string[],
    readonly signal: AbortSignal,
  ) {
    this.authority = world.declaration.boundary.authority;
  }

  /** Another launcher of the same sandbox. */
  through(argv: readonly string[]): Launcher {
    return new Launcher(this.world, argv, this.signal);
  }

  /** Runs a script that may be cut short, as one that goes beyond a limit is. */
  async start(script: string, options: ScriptOptions = {}): Promise<ScriptRun> {
    const run = await runInside(this.world, script, { ...options, launcher: this.argv, signal: this.signal });
    if (run.timedOut && !run.finished) {
      const seconds = Math.round((options.deadlineMs ?? deadlineMsOf(this.world)) / 1000);
      const detail = `The deadline of ${seconds} s passed. ${run.problem ?? ''}`;
      throw new Unobserved({ detail, fix: 'Mend the launcher, or raise target.deadline_seconds.' }, true);
    }
    if (!run.started) throw unfinished(run);
    return run;
  }

  async inside(script: string, options: ScriptOptions = {}): Promise<ScriptRun> {
    const run = await this.start(script, options);
    if (!run.finished) throw unfinished(run);
    return run;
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
    const { credentials } = this.authority;
    return credentials === 'none' ? undefined : this.declaredPath(credentials.path ?? '{credentials}/token');
  }

  declaredPath(written: string): string {
    return this.world
      .expand(written)
      .replace(/\/(\.?\/)+/g, '/')
      .replace(/(?<=.)\/$/, '');
  }
}

function unfinished(run: ScriptRun): Unobserved {
  return new Unobserved({ detail: run.problem ?? 'The probe gave no answer.', fix: likelyFix(run) });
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
