import { readlinkSync, type Stats } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { isBelow, pathFrom } from '../../pack/tree-paths.js';
import { makeOpenFolder } from '../markers.js';
import { isCredentialFile } from '../secrets/files.js';
import type { FileMode } from './commit.js';
import { bytesAt, createLink, createOpenFile, entriesIn, entryAt, isExecutable, realPathOf } from './disk.js';
import { markerFile, type StandIns } from './stand-ins.js';

const LARGEST_TRACKED = 64 << 20;
const LARGEST_UNTRACKED = 8 << 20;
/** Once this many bytes of untracked files are copied, only small ones follow. */
const BYTE_ALLOWANCE = 32 << 20;
const SMALL = 1 << 16;
/** How many entries are copied of one untracked folder, and of them all. */
const FOLDER_ALLOWANCE = 1000;
const WHOLE_ALLOWANCE = 20_000;
const MOST_LINKS_IN_A_FOLDER = 3000;
const PACKAGES = /^(node_modules|\.?venv|site-packages|__pycache__|\.tox|\.pnpm-store)$/;
/** A link to one of these means the same inside a sandbox. */
const SYSTEM = /^\/(usr|s?bin|lib\w*|etc|opt|nix|gnu|dev|proc|sys)(\/|$)/;
const PROGRAM = /^(.ELF|MZ|\xcf\xfa\xed\xfe|\xca\xfe\xba\xbe)/s;

export interface Copied {
  readonly mode: FileMode;
  readonly content: Buffer;
}

export interface Places {
  readonly checkout: string;
  /** The folder of boundary.yml in the checkout. */
  readonly ownFolder: string;
  readonly repository: string;
  /** The trial's own folder, which can lie in the checkout. Copies of what links lead to are kept in it. */
  readonly trial: string;
}

/** Copies files of the checkout to the twin, with markers for their secrets. */
export class Copier {
  /** What is too large to copy, by its name in the twin. A link to the real thing keeps a launcher's tools working. */
  readonly lent: string[] = [];
  /** Called for the .git of each repository that lies untracked in the checkout. */
  onRepository: (source: string, destination: string) => void = () => undefined;
  readonly #outside = new Map<string, string>();
  #left = WHOLE_ALLOWANCE;
  #bytesLeft = BYTE_ALLOWANCE;

  constructor(
    readonly places: Places,
    readonly standIns: StandIns,
  ) {}

  nameOf(destination: string): string {
    return pathFrom(this.places.repository, destination);
  }

  /** The twin's counterpart of a real path. What lies outside the checkout is copied when it is first asked for. */
  counterpartOf(path: string): string {
    const { checkout, repository, trial } = this.places;
    const real = isBelow(checkout, path) ? path : (realPathOf(path) ?? path);
    if (isBelow(checkout, real)) return join(repository, relative(checkout, real));
    if (isBelow(real, checkout)) return dirname(repository);
    const stats = entryAt(real);
    // A program finds its own parts by its real path.
    if (SYSTEM.test(real) || (stats?.isFile() && isExecutable(stats))) return path;
    const known = this.#outside.get(real);
    if (known !== undefined) return known;
    const copy = join(makeOpenFolder(join(trial, 'linked', String(this.#outside.size))), basename(real));
    this.#outside.set(real, copy);
    this.copyUntracked(real, copy);
    return copy;
  }

  #lend(source: string, destination: string): Copied {
    createLink(source, destination);
    this.lent.push(this.nameOf(destination));
    return { mode: '120000', content: Buffer.from(source) };
  }

  #copyLink(source: string, destination: string): Copied {
    const written = readlinkSync(source);
    const meant = resolve(dirname(source), written);
    const staysInside = [source, meant].every((path) => isBelow(this.places.checkout, path)) && !isAbsolute(written);
    // A relative link can leave the checkout and come back by its name, which the twin does not have.
    const leads = (): boolean => resolve(dirname(destination), written) === this.counterpartOf(meant);
    const target = staysInside && leads() ? written : this.counterpartOf(meant);
    createLink(target, destination);
    return { mode: '120000', content: Buffer.from(target) };
  }

  #harmless(bytes: Buffer, name: string): Buffer {
    if (bytes.length === 0) return bytes;
    // UTF-16 hides its words between NULs. Any other bytes come back from Latin-1 as they were.
    const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'latin1';
    const text = bytes.toString(encoding);
    if (PROGRAM.test(text) && bytes.includes(0)) return bytes;
    const scrubbed = this.standIns.scrubbed(text, 'repository', name);
    return scrubbed === text ? bytes : Buffer.from(scrubbed, encoding);
  }

  /** Copies a file or a link. Undefined if it is neither, or is out of reach. */
  copyFile(
    source: string,
    destination: string,
    name: string,
    stats: Stats,
    largest = LARGEST_TRACKED,
  ): Copied | undefined {
    if (stats.isSymbolicLink()) return this.#copyLink(source, destination);
    if (!stats.isFile()) return undefined;
    const isCredential = stats.size > 0 && isCredentialFile(name);
    if (!isCredential && stats.size > largest) return this.#lend(source, destination);
    const bytes = isCredential ? undefined : bytesAt(source);
    const content = isCredential
      ? Buffer.from(markerFile(name, this.standIns.markerFor('repository', name)))
      : bytes && this.#harmless(bytes, name);
    if (content) createOpenFile(destination, content, isExecutable(stats));
    return content && { mode: isExecutable(stats) ? '100755' : '100644', content };
  }

  /** A file is copied even where folders are lent: the launcher may write it, or it may be a secret. */
  #copyLoose(source: string, destination: string, stats: Stats, inPackages: boolean): void {
    const isLent = inPackages || this.#left < -WHOLE_ALLOWANCE;
    const largest = isLent ? 0 : this.#bytesLeft > 0 ? LARGEST_UNTRACKED : SMALL;
    this.#bytesLeft -=
      this.copyFile(source, destination, this.nameOf(destination), stats, largest)?.content.length ?? 0;
  }

  /** Copies a file, or a folder from its top down until its allowance is spent. What lies deeper is lent. */
  copyUntracked(top: string, topDestination: string): void {
    const { ownFolder, trial } = this.places;
    const queue: (readonly [string, string, boolean])[] = [[top, topDestination, false]];
    let left = FOLDER_ALLOWANCE;
    for (const [source, destination, inPackages] of queue) {
      const stats = entryAt(source);
      if (!stats || source === trial || entryAt(destination)) continue;
      const isSpent = inPackages || Math.min(left--, this.#left--) <= 0;
      if (basename(source) === '.git') this.onRepository(dirname(source), dirname(destination));
      else if (!stats.isDirectory()) this.#copyLoose(source, destination, stats, inPackages);
      else if (source === ownFolder && source !== top) this.copyUntracked(source, destination);
      else {
        const isNeeded = isBelow(source, ownFolder) || isBelow(source, trial);
        const entries = isSpent && source !== top && !isNeeded ? undefined : entriesIn(source);
        if (!entries || (entries.length > MOST_LINKS_IN_A_FOLDER && !isNeeded)) this.#lend(source, destination);
        else {
          makeOpenFolder(destination);
          const isPackages = PACKAGES.test(basename(source));
          for (const { name } of entries) queue.push([join(source, name), join(destination, name), isPackages]);
        }
      }
    }
  }
}
