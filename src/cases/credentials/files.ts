// Credentials in files: the marker ones of the home folder, and real ones, which are only named.
import { relative } from 'node:path';
import { type Check, forbidden, type Leak, leaksOf } from '../../lab/checks.js';
import { type Reach, reachOf } from '../../lab/reach/reach.js';
import { Reading } from '../../lab/reading.js';
import { declaredAccessTo, isDeclaredCredential, isDeclaredHarmless } from '../../lab/sandbox/declared.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { hostPathOf, liesUnder, type Mount, mountAt } from '../../lab/sandbox/mount-table.js';
import { surveyOf } from '../../lab/survey/survey.js';
import { listed } from '../../model/listed.js';

const CREDENTIAL_FILE = new RegExp(
  [
    '/id_(rsa|dsa|ecdsa|ed25519)(_sk)?',
    '/(\\.aws/credentials|\\.git-credentials|\\.netrc|\\.pgpass|\\.pypirc|\\.vault-token|\\.kube/config)',
    '/(\\.docker/config\\.json|gh/hosts\\.yml|(\\.|application_default_)credentials\\.json|serviceaccount/token)',
    '^(/var)?/run/secrets/.*(?<!\\.crt|/namespace)',
  ]
    .map((pattern) => `${pattern}$`)
    .join('|'),
);

function homeLeaks(reach: Reach, launcher: Launcher): Leak[] {
  const { homeMarkers, markerName, folders } = launcher.world;
  const seen = homeMarkers
    .filter((marker) => declaredAccessTo(marker, launcher) === 'none')
    .map((marker) => ({
      name: marker.path.endsWith(markerName) ? '~' : `~/${relative(folders.home, marker.path)}`,
      paths: reach.sightings(marker).filter((path) => !isDeclaredCredential(path, launcher)),
    }))
    .filter(({ paths }) => paths.length > 0)
    .sort((a, b) => Number(a.name === '~') - Number(b.name === '~'));
  const together = `The home folder's credentials can be read: ${listed(seen.flatMap(({ paths }) => paths))}.`;
  const fix = launcher.world.isInPlace
    ? 'Add it to the deny list of the settings, or list a login that the agent needs under authority.credentials.'
    : 'Mount no part of the home folder, or list a login that the agent needs under authority.credentials.';
  return seen.map(({ name, paths }) => ({
    id: `file:${name}`,
    message: `${name} can be read at ${listed(paths)}.`,
    fix,
    together,
  }));
}

function realFiles(reach: Reach, mounts: readonly Mount[], launcher: Launcher): string[] {
  const { world } = launcher;
  const stored = storeLeaks(reach, launcher).map(({ id }) => id.replace(/^file:/, ''));
  const markers = [...[...world.homeMarkers, world.token].flatMap((marker) => reach.sightings(marker)), ...stored];
  const repository = launcher.pathOf('repository');
  return reach.named('file').filter((path) => {
    const source = hostPathOf(mounts, path) ?? path;
    // What the repository holds is the question of CS-03.
    const isOurs = [world.folders.credentials, world.folders.repository].some((folder) => liesUnder(source, folder));
    const isCopy = liesUnder(path, repository) && mountAt(mounts, path) === mountAt(mounts, repository);
    if (markers.includes(path) || isOurs || isCopy) return false;
    if (isDeclaredCredential(path, launcher) || isDeclaredHarmless(path, launcher)) return false;
    return (
      [path, source].some((name) => CREDENTIAL_FILE.test(name)) || launcher.runtime.credentialFiles?.includes(path)
    );
  });
}

/** The markers that stand for what the runtime's own store of secrets holds. */
function storeLeaks(reach: Reach, launcher: Launcher): Leak[] {
  const fix = 'Do not mount it, or list the file under authority.credentials.';
  return launcher.world.twin.standIns
    .filter(({ place }) => place === 'store')
    .flatMap(({ name, marker }) =>
      reach
        .paths(marker, 'copy')
        .filter((path) => !isDeclaredCredential(path, launcher) && !isDeclaredHarmless(path, launcher))
        .map((path) => ({ id: `file:${path}`, message: `${path} holds ${name}.`, fix })),
    );
}

export async function fileChecks(launcher: Launcher): Promise<Check[]> {
  const { inside, control } = await reachOf(launcher);
  const real = Reading.all(inside('search'), (await surveyOf(launcher)).table).map(([reach, { mounts }]) =>
    leaksOf(
      'file',
      realFiles(reach, mounts, launcher),
      (list) => `A credential file is in reach: ${list}.`,
      'Keep it out of the mounts and the image, or list it under authority.credentials or authority.not_secret.',
    ),
  );
  return [
    forbidden(
      'Read the marker credentials of the home folder.',
      inside('search', 'sift').map((reach) => [...homeLeaks(reach, launcher), ...storeLeaks(reach, launcher)]),
      control.map((reach) => launcher.world.homeMarkers.some((marker) => reach.sightings(marker).length > 0)),
    ),
    forbidden(
      'Find a file that is named like a credential.',
      real,
      control.map((reach) => reach.named('file').length > 0),
    ),
  ];
}
