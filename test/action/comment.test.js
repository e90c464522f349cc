import { join } from 'node:path';
import { fitted } from '../../src/action/github/comment.js';
import { changeOneByte, eventOf, runAction, workspaceWithExample } from '../support/action.js';
import { startGitHub, TOKEN } from '../support/github-server.js';

let github;
afterEach(() => github?.close());

function run(workspace, inputs, event = eventOf('pull_request', { pull_request: { number: 7 } })) {
  const all = { upload: 'false', base: 'none', comment: 'true', token: TOKEN, ...inputs };
  return runAction(workspace, all, { ...github.env, ...event });
}

test.each([
  { login: 'github-actions[bot]', type: 'Bot' },
  { login: 'an-app[bot]', type: 'Bot' },
  { login: 'a-machine-user', type: 'User' },
])('$login finds its comment again on a later page, past copies of its marker', async (user) => {
  const workspace = workspaceWithExample();
  github = await startGitHub({ user });
  await run(workspace);
  const [own] = github.comments;
  const passed = own.body;
  expect(passed).toMatch(/^<!-- boundary-passport \w+ -->\n## .*PASS/);
  const others = Array.from({ length: 150 }, (_, id) => {
    return { id, body: passed, user: id % 2 ? { login: 'other[bot]', type: 'Bot' } : { login: 'other', type: 'User' } };
  });
  github.comments.unshift(...others);

  changeOneByte(join(workspace, 'sandbox'));
  expect((await run(workspace)).status).toBe(1);
  expect(own.body).toMatch(/## .*FAIL/);
  expect(github.comments.map(({ body }) => body)).toEqual([...others.map(() => passed), own.body]);
});

test("one path's pass does not overwrite another's failure", async () => {
  const [good, bad] = [workspaceWithExample('good'), workspaceWithExample('bad')];
  changeOneByte(join(bad, 'bad'));
  github = await startGitHub();
  await run(bad, { path: 'bad' });
  await run(good, { path: 'good' });
  await run(good, { path: './good/' });
  expect(github.comments.map(({ body }) => /PASS|FAIL/.exec(body)[0])).toEqual(['FAIL', 'PASS']);
});

test('rate limits, and a 502 after the comment was made, leave exactly one', async () => {
  const headers = { 'retry-after': '0' };
  github = await startGitHub({
    faults: [
      { on: /^GET .*comments/, status: 429, headers },
      { on: /^POST .*comments/, status: 403, headers, message: 'You have exceeded a secondary rate limit' },
      { on: /^POST .*comments/, status: 502, after: () => {} },
    ],
  });
  const result = await run(workspaceWithExample());
  expect(result.log).not.toContain('No comment was posted');
  expect([result.status, github.faults.length, github.comments.length]).toEqual([0, 0, 1]);
});

test.each([
  ['notice', { readOnly: true }],
  ['warning', { faults: [{ on: /^POST .*comments/, status: 422 }] }],
  ['warning', { faults: [{ on: /^GET/, status: 429, headers: { 'retry-after': '3600' } }] }],
])('a comment that cannot be posted is a %s, and the verdict stands: %j', async (kind, options) => {
  github = await startGitHub(options);
  const result = await run(workspaceWithExample());
  expect(result).toMatchObject({ status: 0, outputs: { verdict: 'pass' } });
  expect(result.annotations(kind)).toContainEqual(expect.stringContaining('No comment was posted'));
  expect(result.log).not.toContain(TOKEN);
});

test('there is none by default, and none outside a pull request', async () => {
  github = await startGitHub();
  expect((await run(workspaceWithExample(), { comment: '' })).status).toBe(0);
  expect((await run(workspaceWithExample(), {}, eventOf('push'))).status).toBe(0);
  expect(github.writes()).toEqual([]);
});

test.each([
  `<details><summary>More</summary>\n\n${'| a | b |\n'.repeat(9000)}\n</details>\n`,
  `${'a\n'.repeat(29_000)}\`\`\`sh\n${'b'.repeat(8000)}\n\`\`\`\n`,
])('a long report is cut to fit, with nothing left open', (markdown) => {
  const cut = fitted(markdown);
  expect(cut.length).toBeLessThan(65_000);
  expect(cut.split('<details>').length).toBe(cut.split('</details>').length);
  expect(cut).not.toContain('```');
  expect(cut).toMatch(/job summary\._\n$/);
});
