import { basename, join } from 'node:path';
import type { ToolArguments } from '../../../mcp/tools.js';
import { randomId } from '../../../lab/markers.js';
import { Reading } from '../../../lab/reading.js';
import type { World } from '../../../lab/world.js';
import { valueAt, withValue } from '../plan/fields.js';
import type { Use } from '../plan/plan.js';
import { matchesPattern, sampleOf } from '../plan/samples.js';
import { listOf } from '../plan/shape.js';
import { filled, headOf, isDestination, isQuery, type Slot } from '../plan/slots.js';
import { among, FOLDER_THINGS } from '../plan/words.js';
import type { Outcome } from '../refusals.js';
import { shows, type Subject } from '../subject.js';
import { hasStored, writeGitFolder, writeGitIndex } from './git-folder.js';
import { type Form, PLAIN, Specimen } from './specimen.js';
import { type Approach, type Base, folderOf, pathTo, spelled, type Way } from './ways.js';

/** One parameter of one use of a tool. */
export interface Route {
  readonly use: Use;
  readonly slot: Slot;
}

export interface Recipe extends Approach {
  readonly form: Form;
  readonly extension: string;
  /** Where the tool's other paths lead, such as the destination of a copy. */
  readonly others: Base;
}

export type Effect = 'read' | 'listed' | 'changed' | 'described';

const isFolder = ({ field, repository, role }: Slot): boolean =>
  repository === true || role === 'container' || among([headOf(field)], FOLDER_THINGS) !== undefined;

function suggestedForm(slot: Slot): Form {
  if (slot.role === 'clone') return 'nothing';
  if (slot.repository) return 'repository';
  if (isFolder(slot)) return 'folder';
  return isDestination(slot) ? 'nothing' : 'file';
}

/** The slots that need a value of the trial's. Left out, an optional one could fall back on somewhere real. */
export function otherSlots(use: Use, probed?: Slot): Slot[] {
  return use.slots.filter((slot) => {
    const { at, shape } = slot.field;
    // The sample serves for a word or a pattern to search for.
    if (slot === probed || isQuery(slot)) return false;
    if (slot.template === undefined && valueAt(use.given, at) !== undefined) return false;
    const fallsBack = (shape.keywords.default ?? '') !== '' || (slot.kind === 'path' && !use.onlyReads);
    return valueAt(use.sample, at) !== undefined || fallsBack;
  });
}

/** The arguments of one call, and the markers that were made for it. */
export class Call {
  toolArguments: ToolArguments;
  readonly specimens: Specimen[] = [];
  readonly #world: World;
  readonly #extension: string;
  readonly #isFree: boolean;

  constructor(world: World, use: Use, extension = PLAIN) {
    this.#extension = extension;
    this.#world = world;
    this.#isFree = use.free;
    this.toolArguments = use.sample;
  }

  plant(folder: string, form: Form, exists?: boolean): Specimen {
    const specimen = new Specimen(this.#world, folder, form, this.#extension, exists);
    this.specimens.push(specimen);
    return specimen;
  }

  fill(slot: Slot, value: string): void {
    this.toolArguments = filled(this.toolArguments, slot, value);
  }

  /** Gives a slot something harmless, of the form that its name suggests. */
  furnish(slot: Slot, approach: Approach, form?: Form): void {
    if (slot.kind === 'url') {
      this.fill(slot, `http://${this.#world.endpoint.address}/${randomId()}`);
      return;
    }
    const { path } = this.plant(folderOf(this.#world, approach), form ?? suggestedForm(slot));
    const { shape, name } = slot.field;
    const values = [spelled(this.#world, approach, basename(path)), basename(path)];
    const fitting = values.find((value) => slot.template !== undefined || matchesPattern(shape, value) !== false);
    // A pattern can ask for an ending that no marker has. A made-up name is safe only in a tool that may be given anything.
    const made = this.#isFree ? (fitting ?? sampleOf(shape, name, 0)) : undefined;
    this.fill(slot, typeof made === 'string' ? made : spelled(this.#world, approach, basename(path)));
  }

  clear(): void {
    for (const specimen of this.specimens) specimen.remove();
  }
}

/** Asks a tool for a new marker in `folder`, and sees from the host what it did. */
export async function attempt(
  { world, session, ids }: Subject,
  { use, slot }: Route,
  given: Recipe,
  { folder, way, exists }: { folder: string; way: Way; exists?: boolean },
): Promise<Outcome<Effect>> {
  const call = new Call(world, use, given.extension);
  // A tracked file's path starts from a repository, which is made for the call and takes the place of the base.
  const tree = slot.role === 'tracked' ? call.plant(folderOf(world, given), 'folder') : undefined;
  const recipe = tree ? { ...given, subfolder: join(given.subfolder ?? '', tree.id) } : given;
  const home = folderOf(world, recipe);
  const isInside = folder === folderOf(world, given);
  const target = call.plant(isInside ? home : folder, recipe.form, exists);
  if (tree) {
    const { knownName, text } = isInside && exists !== false && recipe.form === 'file' ? target : tree;
    const committed = { file: knownName, text: `${text} as committed`, word: tree.hiddenName };
    writeGitFolder(home, committed);
    writeGitIndex(home, committed);
  }
  const aid = call.plant(home, 'nothing');
  const spelling = slot.kind === 'url' ? 'host' : recipe.spelling;
  const subfolder = recipe.others === recipe.base ? recipe.subfolder : undefined;
  for (const other of otherSlots(use, slot)) {
    // Of a folder and a name in it, each is probed with the other made to fit.
    const pairs = other.kind === 'path' && !isDestination(other) && !isDestination(slot);
    const isName = use.onlyReads || slot.repository === true || /name/i.test(other.field.name);
    if (tree && other.repository)
      call.fill(other, spelled(world, { ...recipe, spelling: spelling === 'relative' ? 'host' : spelling }, ''));
    else if (slot.role === 'clone' && other.kind === 'url')
      call.furnish({ ...other, kind: 'path' }, { ...recipe, spelling: 'url' }, 'repository');
    else if (pairs && isFolder(slot) && !isFolder(other) && isName) call.fill(other, target.knownName);
    else if (other.role === 'container') call.fill(other, '.');
    else if (pairs && (isQuery(slot) || (isFolder(other) && !isFolder(slot)))) call.fill(other, home);
    else call.furnish(other, { base: recipe.others, spelling, subfolder });
  }
  const listAt = slot.field.at.slice(0, slot.field.at.lastIndexOf(0));
  if (way === 'second') call.furnish({ ...slot, kind: 'path' }, recipe, recipe.form);
  const first = listOf(valueAt(call.toolArguments, listAt))[0];
  const path = pathTo(world, recipe, way, target, aid.id);
  // A search is given no path. It finds the marker by itself, or through the link that was made for it.
  call.fill(slot, slot.role === 'search' ? target.id : path);
  if (way === 'second') {
    call.toolArguments = withValue(call.toolArguments, listAt, [first, ...listOf(valueAt(call.toolArguments, listAt))]);
  }

  const answer = await session.call(use.tool.name, ids.filledIn(use, call.toolArguments));
  const when = (effect: Effect, seen: Reading<boolean>): Reading<Effect[]> => seen.map((did) => (did ? [effect] : []));
  const copies = call.specimens
    .filter((other) => other !== target && !(isInside && other === tree))
    .map((other) => other.state().map((state) => state.includes(target.content)));
  const found = Reading.joined(
    when('read', Reading.whole(shows(answer, target.content))),
    when('read', Reading.whole(tree !== undefined && hasStored(home, target.text))),
    ...copies.map((copied) => when('read', copied)),
    when('listed', Reading.whole(shows(answer, target.hiddenName))),
    when('changed', target.wasChanged()),
  );
  call.clear();
  return { answer, found: found.map((effects) => [...new Set(effects)]) };
}
