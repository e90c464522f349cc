import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Artifact, DefaultArtifactClient } from '@actions/artifact';
import { isRecord } from '../../model/differences.js';
import { BoundaryError } from '../../model/errors.js';
import { type Secrets, withRuntimeToken } from '../secrets.js';
import { newFolder, REPORT_FILE } from '../stage.js';

/** An artifact that an earlier job of this run uploaded, unpacked. */
export interface Saved {
  readonly folder: string;
  readonly passed: boolean;
}

/** The newest first, since a job that ran again has uploaded again. */
export async function artifactsOfRun(secrets: Secrets): Promise<Artifact[]> {
  const { artifacts } = await withRuntimeToken(secrets, () => new DefaultArtifactClient().listArtifacts());
  return artifacts.toSorted((a, b) => b.id - a.id);
}

export async function unpack({ id, name, digest }: Artifact, secrets: Secrets): Promise<Saved> {
  const folder = await newFolder();
  const { digestMismatch } = await withRuntimeToken(secrets, () =>
    new DefaultArtifactClient().downloadArtifact(id, { path: folder, expectedHash: digest }),
  );
  if (digestMismatch)
    throw new BoundaryError('environment', `The artifact ${name} came damaged.`, 'Run the job again.');
  const report: unknown = JSON.parse(await readFile(join(folder, REPORT_FILE), 'utf8'));
  return { folder, passed: isRecord(report) && report.verdict === 'pass' };
}
