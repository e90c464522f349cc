// A file that shapes the sandbox and is not watched could change with no new trial.
import { join, relative } from 'node:path';
import type { Declaration } from '../../declaration/declaration.js';
import { entryAt, targetAt, userHome } from '../../lab/twin/disk.js';
import { askGit } from '../../lab/twin/git.js';
import type { Twin } from '../../lab/twin/twin.js';
import { listed } from '../../model/listed.js';
import { isBelow } from '../../pack/tree-paths.js';
import { watchedFiles, watchedPath } from '../../pack/watch/watch.js';
import type { Pulled } from './pulled.js';
import type { Doubt, Remarks } from './remarks.js';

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

/** A developer keeps secrets in an env file that is ignored or at home, so a fresh clone must not pass for the lack of it. */
export function absentVariables(pulled: Pulled, twin: Pick<Twin, 'repository' | 'home'>): Doubt[] {
  const isAbsent = (path: string): boolean => {
    const isInTree = isBelow(pulled.root, path);
    const [real, copy] = isInTree ? [pulled.root, twin.repository] : [userHome(), twin.home];
    if (entryAt(path) || targetAt(join(copy, relative(real, path)))?.size) return false;
    return isInTree ? askGit(pulled.root, ['check-ignore', '--', path]) !== undefined : isBelow(real, path);
  };
  const told = (path: string): string =>
    isBelow(pulled.root, path)
      ? `${pulled.nameOf(path)}, which git ignores and`
      : `~/${relative(userHome(), path)}, which`;
  return [...pulled.agentVariables].filter(isAbsent).map((path) => ({
    detail: `The agent gets every variable of ${told(path)} this machine lacks, so what it would get is not known.`,
    fix: 'Pass the variables that it needs by name. Or make that file before the trial, with the names that your team has in it.',
  }));
}
