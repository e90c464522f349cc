import { mkdir, readdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { BoundaryError } from '../model/errors.js';
import { displayPath, shellWord } from '../model/text.js';
import { entryAt, flushFolder, OWNER_ONLY } from './files.js';

export const AUTH = 'auth';
export const ISSUED = 'auth/issued';
export const CONSUMED = 'auth/consumed';
export const PROTECTED = 'protected';
export const EVIDENCE = 'evidence';
export const ACTUATORS = 'actuators';

/** The folder that holds a gate's authorizations. Whoever can write to it owns the gate. */
export class Store {
  readonly root: string;

  private constructor(root: string) {
    if (root === '') throw new BoundaryError('usage', 'The root of the gate is empty.', 'Give the path of a folder.');
    this.root = resolve(root);
  }

  static async open(root: string): Promise<Store> {
    const store = new Store(root);
    if (await entryAt(store.path(AUTH))) return store;
    const fix = `Correct --root, or make one: boundary-passport gate init --root ${shellWord(root)}`;
    throw new BoundaryError('usage', `There is no gate in ${displayPath(root)}.`, fix);
  }

  /** Makes what is missing, and changes nothing that is there. */
  static async init(root: string): Promise<Store> {
    const store = new Store(root);
    await store.#refuseRevival();
    await mkdir(store.root, { recursive: true });
    for (const folder of [AUTH, CONSUMED, ISSUED, PROTECTED, EVIDENCE]) await store.makeFolder(folder);
    await flushFolder(dirname(store.root));
    return store;
  }

  path(...parts: string[]): string {
    return join(this.root, ...parts);
  }

  /** A link could lead to where the producer writes, so none is followed below the root. */
  async isFolder(folder: string): Promise<boolean> {
    if (folder === '.') return true;
    return (await this.isFolder(dirname(folder))) && (await entryAt(this.path(folder)))?.isDirectory() === true;
  }

  /** The path of a folder that is about to be used. */
  async folder(folder: string): Promise<string> {
    if (await this.isFolder(folder)) return this.path(folder);
    const message = `The gate's ${folder} is missing, or is not a plain folder.`;
    throw new BoundaryError('environment', message, 'Restore it. Links inside the store are not followed.');
  }

  async makeFolder(folder: string): Promise<string> {
    const parent = await this.folder(dirname(folder));
    if (!(await entryAt(this.path(folder)))) {
      await mkdir(this.path(folder), { recursive: true, mode: OWNER_ONLY.folder });
      await flushFolder(parent);
    }
    return this.folder(folder);
  }

  async #refuseRevival(): Promise<void> {
    if (!(await this.isFolder(ISSUED)) || (await entryAt(this.path(CONSUMED)))) return;
    if ((await readdir(this.path(ISSUED))).length === 0) return;
    const message = `The gate's ${CONSUMED} is gone, and an empty one would revive the authorizations that were used.`;
    throw new BoundaryError('refused', message, 'Restore that folder, or start a gate in a new root.');
  }
}
