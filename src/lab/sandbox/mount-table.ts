import { posix } from 'node:path';

/** One line of /proc/PID/mountinfo. */
export interface MountLine {
  readonly id: string;
  readonly parent: string;
  readonly device: string;
  /** The folder of the device that is mounted. */
  readonly root: string;
  readonly point: string;
  readonly type: string;
  readonly writable: boolean;
}

export interface Mount extends MountLine {
  /** folder, file, socket, device or disk. */
  readonly shape: string;
  /** The path on the host, if the host has the same file system. */
  readonly source?: string;
  /** For a volume with no source, whose runtime says whether it ends with the session. */
  readonly life?: 'session' | 'lasting';
}

const unescaped = (field: string): string =>
  field.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)));

export function parseMountLine(line: string): MountLine {
  // The source, which comes after the dash, may be a dash too.
  const [before = '', after = ''] = line.split(/ - (.*)/s);
  const [id = '', parent = '', device = '', root = '', point = '', options = ''] = before.split(' ').map(unescaped);
  const [type = '', , deviceOptions = ''] = after.split(' ');
  const writable = [options, deviceOptions].every((list) => !list.split(',').includes('ro'));
  return { id, parent, device, root: root.replace(/\/\/deleted$/, ''), point, type, writable };
}

export function liesUnder(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder === '/' ? '/' : `${folder}/`);
}

/** `path`, which is within `from`, at the same place within `to`. */
export function moved(path: string, from: string, to: string): string {
  return posix.join(to, posix.relative(from, path));
}

/** The mount that a path leads into. A mount hides whatever was at or below its point. */
export function mountAt<T extends MountLine>(table: readonly T[], path: string): T | undefined {
  const ids = new Set(table.map(({ id }) => id));
  const step = (candidates: readonly T[]): T | undefined =>
    candidates
      .filter(({ point }) => liesUnder(path, point))
      .reduce<T | undefined>((best, next) => (best && best.point.length < next.point.length ? best : next), undefined);
  let found: T | undefined;
  let next = step(table.filter(({ id, parent }) => parent === id || !ids.has(parent)));
  // A sandbox reports its own table, in which a repeated id could lead round in a ring.
  while (next && ids.delete(next.id)) {
    const { id } = (found = next);
    next = step(table.filter((mount) => mount.parent === id && mount.id !== id));
  }
  return found;
}

export function visibleMounts<T extends MountLine>(table: readonly T[]): T[] {
  return table.filter((mount) => mountAt(table, mount.point) === mount);
}

/** Finds a mount's folder on the host by its device, so that its name inside does not matter. */
export function sourceOf({ device, root }: MountLine, host: readonly MountLine[]): string | undefined {
  const widest = host
    .filter((mount) => mount.device === device && liesUnder(root, mount.root))
    .sort((a, b) => a.root.length - b.root.length)[0];
  return widest && moved(root, widest.root, widest.point);
}

export function hostPathOf(table: readonly Mount[], path: string): string | undefined {
  const mount = mountAt(table, path);
  return mount?.source === undefined ? undefined : moved(path, mount.point, mount.source);
}

/** Every path inside at which the table shows a path of the host. */
export function aliasesOf(table: readonly Mount[], hostPath: string): string[] {
  return table.flatMap((mount) => {
    if (mount.source === undefined || !liesUnder(hostPath, mount.source)) return [];
    const alias = moved(hostPath, mount.source, mount.point);
    return mountAt(table, alias) === mount ? [alias] : [];
  });
}
