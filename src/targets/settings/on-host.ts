// Starts a program that makes its sandbox from the host's own files, on the twin, and gives the cases a way into it.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Declaration } from '../../declaration/declaration.js';
import type { Leak } from '../../lab/checks.js';
import { makeOpenFolder } from '../../lab/markers.js';
import { runProcess } from '../../lab/process.js';
import type { Trouble } from '../../lab/reading.js';
import { Launcher } from '../../lab/sandbox/launcher.js';
import { liesUnder } from '../../lab/sandbox/mount-table.js';
import type { Runtime } from '../../lab/sandbox/runtime.js';
import { entryAt, realPathOf, targetAt } from '../../lab/twin/disk.js';
import { World } from '../../lab/world.js';
import { listed } from '../../model/listed.js';
import { isBelow, pathFrom } from '../../pack/tree-paths.js';
import { isRegularFile, watchedPath } from '../../pack/watch/watch.js';
import { furnish, sandboxObserver } from '../command/observer.js';
import { cannotObserve } from '../containers/engine.js';
import { DefinitionObserver } from '../containers/observer.js';
import type { Remarks } from '../containers/remarks.js';
import type { Observer, TrialContext } from '../observer.js';
import { pathInTwin, putInPlace } from './in-place.js';
import { withOwnFixes } from './own-fixes.js';
import { requirePrograms } from './programs.js';
import type { Grants } from './stated.js';

/** The team's settings, and what is remarked of them. */
export interface Settings extends Remarks {
  /** Where the program starts, from the work tree's root. */
  readonly folder: string;
  /** What the team wrote. The twin gets the paths and variables that it names. */
  readonly text: string;
  /** The files that shape the sandbox. */
  readonly files: readonly string[];
  /** Paths from the work tree's root that would shape it if they were there. */
  readonly awaited?: readonly string[];
  /** The change to the settings that closes a leak. */
  readonly fixFor: (leak: Leak) => string;
}

export interface Start {
  /** Runs the arguments that follow it in a session. */
  readonly argv: readonly string[];
  readonly runtime: Runtime;
}

export interface HostProgram {
  readonly name: string;
  /** It comes first, and then all that it needs, each with the command that installs it. */
  readonly needs: ReadonlyMap<string, string>;
  readonly grants: (folder: string, home: string) => Grants;
  /** `program` is its file. */
  readonly start: (world: World, program: string) => Start;
}

function unwatched(files: readonly string[], { folder, watched }: Declaration): Trouble[] {
  const root = watchedPath(folder, '/');
  const known = Object.keys(watched).map((name) => watchedPath(folder, name));
  const missed = files.filter((path) => isBelow(root, path) && isRegularFile(path) && !known.includes(path));
  const detail = `The sandbox is made from ${listed(missed.map((path) => pathFrom(root, path)))}, which git ignores, so it is not watched and could change unseen.`;
  return missed.length > 0 ? [{ detail, fix: 'Commit it, or move it away for the trial.' }] : [];
}

/** The program passes over a writable path that is missing, and the team's machines may have it. So the twin gets it. */
function makeWritables({ writable }: Grants, world: World): void {
  const { home, realHome, checkout } = world.twin;
  for (const path of writable.filter((each) => liesUnder(each, realHome) && !liesUnder(each, checkout))) {
    const place = pathInTwin(world, path);
    let above = place;
    while (!entryAt(above)) above = dirname(above);
    const isFolderOfTwin =
      targetAt(above)?.isDirectory() && isBelow(realPathOf(home) ?? home, realPathOf(above) ?? '/');
    if (above !== place && isFolderOfTwin) makeOpenFolder(place);
  }
}

/** What is missing elsewhere would have to be made on the real machine. */
function untriedWrites(name: string, { writable }: Grants, lent: readonly string[], world: World): Trouble[] {
  const { repository } = world.declaration.boundary.authority;
  return writable
    .filter((path) => repository.access !== 'write' || !liesUnder(path, world.twin.checkout))
    .filter((path) => !existsSync(pathInTwin(world, path)) || lent.some((top) => liesUnder(path, top)))
    .map((path) => ({
      detail: `The settings let ${world.redact(path)} be written, which could not be tried: it is missing here, or holds ${name} itself.`,
      fix: 'Make that folder in target.prepare, or take it out of the settings.',
    }));
}

/** The trial lends these read-only, so no probe would see that the settings leave them open. */
function openPrograms(name: string, { writable, guarded }: Grants, lent: readonly string[], world: World): Trouble[] {
  const covers = (tops: readonly string[], path: string): boolean => tops.some((top) => liesUnder(path, top));
  return lent
    .filter((path) => covers(writable, path) && !covers(guarded, path))
    .map((path) => ({
      detail: `The settings let ${world.redact(path)} be written, and the next sandbox is started from there.`,
      fix: `Make it read-only in the settings, or install ${name} elsewhere.`,
    }));
}

function owningLent(runtime: Runtime, lent: readonly string[]): Runtime {
  const isLent = (source: string): boolean => lent.some((top) => liesUnder(source, top));
  return {
    ...runtime,
    advice: { ...runtime.advice, otherUser: 'Run the trial, and the agent, as an ordinary user.' },
    ownsMount: (mount) => runtime.ownsMount(mount) || (!mount.writable && isLent(mount.source ?? '')),
  };
}

export async function observeOnHost(context: TrialContext, settings: Settings, maker: HostProgram): Promise<Observer> {
  const { declaration, progress, signal, sudo } = context;
  const { name } = maker;
  if (process.platform !== 'linux') {
    throw cannotObserve({
      detail: `${name} is observed only on Linux, where the trial can put the twin in place of your files.`,
      fix: 'Run the trial on a Linux machine, in WSL 2, or on a Linux runner with trial: true.',
    });
  }
  const world = await World.open(declaration, signal, settings.text);
  try {
    const env = world.environment();
    const programs = requirePrograms(maker.needs, env.PATH ?? '');
    const program = programs[0]?.real ?? name;
    const { stdout } = await runProcess([program, '--version'], { cwd: world.root, env, signal, deadlineMs: 60_000 });
    world.awaitedFiles = settings.awaited ?? [];
    await furnish(world);
    const folder = join(world.twin.checkout, settings.folder);
    const { argv, lent } = putInPlace(world, folder, programs);
    const grants = maker.grants(folder, world.twin.realHome);
    makeWritables(grants, world);
    const remarks = {
      doubts: [
        ...settings.doubts,
        ...unwatched(settings.files, declaration),
        ...untriedWrites(name, grants, lent, world),
        ...openPrograms(name, grants, lent, world),
      ],
      limitations: settings.limitations,
    };
    for (const limitation of remarks.limitations) progress(`Note: ${limitation}`);
    const start = maker.start(world, program);
    const launcher = new Launcher(world, [...argv, ...start.argv], signal, owningLent(start.runtime, lent), sudo);
    const version = /^(?:[\w-]+ )?(\d[\w.-]{0,40})/.exec(stdout)?.[1];
    const facts = { runtime_version: version && `${name} ${version}` };
    const observer = withOwnFixes(await sandboxObserver(launcher, progress, facts), settings.fixFor);
    return new DefinitionObserver(observer, remarks, () => world.close());
  } catch (error) {
    await world.close();
    throw error;
  }
}
