import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { commitAll, eventOf, runAction } from '../support/action.js';
import { startGitHub, TOKEN } from '../support/github-server.js';
import { cli, edit, git, observed, readJson, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

// main: stale, then tip. The branch leaves main at stale, and lengthens the revocation window.
let origin, stale, tip, head, merge;
beforeAll(async () => {
  origin = scratch();
  commitAll(origin, 'Start');
  const target = await observed([], join(origin, 'sandbox'));
  stale = commitAll(origin);
  git(origin, 'checkout', '-b', 'loosen');
  edit(join(target, 'boundary.yml'), /revocation_window_ms: \d+/, 'revocation_window_ms: 60000');
  await cli('trial', target, '--bump');
  head = commitAll(origin);
  git(origin, 'checkout', 'main');
  write(join(origin, 'notes.txt'), 'unrelated');
  tip = commitAll(origin);
  git(origin, 'checkout', '-b', 'merged');
  git(origin, 'merge', '--no-edit', 'loosen');
  merge = git(origin, 'rev-parse', 'HEAD');
});

function clone(branch, depth) {
  const folder = scratch();
  const how = ['--single-branch', '--branch', branch, ...(depth ? [`--depth=${depth}`] : [])];
  git(folder, 'clone', ...how, pathToFileURL(origin).href, '.');
  return folder;
}

const shapeOf = (folder) =>
  [['rev-parse', '--is-shallow-repository'], ['rev-list', 'HEAD'], ['for-each-ref'], ['status', '--porcelain']].map(
    (argv) => git(folder, ...argv),
  );
const pullRequest = (base) =>
  eventOf('pull_request', { pull_request: { base: { sha: base }, head: { sha: head } } }, { GITHUB_SHA: merge });

async function run(folder, event, inputs) {
  const before = shapeOf(folder);
  const result = await runAction(folder, { upload: 'false', ...inputs }, event);
  expect(shapeOf(folder)).toEqual(before);
  return { ...result, verdict: result.outputs.verdict, base: /Comparing with the base (\w+)/.exec(result.log)?.[1] };
}

describe.each([1, undefined])('in a clone of depth %p', (depth) => {
  test("a pull request is compared with its merge commit's first parent, not the stale base", async () => {
    const result = await run(clone('merged', depth), pullRequest(stale));
    expect(result).toMatchObject({ status: 1, verdict: 'fail', base: tip });
    expect(result.summary).toMatch(/revocation/);
  });

  test.each([
    ['merge_group', () => ({ merge_group: { base_sha: tip } })],
    ['push', () => ({ before: tip })],
  ])('on %s the loosening was decided, and only warns', async (name, payload) => {
    const result = await run(clone('merged', depth), eventOf(name, payload()));
    expect(result).toMatchObject({ status: 0, base: tip });
    expect(result.annotations('warning')).toContainEqual(expect.stringMatching(/revocation/));
  });

  test('the input base names a branch that the clone lacks', async () => {
    expect(await run(clone('loosen', depth), {}, { base: 'origin/main' })).toMatchObject({
      verdict: 'fail',
      base: tip,
    });
  });
});

test('allow-loosening lets the pull request pass', async () => {
  expect((await run(clone('merged', 1), pullRequest(tip), { 'allow-loosening': 'true' })).status).toBe(0);
});

test("with the branch's head checked out, the base is where it left main, and the receipt names that head", async () => {
  const folder = clone('loosen');
  git(folder, 'fetch', 'origin', 'main');
  const result = await run(folder, pullRequest(tip));
  expect(result.base).toBe(stale);
  expect(readJson(result.outputs['receipt-path']).predicate.commit).toBe(head);
});

test("a head that is itself a merge is not taken for GitHub's merge commit", async () => {
  const payload = { pull_request: { base: { sha: stale }, head: { sha: merge } } };
  expect((await run(clone('merged', 1), eventOf('pull_request', payload, { GITHUB_SHA: merge }))).base).toBe(stale);
});

test.each([
  ['a commit that is gone', () => eventOf('push', { before: 'a'.repeat(40) })],
  ['a merge group without a base', () => eventOf('merge_group')],
  ['a pull request without a base', () => eventOf('pull_request')],
])('%s is indeterminate', async (_, event) => {
  expect(await run(clone('loosen', 1), event())).toMatchObject({ status: 1, verdict: 'indeterminate' });
});

test('a pull request checked out without git is indeterminate', async () => {
  const folder = clone('merged', 1);
  rmSync(join(folder, '.git'), { recursive: true });
  expect((await runAction(folder, { upload: 'false' }, pullRequest(tip))).outputs.verdict).toBe('indeterminate');
});

test("a container job reads a workspace that is another user's", async () => {
  const event = { ...pullRequest(tip), GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
  const folder = clone('merged');
  expect(await run(folder, event)).toMatchObject({ verdict: 'fail', base: tip });
});

test.each(['pull_request_target', 'workflow_run'])('under %s, a checkout of the base is refused', async (name) => {
  const payload = {
    pull_request: { base: { sha: tip }, head: { sha: head } },
    workflow_run: { event: 'pull_request' },
  };
  const event = eventOf(name, payload, { GITHUB_SHA: tip });
  const result = await run(clone('main', 1), event, { 'fail-on': 'never' });
  expect(result).toMatchObject({ status: 1, verdict: 'indeterminate' });
  expect(result.summary).toContain("without the pull request's changes");
  expect((await run(clone('merged', 1), event, { base: tip })).verdict).toBe('fail');
});

test('the first push of a branch has no base', async () => {
  const result = await run(clone('loosen', 1), eventOf('push', { before: '0'.repeat(40) }));
  expect(result).toMatchObject({ status: 0, base: undefined });
});

test('a private repository without persisted credentials is fetched, with the token kept from git', async () => {
  const github = await startGitHub({ gitFolder: origin });
  try {
    const folder = clone('merged', 1);
    git(folder, 'remote', 'set-url', 'origin', `${github.origin}/example/agent`);
    git(folder, 'config', 'credential.helper', '');
    const elsewhere = await run(folder, pullRequest(tip), { token: TOKEN });
    expect(elsewhere.verdict).toBe('indeterminate');
    const own = await run(folder, { ...pullRequest(tip), GITHUB_SERVER_URL: github.origin }, { token: TOKEN });
    expect(own).toMatchObject({ verdict: 'fail', base: tip });
    expect(own.log + git(folder, 'config', '--list')).not.toContain(TOKEN);
  } finally {
    github.close();
  }
});
