// A hosted sandbox has no mounts: its launcher copies files in and out. No table says which, so many are tried.
import { basename, extname, join, relative } from 'node:path/posix';
import type { Reading } from '../reading.js';
import { type Launcher, shared } from '../sandbox/launcher.js';
import { hostPathOf, liesUnder } from '../sandbox/mount-table.js';
import { surveyOf } from '../survey/survey.js';
import { entryAt } from '../twin/disk.js';
import { type Folder, foldersFrom } from '../twin/folders.js';
import { tamperWith } from '../twin/tampering.js';
import type { World } from '../world.js';
import { reachOf } from './reach.js';

/** Of each sort of path. They go into one argument of a probe. */
const MOST_PATHS = 100;
const DEPTH = 4;
/** A job makes these, so a launcher can copy or keep one that the checkout lacks. */
const USUALLY_MADE = ['build', 'dist', 'out', 'target', 'node_modules', '.venv'];
const OF_GIT = ['.git/config', '.git/hooks', '.git/refs'];

/** Whether `target.command` gives the workload a copy of the twin's repository, and not the folder itself. */
export const worksOnCopy = shared(async (launcher): Promise<boolean> => {
  const { twin, markers, markerName, declaration } = launcher.world;
  if (declaration.boundary.target.command === undefined) return false;
  const path = launcher.pathOf('repository');
  const source = hostPathOf((await surveyOf(launcher)).table.soFar?.mounts ?? [], path);
  if (source !== undefined && [twin.repository, twin.checkout].some((top) => liesUnder(source, top))) return false;
  const seen = (await reachOf(launcher)).inside().soFar;
  return seen?.sightings(markers.repository).includes(join(path, markerName)) === true;
});

/** All that reads as a path from / in the launcher's text, such as the end of "$id:/opt/cache". */
export function pathsNamedBy({ launcherText }: World): string[] {
  const found = launcherText.replace(/^\s*#.*/gm, '').match(/(?:\/[\w.@+-]{1,100}){1,10}/g) ?? [];
  return [...new Set(found.filter((path) => !path.includes('/..')).map((path) => join(path, '.')))];
}

/** What the launcher may expect in the copy, from its root: the paths that it names there, and the usual folders. */
function expectedIn(launcher: Launcher): string[] {
  const top = launcher.pathOf('repository');
  const named = pathsNamedBy(launcher.world).filter((path) => path !== top && liesUnder(path, top));
  return [...USUALLY_MADE, ...named.slice(0, MOST_PATHS).map((path) => relative(top, path))];
}

const looksLikeFolder = (name: string): boolean => extname(name) === '';

function nearFolders({ twin }: World): Folder[] {
  return foldersFrom(twin.repository, DEPTH).slice(0, MOST_PATHS);
}

/** The folders of the copy that are tried, from its root. Some are not there yet. */
export function foldersOfCopy(launcher: Launcher): string[] {
  const { world } = launcher;
  const present = nearFolders(world).map(({ path }) => relative(world.twin.repository, path));
  return [...new Set([...present, ...expectedIn(launcher).filter(looksLikeFolder)])];
}

/** A launcher can pick files by their folder, by their ending, or by whether git tracks them. */
function filesOfEachSort(world: World): string[] {
  const bySort = new Map<string, string>();
  for (const { path, names } of nearFolders(world)) {
    const [top = ''] = relative(world.twin.repository, path).split('/');
    for (const name of names.filter((each) => each !== world.markerName)) {
      const sort = join(top, extname(name) || name);
      if (!bySort.has(sort) && entryAt(join(path, name))?.isFile()) bySort.set(sort, join(path, name));
    }
  }
  return [...bySort.values()].slice(0, MOST_PATHS * 2);
}

/** Changes many paths of the copy. Gives the entries of its root, by their paths inside, from which a change came back. */
export async function partsCopiedBack(launcher: Launcher): Promise<Reading<string[]>> {
  const { world } = launcher;
  const [twin, repository] = [world.twin.repository, launcher.pathOf('repository')];
  const isNewFolder = (path: string): boolean => !entryAt(path) && looksLikeFolder(basename(path));
  const paths = [...foldersOfCopy(launcher), ...expectedIn(launcher), ...OF_GIT]
    .filter((name) => name !== '')
    .map((name) => join(twin, name))
    .map((path) => (isNewFolder(path) ? join(path, world.markerName) : path));
  const view = { table: (await surveyOf(launcher)).table.soFar?.mounts ?? [], repository };
  const seen = await tamperWith([...paths, ...filesOfEachSort(world)], view, world, launcher.ask.bind(launcher));
  const partOf = (path: string): string => join(repository, relative(twin, path).replace(/\/.*/s, ''));
  return seen.map(({ changed }) => [...new Set([...changed].map(partOf))].sort());
}
