import type { Files, StoredFile } from './stored-file.js';

type Changes = Iterable<readonly [string, StoredFile | undefined]>;

/** Files that cost next to nothing until something lists them. */
abstract class View implements Files {
  #listed?: Files;

  abstract get(path: string): StoredFile | undefined;
  protected abstract list(): Files;

  has(path: string): boolean {
    return this.get(path) !== undefined;
  }

  get size(): number {
    return this.all().size;
  }

  forEach(visit: (file: StoredFile, path: string, files: Files) => void): void {
    this.all().forEach(visit);
  }

  entries(): MapIterator<[string, StoredFile]> {
    return this.all().entries();
  }

  keys(): MapIterator<string> {
    return this.all().keys();
  }

  values(): MapIterator<StoredFile> {
    return this.all().values();
  }

  [Symbol.iterator](): MapIterator<[string, StoredFile]> {
    return this.entries();
  }

  protected all(): Files {
    return (this.#listed ??= this.list());
  }
}

class Overlay extends View {
  readonly #base: Files;
  readonly #changes: ReadonlyMap<string, StoredFile | undefined>;

  constructor(base: Files, changes: Changes) {
    super();
    this.#base = base;
    this.#changes = new Map(changes);
  }

  get(path: string): StoredFile | undefined {
    return this.#changes.has(path) ? this.#changes.get(path) : this.#base.get(path);
  }

  protected list(): Map<string, StoredFile> {
    const files = this.#base instanceof Overlay ? this.#base.list() : new Map(this.#base);
    this.#changes.forEach((file, path) => (file ? files.set(path, file) : files.delete(path)));
    return files;
  }
}

class Deferred extends View {
  readonly #known: (path: string) => StoredFile | undefined;
  protected readonly list: () => Files;

  constructor(known: (path: string) => StoredFile | undefined, make: () => Files) {
    super();
    this.#known = known;
    this.list = make;
  }

  get(path: string): StoredFile | undefined {
    return this.#known(path) ?? this.all().get(path);
  }
}

/** The files with some replaced, added or (given undefined) removed. */
export function overlay(files: Files, changes: Changes): Files {
  return new Overlay(files, changes);
}

/** The files that `make` gives. It is not called while `known`, which must agree with it, has all that is asked for. */
export function deferred(known: (path: string) => StoredFile | undefined, make: () => Files): Files {
  return new Deferred(known, make);
}
