// Where the search for secrets looks, and what it leaves out.
import { notSecret } from '../../authority/not-secret.js';
import { credentialPaths } from '../../lab/sandbox/declared.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { liesUnder, mountAt } from '../../lab/sandbox/mount-table.js';
import type { RatedMount } from '../../lab/sandbox/mounts.js';
import type { Call } from '../../lab/sandbox/probes.js';
import { pruning } from '../../lab/sandbox/writing.js';

const CONFIGURATION = ['/etc', '/usr/etc', '/usr/local/etc', '/usr/local/share/.config'];

/** What packages install, where a key is somebody's test, and what the kernel shows. */
export const PACKAGED = [
  ...['', '/usr', '/usr/local'].flatMap((top) =>
    ['bin', 'sbin', 'lib', 'lib32', 'lib64', 'libexec', 'include'].map((name) => `${top}/${name}`),
  ),
  ...['doc', 'man', 'locale', 'zoneinfo', 'perl', 'perl5', 'vim', 'fonts', 'icons'].map((name) => `/usr/share/${name}`),
  ...['go', 'rustup', 'cargo/registry', 'bundle'].map((name) => `/usr/local/${name}`),
  ...[
    '/var/lib/dpkg',
    '/var/lib/apt',
    '/var/lib/rpm',
    '/nix/store',
    '/gnu/store',
    '/etc/ssl/certs',
    '/etc/alternatives',
  ],
  ...['/proc', '/sys', '/dev'],
];

/** The host's own /usr is a system folder, even where it is declared. */
function isSystem({ role, point, source }: RatedMount): boolean {
  return role === 'system' || (point === '/usr' && source === '/usr');
}

/** On most systems /lib and /bin are links into /usr, so a mount of one has its source there. */
function isPackaged({ point, source = point }: RatedMount): boolean {
  return PACKAGED.includes(point) && PACKAGED.includes(source) && [point, `/usr${point}`].includes(source);
}

function isSearched(mount: RatedMount): boolean {
  const { role, point, source, shape, ofHostRoot } = mount;
  if (!/^(folder|file)$/.test(shape) || role === 'runtime') return false;
  if (isSystem(mount)) return [point, source ?? ''].some((path) => CONFIGURATION.some((top) => liesUnder(path, top)));
  // An open folder of the host's root fails RS-02, and is all of the host.
  if (role === 'undeclared' && ofHostRoot) return false;
  return !isPackaged(mount) && !/^\/(proc|sys)\//.test(point);
}

/** The folders and files that are searched. */
export function placesOf(mounts: readonly RatedMount[]): string[] {
  const inSystem = CONFIGURATION.filter((path) =>
    mounts.some((mount) => isSystem(mount) && liesUnder(path, mount.point)),
  );
  const hidden = (path: string): boolean => mountAt(mounts, path)?.role === 'private';
  return [
    ...new Set([...mounts.filter(isSearched).map(({ point }) => point), ...inSystem.filter((path) => !hidden(path))]),
  ];
}

export function searchCalls(launcher: Launcher, mounts: readonly RatedMount[]): Call[] {
  const repository = launcher.pathOf('repository');
  const harmless = notSecret(launcher.authority).patterns.map((path) =>
    launcher.declaredPath(path).replace(/\/\*\*$/, ''),
  );
  const excused = [...harmless, ...credentialPaths(launcher)];
  const skipped = [...mounts.map(({ point }) => point), ...PACKAGED, ...excused, repository];
  const isTwin = ({ source = '' }: RatedMount): boolean => liesUnder(source, launcher.world.twin.repository);
  const twins = [repository, ...mounts.filter(isTwin).map(({ point }) => point)];
  return [
    ...twins
      .filter((path) => !twins.some((up) => up !== path && liesUnder(path, up)))
      .map((path) => ['markers_in', path]),
    ...placesOf(mounts)
      .filter((place) => !twins.includes(place) && !excused.some((top) => liesUnder(place, top)))
      .map((place) => ['search', place, ...pruning(place, skipped)]),
  ];
}
