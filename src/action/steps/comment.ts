// The last job of the check workflow: one comment for all targets, from a job that runs none of the repository's code.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getInput, warning } from '@actions/core';
import { messageOf } from '../../model/errors.js';
import { inline } from '../../report/markdown-escape.js';
import { annotationText } from '../annotations.js';
import { comment } from '../github/comment.js';
import type { Job } from '../job.js';
import { SUMMARY_FILE } from '../stage.js';
import { wasUploadedAs } from '../upload.js';
import type { PlannedJob } from './plan.js';
import { artifactsOfRun, unpack } from './saved.js';

type Reporter = Pick<PlannedJob, 'name' | 'artifact'>;

async function savedSummaries(reporters: readonly Reporter[], { secrets }: Job): Promise<string[]> {
  const artifacts = await artifactsOfRun(secrets);
  const [first, last]: [string[], string[]] = [[], []];
  for (const reporter of reporters) {
    const artifact = artifacts.find(({ name }) => wasUploadedAs(name, reporter.artifact));
    const saved = artifact && (await unpack(artifact, secrets));
    if (saved) (saved.passed ? last : first).push(await readFile(join(saved.folder, SUMMARY_FILE), 'utf8'));
    else
      first.push(`## ${inline(reporter.name)}\n\nThis job saved no report. Its log and its summary have the result.\n`);
  }
  return [...first, ...last];
}

export async function commentOnAll(job: Job): Promise<void> {
  const targets = JSON.parse(getInput('targets') || '[]') as PlannedJob[];
  const planned = job.inputs.artifactName === undefined ? [] : [{ name: 'Plan', artifact: job.inputs.artifactName }];
  const passed = getInput('results') === 'success success';
  const parts = [passed ? '**✅ The boundary check passed.**\n' : '**❌ The boundary check did not pass.**\n'];
  try {
    parts.push(...(await savedSummaries([...planned, ...targets], job)));
  } catch (error) {
    // An old comment left in place would show another commit's result.
    warning(annotationText(`The comment lacks the jobs' reports: ${messageOf(error)}`));
  }
  await comment(parts.join('\n'), job);
}
