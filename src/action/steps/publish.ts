// The release workflow's publishing job. It has the key and a token that writes, so it runs nothing of the repository's.
import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { getInput, setOutput } from '@actions/core';
import { BoundaryError } from '../../model/errors.js';
import { BUNDLE } from '../../format/v1/layout.js';
import { verify } from '../../verify/verify.js';
import { deliver } from '../deliver.js';
import type { Job } from '../job.js';
import type { StagedTarget } from '../stage.js';
import { artifactsOfRun, unpack } from './saved.js';

async function savedBundles({ secrets }: Job): Promise<string[]> {
  const wanted = getInput('artifact-id');
  const artifact = (await artifactsOfRun(secrets)).find(({ id }) => String(id) === wanted);
  const again = 'Run all jobs of this workflow again.';
  if (!artifact) throw new BoundaryError('environment', 'The evidence was not saved, or has expired.', again);
  const { folder, passed } = await unpack(artifact, secrets);
  if (!passed) throw new BoundaryError('refused', 'The saved evidence did not pass.', 'Mend what its job reports.');
  const paths = await readdir(folder, { recursive: true });
  return paths.flatMap((path) => (basename(path) === basename(BUNDLE) ? join(folder, path) : [])).sort();
}

/** What actions/attest needs to sign the same Statement without a key. */
function attestationOf({ statement: { subject, predicate, predicateType } }: StagedTarget): object {
  const checksums = subject.map(({ name, digest }) => `${digest.sha256}  ${name}`).join('\n');
  return { name: predicate.target, checksums, type: predicateType, predicate: JSON.stringify(predicate) };
}

/** Verifies the saved bundles again, so that what is signed is this job's own finding. */
export async function publishSaved(job: Job): Promise<void> {
  if (job.inputs.releaseTag === undefined) {
    throw new BoundaryError('usage', 'The input release-tag is empty.', "Give it the release's tag.");
  }
  const report = await verify(await savedBundles(job), { seed: job.inputs.seed });
  const { targets } = await deliver(report, { ...job, inputs: { ...job.inputs, upload: false } });
  setOutput('attestations', JSON.stringify(targets.map(attestationOf)));
}
