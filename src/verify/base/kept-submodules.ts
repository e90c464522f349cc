// What can be known of a submodule that has no work tree.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Clone, Commit, git, hasCommit } from '../../pack/files/git.js';
import { declarationsAmong } from './base-tree.js';

function gitPath(root: string, name: string): string {
  return resolve(root, git(root, ['rev-parse', '--git-path', name]).toString().trim());
}

/** The bare repository into which the action fetches the commits of such submodules. */
export function fetchedSubmodules(root: string): string {
  return gitPath(root, 'boundary-passport-submodules');
}

/** Git keeps a submodule's objects after the submodule is removed. */
export function keptObjects(root: string, path: string): Clone[] {
  const folders = [gitPath(root, `modules/${path}/objects`), resolve(fetchedSubmodules(root), 'objects')];
  return folders.filter((objects) => existsSync(objects)).map((objects) => ({ root, objects }));
}

/** Whether a move between two commits can concern a target. `from` is left out for a submodule that is new. */
export function targetsBetween(
  root: string,
  path: string,
  from: string | undefined,
  to: string,
): 'some' | 'none' | 'unknown' {
  const clones = keptObjects(root, path);
  const [old, now] = [from, to].map((id) => {
    const clone = id && clones.find((each) => hasCommit(each, id));
    return clone ? new Commit(clone, id) : undefined;
  });
  if ([old, now].some((commit) => commit && declarationsAmong(commit.files.keys()).length > 0)) return 'some';
  if (!now || (from !== undefined && !old)) return 'unknown';
  return isDeepStrictEqual(old?.submodules ?? new Map(), now.submodules) ? 'none' : 'unknown';
}
