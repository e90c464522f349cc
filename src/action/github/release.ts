import { BoundaryError } from '../../model/errors.js';
import { shellWord } from '../../model/text.js';
import { type Client, PAGE } from './client.js';
import { unless } from './retry.js';

export interface Release {
  readonly id: number;
  readonly upload_url: string;
  /** For a draft whose tag is still to be made: the branch or the commit that will get it. */
  readonly target_commitish?: string;
  readonly draft: boolean;
  readonly immutable?: boolean;
}

export interface RemoteAsset {
  readonly id: number;
  readonly name: string;
  /** `starter` is what an upload that died half-way leaves. */
  readonly state: string;
  /** As `sha256:HEX`. Older assets and servers have none. */
  readonly digest?: string | null;
}

export async function findRelease({ octokit, repository }: Client, tag: string): Promise<Release> {
  const { repos } = octokit.rest;
  const published = await unless([404], repos.getReleaseByTag({ ...repository, tag }));
  if (published) return published.data;
  // A draft cannot be asked for by its tag.
  const releases = await octokit.paginate(repos.listReleases, { ...repository, ...PAGE });
  const [draft, another] = releases.filter((release) => release.tag_name === tag);
  if (another) throw new BoundaryError('refused', `Several drafts have the tag ${tag}.`, 'Delete all but one.');
  if (draft) return draft;
  throw new BoundaryError(
    'refused',
    `There is no release with the tag ${tag}, or it is a draft and the token lacks contents: write.`,
    `Make a draft first: gh release create ${shellWord(tag)} --draft`,
  );
}

/** Undefined for a draft whose tag will be made from a branch, wherever that is by then. */
export async function commitOfRelease(
  { octokit, repository }: Client,
  tag: string,
  release: Release,
): Promise<string | undefined> {
  const { git } = octokit.rest;
  let object = (await unless([404], git.getRef({ ...repository, ref: `tags/${tag}` })))?.data.object;
  while (object?.type === 'tag') object = (await git.getTag({ ...repository, tag_sha: object.sha })).data.object;
  return object?.sha ?? /^[\da-f]{40,64}$/.exec(release.target_commitish ?? '')?.[0];
}

export async function listAssets({ octokit, repository }: Client, { id }: Release): Promise<Map<string, RemoteAsset>> {
  const assets = await octokit.paginate(octokit.rest.repos.listReleaseAssets, {
    ...repository,
    release_id: id,
    ...PAGE,
  });
  return new Map(assets.map((asset) => [asset.name.toLowerCase(), asset]));
}

export async function download({ octokit, repository }: Client, { id }: RemoteAsset): Promise<Buffer> {
  const { data } = await octokit.rest.repos.getReleaseAsset({
    ...repository,
    asset_id: id,
    headers: { accept: 'application/octet-stream' },
    // Octokit would parse a JSON file, and its bytes would be lost.
    request: { parseSuccessResponseBody: false },
  });
  return Buffer.from(await new Response(data as unknown as ReadableStream).arrayBuffer());
}

export async function removeAsset({ octokit, repository }: Client, { id }: RemoteAsset): Promise<void> {
  await unless([404], octokit.rest.repos.deleteReleaseAsset({ ...repository, asset_id: id }));
}
