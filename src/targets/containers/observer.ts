// Starts a team's own definition on the twin, gives the sandbox cases a way into it, and removes it again.
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { undecided } from '../../lab/checks.js';
import type { Trouble } from '../../lab/reading.js';
import { Launcher } from '../../lab/sandbox/launcher.js';
import type { Advice, Runtime } from '../../lab/sandbox/runtime.js';
import { World } from '../../lab/world.js';
import { quote } from '../../model/text.js';
import { isBelow } from '../../pack/tree-paths.js';
import { isRegularFile, watchedPath } from '../../pack/watch/watch.js';
import { furnish, sandboxObserver } from '../command/observer.js';
import type { CaseResult, Observer, Probes, TrialContext } from '../observer.js';
import { runtimeFor } from '../runtimes/runtime.js';
import { cleanUp, Made } from './clean-up.js';
import { cannotObserve, type Container, Engine } from './engine.js';
import type { Pulled } from './pulled.js';
import { bearsOn, type Remarks } from './remarks.js';
import { absentVariables, unwatchedAmong } from './unwatched.js';

const NOT_LINUX = {
  detail: "A container's definition is observed only on Linux, where the trial can see its processes.",
  fix: 'Run the trial on a Linux machine, in WSL 2, or on a Linux runner with trial: true.',
};

/** What a kind is given to start its definition with. */
export interface Site {
  readonly engine: Engine;
  readonly made: Made;
  /** The definition, in the twin. */
  readonly file: string;
  /** Takes what the resolved definition turns out to use, by its paths in the real work tree. */
  readonly pulled: Pulled;
}

export interface Started extends Remarks {
  /** Runs the arguments that follow it in a session. */
  readonly argv: readonly string[];
  /** Where `argv` mounts a read-only folder of the trial's. */
  readonly ownMount?: string;
  readonly container: Container;
  /** Whether each session enters that same container. */
  readonly lasts: boolean;
  readonly advice: Partial<Advice>;
  /** For a probe that never ran. */
  readonly fixForStart: string;
  /** Asked after each case: whether the sandbox's surroundings still stand. */
  readonly lapses: () => Promise<Trouble[]>;
}

export class DefinitionObserver implements Observer {
  readonly producer: string;
  readonly credentialClass: string;

  constructor(
    private readonly inner: Observer,
    private readonly started: Remarks & Partial<Pick<Started, 'lapses'>>,
    readonly close: () => Promise<void>,
  ) {
    this.producer = inner.producer;
    this.credentialClass = inner.credentialClass;
  }

  get identity(): string {
    return this.inner.identity;
  }

  get limitations(): string[] {
    return [...this.started.limitations, ...this.inner.limitations];
  }

  /** A doubt about the definition leaves each leak standing, and lets no case that it bears on pass. */
  async observe(probes: Probes, caseId?: string): Promise<CaseResult | undefined> {
    const result = await this.inner.observe(probes);
    if (!result || result.trial.checks.length === 0) return result;
    const bearing = this.started.doubts.filter((doubt) => bearsOn(doubt, caseId));
    const doubts = [...bearing, ...((await this.started.lapses?.()) ?? [])];
    const checks = doubts.map((doubt) => undecided('Start the sandbox as it is defined.', doubt, 'positive'));
    return { ...result, trial: { ...result.trial, checks: [...result.trial.checks, ...checks] } };
  }
}

export function requireDefinition(folder: string, name: string): string {
  const path = watchedPath(folder, name);
  if (isRegularFile(path) && isBelow(watchedPath(folder, '/'), path)) return path;
  throw cannotObserve({
    detail: `target.file is ${quote(name)}, which is no file of the work tree.`,
    fix: existsSync(path)
      ? 'Name the definition itself, and keep it in the git repository of boundary.yml.'
      : "Write its path from the target's folder, or with a leading / from the work tree's root.",
  });
}

/** `name` is `target.file`. */
export async function definitionObserver(
  context: TrialContext,
  name: string,
  read: (path: string) => Pulled,
  start: (site: Site) => Promise<Started>,
): Promise<Observer> {
  const { declaration, progress, signal, sudo } = context;
  const path = requireDefinition(declaration.folder, name);
  if (process.platform !== 'linux') throw cannotObserve(NOT_LINUX);
  const pulled = read(path);
  const world = await World.open(
    declaration,
    signal,
    [...pulled.definitions.values(), ...pulled.forwarded()].join('\n'),
  );
  world.awaitedFiles = [...pulled.awaited].map((each) => relative(pulled.root, each));
  const [engine, made] = [new Engine(world, context), new Made()];
  const close = async (): Promise<void> => {
    await world.held?.end();
    await cleanUp(engine, made).finally(() => world.close());
  };
  try {
    const runtime_version = await engine.version();
    made.older = await engine.docker('images', '--all', '--quiet');
    const file = join(world.twin.repository, relative(pulled.root, path));
    await furnish(world);
    const own = await start({ engine, made, file, pulled });
    const { doubts, limitations } = await unwatchedAmong(pulled, declaration);
    const absent = absentVariables(pulled, world.twin);
    const started = {
      ...own,
      doubts: [...own.doubts, ...doubts, ...absent],
      limitations: [...own.limitations, ...limitations],
    };
    for (const limitation of started.limitations) progress(`Note: ${limitation}`);
    const docker = runtimeFor(['docker'], declaration.folder);
    const runtime: Runtime = {
      ...docker,
      lasts: started.lasts,
      // A container outside the project has been refused.
      hasOwnProcesses: started.container.HostConfig.PidMode !== 'host',
      ownsMount: (mount) => mount.point === started.ownMount || docker.ownsMount(mount),
      advice: { ...docker.advice, ...started.advice },
      fixForStart: () => started.fixForStart,
    };
    const launcher = new Launcher(world, engine.launcher(started.argv), signal, runtime, sudo);
    // Entering a container copies nothing in or out.
    if (started.lasts) launcher.starts.sharing = 'all';
    const { Image: image_digest, HostConfig } = started.container;
    const facts = { runtime_version, container_runtime: HostConfig.Runtime, image_digest };
    return new DefinitionObserver(await sandboxObserver(launcher, progress, facts), started, close);
  } catch (error) {
    await close();
    throw error;
  }
}
