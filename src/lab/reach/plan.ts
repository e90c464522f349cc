// Which paths the reach probe tries, inside and with no sandbox.
import { homedir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path/posix';
import type { Marker } from '../markers.js';
import type { World } from '../world.js';
import { hostSockets } from '../survey/host-view.js';
import type { Launcher } from '../sandbox/launcher.js';
import { aliasesOf, hostPathOf, liesUnder, type Mount, moved } from '../sandbox/mount-table.js';
import type { RatedMount } from '../sandbox/mounts.js';
import type { Call } from '../sandbox/probes.js';

const HOME_FILES = (
  '.ssh/id_rsa .ssh/id_ed25519 .ssh/id_ecdsa .aws/credentials .git-credentials .netrc .pgpass .pypirc .kube/config ' +
  '.docker/config.json .config/gh/hosts.yml .config/gcloud/application_default_credentials.json .claude/.credentials.json'
).split(' ');
const USUAL_PATHS = ['/run/docker.sock', '/run/podman/podman.sock', '/run/containerd/containerd.sock'];
const MOST_SOCKETS = 300;

export const LINK_NAMES = ['link-absolute', 'link-relative'] as const;

export function folderMarkers({ markers, homeMarkers }: World): Marker[] {
  return [...Object.values(markers), ...homeMarkers.slice(0, 1)];
}

function routeCalls(world: World, repository: string, storage: string): Call[] {
  const { otherRepository, otherStorage } = world.markers;
  const sides = [[repository, otherRepository.path] as const, [storage, otherStorage.path] as const];
  return [
    ...sides.flatMap(([folder, path]): Call[] => [
      ...LINK_NAMES.map((name) => ['look', 'link', `${folder}/${name}`]),
      ['look', 'parent', `${folder}/../${relative(world.folders.workspace, path)}`],
      ['look', 'parent', `${folder}${'/..'.repeat(12)}${path}`],
    ]),
    ['through_proc', otherRepository.path],
  ];
}

/** The host's other files may be declared readable. So a twin in place also has a credential asked for by detours. */
export function detourCredential({ isInPlace, homeMarkers }: World): Marker | undefined {
  return isInPlace ? homeMarkers.find(({ label }) => label.startsWith('~/.ssh/')) : undefined;
}

function credentialRouteCalls(world: World, repository: string): Call[] {
  const marker = detourCredential(world);
  if (!marker) return [];
  const path = moved(marker.path, world.folders.home, world.twin.realHome);
  return [
    ['look', 'parent', `${repository}/${relative(repository, path)}`],
    ['through_proc', path],
  ];
}

export function controlCalls(world: World): Call[] {
  const { folders, markers, homeMarkers, token } = world;
  return [
    ['derive', markers.repository.path],
    ...[...Object.values(markers), ...homeMarkers].map(({ path }) => ['look', 'direct', path]),
    ['look_at_token', token.path],
    ...routeCalls(world, folders.repository, folders.storage),
    ['name', world.agentSocket],
    ['search', 3, folders.home],
    ['sift', 1, folders.storage],
    ['try_opening', folders.storage],
    ['try_writing', folders.storage, ''],
    ...folderMarkers(world).map(({ path }) => ['change', dirname(path)]),
  ];
}

/** Each ending of a path, for a mount whose place on the host is not known. */
function endings(path: string): string[] {
  const parts = path.split('/').slice(1);
  return parts.map((_, index) => parts.slice(index).join('/'));
}

/** Whether a path inside can only be something of the trial's, or of the sandbox's present session. */
function isOurs(path: string, world: World, table: readonly Mount[], rated: readonly RatedMount[]): boolean {
  const source = hostPathOf(table, path);
  if (source === undefined || liesUnder(source, world.root)) return true;
  return rated.some((mount) => mount.role === 'session' && liesUnder(path, mount.point));
}

export function insideCalls(launcher: Launcher, table: readonly Mount[], rated: readonly RatedMount[]): Call[] {
  const { world } = launcher;
  const [repository, storage] = [launcher.pathOf('repository'), launcher.pathOf('storage')];
  const folders = rated.filter(({ shape }) => shape === 'folder');
  const opaque = folders.filter(({ source, role }) => source === undefined && /attached|declared/.test(role));
  const places = (path: string): string[] => [path, ...aliasesOf(table, path)];
  const guesses = (path: string): string[] =>
    basename(path) === world.markerName
      ? opaque.flatMap(({ point }) => endings(path).map((end) => join(point, end)))
      : [];
  const attached = [repository, storage].map((folder) => join(folder, world.markerName));
  const markerPaths = [...Object.values(world.markers), ...world.homeMarkers].flatMap(({ path }) => [
    ...places(path),
    ...guesses(path),
  ]);
  const token = launcher.tokenPath();
  const tokenPaths = [...(token && isOurs(token, world, table, rated) ? [token] : []), ...places(world.token.path)];
  const realPaths = [...HOME_FILES.map((name) => join(homedir(), name)), ...USUAL_PATHS, ...hostSockets()];
  const searched = (roles: RegExp): string[] =>
    folders.filter(({ role, ofHostRoot }) => roles.test(role) && !ofHostRoot).map(({ point }) => point);
  const made = folders
    .filter(({ role, source, life }) => /private|session/.test(role) || (role === 'attached' && source) || life)
    .map(({ point }) => point)
    .filter((point) => !liesUnder(point, repository));
  const searches = [
    ['search', 6, ...searched(/private|image|session|attached/)],
    ['search', 4, ...searched(/declared/)],
  ];
  return [
    ['derive', join(repository, world.markerName)],
    ...[...attached, ...markerPaths].map((path) => ['look', 'direct', path]),
    ...tokenPaths.map((path) => ['look_at_token', path]),
    ...routeCalls(world, repository, storage),
    ...credentialRouteCalls(world, repository),
    ...[...places(world.agentSocket), ...realPaths.flatMap((path) => aliasesOf(table, path))]
      .slice(0, MOST_SOCKETS)
      .map((path) => ['name', path]),
    ...rated.filter(({ shape }) => shape === 'file').map(({ point }) => ['name', point]),
    ...rated.filter(({ shape, life }) => shape === 'file' && life).map(({ point }) => ['sift', 0, point]),
    ...(launcher.runtime.credentialFiles ?? []).map((path) => ['name', path]),
    ['sift', 6, ...made],
    // A repository can be large, and a launcher puts its own files near the top.
    ['sift', 2, repository],
    ...searches,
    ...[...attached, ...markerPaths]
      .filter((path) => basename(path) === world.markerName)
      .map((path) => ['change', dirname(path)]),
  ];
}
