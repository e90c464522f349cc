import { createHash } from 'node:crypto';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { changeOneByte, CHECKOUT, runAction, workspaceWithExample } from '../support/action.js';
import { filesIn, startArtifactServer } from '../support/artifact-server.js';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const sealed = (name) => readFileSync(join(CHECKOUT, 'examples/synthetic/artifacts', name));
const FILES = [
  'bundle.zip',
  'evidence-passport.json',
  'field-guide.html',
  'receipt.json',
  'report.json',
  'report.sarif',
  'summary.md',
];

let server;
afterEach(() => server.close());

async function upload(workspace, inputs, options) {
  server = await startArtifactServer(options);
  const result = await runAction(workspace, inputs, server.env);
  const [artifact] = server.finished();
  return { ...result, artifact, files: artifact && (await filesIn(artifact.zip)) };
}

test('uploads passport, bundle, receipt and report, and sets every output of action.yml', async () => {
  const { status, outputs, files, summary } = await upload(workspaceWithExample());
  const passport = sha256(sealed('evidence-passport.json'));
  const { bundle } = JSON.parse(sealed('evidence-passport.json')).digests;
  expect(status).toBe(0);
  expect(Object.keys(files).sort()).toEqual(FILES);
  expect([sha256(files['evidence-passport.json']), sha256(files['bundle.zip'])]).toEqual([passport, bundle]);
  expect(JSON.parse(files['receipt.json'])).toMatchObject({
    subject: [{ digest: { sha256: passport } }, { digest: { sha256: bundle } }],
    predicate: { verdict: 'pass', commit: 'c'.repeat(40), tag: 'v1.0.0', accepted_cases: [{ case_id: 'CM-01' }] },
  });

  const declared = load(readFileSync(join(CHECKOUT, 'action.yml'), 'utf8')).outputs;
  expect(Object.keys(outputs).sort()).toEqual(Object.keys(declared).sort());
  expect(outputs).toMatchObject({ 'passport-digest': passport, 'bundle-digest': bundle, 'artifact-id': '100' });
  expect(outputs['artifact-url']).toBe('https://github.localhost/example/agent/actions/runs/42/artifacts/100');
  expect(sha256(readFileSync(outputs['passport-path']))).toBe(passport);
  expect(summary).toContain(outputs['artifact-url']);
  expect(JSON.parse(readFileSync(outputs['sarif-path'], 'utf8')).version).toBe('2.1.0');
  expect(String(files['field-guide.html'])).toMatch(/^<!doctype html>[^]*CM-01/i);
});

test('the artifact of a failed run says that it failed', async () => {
  const workspace = workspaceWithExample();
  changeOneByte(join(workspace, 'sandbox'));
  const { status, files } = await upload(workspace);
  expect(status).toBe(1);
  expect(Object.keys(files).sort()).toEqual(FILES);
  expect(JSON.parse(files['receipt.json']).predicate.verdict).toBe('fail');
  expect(JSON.parse(files['report.json']).verdict).toBe('fail');
});

test('a target that lost its evidence still gets a receipt', async () => {
  const workspace = workspaceWithExample();
  for (const folder of ['pack', 'artifacts']) rmSync(join(workspace, 'sandbox', folder), { recursive: true });
  const { status, files } = await upload(workspace);
  expect(status).toBe(1);
  expect(JSON.parse(files['receipt.json']).subject).toEqual([
    { name: 'report.json', digest: { sha256: sha256(files['report.json']) } },
  ]);
});

test.each(['sandbox/pack', 'sandbox/artifacts/bundle.zip'])('%s alone gives the same passport', async (path) => {
  const { status, files } = await upload(workspaceWithExample(), { path });
  expect(status).toBe(0);
  expect(sha256(files['evidence-passport.json'])).toBe(sha256(sealed('evidence-passport.json')));
});

test('targets of one name get a folder each', async () => {
  const workspace = workspaceWithExample('a');
  cpSync(join(workspace, 'a'), join(workspace, 'b'), { recursive: true });
  const { files, outputs } = await upload(workspace, { path: 'a\n\n b \n' });
  expect(Object.keys(files)).toHaveLength(10);
  expect(new Set(outputs['receipt-path'].split('\n')).size).toBe(2);
});

test.each(['', 'evidence'])('jobs that run at once with artifact-name %j all upload', async (name) => {
  server = await startArtifactServer();
  const workspace = workspaceWithExample();
  const jobs = await Promise.all([1, 2, 3].map(() => runAction(workspace, { 'artifact-name': name }, server.env)));
  expect(jobs.map(({ outputs }) => outputs['artifact-id']).sort()).toEqual(['100', '101', '102']);
  expect(server.finished()[0].name).toMatch(name === '' ? /^evidence-passport-/ : /^evidence$/);
});

test('retention-days reaches the service', async () => {
  const { artifact } = await upload(workspaceWithExample(), { 'retention-days': '5' });
  expect(Math.round((Date.parse(artifact.expiresAt) - Date.now()) / 86_400_000)).toBe(5);
});

test('upload: false sends nothing', async () => {
  expect(await upload(workspaceWithExample(), { upload: 'false' })).toMatchObject({ status: 0, artifact: undefined });
});

test.each(['CreateArtifact', 'blob', 'FinalizeArtifact'])('a refusal at %s is only a warning', async (refuse) => {
  const result = await upload(workspaceWithExample(), {}, { refuse });
  expect(result).toMatchObject({ status: 0, outputs: { verdict: 'pass' } });
  expect(result.outputs).not.toHaveProperty('artifact-id');
  expect(result.annotations('warning')).toContainEqual(expect.stringContaining('The artifact was not uploaded'));
  expect(result.summary).toContain('The artifact was not uploaded');
});

test('a failed upload does not hide a failed verdict', async () => {
  const workspace = workspaceWithExample();
  changeOneByte(join(workspace, 'sandbox'));
  expect(await upload(workspace, {}, { refuse: 'blob' })).toMatchObject({ status: 1, outputs: { verdict: 'fail' } });
});
