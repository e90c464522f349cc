// The twin's home folder has the names of the real one. Only settings keep their text, and nothing in it leads back.
import type { Stats } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { isBelow } from '../../pack/tree-paths.js';
import { makeOpenFolder } from '../markers.js';
import { isCredentialFile, textKindOf } from '../secrets/files.js';
import { pathEndingIn } from '../secrets/names.js';
import { bytesAt, createOpenFile, entriesIn, entryAt, isExecutable, realPathOf, targetAt } from './disk.js';
import { markerFile, type StandIns } from './stand-ins.js';

const LARGEST_READ = 1 << 18;
/** How many entries are shaped of one program's folder, and of all the home folder. */
const FOLDER_ALLOWANCE = 150;
const WHOLE_ALLOWANCE = 5000;
/** Each entry of these belongs to another program, and has an allowance of its own. */
const SHARED = /^(\.|\.config|\.local|\.local\/(share|state))$/;
/** Downloads, where a key is somebody's test. Only their top is shaped. */
const TOOLS = new RegExp(
  pathEndingIn(
    '[.](cache|npm|nvm|pyenv|rbenv|rustup|sdkman|asdf|volta|bun|deno|dotnet|vscode(-server)?|venv)',
    'node_modules|go|[.]cargo/(bin|git|registry)|[.]m2/repository|[.]gradle/caches|[.]local/(lib|share/(pnpm|uv|mise))',
  ),
);
/** An engine cannot use a store of blank files, and macOS asks the user before the others may be listed. */
const LEFT_EMPTY =
  /^(\.local\/share\/(containers|docker)|Library|AppData|Desktop|Documents|Downloads|Pictures|Music|Movies|\.Trash)$|(^|\/)\.git$/;
const IN_TOOLS = ['.cache/huggingface/token'];

export interface HomePlaces {
  readonly realHome: string;
  readonly home: string;
  readonly checkout: string;
  readonly repository: string;
  readonly trial: string;
}

export class HomeShape {
  /** The twin's paths for the sockets that were met. */
  readonly sockets: string[] = [];
  #left = WHOLE_ALLOWANCE;
  readonly #listed = new Set<string>();

  constructor(
    private readonly places: HomePlaces,
    private readonly standIns: StandIns,
    private readonly isSkipped: (name: string) => boolean,
  ) {}

  #textFor(name: string, stats: Stats): string {
    const whole = (): string => markerFile(name, this.standIns.markerFor('home', name));
    const blank = name.endsWith('.json') ? '{}\n' : '';
    if (stats.size === 0) return '';
    if (isCredentialFile(name)) return whole();
    const isTool = TOOLS.test(posix.dirname(name));
    const text =
      stats.size > LARGEST_READ || isTool ? '' : bytesAt(join(this.places.realHome, name))?.toString('latin1');
    if (!text || text.includes('\0')) return blank;
    const kind = textKindOf(name);
    const isPrivate = (stats.mode & 0o044) === 0;
    const scrubbed = this.standIns.scrubbed(text, 'home', name, isPrivate && kind === 'settings' ? 'login' : kind);
    // A launcher may take its variables from a file, which is often private.
    const isKept = /(^|[./])env$/.test(name) || (!isPrivate && (kind !== 'prose' || text.startsWith('#!')));
    if (scrubbed === text) return isKept ? text : blank;
    const takesComment = isKept && !/\.(json|xml)$/.test(name) && !text.startsWith('#!');
    return takesComment ? `# ${this.standIns.markerFor('home', name)}\n${scrubbed}` : whole();
  }

  /** Shapes one entry, and says whether it is a folder to go into. A link counts as what it leads to. */
  #shape(name: string): boolean {
    const { realHome, home, trial } = this.places;
    const [source, destination] = [join(realHome, name), join(home, name)];
    const stats = this.isSkipped(name) ? undefined : targetAt(source);
    if (stats?.isSocket()) this.sockets.push(destination);
    if (stats?.isFile() && !entryAt(destination)) {
      makeOpenFolder(dirname(destination));
      createOpenFile(destination, Buffer.from(this.#textFor(name, stats), 'latin1'), isExecutable(stats));
    }
    if (!stats?.isDirectory() || this.#listed.has(name)) return false;
    if (isBelow(trial, realPathOf(source) ?? source)) return false;
    makeOpenFolder(destination);
    return !LEFT_EMPTY.test(name) && !TOOLS.test(posix.dirname(name));
  }

  /** Shapes a path of the home folder from its top down, until its allowance is spent. */
  #shapeBelow(top: string): void {
    const queue = [top];
    for (const name of queue) {
      if (!this.#shape(name)) continue;
      this.#listed.add(name);
      const room = Math.max(0, Math.min(FOLDER_ALLOWANCE - queue.length, this.#left));
      const names = this.#namesIn(name).slice(0, room);
      this.#left -= names.length;
      queue.push(...names);
    }
  }

  /** Credentials first, so that no allowance runs out before them. */
  #namesIn(folder: string): string[] {
    const names = entriesIn(join(this.places.realHome, folder)).map(({ name }) => posix.join(folder, name));
    const rank = (name: string): number => (isCredentialFile(name) || textKindOf(name) === 'login' ? 0 : 1);
    return names.sort((a, b) => rank(a) - rank(b));
  }

  #topsIn(folder: string): string[] {
    return this.#namesIn(folder)
      .slice(0, WHOLE_ALLOWANCE / 10)
      .flatMap((name) => (SHARED.test(name) && this.#shape(name) ? this.#topsIn(name) : name));
  }

  /** `named` are paths that the target or a variable names. They are shaped however deep they lie. */
  shapeAll(named: readonly string[]): void {
    for (const name of [...named.filter((path) => !SHARED.test(path)), ...this.#topsIn('.'), ...IN_TOOLS]) {
      this.#shapeBelow(name);
    }
  }
}
