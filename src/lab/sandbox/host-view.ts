// What /proc on the host says of a process, in the words of the survey probe.
import { existsSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { hasErrorCode } from '../../model/errors.js';
import { type MountLine, parseMountLine, visibleMounts } from './mount-table.js';

function procLines(path: string): string[] {
  return existsSync(path) ? readFileSync(path, 'utf8').split('\n').filter(Boolean) : [];
}

export function hostMounts(): MountLine[] {
  return visibleMounts(procLines('/proc/self/mountinfo').map(parseMountLine));
}

/** The paths of the host's Unix sockets. They are only ever named. */
export function hostSockets(): string[] {
  return [...new Set(procLines('/proc/net/unix').flatMap((line) => / (\/.*)$/.exec(line)?.[1] ?? []))];
}

function shapeOf(path: string): string {
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (stats?.isFile()) return 'file';
  if (stats?.isSocket()) return 'socket';
  if (stats?.isCharacterDevice()) return 'device';
  return stats?.isBlockDevice() ? 'disk' : 'folder';
}

/** For a sandbox with no /proc of its own. Undefined if the process is gone, or is another user's. */
export function surveyFromHost(id: number): string[] | undefined {
  const base = `/proc/${id}`;
  try {
    const links = [...readdirSync(`${base}/fd`).map((fd) => `fd/${fd}`), 'ns/net', 'ns/mnt', 'ns/ipc', 'ns/user'];
    return [
      ...procLines(`${base}/mountinfo`).map(
        (line) => `mount\t${shapeOf(`${base}/root${parseMountLine(line).point}`)}\t${line}`,
      ),
      ...['status', 'uid_map', 'net/route', 'net/ipv6_route'].flatMap((name) =>
        procLines(`${base}/${name}`).map((line) => `${name}\t${line}`),
      ),
      ...links.map((name) => `link\t${name}\t${readlinkSync(`${base}/${name}`)}`),
    ];
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT', 'ESRCH', 'EACCES', 'EPERM')) return undefined;
    throw error;
  }
}
