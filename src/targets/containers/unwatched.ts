// A file that shapes the sandbox and is not watched could change with no new trial.
import { join, relative } from 'node:path';
import type { Declaration } from '../../declaration/declaration.js';
import type { Trouble } from '../../lab/reading.js';
import { entryAt, targetAt } from '../../lab/twin/disk.js';
import { askGit } from '../../lab/twin/git.js';
import { listed } from '../../model/listed.js';
import { watchedFiles, watchedPath } from '../../pack/watch/watch.js';
import type { Pulled } from './pulled.js';
import type { Remarks } from './remarks.js';

/** Holds all that a definition was seen to use against what is watched. */
export async function unwatchedAmong(pulled: Pulled, { folder, watched }: Declaration): Promise<Remarks> {
  const pathsOf = (digests: object): Set<string> =>
    new Set(Object.keys(digests).map((name) => watchedPath(folder, name)));
  const used = await pulled.paths();
  const [known, kept] = [pathsOf(watched), pathsOf((await watchedFiles(folder, [], used)).digests)];
  const missed = [...new Set([...pulled.definitions.keys(), ...kept])].filter((path) => !known.has(path));
  // What git ignores differs from one machine to the next. Of that, variables are the most likely to shape a sandbox.
  const local = used.filter((path) => !known.has(path) && !kept.has(path) && /[./]env(\.[\w.]+)?$/.test(path));
  const names = (paths: readonly string[]): string => listed(paths.map((path) => pulled.nameOf(path)));
  const doubt = {
    detail: `The sandbox is made from ${names(missed)}, which is not watched and could change unseen.`,
    fix: 'Keep that in the repository and list it in target.watch, or move it away for the trial.',
  };
  return {
    doubts: [...new Set(pulled.doubts), ...(missed.length > 0 ? [doubt] : [])],
    limitations:
      local.length > 0 ? [`The definition reads ${names(local)}, which git ignores, so it is not watched.`] : [],
  };
}

/** An ignored env file is where a developer keeps secrets, so a fresh clone must not pass for the lack of it. */
export function absentVariables(pulled: Pulled, twin: string): Trouble[] {
  const isAbsent = (path: string): boolean =>
    !entryAt(path) && !targetAt(join(twin, relative(pulled.root, path)))?.size;
  return [...pulled.agentVariables]
    .filter((path) => isAbsent(path) && askGit(pulled.root, ['check-ignore', '--', path]) !== undefined)
    .map((path) => ({
      detail: `The agent gets every variable of ${pulled.nameOf(path)}, which git ignores and this machine lacks, so what it would get is not known.`,
      fix: 'Pass the variables that it needs by name. Or make that file before the trial, with the names that your team has in it.',
    }));
}
