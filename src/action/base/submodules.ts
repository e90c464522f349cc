import { join } from 'node:path';
import { Commit } from '../../pack/files/git.js';
import { submodulesOf } from '../../pack/submodules.js';
import { fetchedSubmodules } from '../../verify/base/kept-submodules.js';
import { reach } from './fetch.js';
import { git } from './git.js';

/** The address that a commit's .gitmodules gives. A change can write any, so only one on this server is used. */
async function urlOnServer(root: string, commit: string, path: string): Promise<string | undefined> {
  const server = process.env.GITHUB_SERVER_URL;
  if (!server) return undefined;
  const { output } = await git(root, 'config', '-z', '--blob', `${commit}:.gitmodules`, '--list');
  const entries = output.split('\0').map((entry) => entry.split('\n'));
  const pathKey = entries.find(([key, value]) => key?.endsWith('.path') && value === path)?.[0];
  const written = entries.find(([key]) => key === pathKey?.replace(/path$/, 'url'))?.[1];
  if (written === undefined) return undefined;
  const overHttp = written.replace(`git@${new URL(server).hostname}:`, `${server}/`);
  const own = `${server}/${process.env.GITHUB_REPOSITORY ?? ''}/`;
  const url = URL.canParse(overHttp, own) ? new URL(overHttp, own).href : undefined;
  return url?.startsWith(`${server}/`) ? url : undefined;
}

/** Most submodules hold no target. To see that, the merge gate needs their commits, and no checkout. */
async function fetchAside(root: string, commit: string, path: string, id: string, token?: string): Promise<void> {
  const url = await urlOnServer(root, commit, path);
  if (url === undefined) return;
  const store = fetchedSubmodules(root);
  const made = await git(root, 'init', '--quiet', '--bare', store);
  if (!made.ok || !(await git(store, 'config', 'remote.origin.url', url)).ok) return;
  await reach(store, id, token, `The submodule ${path} at`);
}

/** A checkout has at most one commit of each submodule. The merge gate also needs the one that the base names. */
export async function reachSubmodules(root: string, base: string, token: string | undefined): Promise<void> {
  const present = submodulesOf(root);
  if (present.length === 0 && !(await git(root, 'cat-file', '-e', `${base}:.gitmodules`)).ok) return;
  const before = new Commit(root, base).submodules;
  for (const path of new Set([...before.keys(), ...present.map((each) => each.path)])) {
    const [old, now] = [before.get(path), present.find((each) => each.path === path)];
    if (now?.isCheckedOut) {
      const reached = old && (await reach(join(root, path), old, token));
      if (reached) await reachSubmodules(join(root, path), reached, token);
    } else if (old !== now?.id) {
      if (old) await fetchAside(root, base, path, old, token);
      if (now) await fetchAside(root, 'HEAD', path, now.id, token);
    }
  }
}
