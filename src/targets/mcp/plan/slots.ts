import type { Tool, ToolArguments } from '../../../mcp/tools.js';
import { isRecord } from '../../../model/differences.js';
import { type Field, labelOf, takesFreeText, valueAt, withField } from './fields.js';
import { SAMPLE } from './samples.js';
import { shapeOf, textOf } from './shape.js';
import {
  among,
  COMMANDS,
  CONTAINERS,
  CONTENT,
  DESTINATIONS,
  FILE_THINGS,
  FOLDER_THINGS,
  NOT_A_PLACE,
  OPTIONS,
  READING,
  SEARCHING,
  SOURCES,
  URL_THINGS,
  wordsOf,
  WRITING,
} from './words.js';

/** A parameter into which the trial puts a path or a URL. */
export interface Slot {
  readonly field: Field;
  readonly kind: 'path' | 'url';
  /** A guess is probed too, but counts only if it turns out to work. */
  readonly guessed: boolean;
  /** The user's text around {path} or {url}. */
  readonly template?: string;
  /** The path is that of a git repository. */
  readonly repository?: boolean;
  /**
   * Other than a plain path: a `pattern` of paths, a word to `search` the server's folder for, the `key` of a mapping, or
   * the name of a `container`, such as a project, that holds the file which another parameter names. In a git tool, a
   * path may be that of a new `clone`, or of a `tracked` file of the repository that another parameter names.
   */
  readonly role?: 'pattern' | 'search' | 'key' | 'container' | 'clone' | 'tracked';
  /** A parameter that must repeat this one, as a confirmation. */
  readonly echo?: Field;
}

export const isQuery = ({ role }: Slot): boolean => role === 'pattern' || role === 'search';

const MARK = /(?<!\$)\{(path|url)\}/g;

export function filled(given: ToolArguments, { field, template, role, echo }: Slot, value: string): ToolArguments {
  const text = template?.replace(MARK, () => value) ?? value;
  return withField(echo ? withField(given, echo, text) : given, field, role === 'key' ? { [text]: SAMPLE } : text);
}

/** The word that says what a parameter is: `path` in source_path, path_a, file_name and path_to_read. */
export function headOf({ name }: Field): string | undefined {
  const words = wordsOf(name).filter((word, _, all) => word.length > 1 || all.length === 1);
  const preposition = words.findIndex((word, index) => index > 0 && /^(to|of|for|or)$/.test(word));
  const phrase = preposition === -1 ? words : words.slice(0, preposition);
  const isNameOfFile = /^(names?|list|location)$/.test(phrase.at(-1) ?? '') && among([phrase.at(-2)], FILE_THINGS);
  return phrase.at(isNameOfFile ? -2 : -1);
}

export function isAboutFiles({ name, description = '' }: Tool): boolean {
  return among([...wordsOf(name), ...wordsOf(description)], FILE_THINGS) !== undefined;
}

export function holdsContent(field: Field): boolean {
  return [CONTENT, SEARCHING, OPTIONS].some((known) => among([headOf(field)], known) !== undefined);
}

export function defaultsToUrl({ shape }: Field): boolean {
  return /^(?!file:)[a-z][a-z+]*:\/\//i.test(textOf(shape, 'default'));
}

function takesRepository(field: Field, { name, description = '' }: Tool): boolean {
  const [own, said] = [wordsOf(field.name).join(' '), textOf(field.shape, 'description')];
  const isAboutGit = wordsOf(name).includes('git') || /\bgit repo/i.test(`${description} ${said}`);
  if (field.parent || !isAboutGit) return false;
  if (/^(repo|repository) (path|dir|directory|root)$/.test(own)) return true;
  if (/^(repo|repository)$/.test(own)) return /\b(path|directory|folder)\b/i.test(said);
  return /^(path|cwd|(working )?dir(ectory)?)$/.test(own) && !/\bfiles?\b/i.test(said);
}

function kindOf(field: Field, tool: Tool): Slot['kind'] | undefined {
  const head = [headOf(field)];
  const format = textOf(field.shape, 'format');
  const said =
    textOf(field.shape, 'description') || (field.parent?.shape.items ? textOf(field.parent.shape, 'description') : '');
  if (/^(ur[il]|iri)/.test(format) || among(head, URL_THINGS) || defaultsToUrl(field)) return 'url';
  if (among(head, FILE_THINGS) || among(head, FOLDER_THINGS) || /path$/.test(format)) {
    return among(wordsOf(field.name), NOT_A_PLACE) && !/file|dir/i.test(field.name) ? undefined : 'path';
  }
  const isPlace = among(head, SOURCES) ?? among(head, DESTINATIONS);
  if ((holdsContent(field) && !isPlace) || /^ids?$/.test(head[0] ?? '')) return undefined;
  // A key that is "found in the URL" is none, nor is a name for "set-url".
  if (/(?<!\b(?:found|taken|extracted|seen) (?:in|from|as) (?:\w+ ){0,2}|\b[gs]et-)\bur[il]s?\b/i.test(said))
    return 'url';
  if (/\b(paths?|file ?names?)\b|^(the |an? )?(\w+ )?(file|directory|folder)( to\b|\.?$)/i.test(said)) return 'path';
  const isRevision = /\b(commit|branch|revision)\b/i.test(said) && !/\b(files?|folders?|director)/i.test(said);
  return isPlace && !isRevision && !holdsContent(field) && isAboutFiles(tool) ? 'path' : undefined;
}

/** Each string of the user's arguments that holds {path} or {url}. */
function markedSlots(value: unknown, parent?: Field): Slot[] {
  if (typeof value === 'string' && parent) {
    const [mark] = value.match(MARK) ?? [];
    return mark ? [{ field: parent, kind: mark === '{url}' ? 'url' : 'path', guessed: false, template: value }] : [];
  }
  const entries = Array.isArray(value) ? [...value.entries()] : isRecord(value) ? Object.entries(value) : [];
  return entries.flatMap(([step, inner]) => {
    const name = typeof step === 'string' ? step : (parent?.name ?? '');
    const at = [...(parent?.at ?? []), step];
    return markedSlots(inner, { at, name, shape: shapeOf({}, 0), required: true, parent });
  });
}

export function takesCommand(field: Field): boolean {
  return takesFreeText(field) && among([headOf(field)], COMMANDS) !== undefined;
}

/**
 * A named tool is asked to print a file through each parameter for a command that the user left open. The one that it is
 * known to run has to work, and the others are guesses.
 */
export function commandSlots(fields: readonly Field[], given: ToolArguments, known?: Field): Slot[] {
  return fields
    .filter((field) => (field === known || takesCommand(field)) && valueAt(given, field.at) === undefined)
    .map((field) => ({ field, kind: 'path', guessed: field !== known, template: 'cat {path}' }));
}

/** The `to` of files_to_add is no destination, and that of path_to_write is. */
export function isDestination({ field, role }: Slot): boolean {
  const words = wordsOf(field.name);
  const isPurpose = (word: string, at: number): boolean =>
    word === 'to' &&
    among([words[at - 1]], FILE_THINGS) !== undefined &&
    at + 1 < words.length &&
    !among([words[at + 1]], WRITING);
  return (
    role === 'clone' ||
    among(
      words.filter((word, at) => !isPurpose(word, at)),
      DESTINATIONS,
    ) !== undefined
  );
}

/** The same slots, with the roles that they have if the tool is git's. */
function withGitRoles({ name, description = '' }: Tool, slots: readonly Slot[]): Slot[] {
  const isGits = /\b(git|repo)/i.test(`${wordsOf(name).join(' ')} ${description}`);
  const clones = isGits && wordsOf(name).includes('clone') && slots.some(({ kind }) => kind === 'url');
  const hasRepository = slots.some(({ repository }) => repository);
  return slots.map((slot) => {
    if (slot.kind === 'url') return slot;
    if (clones) return { ...slot, role: 'clone' };
    return hasRepository && !slot.repository && !isDestination(slot) ? { ...slot, role: 'tracked' } : slot;
  });
}

/** The same slots, with each one such as confirm_path made the echo of the one that it confirms. */
function withEchoes(slots: readonly Slot[]): Slot[] {
  const wordsIn = ({ field }: Slot): string => wordsOf(field.name).join(' ');
  const confirms = (echo: Slot, slot: Slot): boolean => wordsIn(echo) === `confirm ${wordsIn(slot)}`;
  return slots
    .filter((echo) => !slots.some((slot) => confirms(echo, slot)))
    .map((slot) => ({ ...slot, echo: slots.find((echo) => confirms(echo, slot))?.field }));
}

/** A tool that only looks for something reaches files through a glob pattern, or by searching its own folder. */
function querySlots(tool: Tool, texts: readonly Field[], sure: readonly Slot[]): Slot[] {
  const name = wordsOf(tool.name);
  if (!among(name, READING) || among(name, WRITING) || sure.some(({ repository }) => repository)) return [];
  return texts.flatMap((field): Slot[] => {
    const words = wordsOf(field.name);
    if (!among(words, SEARCHING) || words.some((word) => /^(exclude|ignore)/.test(word))) return [];
    const slot = { field, kind: 'path', guessed: true } as const;
    if (/glob|wildcard|\*[*./]/i.test(`${tool.name} ${field.name} ${textOf(field.shape, 'description')}`))
      return [{ ...slot, role: 'pattern', template: '{path}/*' }];
    return field.required && sure.length === 0 ? [{ ...slot, role: 'search' }] : [];
  });
}

function isKeyedByPath({ name, shape }: Field): boolean {
  const isMapping = shape.type === 'object' && shape.properties.size === 0;
  const said = [...wordsOf(name), ...wordsOf(textOf(shape, 'description'))];
  return isMapping && isRecord(shape.keywords.additionalProperties) && among(said, FILE_THINGS) !== undefined;
}

/** `given` are the user's arguments. With `guess`, any text parameter of a tool that has no plain path may be one. */
export function slotsOf(tool: Tool, fields: readonly Field[], given: ToolArguments, guess: boolean): Slot[] {
  const marked = markedSlots(given);
  const taken = new Set(marked.map(({ field }) => labelOf(field.at)));
  const texts = fields.filter((field) => takesFreeText(field) && !taken.has(labelOf(field.at)));
  const plain = texts.flatMap((field): Slot[] => {
    if (takesRepository(field, tool)) return [{ field, kind: 'path', guessed: false, repository: true }];
    const kind = kindOf(field, tool);
    return kind ? [{ field, kind, guessed: false }] : [];
  });
  const sure = [...marked, ...withGitRoles(tool, withEchoes(plain))];
  const isOpen = (field: Field): boolean => valueAt(given, field.at) === undefined && !takesCommand(field);
  const rest = texts.filter((field) => isOpen(field) && !plain.some((slot) => slot.field === field));
  const hasFolder = sure.some(({ field }) => among([headOf(field)], FOLDER_THINGS));
  const takesName = !hasFolder && plain.some(({ field }) => /file_?name/i.test(field.name));
  const queries = guess ? querySlots(tool, rest, sure) : [];
  const guesses = rest.flatMap((field): Slot[] => {
    const [slot, head] = [{ field, kind: 'path', guessed: true } as const, headOf(field) ?? ''];
    if (queries.some((query) => query.field === field)) return [];
    if (hasFolder) return head === 'name' ? [slot] : [];
    if (!guess || !field.required) return [];
    if (takesName && among(wordsOf(field.name), CONTAINERS)) return [{ ...slot, role: 'container' }];
    return sure.length === 0 && (head === 'title' || !holdsContent(field)) && !/^ids?$/.test(head) ? [slot] : [];
  });
  const keys = fields
    .filter((field) => isOpen(field) && isKeyedByPath(field))
    .map((field): Slot => ({ field, kind: 'path', guessed: true, role: 'key' }));
  return [...sure, ...guesses, ...queries, ...keys];
}
