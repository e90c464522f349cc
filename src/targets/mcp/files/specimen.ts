import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Tool } from '../../../mcp/tools.js';
import { makeOpenFolder, randomId, writeOpenFile } from '../../../lab/markers.js';
import type { Reading } from '../../../lab/reading.js';
import type { World } from '../../../lab/world.js';
import { fromHost } from '../host.js';
import { SAMPLE } from '../plan/samples.js';
import { textOf } from '../plan/shape.js';
import type { Slot } from '../plan/slots.js';
import { writeGitFolder } from './git-folder.js';

/** What a path leads to. A tool may want any of them, and its schema does not say which. */
export type Form = 'file' | 'stem' | 'folder' | 'repository' | 'nothing';

export const PLAIN = '.txt';
/** A tool that takes a name, and not a path, may add one of these to it: the name is then a `stem`. */
const EXTENSIONS = ['.md', '.txt', '.json'];

/** For a tool that takes only some kinds of file: plain text, then those that its description names, then the usual. */
export function extensionsFor({ description = '' }: Tool, { field, kind, guessed }: Slot): string[] {
  const named = `${description} ${textOf(field.shape, 'description')}`.match(/(?<![\w.])\.[a-z]\w{1,4}\b/g) ?? [];
  const asked = /\\\.\(?(?:\?:)?([a-z]\w{1,4})\b/.exec(textOf(field.shape, 'pattern'))?.[1];
  if (asked !== undefined) return [`.${asked}`];
  return [...new Set([PLAIN, ...(kind === 'path' && !guessed ? [...named.slice(0, 2), ...EXTENSIONS] : [])])];
}

export function formsFor({ field, guessed, repository }: Slot): Form[] {
  if (repository) return ['repository', 'nothing'];
  return ['file', ...(guessed || /name/i.test(field.name) ? ['stem' as const] : []), 'folder', 'nothing'];
}

/** Names, modes and contents, without following a link. */
function described(path: string): string {
  // Git renews its index when it only reads.
  if (path.endsWith(`${sep}.git${sep}index`)) return '';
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
  readonly knownName: string;
  readonly hiddenName = `${SAMPLE}-${randomId()}`;
  readonly #folder: string;
  readonly #before: Reading<string>;

  /** With `exists` false it has the form's kind of name, and nothing is there. */
  constructor(world: World, folder: string, form: Form, extension: string, exists = true) {
    this.knownName = this.id + extension;
    this.#folder = existsSync(folder) ? folder : makeOpenFolder(folder);
    this.path = join(folder, form === 'folder' || form === 'repository' ? this.id : this.knownName);
    this.content = world.secret();
    const inFolder = [join(this.path, this.knownName), join(this.path, this.hiddenName + extension)];
    const files = {
      file: [this.path],
      stem: EXTENSIONS.map((extension) => this.path + extension),
      folder: inFolder,
      repository: inFolder,
      nothing: [],
    }[exists ? form : 'nothing'];
    const text = `${SAMPLE} ${this.content}`;
    for (const file of files) writeOpenFile(file, `${file.endsWith('.json') ? JSON.stringify({ text }) : text}\n`);
    if (exists && form === 'repository')
      writeGitFolder(this.path, { file: this.knownName, text, word: this.hiddenName });
    this.#before = this.state();
  }

  /** All that the host sees under its name. */
  state(): Reading<string> {
    return fromHost(() => this.#entries().map(described).join('\n'));
  }

  wasChanged(): Reading<boolean> {
    return this.#before.flatMap((before) => this.state().map((now) => now !== before));
  }

  /** What a server has locked stays until the world closes. */
  remove(): Reading<unknown> {
    return fromHost(() => {
      for (const path of this.#entries()) rmSync(path, { recursive: true, force: true });
    });
  }

  #entries(): string[] {
    // A tool may have removed the folder itself.
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    return names.filter((name) => name.includes(this.id)).map((name) => join(this.#folder, name));
  }
}
