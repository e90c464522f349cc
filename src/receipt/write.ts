import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Receipt } from '../generated/formats.js';
import { BoundaryError } from '../model/errors.js';
import type { Report, TargetReport } from '../model/report.js';
import { type ExportedEvidence, exportEvidence } from '../verify/export.js';
import { storedForm } from './envelope.js';
import { readSigningKey } from './keys.js';
import { imageDigestOf, originInGit } from './origin.js';
import { type Origin, statementOf } from './statement.js';

export interface ReceiptOptions {
  readonly path: string;
  readonly signingKeyPath?: string;
}

/** Copies a target's passport and bundle into a folder, and describes the run that verified them. */
export async function exportWithReceipt(
  target: TargetReport,
  folder: string,
  run: { readonly time: Date; readonly origin: Origin; readonly reportText: string },
): Promise<ExportedEvidence & { readonly statement: Receipt }> {
  const { passport, bundle } = await exportEvidence(target, folder);
  const report = createHash('sha256').update(run.reportText).digest('hex');
  const digests = { passport: passport?.sha256, bundle: bundle?.sha256, report };
  const origin = { ...run.origin, image_digest: await imageDigestOf(target) };
  return { passport, bundle, statement: statementOf(target, digests, run.time, origin) };
}

/** One receipt is indented. Several are JSON Lines, as in-toto bundles them. */
export function receiptsText(receipts: readonly object[]): string {
  return receipts.map((receipt) => `${JSON.stringify(receipt, null, receipts.length === 1 ? 2 : 0)}\n`).join('');
}

function refuseToOverwrite(keyPath: string, path: string): void {
  const [key, receipt] = [keyPath, path].map((each) => statSync(each, { bigint: true, throwIfNoEntry: false }));
  if (key && key.ino === receipt?.ino && key.dev === receipt.dev) {
    throw new BoundaryError('usage', 'The receipt would overwrite the signing key.', 'Give --receipt another file.');
  }
}

/** Writes a receipt for each target, whatever its verdict, into one file. */
export async function writeReceipts(report: Report, { path, signingKeyPath }: ReceiptOptions): Promise<void> {
  const key = signingKeyPath === undefined ? undefined : await readSigningKey(signingKeyPath);
  if (signingKeyPath !== undefined) refuseToOverwrite(signingKeyPath, path);
  const time = new Date();
  const receipts: object[] = [];
  const copies = await mkdtemp(join(tmpdir(), 'boundary-passport-'));
  try {
    for (const [index, target] of report.targets.entries()) {
      const run = { time, origin: originInGit(target), reportText: JSON.stringify(target) };
      receipts.push(storedForm((await exportWithReceipt(target, join(copies, String(index)), run)).statement, key));
    }
  } finally {
    await rm(copies, { recursive: true, force: true });
  }
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, receiptsText(receipts));
}
