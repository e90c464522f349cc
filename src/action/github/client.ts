import { getOctokit } from '@actions/github';
import { BoundaryError } from '../../model/errors.js';

export interface Client {
  readonly octokit: ReturnType<typeof getOctokit>;
  readonly repository: { readonly owner: string; readonly repo: string };
}

export const PAGE = { per_page: 100 } as const;

const silent = (): void => undefined;

export function connect(token: string | undefined): Client {
  const [owner, repo] = (process.env.GITHUB_REPOSITORY ?? '').split('/');
  if (!token) throw new BoundaryError('usage', 'The input token is empty.', "Leave it out, to use the job's own.");
  if (!owner || !repo) throw new BoundaryError('environment', 'GITHUB_REPOSITORY is not set.', 'Run it in a workflow.');
  // Octokit would print the server's words unescaped.
  const log = { debug: silent, info: silent, warn: silent, error: silent };
  return { octokit: getOctokit(token, { log }), repository: { owner, repo } };
}
