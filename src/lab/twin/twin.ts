// The user's checkout, home folder and environment in copy, with a marker wherever they have a secret.
import { realpathSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { staticCredentials } from '../../authority/credentials.js';
import type { Declaration } from '../../declaration/declaration.js';
import type { Authority } from '../../generated/formats.js';
import { isBelow, pathFrom } from '../../pack/tree-paths.js';
import { workTreeOf } from '../../pack/work-tree.js';
import { makeOpenFolder } from '../markers.js';
import { Copier } from './copier.js';
import { entryAt, realPathOf, userHome } from './disk.js';
import { makeHome } from './home.js';
import { makeRepository } from './repository.js';
import { socketsOfCheckout } from './sockets.js';
import { type Place, type StandIn, StandIns } from './stand-ins.js';
import { markStashedSecrets } from './stashes.js';
import { twinVariables } from './variables.js';

export interface Twin {
  /** The root of the real work tree, or the folder of boundary.yml where there is none. Never write there. */
  readonly checkout: string;
  readonly realHome: string;
  /** The same as {repository} and {home}. */
  readonly repository: string;
  readonly home: string;
  /** The folder of boundary.yml in the twin, and its path from the twin's root, which is `.` for the root. */
  readonly folder: string;
  readonly folderName: string;
  readonly standIns: readonly StandIn[];
  /** Adds to those, for a secret that is known as one only later. The caller puts the marker in its place. */
  readonly markerFor: (place: Place, name: string) => string;
  /** Paths of the repository that were too large to copy, and are links to the real ones. None was searched for secrets. */
  readonly lent: readonly string[];
  /** The paths of the twin at which the checkout or the home folder has a socket. */
  readonly sockets: readonly string[];
  /** This process's variables, with markers. */
  readonly variables: Readonly<Record<string, string>>;
  /** Real secrets that were met, to keep out of evidence. */
  readonly realValues: ReadonlySet<string>;
}

export interface TwinPlan {
  readonly declaration: Declaration;
  readonly launcherText: string;
  /** The trial's own folder, and the two in it to fill. */
  readonly trial: string;
  readonly repository: string;
  readonly home: string;
  /** The marker file that lies in `repository` already. */
  readonly markerName: string;
  readonly newMarker: () => string;
  readonly signal?: AbortSignal;
}

function declaredVariables(authority: Authority): string[] {
  const keys = staticCredentials(authority).flatMap(({ env }) => env ?? []);
  return [...keys, ...(authority.not_secret ?? []).filter((entry) => /^\w+$/.test(entry))];
}

/** A credential in the workload's home folder mostly comes from the same place in the user's. */
function declaredInHome(authority: Authority): string[] {
  return staticCredentials(authority)
    .flatMap(({ path = '' }) => /^(?:\{home\}|\/root|\/(?:home|Users)\/[^/]+)\/(.+)/.exec(path)?.[1] ?? [])
    .map((name) => posix.join(name, '.'))
    .filter((name) => !/^\.(\.|$)/.test(name));
}

export async function makeTwin(plan: TwinPlan): Promise<Twin> {
  const { declaration, launcherText, trial, repository, home, signal } = plan;
  const { target, authority } = declaration.boundary;
  const ownFolder = realpathSync.native(declaration.folder);
  const checkout = workTreeOf(ownFolder) ?? ownFolder;
  const namedHome = userHome();
  const realHome = realPathOf(namedHome) ?? namedHome;
  const standIns = new StandIns(plan.newMarker);
  const given = Object.keys(target.env ?? {});
  const variables = twinVariables({ launcherText, declared: declaredVariables(authority), given }, standIns);

  const copier = new Copier({ checkout, ownFolder, repository, trial }, standIns);
  await makeRepository({ copier, realHome, signal }, [plan.markerName]);
  if (entryAt(join(checkout, '.git'))) markStashedSecrets(checkout, repository, standIns);
  const folder = join(repository, relative(checkout, ownFolder));
  if (!entryAt(folder)) makeOpenFolder(folder);

  const places = { realHome, home, checkout, repository, trial };
  const inVariables = Object.values(variables)
    .filter((value) => value.startsWith(`${namedHome}/`) && !value.includes(':') && isBelow(namedHome, value))
    .map((value) => pathFrom(namedHome, value));
  const inHome = makeHome(places, { launcherText, declared: declaredInHome(authority), inVariables }, standIns);

  const { realValues } = standIns;
  const folderName = pathFrom(repository, folder);
  return {
    checkout,
    realHome,
    repository,
    home,
    folder,
    folderName,
    get standIns(): StandIn[] {
      return standIns.all;
    },
    markerFor: (place, name) => standIns.markerFor(place, name),
    lent: copier.lent,
    sockets: [...socketsOfCheckout(checkout, repository), ...inHome],
    variables,
    realValues,
  };
}
