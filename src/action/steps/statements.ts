// Statements go from the publishing job to the attesting ones in an artifact. A job's output would be dropped if it
// matched a mask, and is full at about 72 of them.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { EOL } from 'node:os';
import { join } from 'node:path';
import { getInput, setOutput } from '@actions/core';
import { BoundaryError } from '../../model/errors.js';
import { PREDICATE_TYPE } from '../../receipt/statement.js';
import type { Job } from '../job.js';
import { newFolder, type StagedTarget } from '../stage.js';
import { uploadAs } from '../upload.js';
import { download, namedArtifact } from './saved.js';

const SUBJECTS = 'subjects.txt';
const PREDICATE = 'predicate.json';

/** Each gets a numbered folder, with what actions/attest needs to sign the same Statement without a key. */
export async function saveStatements(targets: readonly StagedTarget[], job: Job): Promise<void> {
  const root = await newFolder();
  const files: string[] = [];
  for (const [index, { statement }] of targets.entries()) {
    const folder = join(root, String(index + 1));
    await mkdir(folder);
    const checksums = statement.subject.map(({ name, digest }) => `${digest.sha256}  ${name}\n`).join('');
    await writeFile(join(folder, SUBJECTS), checksums);
    await writeFile(join(folder, PREDICATE), JSON.stringify(statement.predicate));
    files.push(join(folder, SUBJECTS), join(folder, PREDICATE));
  }
  const saved = await uploadAs(`${job.inputs.artifactName ?? 'release-evidence'}-statements`, { root, files }, job);
  if (saved.outcome === 'failed') {
    throw new BoundaryError('environment', `The Statements were not saved: ${saved.reason}`, 'Run the job again.');
  }
  setOutput('artifact-id', String(saved.id));
  setOutput('statements', JSON.stringify(targets.map((_, index) => index + 1)));
}

export async function fetchStatement({ secrets }: Job): Promise<void> {
  const saved = await download(await namedArtifact('The artifact of Statements', secrets), secrets);
  const folder = join(saved, getInput('statement', { required: true }));
  const subjects = join(folder, SUBJECTS);
  // actions/attest splits that file at the system's own line ends.
  await writeFile(subjects, (await readFile(subjects, 'utf8')).replaceAll('\n', EOL));
  setOutput('subject-checksums', subjects);
  setOutput('predicate-type', PREDICATE_TYPE);
  setOutput('predicate-path', join(folder, PREDICATE));
}
