// The release workflow's publishing job. It has the key and a token that writes, so it runs nothing of the repository's.
import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { BoundaryError } from '../../model/errors.js';
import { BUNDLE } from '../../format/v1/layout.js';
import { verify } from '../../verify/verify.js';
import { deliver } from '../deliver.js';
import { flag } from '../inputs.js';
import type { Job } from '../job.js';
import { POLICY_FILE } from '../stage.js';
import { namedArtifact, unpack } from './saved.js';
import { saveStatements } from './statements.js';

async function savedEvidence({ secrets }: Job): Promise<string> {
  const { folder, passed } = await unpack(await namedArtifact('The evidence', secrets), secrets);
  if (passed) return folder;
  throw new BoundaryError('refused', 'The saved evidence did not pass.', 'Mend what its job reports.');
}

async function bundlesIn(folder: string): Promise<string[]> {
  const paths = await readdir(folder, { recursive: true });
  return paths.flatMap((path) => (basename(path) === basename(BUNDLE) ? join(folder, path) : [])).sort();
}

/** Verifies the saved bundles again, so that what is signed is this job's own finding. */
export async function publishSaved(job: Job): Promise<void> {
  const { inputs } = job;
  if (inputs.releaseTag === undefined) {
    throw new BoundaryError('usage', 'The input release-tag is empty.', "Give it the release's tag.");
  }
  const folder = await savedEvidence(job);
  // This job has no checkout, so it uses the policy that the first one read.
  const policy = inputs.policy === undefined ? undefined : join(folder, POLICY_FILE);
  const report = await verify(await bundlesIn(folder), { seed: inputs.seed, policy });
  const { targets } = await deliver(report, { ...job, inputs: { ...inputs, upload: false } });
  if (flag('keyless', false) && report.verdict === 'pass') await saveStatements(targets, job);
}
