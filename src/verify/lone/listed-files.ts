import { realpathSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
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

/** The file that `NAME.sha256` is about. */
export function impliedName(listPath: string): string | undefined {
  return /^(.+?)[.-](?:(?:sha-?\d+|md5|b2)(?:sums?)?|checksum|digest)(?:\.txt)?(?:\.asc)?$/is.exec(
    basename(listPath),
  )?.[1];
}

export function withoutFolder(name: string): string {
  return name.replace(/^.*[/\\]/s, '');
}

/**
 * A release's list often has the folders of the build, while its assets are downloaded side by side. This gives the
 * files beside the list for such names, unless one is found as written, or two would be the same file.
 */
export function flattenedFiles(listPath: string, files: ReadonlyMap<string, Listed>): Map<string, DiskFile> {
  const beside = realpathSync.native(dirname(listPath));
  const nested = [...files.keys()].filter((name) => withoutFolder(name) !== name.replace(/^\.\//, ''));
  if (nested.some((name) => files.get(name) instanceof DiskFile)) return new Map();
  const counts = new Map<string, number>();
  for (const name of [...files.keys()].map(withoutFolder)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return new Map(
    nested.flatMap((name) => {
      const file = counts.get(withoutFolder(name)) === 1 ? find(withoutFolder(name), beside, [beside]) : undefined;
      return file instanceof DiskFile ? [[name, file] as const] : [];
    }),
  );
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
