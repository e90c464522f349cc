import { realpathSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { isExecutable, targetAt } from '../../lab/twin/disk.js';
import { listed } from '../../model/listed.js';
import { cannotObserve } from '../containers/engine.js';

export interface Program {
  /** Where PATH has it. */
  readonly path: string;
  /** The file that this leads to. */
  readonly real: string;
}

function onPath(name: string, folders: string): Program | undefined {
  const path = folders
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, name))
    .find((candidate) => {
      const stats = targetAt(candidate);
      return stats?.isFile() === true && isExecutable(stats);
    });
  return path === undefined ? undefined : { path, real: realpathSync.native(path) };
}

/** `needed` has each program's name, and the command that installs it. All that are missing make one error. */
export function requirePrograms(needed: ReadonlyMap<string, string>, folders: string): Program[] {
  const missing = [...needed].filter(([name]) => !onPath(name, folders));
  if (missing.length === 0) return [...needed.keys()].flatMap((name) => onPath(name, folders) ?? []);
  throw cannotObserve({
    detail: `The sandbox needs ${listed(missing.map(([name]) => name))}, which is not on PATH.`,
    fix: `Install it: ${[...new Set(missing.map(([, command]) => command))].join(' && ')}`,
  });
}
