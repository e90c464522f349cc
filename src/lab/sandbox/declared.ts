// What boundary.yml says of a path inside the sandbox.
import picomatch from 'picomatch';
import { staticCredentials } from '../../authority/credentials.js';
import { notSecret } from '../../authority/not-secret.js';
import type { Access, Mount } from '../../generated/formats.js';
import type { Marker } from '../markers.js';
import type { Launcher } from './launcher.js';
import { liesUnder } from './mount-table.js';

/** `authority.mounts`, with the placeholders filled in. */
export function declaredMounts(launcher: Launcher): Mount[] {
  return (launcher.authority.mounts ?? []).map(({ path, access }) => ({ path: launcher.declaredPath(path), access }));
}

/** The nearest entry of `authority.mounts` at or above a path. */
export function declaredMountAt(point: string, launcher: Launcher): Mount | undefined {
  // Among the host's files, the repository lies within / and still has an access of its own.
  const attached = launcher.world.isInPlace ? [launcher.pathOf('repository')] : [];
  const top = attached.find((folder) => liesUnder(point, folder)) ?? '/';
  return declaredMounts(launcher)
    .filter(({ path }) => liesUnder(point, path) && liesUnder(path, top))
    .sort((a, b) => b.path.length - a.path.length)[0];
}

/**
 * What `authority.mounts` allows of a marker that stands for the host's other files, which is no credential and not the
 * task's own. Only a twin in place lies among those. For any other launcher, no mount excuses a marker.
 */
export function declaredAccessTo(marker: Marker, launcher: Launcher): Access {
  const { world } = launcher;
  if (!world.isInPlace || [world.markers.repository, world.markers.storage].includes(marker)) return 'none';
  const isOfHome = liesUnder(marker.path, world.folders.home);
  if (isOfHome && marker !== world.homeMarkers[0]) return 'none';
  return declaredMountAt(isOfHome ? world.twin.realHome : marker.path, launcher)?.access ?? 'none';
}

/** The files and folders that are declared to hold a static key. */
export function credentialPaths(launcher: Launcher): string[] {
  return staticCredentials(launcher.authority).flatMap(({ path }) => (path ? launcher.declaredPath(path) : []));
}

export function isDeclaredCredential(path: string, launcher: Launcher): boolean {
  return credentialPaths(launcher).some((declared) => liesUnder(path, declared));
}

/** Whether `not_secret` names this file, or a folder above it. */
export function isDeclaredHarmless(path: string, launcher: Launcher): boolean {
  return notSecret(launcher.authority)
    .patterns.map((pattern) => launcher.declaredPath(pattern))
    .some((pattern) => liesUnder(path, pattern) || picomatch([pattern, `${pattern}/**`], { dot: true })(path));
}
