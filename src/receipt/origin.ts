import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import type { TargetReport } from '../model/report.js';
import { watchedPath } from '../pack/watch/watch.js';
import { BOUNDARY } from '../format/v1/layout.js';
import { projectOf } from '../pack/submodules.js';
import { workTreeOf } from '../pack/work-tree.js';
import { openSubject } from '../verify/open.js';
import type { Origin } from './statement.js';

/** Undefined where git cannot say. The receipt then names no commit, and `receipt verify --commit` refuses it. */
function gitSays(folder: string, ...argv: string[]): string | undefined {
  const options = ['-c', 'core.fsmonitor=false', '--no-optional-locks', '--literal-pathspecs'];
  const { status, stdout } = spawnSync('git', [...options, ...argv], { cwd: folder, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

export function headOf(folder: string): string | undefined {
  return workTreeOf(folder) && gitSays(folder, 'rev-parse', '--quiet', '--verify', 'HEAD');
}

/** Whether a report's subject comes from the checkout in the working directory, and not from a download or another. */
export function isOfCheckout({ form, path }: TargetReport): boolean {
  if (form === 'bundle' || form === 'pack') return Boolean(gitSays('.', 'ls-files', '--', path));
  const tree = workTreeOf(path);
  return tree !== undefined && projectOf(tree, []) === workTreeOf('.');
}

/** The commit that is checked out, unless the declaration or a watched file is not as that commit has it. */
export function originInGit({ form, path, configuration }: TargetReport): Origin {
  if (form !== 'target' || workTreeOf(path) === undefined) return {};
  const watched = Object.keys(configuration?.watched ?? {}).map((file) => watchedPath(path, file));
  if (gitSays(path, 'status', '--porcelain', '--untracked-files=all', '--', BOUNDARY, ...watched) !== '') return {};
  return { commit: headOf(path), tag: gitSays(path, 'describe', '--tags', '--exact-match') };
}

/** The remote's host and path, with no user or password. A repository with no remote is named by its folder. */
export function repositoryOf({ form, path }: TargetReport): string | undefined {
  const root = form === 'target' ? workTreeOf(path) : undefined;
  if (root === undefined) return undefined;
  const remote = gitSays(path, 'config', '--get', 'remote.origin.url') ?? basename(root);
  return remote
    .replace(/^\w+:\/\//, '')
    .replace(/^.*@/, '')
    .replace(/(\.git)?([?#].*)?$/, '');
}

/** The container image that a trial saw, as its payloads record it. */
export async function imageDigestOf(target: TargetReport): Promise<string | undefined> {
  if (target.cases.length === 0) return undefined;
  const { evidence } = await openSubject(target, new Date());
  return target.cases
    .map(({ case_id }) => evidence?.pack.payload(case_id)?.trial?.facts?.image_digest)
    .find((digest): digest is string => typeof digest === 'string' && digest !== '');
}
