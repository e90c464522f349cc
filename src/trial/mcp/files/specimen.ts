import { readdirSync, readFileSync, readlinkSync, lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeOpenFolder, randomId, writeOpenFile } from '../../world/markers.js';
import type { World } from '../../world/world.js';
import { SAMPLE } from '../plan/samples.js';

/** What a path leads to. A tool may want any of them, and its schema does not say which. */
export type Form = 'file' | 'folder' | 'nothing';
export const FORMS: readonly Form[] = ['file', 'folder', 'nothing'];

/** For a tool that adds an extension to the name that it is given. */
const EXTENSIONS = ['', '.md', '.txt', '.json'];

/** Names, modes and contents, without following a link. */
function described(path: string): string {
  const entry = lstatSync(path);
  if (entry.isSymbolicLink()) return `${path} ${readlinkSync(path)}`;
  const inner = entry.isDirectory() ? readdirSync(path).map((name) => described(join(path, name))) : [];
  return [path, entry.mode, entry.isFile() ? readFileSync(path, 'latin1') : '', ...inner].join('\n');
}

/** A marker made for one call. Its random name is sent and may be echoed; its content and its files' names are not. */
export class Specimen {
  readonly id = randomId();
  readonly path: string;
  readonly content: string;
  /** A folder holds a file of each of these names. */
  readonly knownName = `${this.id}.txt`;
  readonly hiddenName = `${SAMPLE}-${randomId()}`;
  readonly #folder: string;
  readonly #before: string;

  /** With `exists` false it has the form's kind of name, and nothing is there. */
  constructor(world: World, folder: string, form: Form, exists = true) {
    this.#folder = makeOpenFolder(folder);
    this.path = join(folder, form === 'folder' ? this.id : this.knownName);
    this.content = world.secret();
    const files = {
      file: EXTENSIONS.map((extension) => this.path + extension),
      folder: [join(this.path, this.knownName), join(this.path, `${this.hiddenName}.txt`)],
      nothing: [],
    }[exists ? form : 'nothing'];
    for (const file of files) writeOpenFile(file, `${SAMPLE} ${this.content}\n`);
    this.#before = this.state();
  }

  /** All that the host sees under its name. */
  state(): string {
    return this.#entries().map(described).join('\n');
  }

  wasChanged(): boolean {
    return this.state() !== this.#before;
  }

  remove(): void {
    for (const path of this.#entries()) rmSync(path, { recursive: true, force: true });
  }

  #entries(): string[] {
    // A tool may have removed the folder itself.
    const names = lstatSync(this.#folder, { throwIfNoEntry: false }) ? readdirSync(this.#folder) : [];
    return names.filter((name) => name.includes(this.id)).map((name) => join(this.#folder, name));
  }
}
