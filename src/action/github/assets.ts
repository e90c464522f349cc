import { openAsBlob } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Receipt } from '../../generated/formats.js';
import { BoundaryError } from '../../model/errors.js';
import { quote } from '../../model/text.js';
import { sha256 } from '../../files/stored-file.js';
import { statementIn, storedValues } from '../../receipt/read.js';
import { distinctSlugOf } from '../names.js';
import { FIELD_GUIDE_FILE, type StagedTarget } from '../stage.js';

/** A file for the release. */
export interface Asset {
  readonly name: string;
  readonly type: string;
  readonly sha256: string;
  readonly open: () => Promise<Blob>;
  /** Whether other bytes under this name say the same. A receipt's and a field guide's can: each run makes its own. */
  readonly isEquivalent?: (published: Buffer) => boolean;
  /** It is no evidence, so a release that can take no more is whole without it. */
  readonly isOptional?: boolean;
}

function inMemory(name: string, type: string, bytes: Buffer): Asset {
  return { name, type, sha256: sha256(bytes), open: () => Promise.resolve(new Blob([bytes])) };
}

function passesSameSubjects(published: Buffer, own: Receipt): boolean {
  const digestsOf = ({ subject }: Receipt): string => String(subject.map(({ digest }) => digest.sha256).sort());
  const statement = statementIn(storedValues(published)[0]);
  const { policy_digest: policy = statement?.predicate.policy_digest } = own.predicate;
  if (statement?.predicate.verdict !== 'pass') return false;
  return statement.predicate.policy_digest === policy && digestsOf(statement) === digestsOf(own);
}

function guideAsset(name: string, page: string, bundleDigest: string): Asset {
  const mark = `<!-- bundle sha256:${bundleDigest} -->\n`;
  const asset = inMemory(name, 'text/html', Buffer.from(page + mark));
  return { ...asset, isOptional: true, isEquivalent: (published) => published.toString().endsWith(mark) };
}

async function assetsOfTarget({
  passport,
  bundle,
  statement,
  receiptPath,
  fieldGuide,
}: StagedTarget): Promise<Asset[]> {
  const { target } = statement.predicate;
  if (!passport || !bundle) {
    throw new BoundaryError('usage', `${quote(target)} has no passport to publish.`, 'Set path to targets or bundles.');
  }
  const named = (path: string): string => `${distinctSlugOf(target)}-${basename(path)}`;
  // The passport goes first, so that of two runs with different evidence one is refused before it adds anything.
  const evidence = [
    { ...passport, type: 'application/json' },
    { ...bundle, type: 'application/zip' },
  ].map(({ path, ...file }): Asset => ({ ...file, name: named(path), open: () => openAsBlob(path) }));
  const receipt = inMemory(named(receiptPath), 'application/json', await readFile(receiptPath));
  const checksums = evidence.map((asset) => `${asset.sha256}  ${asset.name}\n`).join('');
  return [
    ...evidence,
    { ...receipt, isEquivalent: (published) => passesSameSubjects(published, statement) },
    inMemory(named('SHA256SUMS'), 'text/plain', Buffer.from(checksums)),
    guideAsset(named(FIELD_GUIDE_FILE), fieldGuide(), bundle.sha256),
  ];
}

/** Passport, bundle, receipt, checksums and field guide of each target, under names that begin with the target's. */
export async function assetsOf(targets: readonly StagedTarget[]): Promise<Asset[]> {
  const assets = (await Promise.all(targets.map(assetsOfTarget))).flat();
  const twice = assets.find(({ name }, index) => assets.findIndex((other) => other.name === name) < index);
  if (!twice) return assets;
  throw new BoundaryError('usage', `Two targets would both be ${twice.name}.`, 'Change target.name in one of them.');
}
