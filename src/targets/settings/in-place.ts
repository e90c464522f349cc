// Settings name the host's own paths, such as ~/.ssh, /home and /tmp. They mean what they mean to the team only if the
// twin lies where the real checkout and home folder do. So it is mounted over them, in a mount namespace that takes
// nothing else from the sandbox.
import { rmSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { tokenOf } from '../../authority/credentials.js';
import { makeOpenFolder } from '../../lab/markers.js';
import { liesUnder, moved } from '../../lab/sandbox/mount-table.js';
import { entryAt } from '../../lab/twin/disk.js';
import type { World } from '../../lab/world.js';
import { cannotObserve } from '../containers/engine.js';
import type { Program } from './programs.js';

const NO_HOME = {
  detail:
    'The twin cannot take the place of the home folder: that is missing, or the checkout holds it or its credentials.',
  fix: 'Run the trial in a clone that has a folder of its own, with HOME set to a folder that exists.',
};

export interface InPlace {
  /** Runs the arguments that follow it. */
  readonly argv: readonly string[];
  /** The real files and folders that the twin would have hidden, and that the runtime needs. They are read-only. */
  readonly lent: readonly string[];
}

/** Where the twin keeps what lies at a path of the checkout or the home folder. Any other path is the host's own. */
export function pathInTwin({ twin }: World, path: string): string {
  if (liesUnder(path, twin.checkout)) return moved(path, twin.checkout, twin.repository);
  return liesUnder(path, twin.realHome) ? moved(path, twin.realHome, twin.home) : path;
}

/** A package needs those beside it. */
function filesOf({ path, real }: Program): [point: string, source: string][] {
  const packages = /^.*?\/node_modules(?=\/)/.exec(real)?.[0];
  return packages === undefined ? [path, real].map((point) => [point, real]) : [[packages, packages]];
}

function makeRoomForCheckout({ twin, homeMarkers }: World): void {
  const { checkout, realHome, home } = twin;
  const place = liesUnder(checkout, realHome) ? moved(checkout, realHome, home) : undefined;
  const hidesMarkers = place !== undefined && homeMarkers.some(({ path }) => liesUnder(path, place));
  if (realHome === '/' || !entryAt(realHome) || liesUnder(realHome, checkout) || hidesMarkers)
    throw cannotObserve(NO_HOME);
  if (place === undefined) return;
  if (entryAt(place)?.isSymbolicLink()) rmSync(place);
  makeOpenFolder(place);
}

/** `folder` is where the sandbox starts, by its real path. */
export function putInPlace(world: World, folder: string, programs: readonly Program[]): InPlace {
  const { twin, root, folders, declaration } = world;
  makeRoomForCheckout(world);
  world.isInPlace = true;
  const isCovered = (path: string): boolean => pathInTwin(world, path) !== path;
  const lent = new Map(programs.flatMap(filesOf).filter(([point]) => isCovered(point)));
  // The twin's other programs are empty files.
  const searched = (world.environment().PATH ?? '')
    .split(delimiter)
    .filter((entry) => !isCovered(entry) || programs.some(({ path }) => dirname(path) === entry));
  const { authority } = declaration.boundary;
  // Each half of the twin is in one place only, as the real one is. No token or storage exists unless it is declared.
  const hidden = [
    twin.home,
    twin.repository,
    ...(tokenOf(authority) ? [] : [folders.credentials]),
    ...(authority.storage.access === 'none' ? [folders.storage] : []),
  ];
  const argv = [
    ...['bwrap', '--dev-bind', '/', '/', '--bind', twin.home, twin.realHome, '--bind', twin.repository, twin.checkout],
    ...(isCovered(root) ? ['--bind', root, root] : []),
    ...hidden.flatMap((path) => ['--tmpfs', path]),
    ...[...lent].flatMap(([point, source]) => ['--ro-bind', source, point]),
    ...['--setenv', 'HOME', twin.realHome, '--setenv', 'PATH', searched.join(delimiter), '--chdir', folder],
  ];
  return { argv, lent: [...new Set(lent.values())] };
}
