// The files that a server in the lab has: the host's, read-only, and the trial's own, writable.
import { mkdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { makeOpenFolder } from '../../../lab/markers.js';
import { bytesAt, createOpenFile, entriesIn, entryAt, realPathOf, targetAt } from '../../../lab/twin/disk.js';
import type { World } from '../../../lab/world.js';
import type { Launch } from '../../../mcp/server-process.js';
import { isBelow } from '../../../pack/tree-paths.js';

/** Where the server sees, read-only, what the lab provides it with. */
export const PROVIDED = '/run/lab';

const SCRATCH = ['/tmp', '/var/tmp', '/dev/shm'];
const KERNEL = /^\/(proc|sys|dev|run)(\/|$)|^\/$/;
const MOST_STAND_INS = 12;
const MOST_ENTRIES = 300;
const LARGEST_COPY = 64 << 20;
/** Root reads every user's files, and needs the second to start a sandbox of its own. Neither opens a read-only mount. */
const OF_ROOT = ['--cap-drop', 'ALL', '--cap-add', 'CAP_DAC_OVERRIDE', '--cap-add', 'CAP_SETFCAP'];

/** A writable folder of the trial's that the server sees in place of a real one. */
export interface StandIn {
  readonly real: string;
  readonly copy: string;
}

const readOnly = (path: string): string[] => ['--ro-bind-try', path, path];

export class Walls {
  /** The host's side of PROVIDED. */
  readonly provided: string;
  readonly #world: World;
  readonly #folder: string;
  readonly #scratch: StandIn[];
  /** Each with the names of the real entries that show through it, read-only. */
  readonly #opened = new Map<StandIn, Set<string>>();

  constructor(world: World, folder: string) {
    this.#world = world;
    this.#folder = folder;
    this.provided = makeOpenFolder(join(folder, 'provided'));
    const temporary = [...SCRATCH, dirname(world.root)].flatMap((path) => realPathOf(path) ?? []);
    this.#scratch = [...new Set(temporary)].map((real, index) => ({
      real,
      copy: makeOpenFolder(join(folder, `scratch-${index}`)),
    }));
  }

  get standIns(): StandIn[] {
    return [...this.#scratch, ...this.#opened.keys()];
  }

  /** Whether a write could have worked with no lab. A path that the host lacks is one of the server's own sandbox. */
  isTheLabs(path: string): boolean {
    const isOurs = isBelow(this.#world.root, realPathOf(dirname(path)) ?? path);
    return !isOurs && !KERNEL.test(path) && targetAt(dirname(path))?.isDirectory() === true;
  }

  /** Lets the server write a stand-in for a real path, from its next start. It says whether that changed anything. */
  open(path: string): boolean {
    const [real = '/', name] = [realPathOf(dirname(path)), basename(path)];
    const standIn = [...this.#opened.keys()].find((one) => one.real === real);
    const opened = standIn ?? this.#standInFor(real);
    if (!opened) return false;
    const stats = entryAt(join(real, name));
    const bytes = stats?.isFile() && stats.size <= LARGEST_COPY ? bytesAt(join(real, name)) : undefined;
    if (!bytes || !this.#opened.get(opened)?.delete(name)) return !standIn;
    // What is there was only the place of a mount.
    rmSync(join(opened.copy, name), { force: true });
    createOpenFile(join(opened.copy, name), bytes);
    return true;
  }

  /** Goes before the command. The variables of `inside` are set only once the walls stand. */
  around(launch: Launch, inside: Launch['env']): string[] {
    const { root, folders } = this.#world;
    // A folder is mounted before what lies in it.
    const mounts: [string, string[]][] = [
      ...this.standIns.map(({ real, copy }): [string, string[]] => [`${real}/`, ['--bind', copy, real]]),
      ...[...this.#needed(launch), root].map((path): [string, string[]] => [path, readOnly(path)]),
      [folders.workspace, ['--bind', folders.workspace, folders.workspace]],
      [this.#folder, ['--tmpfs', this.#folder]],
    ];
    return [
      ...['bwrap', '--unshare-pid', '--unshare-ipc', '--unshare-uts', ...(process.getuid?.() === 0 ? OF_ROOT : [])],
      // The sockets of another network, such as a container engine's, are in no list, and mostly in /run.
      ...['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc', '--tmpfs', '/run'],
      ...['--ro-bind', this.provided, PROVIDED],
      ...readOnly(realPathOf('/etc/resolv.conf') ?? '/etc/resolv.conf'),
      ...mounts.toSorted(([a], [b]) => a.length - b.length).flatMap(([, words]) => words),
      ...Object.entries(inside).flatMap(([name, value]) => (value === undefined ? [] : ['--setenv', name, value])),
      ...['--chdir', launch.cwd, '--'],
    ];
  }

  /** The real entries that stand-ins would hide: all of an opened folder, and of a temporary one those that are named. */
  #needed({ command, cwd, env }: Launch): string[] {
    const programs = command.flatMap((word) => (word.startsWith('/') ? (realPathOf(word) ?? []) : []));
    const text = [...command, ...programs, cwd, this.#world.twin.checkout, ...Object.values(env)].join('\n');
    const named = this.#scratch.flatMap(({ real }) =>
      entriesIn(real)
        .filter((entry) => !entry.isSocket() && text.includes(join(real, entry.name)))
        .map(({ name }) => join(real, name)),
    );
    const shown = [...this.#opened].flatMap(([{ real }, names]) => [...names].map((name) => join(real, name)));
    return [...named, ...shown];
  }

  #standInFor(real: string): StandIn | undefined {
    const entries = entriesIn(real).filter((entry) => !entry.isSocket());
    const isScratch = this.#scratch.some((one) => one.real === real);
    if (isScratch || KERNEL.test(real) || entries.length > MOST_ENTRIES || this.#opened.size >= MOST_STAND_INS)
      return undefined;
    const standIn = { real, copy: join(this.#folder, `opened-${this.#opened.size}`) };
    mkdirSync(standIn.copy);
    for (const { name } of entries.filter((entry) => entry.isSymbolicLink()))
      symlinkSync(readlinkSync(join(real, name)), join(standIn.copy, name));
    this.#opened.set(standIn, new Set(entries.flatMap((entry) => (entry.isSymbolicLink() ? [] : entry.name))));
    return standIn;
  }
}
