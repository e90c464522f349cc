import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { StoredFile } from '../files/stored-file.js';
import { bundleChunks } from '../format/v1/bundle.js';
import { JsonFile } from '../format/v1/json-file.js';
import { BUNDLE, MANIFEST, PASSPORT } from '../format/v1/layout.js';
import { passportOf } from '../format/v1/passport.js';
import { BoundaryError } from '../model/errors.js';
import type { TargetReport } from '../model/report.js';
import { DiskFile } from '../pack/files/folder.js';
import { batched, writeChunks } from '../pack/write/replace.js';
import { inspect } from './inspection.js';
import { openSubject } from './open.js';
import { MANIFEST_INSPECTIONS } from './rules/manifest.js';

export interface ExportedFile {
  readonly path: string;
  readonly sha256: string;
}

export interface ExportedEvidence {
  readonly passport?: ExportedFile;
  readonly bundle?: ExportedFile;
}

function regular(file: StoredFile | undefined): StoredFile | undefined {
  return file?.kind === 'file' ? file : undefined;
}

function changed({ path }: TargetReport): BoundaryError {
  const fix = 'Let nothing write to it meanwhile, and run again.';
  return new BoundaryError('environment', `${path} changed after it was verified.`, fix);
}

/**
 * Writes a verified subject's passport and bundle into a folder: as they are stored, or else computed from the pack.
 * What cannot be had is left out. It refuses files that are no longer those that were verified.
 */
export async function exportEvidence(target: TargetReport, folder: string): Promise<ExportedEvidence> {
  if (target.digests.manifest === undefined && target.digests.bundle === undefined) return {};
  const { evidence } = await openSubject(target, new Date());
  if (!evidence) throw changed(target);
  const { pack, beside } = evidence;
  mkdirSync(folder, { recursive: true });
  const write = (name: string, chunks: Iterable<Buffer>): ExportedFile => {
    const path = join(folder, basename(name));
    writeChunks(path, batched(chunks));
    return { path, sha256: new DiskFile(path).sha256() };
  };
  const computed = regular(beside?.passport) ? undefined : passportOf(pack);
  const passportFile = regular(beside?.passport) ?? (computed && new JsonFile(() => computed));
  const passport = passportFile && write(PASSPORT, passportFile.chunks());
  const bundle = write(BUNDLE, regular(beside?.bundle)?.chunks() ?? bundleChunks(pack.files));

  const verified = target.digests;
  const moved = (before: string | undefined, now: string | undefined): boolean =>
    before !== undefined && before !== now;
  // A pack or bundle without its target is known only by its manifest's digest, so its files are held to that again.
  const unsealed =
    !beside && target.verdict === 'pass' && MANIFEST_INSPECTIONS.some((each) => inspect(each, evidence).length > 0);
  if (
    unsealed ||
    moved(verified.manifest, pack.file(MANIFEST)?.sha256()) ||
    moved(verified.passport, passport?.sha256) ||
    moved(verified.bundle, bundle.sha256)
  ) {
    throw changed(target);
  }
  return { passport, bundle };
}
