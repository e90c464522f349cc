import { join } from 'node:path';
import { Commit } from '../../pack/files/git.js';
import { submodulesOf } from '../../pack/submodules.js';
import { reach } from './fetch.js';

/** A checkout has one commit of each submodule. The merge gate also needs the one that the base names. */
export async function reachSubmodules(root: string, base: string, token: string | undefined): Promise<void> {
  const present = submodulesOf(root).filter(({ isCheckedOut }) => isCheckedOut);
  if (present.length === 0) return;
  const { submodules } = new Commit(root, base);
  for (const { path } of present) {
    const id = submodules.get(path);
    const reached = id && (await reach(join(root, path), id, token));
    if (reached) await reachSubmodules(join(root, path), reached, token);
  }
}
