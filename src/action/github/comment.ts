import { info, notice, warning } from '@actions/core';
import { displayPath } from '../../model/text.js';
import { annotationText } from '../annotations.js';
import type { Job } from '../job.js';
import { shortDigest } from '../names.js';
import { originOfRun } from '../origin.js';
import { type Client, connect, PAGE } from './client.js';
import { complaintOf, isForbidden, patiently, unless } from './retry.js';

// GitHub takes 65,536 characters. The rest is for the marker and the closing lines.
const LONGEST_REPORT = 60_000;
const JOB_TOKEN_LOGIN = 'github-actions[bot]';
const NO_SUCH_QUESTION = [401, 403, 404];

/** Runs over other paths keep a comment each, or one's pass would overwrite another's failure. */
function markerFor(paths: readonly string[]): string {
  return `<!-- boundary-passport ${shortDigest(paths.map(displayPath).sort().join('\n'))} -->`;
}

/** Cuts between lines, outside any code block, and closes what was folded. */
export function fitted(markdown: string): string {
  if (markdown.length <= LONGEST_REPORT) return markdown;
  const start = markdown.slice(0, markdown.lastIndexOf('\n', LONGEST_REPORT));
  const fences = [...start.matchAll(/^`{3,}/gm)];
  const kept = fences.length % 2 === 1 ? start.slice(0, fences.at(-1)?.index) : start;
  const open = kept.split(/^<details>/m).length - kept.split(/^<\/details>/m).length;
  return `${kept}\n\n${'</details>\n\n'.repeat(Math.max(0, open))}_The rest is in the job summary._\n`;
}

/** A person's token can ask who it is. An app's is refused that, and can ask only through GraphQL. */
async function ownLogin({ octokit }: Client): Promise<string> {
  const user = await unless(NO_SUCH_QUESTION, octokit.rest.users.getAuthenticated());
  if (user) return user.data.login;
  const answer = await unless(NO_SUCH_QUESTION, octokit.request('POST /graphql', { query: '{ viewer { login } }' }));
  const login = (answer?.data as { data?: { viewer?: { login?: string } } } | undefined)?.data?.viewer?.login;
  return login === undefined ? JOB_TOKEN_LOGIN : login.replace(/(\[bot\])?$/, '[bot]');
}

async function putComment(client: Client, issue_number: number, marker: string, body: string): Promise<void> {
  const { octokit, repository } = client;
  const { issues } = octokit.rest;
  const comments = await octokit.paginate(issues.listComments, { ...repository, issue_number, ...PAGE });
  const marked = comments.filter((each) => each.body?.startsWith(marker));
  // Anyone can post the marker.
  const login = marked.length > 0 ? await ownLogin(client) : undefined;
  const own = marked.find((each) => each.user?.login === login);
  if (own?.body === body) return;
  const updated = own && (await unless([404], issues.updateComment({ ...repository, comment_id: own.id, body })));
  if (!updated) await issues.createComment({ ...repository, issue_number, body });
}

/** Keeps one comment on the pull request up to date. Whatever goes wrong here, the verdict stands. */
export async function comment(markdown: string, { inputs, secrets, event }: Job): Promise<void> {
  const number = event.pullRequest?.number;
  if (number === undefined) {
    info('This run is not for a pull request, so there is no comment.');
    return;
  }
  const marker = markerFor(inputs.paths);
  const runUrl = originOfRun().workflow_run?.url;
  const footer = [event.pullRequest?.head && `As of ${event.pullRequest.head}.`, runUrl && `[The run](<${runUrl}>)`];
  const body = `${marker}\n${fitted(markdown)}\n${footer.filter(Boolean).join(' ')}`.trimEnd();
  try {
    const client = connect(secrets.token);
    await patiently(() => putComment(client, number, marker, body));
  } catch (error) {
    const stands = 'The verdict stands, and the job summary says the same.';
    const cause =
      'The token lacks pull-requests: write. Grant it under permissions, which works for Dependabot but not for forks.';
    if (isForbidden(error)) notice(`No comment was posted. ${cause} ${stands}`);
    else warning(annotationText(`No comment was posted (${complaintOf(error)}). ${stands}`));
  }
}
