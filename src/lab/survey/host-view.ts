// What /proc on the host says of a process, in the words of the survey probe.
import { existsSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { hasErrorCode } from '../../model/errors.js';
import { randomId } from '../markers.js';
import { SOCKET_TABLES } from '../network/socket-table.js';
import { isProbeShell, taggedProcesses } from '../process-tree.js';
import { Reading } from '../reading.js';
import { Said } from '../said.js';
import { type Launcher, shared } from '../sandbox/launcher.js';
import { type MountLine, parseMountLine, visibleMounts } from '../sandbox/mount-table.js';

export const NO_PROC = {
  detail: "The sandbox's mounts, routes and privileges cannot be read: neither it nor this host shows them in /proc.",
  fix: 'Mount /proc inside. A sandbox of macOS has none: run the trial on Linux.',
};
const LOOK_EVERY_MS = 50;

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

/** A step's lines and its `did`. If the process is gone or is another user's, the step is not done. */
function step(name: string, read: () => string[]): string[] {
  try {
    return [...read().map((line) => `${name}\t${line}`), `did\t${name}`];
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT', 'ESRCH', 'EACCES', 'EPERM', 'EINVAL')) return [];
    throw error;
  }
}

function linesFor(id: number): string[] {
  const base = `/proc/${id}`;
  const lines = (name: string): string[] => readFileSync(`${base}/${name}`, 'utf8').split('\n').filter(Boolean);
  const namespaces = ['net', 'mnt', 'ipc', 'pid', 'user'].map((name) => `ns/${name}`);
  const links = (): string[] => [...readdirSync(`${base}/fd`).map((fd) => `fd/${fd}`), ...namespaces];
  return [
    ...step('mount', () => {
      // Without its root, every mount would look like a folder.
      statSync(`${base}/root/`);
      return lines('mountinfo').map((line) => `${shapeOf(`${base}/root${parseMountLine(line).point}`)}\t${line}`);
    }),
    ...[
      'status',
      'uid_map',
      'net/dev',
      'net/route',
      'net/ipv6_route',
      ...SOCKET_TABLES.map((name) => `net/${name}`),
    ].flatMap((name) => step(name, () => lines(name))),
    ...step('link', () => links().map((name) => `${name}\t${readlinkSync(`${base}/${name}`)}`)),
  ];
}

/** Holds a shell open inside, and reads its entry in the host's /proc. User ids are then the host's. */
export const viewFromHost = shared(async (launcher: Launcher): Promise<Reading<Said>> => {
  if (process.platform !== 'linux') return Reading.none(NO_PROC);
  const tag = randomId();
  let lines: string[] | undefined;
  const look = (): void => {
    const shell = lines ? undefined : taggedProcesses(tag, 'cmdline').find(isProbeShell);
    if (shell !== undefined) lines = linesFor(shell);
  };
  const onSaid = (line: string, end: () => void): void => {
    if (line !== 'waiting') return;
    look();
    end();
  };
  // A launcher may hold the output back, so the host does not only wait for it.
  const timer = setInterval(look, LOOK_EVERY_MS);
  try {
    const { session } = await launcher.start('say waiting; sleep 2', { values: { tag }, onSaid, uncounted: true });
    return lines ? Reading.whole(new Said(lines, session)) : Reading.none(NO_PROC);
  } finally {
    clearInterval(timer);
  }
});
