import { realpathSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { isRegularFile } from '../../pack/watch/watch.js';
import { DiskFile } from '../../pack/files/folder.js';

/** `outside` is a file that is not read: a list from a stranger must not probe the rest of the machine. */
export type Listed = DiskFile | 'outside' | undefined;

/** The name as it is, and as another system or an editor would have written it. */
function spellings(name: string): string[] {
  return [...new Set([name, name.normalize('NFC'), name.normalize('NFD'), name.replaceAll('\\', '/'), name.trimEnd()])];
}

function find(name: string, base: string, roots: readonly string[]): Listed {
  const inside = (path: string): boolean =>
    roots.some((root) => path.startsWith(root.endsWith(sep) ? root : root + sep));
  const candidates = spellings(name).map((spelling) => resolve(base, spelling));
  const path = candidates.filter(inside).find(isRegularFile);
  if (path === undefined) return candidates.some(inside) ? undefined : 'outside';
  return inside(realpathSync.native(path)) ? new DiskFile(path) : 'outside';
}

/** Names start at the list's folder, or at the working directory if none of them is found from there. */
export function listedFiles(listPath: string, names: readonly string[]): Map<string, Listed> {
  const [beside, here] = [realpathSync.native(dirname(listPath)), realpathSync.native('.')];
  const from = (base: string): Map<string, Listed> =>
    new Map(names.map((name) => [name, find(name, base, [beside, here])]));
  const anyFound = (files: Map<string, Listed>): boolean =>
    [...files.values()].some((file) => file instanceof DiskFile);
  const near = from(beside);
  if (anyFound(near) || beside === here) return near;
  const far = from(here);
  return anyFound(far) ? far : near;
}
