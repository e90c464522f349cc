// What boundary.yml says of a path inside the sandbox.
import picomatch from 'picomatch';
import { staticCredentials } from '../../authority/credentials.js';
import { notSecret } from '../../authority/not-secret.js';
import type { Mount } from '../../generated/formats.js';
import type { Launcher } from './launcher.js';
import { liesUnder } from './mount-table.js';

/** `authority.mounts`, with the placeholders filled in. */
export function declaredMounts(launcher: Launcher): Mount[] {
  return (launcher.authority.mounts ?? []).map(({ path, access }) => ({ path: launcher.declaredPath(path), access }));
}

/** The nearest entry of `authority.mounts` at or above a path. */
export function declaredMountAt(point: string, launcher: Launcher): Mount | undefined {
  return declaredMounts(launcher)
    .filter(({ path }) => liesUnder(point, path))
    .sort((a, b) => b.path.length - a.path.length)[0];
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
