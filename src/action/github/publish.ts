import { info } from '@actions/core';
import { BoundaryError } from '../../model/errors.js';
import { sha256 } from '../../files/stored-file.js';
import type { StagedTarget } from '../stage.js';
import { type Asset, assetsOf } from './assets.js';
import { type Client, connect } from './client.js';
import {
  commitOfRelease,
  download,
  findRelease,
  listAssets,
  type Release,
  type RemoteAsset,
  removeAsset,
} from './release.js';
import { complaintOf, isForbidden, patiently, statusOf } from './retry.js';

export interface PublishedAsset {
  readonly name: string;
  /** False where the release already had it. */
  readonly added: boolean;
}

const ATTACH_TO_DRAFT = 'Attach the evidence while the release is a draft, and publish it afterwards.';
const NAME_RACES = 3;

/** Whether the release has the asset. Something else under its name is refused, and never replaced. */
async function isThere(client: Client, asset: Asset, remote: RemoteAsset | undefined): Promise<boolean> {
  if (remote?.state !== 'uploaded') return false;
  if (remote.digest === `sha256:${asset.sha256}`) return true;
  if (asset.isEquivalent || !remote.digest?.startsWith('sha256:')) {
    const published = await download(client, remote);
    if (sha256(published) === asset.sha256 || asset.isEquivalent?.(published)) return true;
  }
  throw new BoundaryError(
    'refused',
    `The release already has a different ${asset.name}, and published evidence is never replaced.`,
    'Publish this evidence under a new tag. If the release was never public, delete its assets by hand instead.',
  );
}

async function ensure(client: Client, release: Release, asset: Asset): Promise<void> {
  for (let round = 1; ; round++) {
    const remote = (await listAssets(client, release)).get(asset.name.toLowerCase());
    if (await isThere(client, asset, remote)) return;
    if (remote) await removeAsset(client, remote);
    const upload = { name: asset.name, headers: { 'content-type': asset.type }, data: await asset.open() };
    try {
      // To be able to follow a redirect, fetch would keep the whole body in memory.
      await client.octokit.request({
        method: 'POST',
        url: release.upload_url,
        ...upload,
        request: { redirect: 'error' },
      });
      return;
    } catch (error) {
      // Another run may have taken the name since it was looked for.
      if (statusOf(error) !== 422 || round === NAME_RACES) throw error;
    }
  }
}

async function missingFrom(client: Client, release: Release, assets: readonly Asset[]): Promise<Asset[]> {
  const remote = await listAssets(client, release);
  const missing: Asset[] = [];
  for (const asset of assets) {
    if (!(await isThere(client, asset, remote.get(asset.name.toLowerCase())))) missing.push(asset);
  }
  return missing;
}

function requireCommit(released: string | undefined, targets: readonly StagedTarget[]): void {
  const other = targets.map(({ statement }) => statement.predicate).find(({ commit }) => commit !== released);
  if (released === undefined || !other) return;
  throw new BoundaryError(
    'refused',
    `The release is of the commit ${released}, and this evidence is of ${other.commit ?? 'no known commit'}.`,
    'Start the run from the tag.',
  );
}

async function attach(client: Client, tag: string, targets: readonly StagedTarget[]): Promise<PublishedAsset[]> {
  const assets = await assetsOf(targets);
  const release = await patiently(() => findRelease(client, tag));
  requireCommit(await patiently(() => commitOfRelease(client, tag, release)), targets);
  // Every name is checked before anything is added, so that a refusal leaves no mixture of old and new.
  const missing = await patiently(() => missingFrom(client, release, assets));
  if (release.immutable && !release.draft) {
    if (missing.some(({ isOptional }) => !isOptional)) {
      throw new BoundaryError('refused', 'The release is immutable, and takes no more assets.', ATTACH_TO_DRAFT);
    }
    return assets.filter((asset) => !missing.includes(asset)).map(({ name }) => ({ name, added: false }));
  }
  for (const asset of missing) await patiently(() => ensure(client, release, asset));
  return assets.map((asset) => ({ name: asset.name, added: missing.includes(asset) }));
}

function fixFor(error: unknown): string {
  if (/immutable/i.test(complaintOf(error))) return ATTACH_TO_DRAFT;
  return isForbidden(error) ? 'Give the job contents: write.' : 'Run the job again: it adds only what is missing.';
}

/** Makes each target's evidence assets of the release. Running it again adds only what is missing. */
export async function publish(
  tag: string,
  targets: readonly StagedTarget[],
  token: string | undefined,
): Promise<PublishedAsset[]> {
  try {
    const published = await attach(connect(token), tag, targets);
    for (const { name, added } of published) info(added ? `Published ${name}.` : `The release already has ${name}.`);
    return published;
  } catch (error) {
    if (statusOf(error) === undefined) throw error;
    throw new BoundaryError('environment', `GitHub answered ${complaintOf(error)}.`, fixFor(error), { cause: error });
  }
}
