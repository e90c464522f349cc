import { existsSync, readFileSync } from 'node:fs';
import { isRecord } from '../model/differences.js';

/** As much of the run's event as the action uses. */
export interface Event {
  readonly name: string;
  readonly pullRequest?: { readonly number?: number; readonly base?: string; readonly head?: string };
  /** Run from the base or the default branch, on behalf of a pull request. */
  readonly besidePullRequest: boolean;
  readonly mergeGroupBase?: string;
  /** Where a pushed branch was. A new branch and a tag have none. */
  readonly before?: string;
}

function valueAt(value: unknown, ...path: string[]): unknown {
  return path.reduce((parent, key) => (isRecord(parent) ? parent[key] : undefined), value);
}

export function readEvent(env: NodeJS.ProcessEnv = process.env): Event {
  const path = env.GITHUB_EVENT_PATH;
  const payload: unknown = path && existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
  const commitAt = (...keys: string[]): string | undefined => {
    const value = valueAt(payload, ...keys);
    return typeof value === 'string' && /^[\da-f]{40,64}$/.test(value) && !/^0+$/.test(value) ? value : undefined;
  };
  const name = env.GITHUB_EVENT_NAME ?? '';
  const cause = valueAt(payload, 'workflow_run', 'event');
  const number = valueAt(payload, 'pull_request', 'number') ?? valueAt(payload, 'number');
  const pullRequest = {
    number: typeof number === 'number' ? number : undefined,
    base: commitAt('pull_request', 'base', 'sha'),
    head: commitAt('pull_request', 'head', 'sha'),
  };
  return {
    name,
    pullRequest: name.startsWith('pull_request') ? pullRequest : undefined,
    besidePullRequest: name === 'pull_request_target' || (name === 'workflow_run' && cause === 'pull_request'),
    mergeGroupBase: commitAt('merge_group', 'base_sha'),
    before: env.GITHUB_REF?.startsWith('refs/tags/') ? undefined : commitAt('before'),
  };
}
