// Reading the real folders, where anything can be missing or closed, and writing the twin.
import { closeSync, type Dirent, fchmodSync, lstatSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { realpathSync, type Stats, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { hasErrorCode } from '../../model/errors.js';

/** What the user cannot reach, a launcher of theirs cannot either, so the twin goes without it. */
function ifReachable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT', 'ENOTDIR', 'EACCES', 'EPERM', 'ELOOP', 'ENAMETOOLONG', 'ENOTCONN', 'ESTALE'))
      return undefined;
    throw error;
  }
}

export const entryAt = (path: string): Stats | undefined =>
  ifReachable(() => lstatSync(path, { throwIfNoEntry: false }));
export const targetAt = (path: string): Stats | undefined =>
  ifReachable(() => statSync(path, { throwIfNoEntry: false }));
export const bytesAt = (path: string): Buffer | undefined => ifReachable(() => readFileSync(path));
export const realPathOf = (path: string): string | undefined => ifReachable(() => realpathSync.native(path));

/** A container's user with no home folder is given the root for one. */
export function userHome(): string {
  const home = process.env.HOME ?? homedir();
  return /^\/?$/.test(home) ? '/nonexistent' : home;
}

/** Hidden names first, as settings and secrets mostly have one. */
export function entriesIn(folder: string): Dirent[] {
  const entries = ifReachable(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  return [
    ...entries.filter(({ name }) => name.startsWith('.')),
    ...entries.filter(({ name }) => !name.startsWith('.')),
  ];
}

export const isExecutable = ({ mode }: Stats): boolean => (mode & 0o100) !== 0;

/** Open to every user, as markers are. It never writes through a link, which could lead to a real file. */
export function createOpenFile(path: string, content: Buffer | string, executable = false): void {
  const descriptor = openSync(path, 'wx');
  try {
    writeFileSync(descriptor, content);
    fchmodSync(descriptor, executable ? 0o777 : 0o666);
  } finally {
    closeSync(descriptor);
  }
}

/** Windows lets few users make links, and no launcher is started there that could need one. */
export function createLink(target: string, path: string): void {
  if (process.platform !== 'win32') symlinkSync(target, path);
}
