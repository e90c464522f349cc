// The steps of the reusable workflows, and what they share with the action, as GitHub's docs describe its side.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { secondsToWait } from '../../src/action/github/retry.js';
import { changeOneByte, commitAll, eventOf, runAction, workspaceWithExample } from '../support/action.js';
import { startArtifactServer } from '../support/artifact-server.js';
import { startGitHub, TOKEN } from '../support/github-server.js';
import { git, read, readJson, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

let artifacts, github;
beforeEach(async () => {
  artifacts = await startArtifactServer({ idStep: -1 });
  github = await startGitHub({ releases: [{ tag_name: 'v1', draft: true }] });
});
afterEach(() => [artifacts, github].forEach((server) => server.close()));

const run = (workspace, inputs, env) =>
  runAction(workspace, { token: TOKEN, ...inputs }, { ...artifacts.env, ...github.env, ...env });

test("publish names the run's commit beside a leftover checkout, and hands its Statements on in an artifact", async () => {
  const [workspace, leftover] = [workspaceWithExample(), scratch()];
  commitAll(leftover);
  write(join(workspace, 'bounds.yml'), 'format: 1\n');
  const saved = await run(workspace, { policy: 'bounds.yml' });
  const inputs = { 'release-tag': 'v1', keyless: 'true', policy: 'bounds.yml' };
  const published = await run(leftover, { step: 'publish', 'artifact-id': saved.outputs['artifact-id'], ...inputs });
  expect(published).toMatchObject({ status: 0, outputs: { statements: '[1]' } });
  const { predicate, subject } = readJson(published.outputs['receipt-path']);
  const { policy_digest } = readJson(saved.outputs['receipt-path']).predicate;
  expect([predicate.commit, predicate.policy_digest, policy_digest.length]).toEqual([
    'c'.repeat(40),
    policy_digest,
    64,
  ]);

  const { outputs } = await run(leftover, {
    step: 'statement',
    'artifact-id': published.outputs['artifact-id'],
    statement: '1',
  });
  expect(readJson(outputs['predicate-path'])).toEqual(predicate);
  expect(read(outputs['subject-checksums'])).toContain(`${subject[1].digest.sha256}  bundle.zip`);
});

test('after a re-run the comment shows the later attempt, though its id is lower', async () => {
  const workspace = workspaceWithExample();
  await run(workspace, { 'artifact-name': 'one' });
  changeOneByte(join(workspace, 'sandbox'));
  await run(workspace, { 'artifact-name': 'one' });
  const inputs = { step: 'comment', targets: '[{"name":"a","artifact":"one"}]', results: 'success failure' };
  await run(scratch(), inputs, eventOf('pull_request', { number: 7 }));
  expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('FAIL')]);
});

test("a pull request is held to its base's policy, with the label and with base: none", async () => {
  const workspace = workspaceWithExample();
  write(join(workspace, 'bounds.yml'), 'format: 1\nprofiles: [agent-workspace]\n');
  const base = commitAll(workspace);
  write(join(workspace, 'bounds.yml'), 'format: 1\n');
  const event = eventOf('pull_request', { pull_request: { base: { sha: base }, head: { sha: commitAll(workspace) } } });
  for (const more of [{ 'allow-loosening': 'true' }, { base: 'none' }]) {
    const result = await run(workspace, { policy: 'bounds.yml', upload: 'false', ...more }, event);
    expect([result.status, result.log]).toEqual([1, expect.stringContaining('policy/profile-required')]);
  }
});

test("the base of a shallow submodule is fetched, for a job that names only the submodule's target", async () => {
  const [library, origin, clone] = [workspaceWithExample(), scratch(), scratch()];
  const submodule = (root, ...argv) => git(root, '-c', 'protocol.file.allow=always', 'submodule', '-q', ...argv);
  commitAll(library);
  commitAll(origin);
  submodule(origin, 'add', pathToFileURL(library).href, 'lib');
  const base = commitAll(origin);
  commitAll(library);
  git(join(origin, 'lib'), 'pull', '-q');
  const event = eventOf('pull_request', { pull_request: { base: { sha: base }, head: { sha: commitAll(origin) } } });
  git(origin, 'clone', '-q', '.', clone);
  submodule(clone, 'update', '--init', '--depth=1');
  const result = await run(clone, { path: 'lib/sandbox/boundary.yml', upload: 'false' }, event);
  expect([result.status, result.log]).toEqual([0, expect.stringContaining(`Comparing with the base ${base}`)]);
});

test('the plan fetches a changed submodule that is not checked out, and fails only if it holds a target', async () => {
  const [library, workspace] = [scratch(), workspaceWithExample()];
  const server = await startGitHub({ gitFolder: library });
  const pinned = (id) => {
    git(workspace, 'update-index', '--add', '--cacheinfo', `160000,${id},lib`);
    git(workspace, 'commit', '-m', 'Pin');
    return git(workspace, 'rev-parse', 'HEAD');
  };
  write(join(workspace, '.gitmodules'), '[submodule "a.b"]\npath = lib\nurl = ../library\n');
  commitAll(workspace);
  git(library, 'init', '-q');
  git(library, 'config', 'uploadpack.allowAnySHA1InWant', 'true');
  const base = pinned(commitAll(library));
  const planned = (sha) => {
    const event = eventOf('pull_request', { pull_request: { base: { sha: base }, head: { sha } } });
    return run(workspace, { step: 'plan', upload: 'false' }, { ...event, GITHUB_SERVER_URL: server.origin });
  };
  try {
    expect((await planned(pinned(commitAll(library)))).status).toBe(0);
    write(join(library, 'agent/boundary.yml'), '');
    const { status, summary } = await planned(pinned(commitAll(library)));
    expect([status, summary]).toEqual([1, expect.stringContaining('lib changed and holds a target')]);
  } finally {
    server.close();
  }
});

test('a secondary rate limit that names no time is waited out for a minute, and then for longer', () => {
  const error = { status: 403, message: 'You have exceeded a secondary rate limit', response: { headers: {} } };
  expect([1, 2, 3].map((attempt) => secondsToWait(error, attempt))).toEqual([60, 120, 240]);
});
