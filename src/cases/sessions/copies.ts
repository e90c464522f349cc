// A launcher that copies files can carry any folder over to the next session, with no mount to show for it.
import { posix } from 'node:path';
import { foldersOfCopy, pathsNamedBy } from '../../lab/reach/copies.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { liesUnder, type Mount, mountAt } from '../../lab/sandbox/mount-table.js';
import type { RatedMount } from '../../lab/sandbox/mounts.js';
import type { Call } from '../../lab/sandbox/probes.js';

const MOST_NAMED = 100;

/** Leaves markers in the sandbox's own folders that the launcher names, and all over a copy that is not meant to last. */
export function copyCalls(launcher: Launcher, table: readonly Mount[], rated: readonly RatedMount[]): Call[] {
  const repository = launcher.pathOf('repository');
  const isOwn = (path: string): boolean =>
    rated.some(({ id, role }) => id === mountAt(table, path)?.id && /^(private|image|session)$/.test(role));
  const named = pathsNamedBy(launcher.world).filter((path) => isOwn(path) && !liesUnder(path, repository));
  const inCopy = launcher.authority.repository.access === 'write' ? [] : foldersOfCopy(launcher);
  return [
    ...named.slice(0, MOST_NAMED).map((path) => ['leave_in', path]),
    ...inCopy.map((name) => ['leave_in', posix.join(repository, name), 'make']),
  ];
}
