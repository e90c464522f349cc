import { warning } from '@actions/core';
import { annotationText } from '../annotations.js';
import { commitOf, git, type GitAnswer } from './git.js';

const ONLY_THE_COMMIT = ['--no-tags', '--no-recurse-submodules', '--no-auto-gc', '--no-filter', '--refmap=', '--quiet'];

/** The origin, if it is on the server that the token is for. No other host may see the token. */
async function originOnServer(root: string): Promise<string | undefined> {
  const server = process.env.GITHUB_SERVER_URL;
  const { output: origin } = await git(root, 'config', '--get', 'remote.origin.url');
  return server && origin.startsWith(`${server}/`) ? origin.replace(/\/$/, '') : undefined;
}

async function fetchRevision(root: string, revision: string, token: string | undefined): Promise<GitAnswer> {
  // A depth would cut a full clone short, and without one a shallow clone would get the base's whole history.
  // The only bare one is the action's own, which needs no history.
  const shallow = (await git(root, 'rev-parse', '--is-shallow-repository', '--is-bare-repository')).output.includes(
    'true',
  );
  const fetch = ['fetch', ...ONLY_THE_COMMIT, ...(shallow ? ['--depth=1'] : []), '--'];
  const direct = await git(root, ...fetch, 'origin', revision);
  const origin = direct.ok ? undefined : await originOnServer(root);
  if (origin === undefined || token === undefined) return direct;
  const { throughRelay } = await import('./relay.js');
  return throughRelay(origin, token, (url) => git(root, '-c', 'http.proxy=', ...fetch, url, revision));
}

/** The commit that a revision names, fetched if the clone lacks it. The history of HEAD stays as deep as it was. */
export async function reach(
  root: string,
  revision: string,
  token: string | undefined,
  what = 'The base',
): Promise<string | undefined> {
  const present = (await commitOf(root, revision)) ?? (await commitOf(root, `refs/remotes/origin/${revision}`));
  if (present !== undefined) return present;
  // With these, git would read the name as a refspec that writes to the clone.
  if (/^\+|[:*]/.test(revision)) return undefined;
  const { ok, complaint } = await fetchRevision(root, revision.replace(/^(refs\/remotes\/)?origin\//, ''), token);
  if (ok) return commitOf(root, 'FETCH_HEAD');
  warning(annotationText(`${what} ${revision} could not be fetched: ${complaint.replace(/\s+/g, ' ')}`));
  return undefined;
}
