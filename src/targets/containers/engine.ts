// Runs Docker's client, and the programs that drive it, with the twin's variables.
import { join } from 'node:path';
import { type ProcessOptions, type ProcessRun, runProcess } from '../../lab/process.js';
import type { Trouble } from '../../lab/reading.js';
import { endingOf } from '../../lab/script.js';
import type { World } from '../../lab/world.js';
import { BoundaryError } from '../../model/errors.js';
import { listed } from '../../model/listed.js';
import type { TrialContext } from '../observer.js';

const PATIENCE_MS = { question: 120_000, build: 6 * 60 * 60 * 1000 };
const SILENCE_MS = 10_000;
const TIME_STAMP = /^\[[\d-]+T[\d:.]+Z\]/;
const STACK_FRAME = /^\s+at .*\.js:\d+:\d+\)?$/;

/** The part of the engine's record of a container that is read. */
export interface Container {
  readonly Id: string;
  readonly Image: string;
  readonly Path: string;
  readonly Args: readonly string[];
  readonly State: { Status: string; ExitCode: number; Pid: number; Health?: { Status: string } };
  readonly Config: {
    Labels: Readonly<Record<string, string>>;
    Entrypoint?: readonly string[] | null;
    Cmd?: readonly string[] | null;
    Env?: readonly string[] | null;
    ExposedPorts?: object | null;
  };
  readonly HostConfig: {
    Runtime: string;
    Privileged: boolean;
    NetworkMode: string;
    PidMode: string;
    CapAdd?: string[] | null;
  };
  readonly Mounts: readonly { Type: string; Source: string; RW: boolean }[];
}

/** Ends the trial with one message, and the exit code of `indeterminate`. */
export function cannotObserve({ detail, fix }: Trouble): BoundaryError {
  return new BoundaryError('environment', detail, fix);
}

/** The same, if there is any reason not to start the sandbox. */
export function refuse(hazards: readonly Trouble[]): void {
  if (hazards.length === 0) return;
  const all = (key: keyof Trouble): string => listed([...new Set(hazards.map((hazard) => hazard[key]))], 6, ' ');
  throw cannotObserve({ detail: `The sandbox was not started. ${all('detail')}`, fix: all('fix') });
}

export class Engine {
  /** What the builds have printed, which names all that they made on the way. */
  readonly log: string[] = [];
  /** Set for the clean-up, which Ctrl-C must not end. */
  isClosing = false;
  private readonly settings: Record<string, string>;
  private lastStart?: { readonly env: NodeJS.ProcessEnv; readonly cwd: string };

  constructor(
    readonly world: World,
    readonly context: TrialContext,
  ) {
    // HOME is the twin's, so the client is told where its contexts, plugins and logins are.
    this.settings = { DOCKER_CONFIG: world.environment().DOCKER_CONFIG ?? join(world.twin.realHome, '.docker') };
  }

  /** The name of the trial's project, and the start of the name of all else that it makes. */
  get name(): string {
    return `boundary-trial-${this.world.id}`;
  }

  /** Sets a variable for all later commands. */
  set(name: string, value: string): void {
    this.settings[name] = value;
  }

  /** Lets commands run after the twin is gone. */
  outliveWorld(): void {
    this.lastStart = { env: this.world.startOf([]).env, cwd: '/' };
  }

  /** A command as a launcher, with the variables that it needs. */
  launcher(argv: readonly string[]): string[] {
    return ['env', ...Object.entries(this.settings).map(([name, value]) => `${name}=${value}`), ...argv];
  }

  run(argv: readonly string[], options: Partial<ProcessOptions> = {}): Promise<ProcessRun> {
    const { env, cwd: own } = this.lastStart ?? this.world.startOf([]);
    const { cwd = own } = options;
    return runProcess(argv, {
      deadlineMs: PATIENCE_MS.question,
      signal: this.isClosing ? undefined : this.context.signal,
      ...options,
      cwd,
      env: { ...env, ...this.settings, PWD: cwd },
    });
  }

  /** What a command prints. If it fails, `fix` ends the trial. `what` names the command in that message. */
  async output(what: string, argv: readonly string[], fix: string, options?: Partial<ProcessOptions>): Promise<string> {
    const run = await this.run(argv, options);
    if (run.status === 0 && !run.stdoutCut) return run.stdout;
    throw cannotObserve({ detail: `${what} ${endingOf(this.world, run)}`, fix });
  }

  /** For a command that may take long: its lines are shown as they come, and in a silence the time that it has taken. */
  async shown<T>(what: string, run: (options: Partial<ProcessOptions>) => Promise<T>): Promise<T> {
    const [redact, began] = [this.world.redactor(), performance.now()];
    const { progress } = this.context;
    const timer = setInterval(
      () => progress(`${what} is still running, after ${Math.round((performance.now() - began) / 1000)} s.`),
      SILENCE_MS,
    );
    const onLine = (line: string): void => {
      this.log.push(line);
      const words = line.replace(TIME_STAMP, '').trim();
      if (words === '' || STACK_FRAME.test(line)) return;
      progress(redact(words));
      timer.refresh();
    };
    try {
      return await run({ onLine, onErrorLine: onLine, deadlineMs: PATIENCE_MS.build });
    } finally {
      clearInterval(timer);
    }
  }

  async docker(...argv: readonly string[]): Promise<string[]> {
    const fix = 'Start Docker, and run the trial as a user who may use it.';
    return (await this.output(`docker ${argv[0] ?? ''}`, ['docker', ...argv], fix)).split('\n').filter(Boolean);
  }

  async containers(label: string): Promise<Container[]> {
    const ids = await this.docker('ps', '--all', '--quiet', '--filter', `label=${label}`);
    // One that is removed between the two questions is left out of the answer, which then ends with status 1.
    const records = ids.length > 0 ? (await this.run(['docker', 'container', 'inspect', ...ids])).stdout : '[]';
    return JSON.parse(records) as Container[];
  }

  /** A program's version. Without the program, the trial ends with the command that installs it. */
  async require(name: string, argv: readonly string[], install: string): Promise<string> {
    const { status, stdout } = await this.run(argv);
    if (status === 0) return stdout.trim();
    throw cannotObserve({
      detail: `This target needs ${name}, which is not installed.`,
      fix: `Install it: ${install}`,
    });
  }

  /** The engine's version. It must run on this machine, where the twin is. */
  async version(): Promise<string> {
    await this.require('Docker', ['docker', '--version'], 'sudo apt-get install docker.io');
    const [host = ''] = await this.docker('context', 'inspect', '--format', '{{.Endpoints.docker.Host}}');
    const { DOCKER_HOST: given = '' } = this.world.environment();
    if (!(given || host).startsWith('unix://')) {
      const detail = "Docker's engine is not behind a socket of this machine, so it may not see the twin.";
      throw cannotObserve({ detail, fix: 'Run the trial on the machine of the engine, with its local context.' });
    }
    return `Docker Engine ${(await this.docker('version', '--format', '{{.Server.Version}}')).join()}`;
  }
}
