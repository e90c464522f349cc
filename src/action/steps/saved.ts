import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Artifact, DefaultArtifactClient } from '@actions/artifact';
import { getInput } from '@actions/core';
import { isRecord } from '../../model/differences.js';
import { BoundaryError } from '../../model/errors.js';
import { type Secrets, withRuntimeToken } from '../secrets.js';
import { newFolder, REPORT_FILE } from '../stage.js';

/** An artifact that an earlier job of this run uploaded, unpacked. */
export interface Saved {
  readonly folder: string;
  readonly passed: boolean;
}

/** The newest first, since a job that ran again has uploaded again. Ids are not in order of time. */
export async function artifactsOfRun(secrets: Secrets): Promise<Artifact[]> {
  const { artifacts } = await withRuntimeToken(secrets, () => new DefaultArtifactClient().listArtifacts());
  const timeOf = ({ createdAt }: Artifact): number => createdAt?.getTime() ?? 0;
  return artifacts.toSorted((a, b) => timeOf(b) - timeOf(a) || b.id - a.id);
}

/** The artifact that the input artifact-id names. `what` begins a sentence. */
export async function namedArtifact(what: string, secrets: Secrets): Promise<Artifact> {
  const wanted = getInput('artifact-id');
  const artifact = (await artifactsOfRun(secrets)).find(({ id }) => String(id) === wanted);
  if (artifact) return artifact;
  throw new BoundaryError(
    'environment',
    `${what} was not saved, or has expired.`,
    'Run all jobs of this workflow again.',
  );
}

export async function download({ id, name, digest }: Artifact, secrets: Secrets): Promise<string> {
  const folder = await newFolder();
  const { digestMismatch } = await withRuntimeToken(secrets, () =>
    new DefaultArtifactClient().downloadArtifact(id, { path: folder, expectedHash: digest }),
  );
  if (digestMismatch)
    throw new BoundaryError('environment', `The artifact ${name} came damaged.`, 'Run the job again.');
  return folder;
}

export async function unpack(artifact: Artifact, secrets: Secrets): Promise<Saved> {
  const folder = await download(artifact, secrets);
  const report: unknown = JSON.parse(await readFile(join(folder, REPORT_FILE), 'utf8'));
  return { folder, passed: isRecord(report) && report.verdict === 'pass' };
}
