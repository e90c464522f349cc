import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/** The root of the git work tree that holds a folder, if one does. */
export function workTreeOf(folder: string): string | undefined {
  for (let here = resolve(folder); ; here = dirname(here)) {
    if (existsSync(join(here, '.git'))) return here;
    if (here === dirname(here)) return undefined;
  }
}

/**
 * Those of some absolute paths that git would leave out of a commit. Where git cannot say, none is left out, which
 * watches more files and never fewer.
 */
export async function ignoredByGit(root: string, paths: readonly string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const { spawnSync } = await import('node:child_process');
  const argv = ['-c', 'core.fsmonitor=false', 'check-ignore', '--stdin', '-z'];
  const answer = spawnSync('git', argv, { cwd: root, input: paths.join('\0'), encoding: 'utf8', maxBuffer: Infinity });
  return new Set(answer.status === 0 ? answer.stdout.split('\0') : []);
}
