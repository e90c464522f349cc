import type { KeyObject } from 'node:crypto';
import { mkdir, mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { BOUNDARY } from '../format/v1/layout.js';
import type { Receipt } from '../generated/formats.js';
import type { Report } from '../model/report.js';
import { storedForm } from '../receipt/envelope.js';
import type { Origin } from '../receipt/statement.js';
import { exportWithReceipt, receiptsText } from '../receipt/write.js';
import { renderHtml } from '../report/html.js';
import { renderJson } from '../report/json.js';
import { renderMarkdown } from '../report/markdown.js';
import { renderSarif } from '../report/sarif.js';
import type { ExportedEvidence } from '../verify/export.js';
import { reportOf } from '../verify/target-report.js';
import { claim, slugOf } from './names.js';
import { isRemoved } from './targets.js';

export const REPORT_FILE = 'report.json';
export const SUMMARY_FILE = 'summary.md';
export const FIELD_GUIDE_FILE = 'field-guide.html';
export const POLICY_FILE = 'policy.yml';

export interface StagedTarget extends ExportedEvidence {
  readonly statement: Receipt;
  readonly receiptPath: string;
  /** The page of this target alone. */
  readonly fieldGuide: () => string;
}

/** The files of the artifact, on disk. */
export interface Staged {
  readonly root: string;
  readonly files: readonly string[];
  readonly sarifPath: string;
  readonly summary: string;
  /** In the report's order, without those that were removed. */
  readonly targets: readonly StagedTarget[];
}

export interface Run {
  readonly time: Date;
  readonly origin: Origin;
  readonly signingKey?: KeyObject;
  /** The organization's policy, as it was read. */
  readonly policy?: Buffer;
}

/** Outside the work tree, and new, so that no step overwrites another's files. */
export function newFolder(): Promise<string> {
  return mkdtemp(join(process.env.RUNNER_TEMP || tmpdir(), 'boundary-passport-'));
}

export async function stage(report: Report, { time, origin, signingKey, policy }: Run): Promise<Staged> {
  const root = await newFolder();
  const files: string[] = [];
  const put = async (path: string, content: string | Buffer): Promise<string> => {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
    files.push(path);
    return path;
  };
  const [reportText, summary] = [renderJson(report), renderMarkdown(report)];
  await put(join(root, REPORT_FILE), reportText);
  await put(join(root, SUMMARY_FILE), summary);
  const guideTo = (some: Report): string =>
    renderHtml(some, () => ({ repository: origin.workflow_run?.repository, commit: origin.commit }));
  await put(join(root, FIELD_GUIDE_FILE), guideTo(report));
  const sarifPath = await put(join(root, 'report.sarif'), renderSarif(report));
  if (policy) await put(join(root, POLICY_FILE), policy);

  const present = report.targets.every(isRemoved) ? report.targets : report.targets.filter((each) => !isRemoved(each));
  const taken = new Set<string>();
  const targets: StagedTarget[] = [];
  for (const target of present) {
    const folder = present.length === 1 ? root : join(root, claim(slugOf(target.name), taken));
    // A scan keeps no evidence, so there is nothing to give a receipt for.
    if (target.scan) {
      if (target.scan.draft !== undefined) await put(join(folder, BOUNDARY), target.scan.draft);
      continue;
    }
    const { passport, bundle, statement } = await exportWithReceipt(target, folder, { time, origin, reportText });
    files.push(...[passport, bundle].flatMap((file) => file?.path ?? []));
    const receipt = receiptsText([storedForm(statement, signingKey)]);
    const receiptPath = await put(join(folder, signingKey ? 'receipt.sigstore.json' : 'receipt.json'), receipt);
    if (target.replay) await put(join(folder, 'replay-record.json'), await readFile(target.replay.path));
    targets.push({ passport, bundle, statement, receiptPath, fieldGuide: () => guideTo(reportOf([target])) });
  }
  return { root, files, sarifPath, summary, targets };
}
