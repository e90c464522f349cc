import { existsSync, lstatSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/** The root of the git work tree that holds a folder, if one does. */
export function workTreeOf(folder: string): string | undefined {
  for (let here = resolve(folder); ; here = dirname(here)) {
    if (existsSync(join(here, '.git'))) return here;
    if (here === dirname(here)) return undefined;
  }
}

/** Whether the checkout around a folder is, or once was, sparse. It starts no git, as every verify asks. */
export function mayBeSparse(folder: string): boolean {
  const root = workTreeOf(folder);
  if (root === undefined) return false;
  const own = join(root, '.git');
  const elsewhere = statSync(own).isFile() ? /^gitdir: (.*)/.exec(readFileSync(own, 'utf8'))?.[1] : undefined;
  return existsSync(resolve(root, elsewhere ?? own, 'info/sparse-checkout'));
}

/**
 * Those of some absolute paths that git would leave out of a commit. Where git cannot say, none is left out, which
 * watches more files and never fewer.
 */
export async function ignoredByGit(root: string, paths: readonly string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const { spawnSync } = await import('node:child_process');
  const argv = ['-c', 'core.fsmonitor=false', 'check-ignore', '--stdin', '-z'];
  const entryOf = entryFinder(root);
  const input = [...new Set(paths.map(entryOf))].join('\0');
  const answer = spawnSync('git', argv, { cwd: root, input, encoding: 'utf8', maxBuffer: Infinity });
  const ignored = new Set(answer.status === 0 ? answer.stdout.split('\0') : []);
  return new Set(paths.filter((path) => ignored.has(entryOf(path))));
}

/** Git refuses to speak of a path beyond a link or inside a submodule, so it is asked about that link or submodule. */
function entryFinder(root: string): (path: string) => string {
  const barriers = new Map<string, string | undefined>();
  const barrierAt = (folder: string): string | undefined => {
    if (folder.length <= root.length) return undefined;
    if (!barriers.has(folder)) {
      const closed = lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink() || existsSync(join(folder, '.git'));
      barriers.set(folder, barrierAt(dirname(folder)) ?? (closed ? folder : undefined));
    }
    return barriers.get(folder);
  };
  return (path) => barrierAt(dirname(path)) ?? path;
}
