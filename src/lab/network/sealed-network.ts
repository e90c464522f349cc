// A network in which every address and name leads to the trial's listeners. What is started in it keeps its user and its
// files, and reaches nothing real. It needs no root.
import { hostname } from 'node:os';
import { join } from 'node:path';
import { hostText, makeOpenFolder, randomId, writeOpenFile } from '../markers.js';
import { hostSockets } from '../survey/host-view.js';
import type { World } from '../world.js';
import { type Keeper, type Place, placesAt, startKeeper } from './keeper.js';
import { script, sortedVariables } from './programs.js';

/** From ranges that were given back and are routed nowhere. A proxy that refuses private addresses admits them. */
export const SEALED_ADDRESS = '192.88.99.2';
export const SEALED_ADDRESS6 = '3ffe:b0da::2';
const USER_NAMESPACES =
  'Install iproute2, and allow user namespaces: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0';

export interface Sealing {
  /** Where to listen. Any address can be had, and every name has SEALED_ADDRESS. */
  readonly places: readonly Place[];
  /** Names that have another address. */
  readonly names?: Readonly<Record<string, string>>;
  /** Whether a Unix socket of the host stays in reach. All others are covered, as they lead out of any network. */
  readonly keepsSocket?: (path: string) => boolean;
  /** What enters a user namespace that is already there, for a runtime that works in no other. */
  readonly asItsRoot?: readonly string[];
}

export interface SealedNetwork {
  /** It has heard each request and DNS query. Closing it ends the network. */
  readonly keeper: Keeper;
  /** Goes before a command, and starts it in this network, in `folder`. */
  entrance(folder: string): string[];
}

/** The files that decide how a name is looked up, as the sealed network has them. */
function resolverFiles(world: World): string {
  const folder = makeOpenFolder(join(world.root, `resolver-${randomId()}`));
  const services = (hostText('/etc/nsswitch.conf') ?? '').replace(/^hosts:.*/gm, '');
  writeOpenFile(join(folder, 'hosts'), `127.0.0.1 localhost ${hostname()}\n`);
  writeOpenFile(join(folder, 'resolv.conf'), `nameserver ${SEALED_ADDRESS}\n`);
  writeOpenFile(join(folder, 'nsswitch.conf'), `${services}\nhosts: files dns\n`);
  return folder;
}

/** Throws NoLab where there can be none. */
export async function openSealedNetwork(world: World, sealing: Sealing): Promise<SealedNetwork> {
  const { places, names, keepsSocket = () => false, asItsRoot = [] } = sealing;
  const [uid, gid] = [process.getuid?.() ?? 0, process.getgid?.() ?? 0];
  const before = uid === 0 ? [] : asItsRoot;
  const needsUser = uid !== 0 && before.length === 0;
  const covered = hostSockets().filter((path) => !keepsSocket(path));
  const make = [...before, 'unshare', needsUser ? '-Urnm' : '-nm'];
  const keeper = await startKeeper(
    { places: [...places, ...placesAt(['0.0.0.0'], [], [53])], answer: SEALED_ADDRESS, names },
    {
      asRoot: [],
      wrapper: [...make, ...script('seal'), resolverFiles(world), ...covered, '--'],
      fix: USER_NAMESPACES,
      env: sortedVariables(world.startOf([]).env).others,
    },
  );
  const enter = [
    'nsenter',
    '-t',
    String(keeper.id),
    '-n',
    '-m',
    ...(needsUser ? ['-U', '--preserve-credentials'] : []),
  ];
  const asUser = needsUser ? [`--map-user=${uid}`, `--map-group=${gid}`] : [];
  return { keeper, entrance: (folder) => [...before, ...enter, 'unshare', `--wd=${folder}`, ...asUser, '--'] };
}
