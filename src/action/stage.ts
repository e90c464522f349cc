import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Report, TargetReport } from '../model/report.js';
import { statementOf } from '../receipt/statement.js';
import type { Origin } from '../receipt/statement.js';
import { renderJson } from '../report/json.js';
import { exportEvidence } from '../verify/export.js';

interface StagedFile {
  readonly path: string;
  readonly sha256: string;
}

export interface StagedTarget {
  readonly passport?: StagedFile;
  readonly bundle?: StagedFile;
  readonly receiptPath: string;
}

/** The files of the artifact, on disk. */
export interface Staged {
  readonly root: string;
  readonly files: readonly string[];
  /** In the report's order. */
  readonly targets: readonly StagedTarget[];
}

/** A name that every file system and the artifact service accept, even where case is ignored. */
export function slugOf(name: string): string {
  const words = name.toLowerCase().match(/[a-z\d]+/g) ?? ['target'];
  const slug = words.join('-').slice(0, 64);
  return /^(con|prn|aux|nul|com\d|lpt\d)$/.test(slug) ? `${slug}-target` : slug;
}

function claimFolder(target: TargetReport, taken: Set<string>): string {
  const slug = slugOf(target.name);
  let folder = slug;
  for (let count = 2; taken.has(folder); count++) folder = `${slug}-${count}`;
  taken.add(folder);
  return folder;
}

/** Writes outside the work tree, in a new folder, so that no step overwrites another's files. */
export async function stage(report: Report, time: Date, origin: Origin): Promise<Staged> {
  const root = await mkdtemp(join(process.env.RUNNER_TEMP || tmpdir(), 'boundary-passport-'));
  const reportPath = join(root, 'report.json');
  const json = renderJson(report);
  await writeFile(reportPath, json);
  const reportDigest = createHash('sha256').update(json).digest('hex');

  const taken = new Set<string>();
  const targets: StagedTarget[] = [];
  for (const target of report.targets) {
    const folder = report.targets.length === 1 ? root : join(root, claimFolder(target, taken));
    await mkdir(folder, { recursive: true });
    const { passport, bundle } = await exportEvidence(target, folder);
    const digests = { passport: passport?.sha256, bundle: bundle?.sha256, report: reportDigest };
    const receiptPath = join(folder, 'receipt.json');
    await writeFile(receiptPath, `${JSON.stringify(statementOf(target, digests, time, origin), null, 2)}\n`);
    targets.push({ passport, bundle, receiptPath });
  }
  const paths = targets.flatMap(({ passport, bundle, receiptPath }) => [passport?.path, bundle?.path, receiptPath]);
  return { root, files: [reportPath, ...paths.filter((path) => path !== undefined)], targets };
}
