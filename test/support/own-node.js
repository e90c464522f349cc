import { execFileSync } from 'node:child_process';
import { cpSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Copies this Node to bin/node in a folder. Some builds, such as conda-forge's, need libraries from beside it. */
export function copyNode(folder) {
  const linked = execFileSync('ldd', [process.execPath], { encoding: 'utf8' }).match(/(?<==> )\/\S+/g) ?? [];
  for (const library of linked.filter((path) => path.startsWith(`${dirname(process.execPath)}/../`)))
    cpSync(realpathSync(library), join(folder, 'lib', basename(library)));
  cpSync(process.execPath, join(folder, 'bin/node'));
  return folder;
}
