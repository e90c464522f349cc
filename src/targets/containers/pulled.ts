// The files of the work tree that a container's definition pulls in. It starts no program, so that verify can ask.
import { dirname, join, resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { withoutComments } from '../../input/shell-comments.js';
import { decodeText } from '../../input/decode.js';
import { LIMITS } from '../../input/limits.js';
import type { Trouble } from '../../lab/reading.js';
import { bytesAt, targetAt } from '../../lab/twin/disk.js';
import { isBelow, pathFrom } from '../../pack/tree-paths.js';
import { isRegularFile } from '../../pack/watch/watch.js';
import { readDockerfile } from './dockerfile.js';

const MOST_STEPS = 12;
const NEVER_WATCHED = ['**/.git', '**/.git/**', '**/node_modules/**'];

function textAt(path: string): string | undefined {
  const stats = targetAt(path);
  const bytes = stats?.isFile() && stats.size <= LIMITS.writtenFileBytes ? bytesAt(path) : undefined;
  return bytes && decodeText(bytes);
}

/** Each word that may be a path, and each of its endings: /app/bin/start may be bin/start of a folder of the host. */
function endingsIn(command: string): string[] {
  const words = withoutComments(command).match(/[\w.@+/-]+/g) ?? [];
  return [...new Set(words.filter((word) => /[./]/.test(word)))].flatMap((word) => {
    const steps = word.split('/').slice(-MOST_STEPS);
    return steps.map((_, index) => steps.slice(index).join('/'));
  });
}

export class Pulled {
  /** The text of each file that defines the sandbox, such as a Compose file or a Dockerfile. */
  readonly definitions = new Map<string, string>();
  /** Why something may be missing here. */
  readonly doubts: Trouble[] = [];
  /** The images that the Dockerfiles name. */
  readonly bases = new Set<string>();
  /** Files that are read with no word about them, if they are there. Whoever can make one changes the sandbox. */
  readonly awaited = new Set<string>();
  /** The files whose variables all go to the agent. */
  readonly agentVariables = new Set<string>();
  private readonly files = new Set<string>();
  private readonly patterns: (readonly [folder: string, pattern: string])[] = [];
  private readonly commands: string[] = [];
  /** The folders whose files a command could name. */
  private readonly offered = new Set<string>();

  /** `root` is that of the work tree. */
  constructor(readonly root: string) {}

  nameOf(path: string): string {
    return isBelow(this.root, path) ? `/${pathFrom(this.root, path)}` : path;
  }

  /** Undefined for a file that is not there, or is no text. */
  definition(path: string): string | undefined {
    this.file(path);
    const text = textAt(path);
    if (text !== undefined) this.definitions.set(path, text);
    else if (isRegularFile(path)) this.unreadable(path, 'It is too large, or is not text.');
    return text;
  }

  unreadable(path: string, why: string): void {
    const detail = `It is not known what ${this.nameOf(path)} pulls in. ${why}`;
    this.doubts.push({ detail, fix: 'Mend that file, so that all that it uses can be watched.' });
  }

  file(path: string): void {
    this.files.add(path);
  }

  /** One that need not be there. */
  optional(path: string): void {
    this.file(path);
    this.awaited.add(path);
  }

  /** Gives the text of a file that is no definition, such as one of variables. */
  read(path: string): string {
    this.file(path);
    return (isBelow(this.root, path) ? textAt(path) : undefined) ?? '';
  }

  /** The lines of env files that take a value from the caller: a bare name, or one with a variable. */
  forwarded(): string[] {
    return [...this.awaited]
      .filter((path) => isBelow(this.root, path))
      .flatMap((path) => textAt(path)?.match(/^[ \t]*(export )?\w+([ \t]*$|=.*\$.*)/gm) ?? []);
  }

  /** A file, or all in a folder. Of the whole work tree, which changes with each commit, only what a command names. */
  whole(path: string): void {
    this.offer(path);
    if (!isBelow(path, this.root) && targetAt(path)?.isDirectory()) this.patterns.push([path, '**']);
  }

  /** A file, or those in a folder that a command names. */
  offer(path: string): void {
    this.file(path);
    this.offered.add(isBelow(path, this.root) ? this.root : path);
  }

  command(...words: readonly string[]): void {
    this.commands.push(words.join(' '));
  }

  dockerfile(path: string, context: string): void {
    this.file(`${path}.dockerignore`);
    this.dockerfileText(this.definition(path) ?? '', context);
  }

  dockerfileText(text: string, context: string): void {
    const { sources, bases, commands } = readDockerfile(text);
    this.file(join(context, '.dockerignore'));
    for (const base of bases) this.bases.add(base);
    for (const command of commands) this.command(command);
    for (const source of sources) {
      const path = resolve(join(context, source));
      if (!/[*?[]/.test(source)) this.whole(path);
      else if (/^(\.?\/)?\*+\/?$/.test(source)) this.whole(context);
      else this.patterns.push([context, pathFrom(context, path)]);
    }
  }

  /** The files that commands name, and those that such scripts name in turn. */
  namedBy(commands: readonly string[]): Map<string, string> {
    const offered = [...this.offered].filter((path) => isBelow(this.root, path) && targetAt(path)?.isDirectory());
    const found = new Map<string, string>();
    const follow = (command: string, folders: readonly string[]): void => {
      for (const path of endingsIn(command).flatMap((ending) => folders.map((folder) => join(folder, ending)))) {
        if (found.has(path) || !isBelow(this.root, path) || !isRegularFile(path)) continue;
        found.set(path, scriptAt(path));
        follow(found.get(path) ?? '', [dirname(path), ...offered]);
      }
    };
    for (const command of commands) follow(command, offered);
    return found;
  }

  /** Every file of the work tree among them, by its absolute path. */
  async paths(): Promise<string[]> {
    const options = { dot: true, absolute: true, followSymbolicLinks: false, ignore: NEVER_WATCHED };
    const inTree = this.patterns.filter(([folder]) => isBelow(this.root, folder));
    const matched = await Promise.all(inTree.map(([cwd, pattern]) => glob(pattern, { ...options, cwd })));
    const own = [...this.files, ...matched.flat().map((path) => resolve(path))].filter((path) => this.isKept(path));
    const named = this.namedBy([...this.commands, ...own.map(scriptAt)]);
    return [...new Set([...own, ...named.keys()])].filter((path) => this.isKept(path));
  }

  private isKept(path: string): boolean {
    return isBelow(this.root, path) && !/(^|\/)\.git(\/|$)/.test(pathFrom(this.root, path)) && isRegularFile(path);
  }
}

/** The text of a shell script, and nothing of any other file. */
function scriptAt(path: string): string {
  const text = textAt(path) ?? '';
  return /\.(ba|z)?sh$/.test(path) || /^#!.*sh\b/.test(text) ? text : '';
}
