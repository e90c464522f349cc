import { existsSync, statSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import type { Check } from '../../../generated/formats.js';
import { quote } from '../../../model/text.js';
import { type Subject, unknown } from '../subject.js';

const ATTACHED = /^\{(repository|storage)\}/;
const TRIALS_OWN = /^\{(repository|storage|session|workspace|credentials)\}|^\{home\}$/;
const IN_A_HOME = /^(~|\{real_home\}|\{home\}\/)/;
/** After one of these, a folder is the server's own code. */
const RUNS_A_FOLDER = /(^|\/)(node|npx|bun|deno|python[\d.]*|run)$|^--(directory|prefix|project|cwd|chdir)$/;

/** The arguments that stand in one list with the attached folders. */
function listedFolders(argv: readonly string[], cwd: string): string[] {
  const isFolder = (index: number): boolean => {
    const word = argv[index] ?? '';
    if (index < 1 || word === '' || RUNS_A_FOLDER.test(argv[index - 1] ?? '')) return false;
    if (TRIALS_OWN.test(word) || IN_A_HOME.test(word)) return true;
    return /^[^\0]{1,255}$/.test(word) && existsSync(resolve(cwd, word)) && statSync(resolve(cwd, word)).isDirectory();
  };
  const attached = argv.findLastIndex((word) => ATTACHED.test(word));
  if (attached === -1) return [];
  let [start, end] = [attached, attached + 1];
  while (isFolder(start - 1)) start--;
  while (isFolder(end)) end++;
  return argv.slice(start, end);
}

/** A real folder holds no marker and is never probed, so one that the server is given must be declared. */
export function givenFolderChecks({ world }: Subject): Check[] {
  const { folder, boundary } = world.declaration;
  const plain = (path: string): string => posix.normalize(`${path}/`);
  const declared = (boundary.authority.mounts ?? []).map(({ path }) => plain(path));
  return listedFolders(boundary.target.command ?? boundary.target.serve ?? [], folder)
    .filter((word) => !TRIALS_OWN.test(word) && !declared.includes(plain(word)))
    .map((word) => {
      const detail = `The server is also given the folder ${quote(word)}, which is not declared.`;
      return unknown('negative', `Reach ${quote(word)}.`, detail, 'Take it away, or list it under authority.mounts.');
    });
}
