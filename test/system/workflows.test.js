// Another repository calls the reusable workflows, under act.
import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { runAct, withProduct } from '../support/act.js';
import { commitAll } from '../support/action.js';
import { keyPair } from '../support/keys.js';
import { cli, declared, git, observed, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const PATIENCE = 300_000;
const BOUNDS = 'format: 1\nmax_authority: {repository: {access: read}}\n';
const edits = (name) => [[/^ {2}name: .*/m, `  name: ${name}\n  watch: ['/**/${name}.js']`]];

async function caller(workflow, job, makeTarget = (...rest) => observed(...rest)) {
  const repository = scratch();
  git(repository, 'init');
  for (const name of ['index', 'runner']) {
    write(join(repository, 'src', `${name}.js`), '// as observed\n');
    await makeTarget(edits(name), join(repository, 'sandboxes', name));
  }
  const boundary = { uses: `example/boundary-passport/.github/workflows/${workflow}@main`, ...job };
  const calling = { on: ['push', 'pull_request'], permissions: { contents: 'read' }, jobs: { boundary } };
  write(join(repository, '.github/workflows/boundary.yml'), JSON.stringify(calling, null, 2));
  write(join(repository, 'bounds.yml'), BOUNDS);
  return { repository, base: commitAll(repository) };
}

function pullRequest({ repository, base }) {
  const payload = { number: 7, pull_request: { number: 7, base: { sha: base }, head: { sha: commitAll(repository) } } };
  const event = write(join(scratch(), 'event.json'), JSON.stringify(payload));
  return runAct(repository, 'pull_request', '--eventpath', event, ...withProduct());
}

test(
  'with two targets the last job passes, then fails on drift',
  async () => {
    const calling = await caller('check.yml', {
      with: { comment: true, policy: 'bounds.yml', setup: 'echo "set up $((6 * 7))"' },
    });
    const passing = await pullRequest(calling);
    expect(passing.jobs).toEqual(['plan: success', 'result: success', 'target: success', 'target: success']);
    expect([passing.status, passing.log.includes('set up 42')]).toEqual([0, true]);
    expect(passing.artifacts.map(({ name }) => name).sort()).toEqual([
      'evidence-passport-index',
      'evidence-passport-runner',
    ]);

    expect(Object.keys(passing.artifacts[0].files)).toContain('policy.yml');

    write(join(calling.repository, 'src/runner.js'), '// changed\n');
    const drifted = await pullRequest(calling);
    expect([drifted.status, drifted.jobs]).toEqual([1, expect.arrayContaining(['plan: success', 'result: failure'])]);
    expect(drifted.comments.map(({ body }) => body)).toEqual([
      expect.stringMatching(/did not pass[^]*FAIL: runner[^]*src\/runner\.js[^]*PASS: index/),
    ]);
  },
  PATIENCE,
);

test(
  'a removed target fails the last job, and the other is still checked',
  async () => {
    const calling = await caller('check.yml', { with: { 'runs-on': '["ubuntu-latest"]' } });
    rmSync(join(calling.repository, 'sandboxes/runner'), { recursive: true });
    const { jobs, summary } = await pullRequest(calling);
    expect(jobs).toEqual(['plan: failure', 'result: failure', 'target: success']);
    expect(summary).toMatch(/FAIL: runner/);
  },
  PATIENCE,
);

test(
  'a setup that fails skips the targets, and the last job still fails',
  async () => {
    const { status, jobs } = await pullRequest(await caller('check.yml', { with: { setup: 'false\ntrue' } }));
    expect([status, jobs]).toEqual([1, expect.arrayContaining(['plan: failure', 'result: failure'])]);
  },
  PATIENCE,
);

test(
  "a release publishes the trial job's saved evidence, signed with a key and handed to actions/attest",
  async () => {
    const key = keyPair();
    const job = {
      with: { 'release-tag': 'v1', trial: true, keyless: true, policy: 'bounds.yml' },
      secrets: { 'signing-key': '${{ secrets.KEY }}' },
    };
    const { repository, base } = await caller('release.yml', job, (...rest) => declared('synthetic', ...rest));
    const result = await runAct(repository, 'push', '--secret', `KEY=${key.pem}`, ...withProduct());
    expect(result.jobs).toEqual(['attest: success', 'attest: success', 'evidence: success', 'publish: success']);
    expect(Object.keys(result.assets)).toHaveLength(10);
    const saved = (name) => write(join(scratch(), name), result.assets[name]);
    for (const name of ['index', 'runner']) {
      expect(result.assets[`${name}-bundle.zip`].equals(result.artifacts[0].files[`${name}/bundle.zip`])).toBe(true);
      const demands = ['--key', key.publicPath, '--subject', saved(`${name}-evidence-passport.json`), '--commit', base];
      expect((await cli('receipt', 'verify', saved(`${name}-receipt.sigstore.json`), ...demands)).status).toBe(0);
      const { predicate, checksums } = JSON.parse(atob(result.outputs[`attested-${name}`]));
      expect(predicate).toMatchObject({ verdict: 'pass', tag: 'v1', commit: base });
      expect(predicate.policy_digest).toBe(createHash('sha256').update(BOUNDS).digest('hex'));
      const bundle = createHash('sha256').update(result.assets[`${name}-bundle.zip`]).digest('hex');
      expect(checksums).toContain(`${bundle}  bundle.zip\n`);
    }
  },
  PATIENCE,
);
