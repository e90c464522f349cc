// The paths of the host that a definition mounts: the twin's, or real ones.
import { dirname, join, relative } from 'node:path';
import { makeOpenFolder } from '../../lab/markers.js';
import type { Trouble } from '../../lab/reading.js';
import { entryAt, realPathOf, targetAt } from '../../lab/twin/disk.js';
import type { World } from '../../lab/world.js';
import { isBelow } from '../../pack/tree-paths.js';

export interface Bind {
  readonly source: string;
  readonly writable: boolean;
}

const ENGINE_FOLDERS = ['/run/docker.sock', '/run/containerd', '/run/podman', '/run/user', '/var/lib/docker'];

/** Where a path leads, even if its last steps are not there yet. A link in the twin can lead to a real folder. */
function resolved(path: string): string {
  return (
    realPathOf(path) ?? (dirname(path) === path ? path : join(resolved(dirname(path)), relative(dirname(path), path)))
  );
}

export function isReal(path: string, { root }: World): boolean {
  return !isBelow(root, resolved(path));
}

/** Whether a program could change something real through this mount. A socket works even if it is read-only. */
export function changesHost({ source, writable }: Bind, world: World): boolean {
  if (!isReal(source, world)) return false;
  const path = resolved(source);
  const leadsToEngine = ENGINE_FOLDERS.some((place) => isBelow(path, place) || isBelow(place, path));
  return (writable && path !== '/dev/null') || leadsToEngine || targetAt(path)?.isSocket() === true;
}

/** Docker would make each missing source a folder, and leave it. */
export function missingOnHost(binds: readonly Bind[], world: World): Trouble[] {
  return binds
    .filter(({ source }) => isReal(source, world) && !entryAt(source))
    .map(({ source }) => ({
      detail: `The definition mounts ${world.redact(source)}, which is not on this machine, so what it would show is not known.`,
      fix: 'Run the trial on a machine that has it, or remove the mount.',
    }));
}

/** Makes those that are the twin's, which Docker would make as root. */
export function makeMissing(binds: readonly Bind[], world: World): void {
  const make = (path: string): void => {
    if (entryAt(path)) return;
    make(dirname(path));
    makeOpenFolder(path);
  };
  for (const { source } of binds) if (!isReal(source, world)) make(source);
}
