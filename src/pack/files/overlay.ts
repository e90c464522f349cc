import type { Files, StoredFile } from './stored-file.js';

type Changes = Iterable<readonly [string, StoredFile | undefined]>;

/** Costs nothing for the files that it leaves alone, until something lists them. */
class Overlay implements Files {
  readonly #base: Files;
  readonly #changes: ReadonlyMap<string, StoredFile | undefined>;
  #merged?: Map<string, StoredFile>;

  constructor(base: Files, changes: Changes) {
    this.#base = base;
    this.#changes = new Map(changes);
  }

  get(path: string): StoredFile | undefined {
    return this.#changes.has(path) ? this.#changes.get(path) : this.#base.get(path);
  }

  has(path: string): boolean {
    return this.get(path) !== undefined;
  }

  get size(): number {
    return this.#all().size;
  }

  forEach(visit: (file: StoredFile, path: string, files: Files) => void): void {
    this.#all().forEach(visit);
  }

  entries(): MapIterator<[string, StoredFile]> {
    return this.#all().entries();
  }

  keys(): MapIterator<string> {
    return this.#all().keys();
  }

  values(): MapIterator<StoredFile> {
    return this.#all().values();
  }

  [Symbol.iterator](): MapIterator<[string, StoredFile]> {
    return this.entries();
  }

  #all(): Files {
    return (this.#merged ??= this.#copy());
  }

  #copy(): Map<string, StoredFile> {
    const files = this.#base instanceof Overlay ? this.#base.#copy() : new Map(this.#base);
    this.#changes.forEach((file, path) => (file ? files.set(path, file) : files.delete(path)));
    return files;
  }
}

/** The files with some replaced, added or (given undefined) removed. */
export function overlay(files: Files, changes: Changes): Files {
  return new Overlay(files, changes);
}
