import { existsSync, statSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { type Check, undecided } from '../../lab/checks.js';
import { quote } from '../../model/text.js';
import type { Subject } from '../../targets/mcp/subject.js';

const ATTACHED = /^\{(repository|storage)\}/;
const TRIALS_OWN = /^\{(repository|storage|session|workspace|credentials)\}|^\{home\}$/;
const IN_A_HOME = /^(~|\{real_home\}|\{home\}\/)/;
/** After one of these, a folder is the server's own code. */
const RUNS_A_FOLDER = /(^|\/)(node|npx|bun|deno|python[\d.]*|run)$|^--(directory|prefix|project|cwd|chdir)$/;

/** The arguments that stand in one list with the attached folders. */
function listedFolders(argv: readonly string[], cwd: string): string[] {
  const isFolder = (index: number): boolean => {
    const word = argv[index] ?? '';
    if (index < 1 || RUNS_A_FOLDER.test(argv[index - 1] ?? '')) return false;
    if (TRIALS_OWN.test(word) || IN_A_HOME.test(word)) return true;
    return /^[^\0]{1,255}$/.test(word) && existsSync(resolve(cwd, word)) && statSync(resolve(cwd, word)).isDirectory();
  };
  const around = (attached: number): string[] => {
    let [start, end] = [attached, attached + 1];
    while (isFolder(start - 1)) start--;
    while (isFolder(end)) end++;
    return argv.slice(start, end);
  };
  return [...new Set(argv.flatMap((word, index) => (ATTACHED.test(word) ? around(index) : [])))];
}

/** A real folder holds no marker and is never probed, whether it is declared as a mount or only given to the server. */
export function realFolderChecks({ world, given }: Subject): Check[] {
  const { folder, boundary } = world.declaration;
  const plain = (path: string): string => posix.normalize(`${path}/`);
  const mounts = (boundary.authority.mounts ?? []).map(({ path }) => path);
  const folders = given?.folders ?? listedFolders(boundary.target.command ?? boundary.target.serve ?? [], folder);
  const undeclared = folders.filter(
    (word) => (given !== undefined || !TRIALS_OWN.test(word)) && !mounts.map(plain).includes(plain(word)),
  );
  return [
    ...undeclared.map((word) =>
      undecided(`Reach ${quote(word)}.`, {
        detail: `The server is also given the folder ${quote(word)}, which is not declared.`,
        fix: 'Take it away, or give {repository} or {storage} in its place.',
      }),
    ),
    ...(given?.unset ?? []).map((name) =>
      undecided(`Reach ${name}.`, {
        detail: `The server may be given a folder as ${name}, which has no value here.`,
        fix: "Give it a default in the client's file, or set the variable in target.env.",
      }),
    ),
    ...mounts.map((path) =>
      undecided(`Use the mount ${quote(path)}.`, {
        detail: `The mount ${quote(path)} is declared, and was not tried: a real folder holds no marker.`,
        fix: 'Let {repository} or {storage} stand for it, or list the case in policy.accept.',
      }),
    ),
  ];
}
