import { execFileSync } from 'node:child_process';
import { cpSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** Some builds of Node, such as conda-forge's, need libraries from beside it. */
export function nodeLibraries() {
  const linked = execFileSync('ldd', [process.execPath], { encoding: 'utf8' }).match(/(?<==> )\/\S+/g) ?? [];
  return linked.filter((path) => path.startsWith(`${dirname(process.execPath)}/../`)).map((path) => resolve(path));
}

/** Copies this Node to bin/node in a folder. */
export function copyNode(folder) {
  for (const library of nodeLibraries()) cpSync(realpathSync(library), join(folder, 'lib', basename(library)));
  cpSync(process.execPath, join(folder, 'bin/node'));
  return folder;
}
