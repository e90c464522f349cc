import { randomBytes } from 'node:crypto';
import { messageOf } from '../model/errors.js';
import type { Report } from '../model/report.js';
import type { Job } from './job.js';
import { slugOf } from './names.js';
import { withRuntimeToken } from './secrets.js';
import type { Staged } from './stage.js';

export type Upload =
  | { readonly outcome: 'uploaded'; readonly name: string; readonly id: number }
  | { readonly outcome: 'failed'; readonly reason: string }
  | { readonly outcome: 'off' };

type Attempt = Exclude<Upload, { outcome: 'off' }>;
type Contents = Pick<Staged, 'root' | 'files'>;

// A step cannot see its place in a matrix, so chance keeps the names apart.
function unique(name: string): string {
  return `${name}-${randomBytes(5).toString('hex')}`;
}

/** Whether an artifact was uploaded under this name, or under it and the suffix that a taken name gets. */
export function wasUploadedAs(artifact: string, name: string): boolean {
  return artifact.startsWith(name) && /^(-[\da-f]{10})?$/.test(artifact.slice(name.length));
}

function defaultName({ targets: [first, second] }: Report): string {
  return unique(first && !second ? `evidence-passport-${slugOf(first.name)}` : 'evidence-passport');
}

async function send(name: string, staged: Contents, retentionDays: number | undefined): Promise<Attempt> {
  // The client takes longer to load than a verify takes to run.
  const { DefaultArtifactClient } = await import('@actions/artifact');
  const client = new DefaultArtifactClient();
  const { id } = await client.uploadArtifact(name, [...staged.files], staged.root, { retentionDays });
  if (id === undefined) return { outcome: 'failed', reason: 'The service gave the artifact no id.' };
  return { outcome: 'uploaded', name, id };
}

async function sendUnderFreeName(name: string, staged: Contents, retentionDays: number | undefined): Promise<Attempt> {
  try {
    return await send(name, staged, retentionDays);
  } catch (error) {
    // The client gives the status only in its message.
    if (!messageOf(error).includes('(409)')) throw error;
    return send(unique(name), staged, retentionDays);
  }
}

/** A failure is an outcome, not an exception: an outage of the service says nothing about the evidence. */
export async function uploadAs(name: string, staged: Contents, { inputs, secrets }: Job): Promise<Attempt> {
  try {
    return await withRuntimeToken(secrets, () => sendUnderFreeName(name, staged, inputs.retentionDays));
  } catch (error) {
    return { outcome: 'failed', reason: messageOf(error) };
  }
}

export async function upload(report: Report, staged: Staged, job: Job): Promise<Upload> {
  return job.inputs.upload ? uploadAs(job.inputs.artifactName ?? defaultName(report), staged, job) : { outcome: 'off' };
}
