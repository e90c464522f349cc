import { posix } from 'node:path';
import { profileNames } from '../../ceiling/section/section.js';
import type { StoredFile } from '../../files/stored-file.js';
import { BOUNDARY, CHARACTERIZATION, CONFIGURATION, MANIFEST, PACK, POLICY } from '../../format/v1/layout.js';
import { sealedCeiling } from '../../format/v1/sealed-ceiling.js';
import type { Boundary, Profile } from '../../generated/formats.js';
import { isProfile } from '../../generated/pack-validators.cjs';
import { decodeText } from '../../input/decode.js';
import { LIMITS } from '../../input/limits.js';
import { parseWritten } from '../../input/written-file.js';
import { parseYaml } from '../../input/yaml.js';
import type { Commit } from '../../pack/files/git.js';
import { Pack } from '../../pack/pack.js';
import { builtInProfile } from '../../pack/profiles.js';
import { treePath } from '../../pack/tree-paths.js';
import { withListedEgress } from '../../targets/allow-from.js';
import { parseBoundary } from '../../targets/boundary.js';
import { PROFILE_INVALID } from '../../targets/load.js';
import { isSearched } from '../discover.js';
import { standingsIn } from '../rules/outcome.js';
import type { Side } from './side.js';

/** A target of the base commit. */
export interface BaseTarget {
  readonly folder: string;
  /** Left out where not even that can be read. */
  readonly name?: string;
}

/** `damage` says what could not be read. There may still be a side, which holds the rest. */
export interface BaseReading {
  readonly side?: Side;
  readonly damage?: string;
}

export function sameName(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && a.normalize('NFC').toLowerCase() === b?.normalize('NFC').toLowerCase();
}

/** The name in a boundary.yml, even in one that cannot be used as it is. */
export function nameIn(file: StoredFile | undefined): string | undefined {
  if (!file || file.size > LIMITS.writtenFileBytes) return undefined;
  const written = parseBoundary(file.bytes(), BOUNDARY).value;
  if (written) return written.content.target.name;
  const parsed = parseYaml(decodeText(file.bytes()) ?? '');
  return parsed.fault ? undefined : parsed.scalarAt(['target', 'name'])?.source;
}

function isReached(folder: string): boolean {
  return folder === '.' || (isSearched(folder) && isReached(posix.dirname(folder)));
}

/** Each boundary.yml among a tree's paths that a search of its checkout would find. */
export function declarationsAmong(paths: Iterable<string>): string[] {
  const declarations = [...paths].filter((path) => posix.basename(path) === BOUNDARY);
  const packs = declarations.map((path) => `${treePath(posix.dirname(path), PACK)}/`);
  return declarations.filter((path) => isReached(posix.dirname(path)) && !packs.some((pack) => path.startsWith(pack)));
}

export function baseTargets(commit: Commit): BaseTarget[] {
  const searched = declarationsAmong(commit.files.keys());
  commit.preload(searched);
  return searched.map((path) => ({ folder: posix.dirname(path), name: nameIn(commit.fileAt(path)) }));
}

function packAt(commit: Commit, folder: string): Pack | undefined {
  const place = treePath(folder, PACK);
  const files = commit.filesIn(place);
  if (files.size === 0) return undefined;
  const profiles = [...files.keys()].filter((path) => path.startsWith('profile/'));
  commit.preload([MANIFEST, POLICY, CHARACTERIZATION, CONFIGURATION, ...profiles].map((path) => `${place}/${path}`));
  return new Pack(files);
}

function declaredProfiles(boundary: Boundary, file: Side['file']): Profile[] | undefined {
  const profiles = profileNames(boundary).map((name) => {
    const builtIn = builtInProfile(name.toLowerCase());
    const bytes = builtIn ? undefined : file(name)?.bytes();
    return (
      builtIn ?? (bytes && parseWritten(bytes, name, { validate: isProfile, rule: PROFILE_INVALID }).value?.content)
    );
  });
  return profiles.every((profile) => profile !== undefined) ? profiles : undefined;
}

/** What a pack says that its boundary.yml was, so that a change which mends that file can still be compared. */
function sealedBoundary(pack: Pack): Boundary | undefined {
  const { policy, configuration } = pack;
  if (!policy || !configuration) return undefined;
  const { release, max_age_days, accept } = policy;
  const { target, authority } = configuration;
  return {
    format: 1,
    release,
    profile: [],
    target,
    authority,
    policy: { max_age_days, accept },
    ceiling: sealedCeiling(pack)?.section,
  };
}

export function readBaseTarget(commit: Commit, { folder }: BaseTarget, declarationsOnly: boolean): BaseReading {
  const file: Side['file'] = (name) => commit.fileAt(treePath(folder, name));
  const pack = declarationsOnly ? undefined : packAt(commit, folder);
  const bytes = file(BOUNDARY)?.bytes();
  const written = bytes && parseBoundary(bytes, BOUNDARY).value?.content;
  const boundary = written ? withListedEgress(written, file).boundary : pack && sealedBoundary(pack);
  if (!boundary) return { damage: BOUNDARY };
  const profiles = (written && declaredProfiles(written, file)) ?? pack?.profiles;
  const side = { folder, boundary, profiles: profiles ?? [], file, paths: () => [...commit.files.keys()] };
  if (!profiles) return { side, damage: 'profile' };
  if (pack && !(standingsIn(pack) && pack.file(MANIFEST))) return { side, damage: PACK };
  return { side: { ...side, pack } };
}
