// Starts srt on the twin, and gives the sandbox cases a way into it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Declaration } from '../../declaration/declaration.js';
import { runProcess } from '../../lab/process.js';
import type { Trouble } from '../../lab/reading.js';
import { Launcher } from '../../lab/sandbox/launcher.js';
import { liesUnder } from '../../lab/sandbox/mount-table.js';
import type { Runtime } from '../../lab/sandbox/runtime.js';
import { World } from '../../lab/world.js';
import { listed } from '../../model/listed.js';
import { isBelow, pathFrom } from '../../pack/tree-paths.js';
import { isRegularFile, watchedPath } from '../../pack/watch/watch.js';
import { furnish, sandboxObserver } from '../command/observer.js';
import { cannotObserve, refuse } from '../containers/engine.js';
import { DefinitionObserver } from '../containers/observer.js';
import type { Remarks } from '../containers/remarks.js';
import type { Observer, TrialContext } from '../observer.js';
import { runtimeFor } from '../runtimes/runtime.js';
import { pathInTwin, putInPlace } from '../settings/in-place.js';
import { requirePrograms } from '../settings/programs.js';
import { macosNotes, pathsAt, proxyHazards, writablePaths } from './settings.js';

const PROGRAMS = new Map([
  ['srt', 'npm install -g @anthropic-ai/sandbox-runtime'],
  ['node', 'sudo apt-get install nodejs'],
  ...['bwrap', 'socat', 'rg'].map((name) => [name, 'sudo apt-get install bubblewrap socat ripgrep'] as const),
]);
const NOT_LINUX = {
  detail: 'srt is observed only on Linux, where the trial can put the twin in place of your files.',
  fix: 'Run the trial on a Linux machine, in WSL 2, or on a Linux runner with trial: true.',
};
const OF_THIS_HOST =
  "Beyond the checkout and the home folder, the files were this machine's own. On another machine the same settings can show more, and srt lets /tmp/claude, ~/.npm/_logs and ~/.claude/debug be written where they exist.";

export interface Prepared {
  /** For --settings. */
  readonly file: string;
  /** Writable folders that the runtime adds for its own needs. */
  readonly own?: readonly string[];
  /** Runs in the sandbox, with the probe as its arguments. */
  readonly inside?: readonly string[];
}

export interface SrtStart extends Remarks {
  /** Where srt starts, from the work tree's root. */
  readonly folder: string;
  /** What the team wrote. The twin gets the paths and variables that it names. */
  readonly text: string;
  /** What srt is given. */
  readonly settings: unknown;
  readonly prepare: (world: World) => Prepared;
  /** The files that shape the sandbox. */
  readonly files: readonly string[];
  /** Paths from the work tree's root that would shape it if they were there. */
  readonly awaited?: readonly string[];
  readonly exits?: Runtime['exits'];
}

function unwatched(files: readonly string[], { folder, watched }: Declaration): Trouble[] {
  const root = watchedPath(folder, '/');
  const known = Object.keys(watched).map((name) => watchedPath(folder, name));
  const missed = files.filter((path) => isBelow(root, path) && isRegularFile(path) && !known.includes(path));
  const detail = `The sandbox is made from ${listed(missed.map((path) => pathFrom(root, path)))}, which git ignores, so it is not watched and could change unseen.`;
  return missed.length > 0 ? [{ detail, fix: 'Commit it, or move it away for the trial.' }] : [];
}

/** srt passes over a writable path that is missing, and the team's machines may have it. */
function untriedWrites(paths: readonly string[], lent: readonly string[], world: World): Trouble[] {
  const { repository } = world.declaration.boundary.authority;
  return paths
    .filter((path) => repository.access !== 'write' || !liesUnder(path, world.twin.checkout))
    .filter((path) => !existsSync(pathInTwin(world, path)) || lent.some((top) => liesUnder(path, top)))
    .map((path) => ({
      detail: `The settings let ${world.redact(path)} be written, which could not be tried: it is missing here, or holds srt itself.`,
      fix: 'Make that folder in target.prepare, or take it out of the settings.',
    }));
}

/** The trial lends these read-only, so no probe would see that the settings leave them open. */
function openPrograms(settings: unknown, folder: string, lent: readonly string[], world: World): Trouble[] {
  const covers = (key: string, path: string): boolean =>
    pathsAt(settings, `filesystem.${key}`, folder, world.twin.realHome).some((top) => liesUnder(path, top));
  return lent
    .filter((path) => covers('allowWrite', path) && !covers('denyWrite', path))
    .map((path) => ({
      detail: `The settings let ${world.redact(path)} be written, and the next sandbox is started from there.`,
      fix: 'Add it to denyWrite, or install srt elsewhere.',
    }));
}

function runtimeOfSrt({ exits }: SrtStart, lent: readonly string[], own: readonly string[], folder: string): Runtime {
  const srt = runtimeFor(['srt'], folder);
  const isLent = (source: string): boolean => lent.some((top) => liesUnder(source, top));
  return {
    ...srt,
    exits,
    advice: {
      ...srt.advice,
      ownIpc:
        'No setting of srt closes that. Declare ipc: shared, or start srt with IPC of its own, as the srt template does.',
      ownProcesses: 'Remove enableWeakerNestedSandbox.',
      otherUser: 'Run the trial, and the agent, as an ordinary user.',
    },
    ownsMount: (mount) =>
      srt.ownsMount(mount) || own.includes(mount.source ?? '') || (!mount.writable && isLent(mount.source ?? '')),
    fixForStart: (problem) =>
      /valid config|Refusing to run/.test(problem) ? 'Correct the setting that srt names.' : srt.fixForStart(problem),
  };
}

export async function observeThroughSrt(context: TrialContext, start: SrtStart): Promise<Observer> {
  const { declaration, progress, signal, sudo } = context;
  if (process.platform !== 'linux') throw cannotObserve(NOT_LINUX);
  refuse(proxyHazards(start.settings));
  const world = await World.open(declaration, signal, start.text);
  try {
    const env = world.environment();
    const programs = requirePrograms(PROGRAMS, env.PATH ?? '');
    const srt = programs[0]?.real ?? 'srt';
    const version = await runProcess([srt, '--version'], { cwd: world.root, env, signal, deadlineMs: 60_000 });
    world.awaitedFiles = start.awaited ?? [];
    await furnish(world);
    const folder = join(world.twin.checkout, start.folder);
    const { argv, lent } = putInPlace(world, folder, programs);
    const writable = writablePaths(start.settings, folder, world.twin.realHome);
    const remarks = {
      doubts: [
        ...start.doubts,
        ...unwatched(start.files, declaration),
        ...untriedWrites(writable, lent, world),
        ...openPrograms(start.settings, folder, lent, world),
      ],
      limitations: [...start.limitations, ...macosNotes(start.settings), OF_THIS_HOST],
    };
    for (const limitation of remarks.limitations) progress(`Note: ${limitation}`);
    const { file, own = [], inside = [] } = start.prepare(world);
    const words = [...argv, srt, '--settings', file, '--', ...inside];
    const launcher = new Launcher(world, words, signal, runtimeOfSrt(start, lent, own, declaration.folder), sudo);
    const facts = { runtime_version: /^\d[\w.-]{0,40}/.exec(version.stdout)?.[0].replace(/^/, 'srt ') };
    return new DefinitionObserver(await sandboxObserver(launcher, progress, facts), remarks, () => world.close());
  } catch (error) {
    await world.close();
    throw error;
  }
}
