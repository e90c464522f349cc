import { info } from '@actions/core';
import { BoundaryError } from '../../model/errors.js';
import type { BaseOptions } from '../../model/options.js';
import { printable } from '../../model/text.js';
import { projectOf } from '../../pack/submodules.js';
import { workTreeOf } from '../../pack/work-tree.js';
import type { Event } from '../event.js';
import type { Job } from '../job.js';
import { reach } from './fetch.js';
import { commitOf, git, parentsOf } from './git.js';
import { reachSubmodules } from './submodules.js';

// Names no commit, so that an event which should have a base and gives none comes out indeterminate.
const UNKNOWN = 'the base, which the event does not name';

/** The first parent of GitHub's merge commit is the true base, where the event's can be stale. */
async function baseOfPullRequest(root: string, { name, pullRequest }: Event): Promise<string> {
  const head = await commitOf(root, 'HEAD');
  const [first, second] = await parentsOf(root, 'HEAD');
  // The branch's own head can be a merge too, and under pull_request_target so can the run's commit.
  const ofThisRun = name !== 'pull_request_target' && head === process.env.GITHUB_SHA && head !== pullRequest?.head;
  if (first && second && (second === pullRequest?.head || ofThisRun)) return first;
  if (pullRequest?.base === undefined) return UNKNOWN;
  // What the base branch gained since this one left it is not this one's change.
  const fork = await git(root, 'merge-base', 'HEAD', pullRequest.base);
  return fork.ok ? fork.output : pullRequest.base;
}

async function baseOfEvent(root: string | undefined, event: Event): Promise<string | undefined> {
  if (event.pullRequest)
    return root === undefined ? (event.pullRequest.base ?? UNKNOWN) : baseOfPullRequest(root, event);
  if (event.name === 'merge_group') return event.mergeGroupBase ?? UNKNOWN;
  return event.name === 'push' ? event.before : undefined;
}

/** Under these events the default checkout lacks the pull request's changes, so a pass would say nothing of them. */
async function requireChanges(root: string | undefined, { name, besidePullRequest }: Event): Promise<void> {
  if (!besidePullRequest || root === undefined || (await commitOf(root, 'HEAD')) !== process.env.GITHUB_SHA) return;
  throw new BoundaryError(
    'usage',
    `Under ${name} this checkout is the base, without the pull request's changes.`,
    'Run this workflow on pull_request.',
  );
}

/** How to compare with the base, if this run has one. One that cannot be reached is passed on, to be reported. */
export async function findBase({ inputs, secrets, event }: Job): Promise<BaseOptions | undefined> {
  const tree = workTreeOf(inputs.paths[0] ?? '.');
  const root = tree && projectOf(tree, inputs.paths, inputs.base);
  await requireChanges(root, event);
  if (inputs.base === 'none') return undefined;
  const wanted = inputs.base ?? (await baseOfEvent(root, event));
  if (wanted === undefined) return undefined;
  const reached = root === undefined || wanted === UNKNOWN ? undefined : await reach(root, wanted, secrets.token);
  if (root !== undefined && reached !== undefined) {
    info(printable(`Comparing with the base ${reached}.`));
    await reachSubmodules(root, reached, secrets.token);
  }
  const decidesMerge = event.pullRequest !== undefined || event.name === 'merge_group';
  return {
    base: reached ?? wanted,
    allowLoosening: inputs.allowLoosening,
    decided: event.name === 'merge_group' || event.name === 'push',
    strictExpiry: !decidesMerge || inputs.releaseTag !== undefined,
  };
}
