import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bumped } from '../declaration/bump.js';
import type { Declaration } from '../declaration/declaration.js';
import { configurationOf, policyOf } from '../declaration/sealed-form.js';
import { caseTable } from '../format/v1/cases.js';
import { JsonFile } from '../format/v1/json-file.js';
import {
  ARTIFACTS,
  BOUNDARY,
  CONFIGURATION,
  looksLikePack,
  PACK,
  PAYLOADS,
  REQUIRED_FILES,
  WORK,
} from '../format/v1/layout.js';
import { passportOf } from '../format/v1/passport.js';
import { BoundaryError, refusal } from '../model/errors.js';
import { type Problem, toFinding } from '../model/finding.js';
import type { Sealed, SealOptions } from '../model/options.js';
import { displayPath } from '../model/text.js';
import { boundFiles, brokenBindings } from '../pack/bindings.js';
import type { CaseEvidence } from '../pack/case-evidence.js';
import { readFolder } from '../pack/files/folder.js';
import { hashAhead } from '../pack/hashing/hash-ahead.js';
import { locate } from '../pack/locate.js';
import { Pack, payloadSources } from '../pack/pack.js';
import { wholePack } from '../pack/whole-pack.js';
import { protectLineEnds } from '../pack/write/git-attributes.js';
import { withLock } from '../pack/write/lock.js';
import { finishReplacement, replaceSealed } from '../pack/write/replace.js';
import { secretsIn } from '../pack/write/secrets.js';
import { requireTarget } from '../targets/load.js';

/** Runs a command that rewrites a target's pack, alone, and gives it the pack as it stands. */
export async function rewriting<T>(folder: string, write: (old: Pack) => Promise<T>): Promise<T> {
  requireTarget(folder);
  for (const path of [PACK, ARTIFACTS, WORK].map((name) => join(folder, name))) {
    if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new BoundaryError('usage', `${displayPath(path)} is a link or a file, not a folder.`, 'Move it away.');
    }
  }
  return withLock(folder, async () => {
    finishReplacement(folder);
    const old = presentPack(folder);
    await hashAhead(old.files.values(), { checksums: true });
    return write(old);
  });
}

function presentPack(folder: string): Pack {
  const path = join(folder, PACK);
  const { value: files, problems } = existsSync(path) ? readFolder(path) : { value: new Map<string, never>() };
  if (problems)
    throw refusal(
      'The pack cannot be read.',
      locate(problems, path, () => undefined),
    );
  const pack = new Pack(files);
  if (!looksLikePack((name) => files.has(name)) && strayFiles(pack).length > 0) {
    throw new BoundaryError(
      'usage',
      `${displayPath(path)} holds files that are no evidence pack's.`,
      'Move that folder, or the target.',
    );
  }
  return pack;
}

/** Files that sealing would not write again, but for those that a file manager leaves. */
export function strayFiles(pack: Pack): string[] {
  const ours = (path: string): boolean =>
    REQUIRED_FILES.includes(path) || path.startsWith(PAYLOADS) || /^profile\/[^/]+\.json$/.test(path);
  return [...pack.files.keys()].filter(
    (path) => !ours(path) && !/^(\.DS_Store|Thumbs\.db|desktop\.ini)$/.test(basename(path)),
  );
}

export function refuseOver(problems: readonly Problem[], folder: string, pack: Pack): void {
  if (problems.length === 0) return;
  const findings = locate(problems, join(folder, PACK), (path) => pack.file(path));
  throw refusal('Nothing was sealed, and the pack is as it was.', findings);
}

/** The pack's observations by case, each with those of its files that are there. */
export function evidenceIn(pack: Pack): Map<string, CaseEvidence> {
  const observations = pack.observations ?? [];
  return new Map(
    observations.map((observation) => {
      const files = boundFiles([observation]).flatMap(({ path }) => {
        const file = pack.file(path);
        return file ? [[path, file] as const] : [];
      });
      return [observation.case_id, { observation, files }];
    }),
  );
}

/** The pack of the declaration's cases, in memory. */
export function packOf(declaration: Declaration, evidence: ReadonlyMap<string, CaseEvidence>): Pack {
  const profiles = declaration.profiles.map(({ profile }) => profile);
  const cases = caseTable(profiles);
  const kept = [...cases.keys()].flatMap((id) => evidence.get(id) ?? []);
  return new Pack(
    wholePack({
      configuration: configurationOf(declaration),
      policy: policyOf(declaration),
      profiles,
      observations: kept.map(({ observation }) => observation),
      ...payloadSources(new Map(kept.flatMap(({ files }) => files))),
    }),
  );
}

/** Seals the evidence of the declaration's cases. It refuses over any broken binding, so it can launder nothing. */
export function sealEvidence(
  current: Declaration,
  evidence: ReadonlyMap<string, CaseEvidence>,
  options: SealOptions,
): Sealed {
  if (options.bump && !readFileSync(join(current.folder, BOUNDARY)).equals(current.source)) {
    throw new BoundaryError(
      'refused',
      `${BOUNDARY} was edited meanwhile, and --bump would write over that.`,
      'Run it again.',
    );
  }
  const declaration = options.bump ? bumped(current) : current;
  const { folder, boundary } = declaration;
  const pack = packOf(declaration, evidence);
  const unreadable = [...pack.declarationProblems(), ...pack.observationProblems(), ...pack.indexProblems()];
  refuseOver([...new Set([...brokenBindings(pack), ...unreadable, ...pack.manifestProblems()])], folder, pack);
  refuseSecretsInConfiguration(pack, folder);
  const passport = passportOf(pack);
  if (!passport) throw new BoundaryError('environment', 'The new pack is incomplete.', 'Report this fault.');

  const passportFile = new JsonFile(() => passport);
  protectLineEnds(folder);
  replaceSealed(folder, {
    files: pack.files,
    passport: passportFile,
    boundary: options.bump ? declaration.source : undefined,
  });
  for (const id of evidence.keys())
    if (!pack.cases?.has(id)) options.progress?.(`Dropped ${id}, which no profile has any more.`);
  const { name } = boundary.target;
  return {
    name,
    release: boundary.release,
    passport_digest: passportFile.sha256(),
    bundle_digest: passport.digests.bundle,
  };
}

function refuseSecretsInConfiguration(pack: Pack, folder: string): void {
  const configuration = pack.file(CONFIGURATION);
  const fix = 'Take it out. A value under target.env is digested and never copied into the pack.';
  const secrets = configuration ? secretsIn(configuration, displayPath(join(folder, BOUNDARY)), fix) : [];
  const findings = secrets.map((secret) =>
    toFinding({ ...secret, message: `The target holds what looks like ${secret.subject}.` }),
  );
  if (findings.length > 0) throw refusal('Nothing was sealed, and the pack is as it was.', findings);
}
