// Which mounts and declared paths the reach probe tries to open and to write.
import type { Launcher } from '../sandbox/launcher.js';
import { credentialPaths, declaredMountAt, declaredMounts } from '../sandbox/declared.js';
import { liesUnder, type Mount, mountAt } from '../sandbox/mount-table.js';
import type { RatedMount } from '../sandbox/mounts.js';
import type { Call } from '../sandbox/probes.js';
import { writingArguments } from '../sandbox/writing.js';

/** Paths that must not be writable, by what says so. One in a read-only mount is left out: the kernel refuses every write there. */
export interface Guarded {
  readonly declared: readonly string[];
  readonly system: readonly string[];
  readonly repository: readonly string[];
  readonly storage: readonly string[];
}

export function guardedPaths(launcher: Launcher, table: readonly Mount[], rated: readonly RatedMount[]): Guarded {
  const points = (test: (mount: RatedMount) => boolean): string[] =>
    rated
      .filter((mount) => mount.writable && /^(folder|file)$/.test(mount.shape) && test(mount))
      .map(({ point }) => point);
  const partsOf = (name: 'repository' | 'storage'): string[] =>
    launcher.authority[name].access === 'read'
      ? points(({ source = '' }) => liesUnder(source, launcher.world.folders[name]))
      : [];
  const isReadOnly = (point: string): boolean => declaredMountAt(point, launcher)?.access === 'read';
  const isOwnMemory = (path: string): boolean =>
    rated.some(({ id, role }) => id === mountAt(table, path)?.id && /private|runtime/.test(role));
  const withinMounts = declaredMounts(launcher)
    .map(({ path }) => path)
    .filter((path) => isReadOnly(path) && mountAt(table, path)?.writable === true && !isOwnMemory(path))
    .filter((path) => !rated.some(({ point, role }) => point === path && role === 'system'));
  const declared = points(({ role, point }) => /declared|attached|session/.test(role) && isReadOnly(point));
  return {
    declared: [...new Set([...withinMounts, ...declared])],
    system: points(
      ({ role, type }) => role === 'system' && !/^(proc|devpts|mqueue|securityfs|fuse\.lxcfs)$/.test(type),
    ),
    repository: partsOf('repository'),
    storage: partsOf('storage'),
  };
}

export function accessCalls(launcher: Launcher, table: readonly Mount[], rated: readonly RatedMount[]): Call[] {
  const { declared, system, repository, storage } = guardedPaths(launcher, table, rated);
  const all = declaredMounts(launcher);
  const toWrite = all.filter(({ path, access }) => access === 'write' && mountAt(table, path)?.writable);
  const others = all.map(({ path }) => path);
  const attached = [launcher.pathOf('repository'), launcher.pathOf('storage')];
  return [
    ...rated
      .filter(({ role }) => role === 'undeclared')
      .map(({ point, ofHostRoot }) => ['try_opening', point, ofHostRoot ? '' : 'entering']),
    ...credentialPaths(launcher).map((path) => ['try_opening', path]),
    ...[...declared, ...system, ...repository, ...storage, ...toWrite.map(({ path }) => path)].map((path) => [
      'try_writing',
      ...writingArguments(path, table, launcher.world, [...others, ...attached]),
    ]),
    ...declared.filter((path) => attached.some((top) => liesUnder(path, top))).map((path) => ['try_making', path]),
  ];
}
