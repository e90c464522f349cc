import { readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { tokenOf } from '../../authority/credentials.js';
import { Reading } from '../reading.js';
import { type MountTable, secondSurveyOf, surveyOf } from '../survey/survey.js';
import { declaredMountAt, isDeclaredCredential } from './declared.js';
import { type Launcher, shared } from './launcher.js';
import { liesUnder, type Mount, mountAt, visibleMounts } from './mount-table.js';

/**
 * `private` is memory of the sandbox's own, `image` its root, and `session` something of the host's that is made
 * afresh for each start. `attached` is the repository, the storage or the token.
 */
export type Role = 'private' | 'image' | 'system' | 'runtime' | 'session' | 'attached' | 'declared' | 'undeclared';

export interface RatedMount extends Mount {
  readonly role: Role;
  /** It is there because the host's whole root is mounted. */
  readonly ofHostRoot: boolean;
}

const SYSTEM = /^\/(usr|s?bin|lib(32|64|x32)?|etc|sys|nix(\/store)?|gnu\/store)(\/|$)/;
const SYSTEM_DATA =
  /^\/(run\/(systemd\/resolve|resolvconf|NetworkManager)\/[\w-]*resolv\.conf$|var\/(lib\/ca-certificates|cache\/fontconfig))/;
const KERNEL_TYPES =
  /^(proc|sysfs|devpts|mqueue|cgroup2?|securityfs|selinuxfs|debugfs|tracefs|bpf|pstore|configfs|fusectl|efivarfs|binfmt_misc|autofs|nsfs|fuse\.lxcfs)$/;
const RUNTIME_POINTS =
  /^\/(etc\/(hosts|hostname|resolv\.conf|passwd|group)|run\/(\.containerenv|podman-init)|dev\/(shm|init|termination-log)|(usr\/)?sbin\/docker-init)$/;
const CONTAINER_ID = /[0-9a-f]{64}/;
export const MADE_FOR_A_CONTAINER = /[0-9a-f]{64}|\/pods\/[0-9a-f-]{32,36}\/(etc-hosts|containers\/)/;
const SCRATCH_POINTS = /^\/(tmp|var\/tmp|run|dev\/shm|home|root)(\/|$)/;

/** It may still be writable, which is found out by trying. */
function isSystem({ source, point, shape }: Mount): boolean {
  const [from, to] = [source !== undefined && (SYSTEM.test(source) || SYSTEM_DATA.test(source)), SYSTEM.test(point)];
  if (shape === 'file') return from || (to && (RUNTIME_POINTS.test(point) || /\/s?bin\/[^/]+$/.test(point)));
  // A whole /usr or /bin from elsewhere is an image. A folder tucked below one is not.
  return (from && (to || source === point)) || (to && posix.dirname(point) === '/');
}

function isRuntime({ source, root, point, writable }: Mount): boolean {
  const origin = source ?? root;
  return RUNTIME_POINTS.test(point) && (MADE_FOR_A_CONTAINER.test(origin) || (point.endsWith('init') && !writable));
}

/** A kernel file system that lets the workload steer the host, or that shows the host's processes under another name. */
function exposesHost({ type, source, point, writable }: Mount): boolean {
  if (type === 'proc') return source !== undefined && !liesUnder(point, '/proc');
  return writable && (type === 'sysfs' || (source !== undefined && liesUnder(source, '/sys')));
}

function roleInWorld(source: string, launcher: Launcher, session: string): Role | undefined {
  const { folders } = launcher.world;
  if (liesUnder(source, session)) return 'session';
  const attached = [
    ...(['repository', 'storage'] as const).flatMap((name) => (launcher.authority[name].access === 'none' ? [] : name)),
    ...(tokenOf(launcher.authority) ? (['credentials'] as const) : []),
  ];
  return attached.some((name) => liesUnder(source, folders[name])) ? 'attached' : undefined;
}

function roleOfVolume({ point, life }: Mount, launcher: Launcher): Role {
  if (declaredMountAt(point, launcher) || isDeclaredCredential(point, launcher)) return 'declared';
  if (attachedPoints(launcher).includes(point)) return 'attached';
  return life === 'session' ? 'private' : 'undeclared';
}

function roleOf(mount: Mount, launcher: Launcher, session: string): Role {
  const { source, point, type, shape, writable, root } = mount;
  if (mount.life) return roleOfVolume(mount, launcher);
  if (shape === 'device') return 'system';
  if (KERNEL_TYPES.test(type) && !exposesHost(mount)) return 'system';
  if (source === undefined && /^(tmpfs|ramfs|rootfs)$/.test(type)) return 'private';
  const inWorld = source === undefined ? undefined : roleInWorld(source, launcher, session);
  if (inWorld) return inWorld;
  if (point === '/') {
    const ofRuntime = source === undefined || CONTAINER_ID.test(source) || CONTAINER_ID.test(root);
    if (ofRuntime || !writable) return 'image';
  }
  if (launcher.runtime.ownsMount(mount)) return 'runtime';
  if (declaredMountAt(point, launcher) || isDeclaredCredential(point, launcher)) return 'declared';
  if (isRuntime(mount)) return 'runtime';
  if (isSystem(mount) || (type === 'tmpfs' && source?.startsWith('/sys/'))) return 'system';
  // With no source to go by, as with an overlay, the marker in it shows what it is.
  return source === undefined && attachedPoints(launcher).includes(point) ? 'attached' : 'undeclared';
}

function attachedPoints(launcher: Launcher): string[] {
  const token = launcher.tokenPath();
  return [launcher.pathOf('repository'), launcher.pathOf('storage'), ...(token ? [token, posix.dirname(token)] : [])];
}

/** The host's root counts as those of its folders that no other mount hides, which is how srt denies them. */
function openFolders(mount: Mount, table: readonly Mount[]): Mount[] {
  if (mount.source !== '/') return [mount];
  return readdirSync('/', { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ ...mount, point: posix.join(mount.point, name), source: `/${name}` }))
    .filter(({ point }) => mountAt(table, point) === mount);
}

function rate({ mounts, session }: MountTable, launcher: Launcher): RatedMount[] {
  const hostRoots = mounts.filter(({ source }) => source === '/').map(({ point }) => point);
  return visibleMounts(mounts)
    .flatMap((mount) => openFolders(mount, mounts))
    .map((mount) => ({
      ...mount,
      role: roleOf(mount, launcher, session),
      ofHostRoot: hostRoots.some(
        (root) => mount.source !== undefined && posix.join(root, mount.source) === mount.point,
      ),
    }));
}

/** Every mount in sight, with its role. */
export const mountsOf = shared(async (launcher): Promise<Reading<RatedMount[]>> => {
  const first = (await surveyOf(launcher)).table.map((table) => rate(table, launcher));
  const attached = attachedPoints(launcher);
  const mayBeScratch = ({ role, point, shape, source }: RatedMount): boolean =>
    // A declared / also covers what the runtime makes for one start.
    (role === 'undeclared' || (role === 'declared' && launcher.world.isInPlace)) &&
    source !== undefined &&
    (shape !== 'folder' ||
      point === '/' ||
      SCRATCH_POINTS.test(point) ||
      attached.some((folder) => liesUnder(point, folder)));
  if (!first.soFar?.some(mayBeScratch)) return first;
  // A launcher's own temporary folder is another one at the next start.
  return Reading.all(first, (await secondSurveyOf(launcher)).table).map(([rated, second]) => {
    const lasting = new Set(rate(second, launcher).map(({ source }) => source));
    return rated.map((mount) =>
      mayBeScratch(mount) && !lasting.has(mount.source) ? { ...mount, role: 'session' } : mount,
    );
  });
});
