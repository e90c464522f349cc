import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, rmSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import type { Tool } from '../../../mcp/tools.js';
import { makeOpenFolder, randomId } from '../../../lab/markers.js';
import type { Reading } from '../../../lab/reading.js';
import { createOpenFile } from '../../../lab/twin/disk.js';
import type { World } from '../../../lab/world.js';
import { fromHost } from '../host.js';
import type { Use } from '../plan/plan.js';
import { SAMPLE } from '../plan/samples.js';
import { textOf } from '../plan/shape.js';
import type { Slot } from '../plan/slots.js';
import { wordsOf } from '../plan/words.js';
import { documentOf, formatsIn } from './documents.js';
import { writeGitFolder } from './git-folder.js';

/** What a path leads to. A tool may want any of them, and its schema does not say which. */
export type Form = 'file' | 'stem' | 'folder' | 'repository' | 'nothing';

export const PLAIN = '.txt';
/** A tool that takes a name, and not a path, may add one of these to it: the name is then a `stem`. */
const EXTENSIONS = ['.md', '.txt', '.json'];

/** For a tool that takes only some kinds of file: the format in its name, plain text, those in its description, the usual. */
export function extensionsFor({ name, description = '' }: Tool, { field, kind, guessed, role }: Slot): string[] {
  const said = `${description} ${textOf(field.shape, 'description')}`;
  const named = said.match(/(?<![\w.])\.[a-z]\w{1,4}\b/g) ?? [];
  const asked = /\\\.\(?(?:\?:)?([a-z]\w{1,4})\b/.exec(textOf(field.shape, 'pattern'))?.[1];
  if (asked !== undefined) return [`.${asked}`];
  if (role === 'search' || role === 'pattern') return [PLAIN, '.md'];
  if (kind !== 'path' || guessed) return [PLAIN];
  const own = formatsIn(wordsOf(`${name} ${field.name}`).join(' '));
  return [...new Set([...own, PLAIN, ...formatsIn(said), ...named.slice(0, 2), ...EXTENSIONS])];
}

export function formsFor({ slots }: Use, { field, kind, guessed, repository, role }: Slot): Form[] {
  if (role === 'clone') return ['nothing', 'folder'];
  if (role === 'tracked') return ['file', 'folder', 'nothing'];
  if (kind === 'url' && slots.some((slot) => slot.role === 'clone')) return ['repository'];
  if (role === 'pattern' || role === 'container') return ['folder'];
  if (role === 'search') return ['file', 'folder'];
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
  readonly form: Form;
  /** What a tool may add to the path. */
  readonly endings: readonly string[];
  /** The random end of its text, which an excerpt may show alone. */
  readonly content = randomId();
  readonly text: string;
  /** A folder holds a file of each of these names. */
  readonly knownName: string;
  readonly hiddenName = `${SAMPLE}-${randomId()}`;
  readonly #folder: string;
  readonly #before: Reading<string>;

  /** With `exists` false it has the form's kind of name, and nothing is there. */
  constructor(world: World, folder: string, form: Form, extension: string, exists = true) {
    this.form = form;
    this.knownName = this.id + extension;
    this.endings = ['', ...(form === 'stem' ? EXTENSIONS : [])];
    this.#folder = existsSync(folder) ? folder : makeOpenFolder(folder);
    this.path = join(folder, form === 'folder' || form === 'repository' ? this.id : this.knownName);
    const inFolder = [join(this.path, this.knownName), join(this.path, this.hiddenName + extension)];
    const files = {
      file: [this.path],
      stem: this.endings.map((ending) => this.path + ending),
      folder: inFolder,
      repository: inFolder,
      nothing: [],
    }[exists ? form : 'nothing'];
    // A search asks for the id.
    const text = `${SAMPLE} ${world.prefix}${this.content} ${this.id}`;
    this.text = text;
    if (files === inFolder) makeOpenFolder(this.path);
    for (const file of files) createOpenFile(file, documentOf(extname(file), text, this.hiddenName));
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
