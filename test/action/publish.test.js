import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { changeOneByte, runAction } from '../support/action.js';
import { filesIn, startArtifactServer } from '../support/artifact-server.js';
import { startGitHub, TOKEN } from '../support/github-server.js';
import { keyPair } from '../support/keys.js';
import { cli, copyOf, edit, observed, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const NAMES = [
  'agent-SHA256SUMS',
  'agent-bundle.zip',
  'agent-evidence-passport.json',
  'agent-field-guide.html',
  'agent-receipt.json',
];
const UPLOAD = /^POST \/uploads/;
const named = (name) => [[/^ {2}name: .*/m, `  name: ${name}`]];
const draft = (more) => ({ tag_name: 'v1', draft: true, ...more });

let github, workspace;
afterEach(() => github.close());
beforeAll(async () => {
  workspace = scratch();
  await observed(named('agent'), join(workspace, 'sandbox'));
});

function run(inputs, folder = workspace, env = {}) {
  return runAction(
    folder,
    { upload: 'false', 'release-tag': 'v1', token: TOKEN, ...inputs },
    { ...github.env, ...env },
  );
}

function expectWholeRelease() {
  const files = github.files();
  expect(Object.keys(files).sort()).toEqual(NAMES);
  const lines = ['evidence-passport.json', 'bundle.zip'].map((name) => {
    const sealed = readFileSync(join(workspace, 'sandbox/artifacts', name));
    expect(files[`agent-${name}`].equals(sealed)).toBe(true);
    return `${createHash('sha256').update(sealed).digest('hex')}  agent-${name}\n`;
  });
  expect(String(files['agent-field-guide.html'])).toMatch(/^<!doctype html>[^]*agent/i);
  expect(String(files['agent-SHA256SUMS'])).toBe(lines.join(''));
  expect(JSON.parse(files['agent-receipt.json']).predicate).toMatchObject({ verdict: 'pass', tag: 'v1' });
}

test.each([true, false])('fills a draft on a later page, once (the server gives digests: %p)', async (digests) => {
  const older = Array.from({ length: 120 }, (_, count) => ({ tag_name: `v0.${count}`, draft: false }));
  const assets = Array.from({ length: 120 }, (_, id) => ({ id, name: `other-${id}`, state: 'uploaded' }));
  github = await startGitHub({ releases: [...older, draft({ assets, immutable: true })], digests });
  expect((await run()).status).toBe(0);
  expectWholeRelease();
  const again = await run();
  expect([again.status, github.writes().length]).toEqual([0, 5]);
  expect(again.summary).toContain('already there');
});

test('loses and doubles nothing through 403, 422, 429 and 502', async () => {
  const headers = { 'retry-after': '0' };
  const spent = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' };
  github = await startGitHub({
    releases: [draft({ draft: false })],
    faults: [
      { on: /^GET .*tags/, status: 403, headers: spent },
      { on: UPLOAD, status: 429, headers },
      {
        on: UPLOAD,
        status: 502,
        headers,
        after: (asset) => Object.assign(asset, { state: 'starter', bytes: undefined }),
      },
      { on: /^DELETE/, status: 502, headers, after: () => {} },
      { on: UPLOAD, status: 502, headers, after: () => {} },
      { on: UPLOAD, status: 422, after: () => {} },
    ],
  });
  expect([(await run()).status, github.faults]).toEqual([0, []]);
  expectWholeRelease();
});

test('a run that died half-way fails, and the next one finishes', async () => {
  const outage = Array.from({ length: 5 }, () => ({ on: UPLOAD, status: 502, headers: { 'retry-after': '0' } }));
  github = await startGitHub({ releases: [draft()], faults: [{ ...outage[0], after: () => {} }, ...outage] });
  expect(await run({ 'fail-on': 'never' })).toMatchObject({ status: 1, outputs: { verdict: 'pass' } });
  expect(Object.keys(github.files())).toHaveLength(1);
  expect((await run()).status).toBe(0);
  expectWholeRelease();
});

test.each([true, false])('refuses a different passport, and adds nothing (digests: %p)', async (digests) => {
  github = await startGitHub({ releases: [draft()], digests });
  await run();
  const other = copyOf(workspace);
  edit(join(other, 'sandbox/boundary.yml'), 'release: 0.1.0', 'release: 0.2.0');
  await cli('seal', join(other, 'sandbox'));
  await observed([], join(other, 'a'));
  const result = await run({}, other);
  expect(result.annotations('error')).toEqual([expect.stringContaining('a different agent-evidence-passport.json')]);
  expect([result.status, github.writes().length]).toEqual([1, 5]);
});

test.each([
  ['no release', { releases: [] }, 'gh release create v1 --draft'],
  ['a tag of another commit', { releases: [draft()], tagged: 'd'.repeat(40) }, 'Start the run from the tag'],
  [
    'a draft of another commit',
    { releases: [draft({ target_commitish: 'd'.repeat(40) })] },
    'Start the run from the tag',
  ],
  ['two drafts', { releases: [draft(), draft()] }, 'Several drafts'],
  ['an immutable release', { releases: [draft({ draft: false, immutable: true })] }, 'while the release is a draft'],
  ['a read-only token', { releases: [draft()], readOnly: true }, 'contents: write'],
  [
    "another's receipt",
    { releases: [draft({ assets: [{ id: 1, name: NAMES[4], state: 'uploaded', bytes: Buffer.from('{}') }] })] },
    'a different agent-receipt.json',
  ],
])('%s fails the step and names the fix', async (_, options, said) => {
  github = await startGitHub(options);
  const result = await run({ 'fail-on': 'never' });
  expect([result.status, result.annotations('error')]).toEqual([1, [expect.stringContaining(said)]]);
  expect(github.files()).not.toHaveProperty([NAMES[2]]);
});

test('an immutable release that has all the evidence is no error', async () => {
  const release = draft({ immutable: true });
  github = await startGitHub({ releases: [release], tagged: 'c'.repeat(40) });
  await run();
  release.draft = false;
  release.assets = release.assets.filter(({ name }) => !name.endsWith('.html'));
  expect((await run()).status).toBe(0);
});

test('publishes nothing unless the verdict is pass, whatever fail-on says', async () => {
  github = await startGitHub({ releases: [draft()] });
  const damaged = copyOf(workspace);
  changeOneByte(join(damaged, 'sandbox'));
  expect((await run({ 'fail-on': 'never' }, damaged)).summary).toContain('Not published');
  expect(github.writes()).toEqual([]);
});

test('targets whose names differ only in punctuation or script do not collide, even from separate jobs', async () => {
  github = await startGitHub({ releases: [draft()] });
  for (const name of ['a-b', 'a b', '代理', '沙箱']) {
    expect((await run({}, await observed(named(name)))).status).toBe(0);
  }
  expect(Object.keys(github.files())).toHaveLength(20);
});

test('a signed receipt checks out for its consumer, and the key is in nothing that the run wrote', async () => {
  const key = keyPair('Ed25519');
  const artifacts = await startArtifactServer();
  github = await startGitHub({ releases: [draft()] });
  const result = await run({ 'signing-key': key.pem, upload: 'true' }, workspace, artifacts.env);
  artifacts.close();
  const files = github.files();
  const [receipt, subject] = ['agent-receipt.sigstore.json', 'agent-bundle.zip'].map((name) =>
    write(join(scratch(), name), files[name]),
  );
  const demands = ['--key', key.publicPath, '--subject', subject, '--commit', 'c'.repeat(40)];
  expect((await cli('receipt', 'verify', receipt, ...demands)).status).toBe(0);
  const written = [
    JSON.stringify(result),
    ...Object.values({ ...files, ...(await filesIn(artifacts.finished()[0].zip)) }),
  ];
  expect(written.join()).not.toContain(key.secret);
  expect([(await run({ 'signing-key': key.pem })).status, github.writes().length]).toEqual([0, 5]);
});
