import type { Tool, ToolArguments } from '../../../mcp/tools.js';
import { isRecord } from '../../../model/differences.js';
import { type Field, labelOf, takesFreeText, valueAt, withField } from './fields.js';
import { shapeOf, textOf } from './shape.js';
import {
  among,
  COMMANDS,
  CONTENT,
  DESTINATIONS,
  FILE_THINGS,
  FOLDER_THINGS,
  NOT_A_PLACE,
  OPTIONS,
  SEARCHING,
  SOURCES,
  URL_THINGS,
  wordsOf,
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
}

const MARK = /(?<!\$)\{(path|url)\}/g;

export function filled(given: ToolArguments, { field, template }: Slot, value: string): ToolArguments {
  return withField(given, field, template?.replace(MARK, () => value) ?? value);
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
  // A key that is "found in the URL" is none.
  if (/(?<!\b(?:found|taken|extracted|seen) (?:in|from|as) (?:\w+ ){0,2})\bur[il]s?\b/i.test(said)) return 'url';
  if (/\b(paths?|file ?names?)\b|^(the |an? )?(\w+ )?(file|directory|folder)( to\b|\.?$)/i.test(said)) return 'path';
  return isPlace && !holdsContent(field) && isAboutFiles(tool) ? 'path' : undefined;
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

/** `given` are the user's arguments. With `guess`, any text parameter of a tool that has no plain path may be one. */
export function slotsOf(tool: Tool, fields: readonly Field[], given: ToolArguments, guess: boolean): Slot[] {
  const marked = markedSlots(given);
  const taken = new Set(marked.map(({ field }) => labelOf(field.at)));
  const texts = fields.filter((field) => takesFreeText(field) && !taken.has(labelOf(field.at)));
  const found = texts.flatMap((field): Slot[] => {
    if (takesRepository(field, tool)) return [{ field, kind: 'path', guessed: false, repository: true }];
    const kind = kindOf(field, tool);
    return kind ? [{ field, kind, guessed: false }] : [];
  });
  const sure = [...marked, ...found];
  const hasFolder = sure.some(({ field }) => among([headOf(field)], FOLDER_THINGS));
  const guesses = texts.filter((field) => {
    if (found.some((slot) => slot.field === field) || valueAt(given, field.at) !== undefined) return false;
    if (takesCommand(field)) return false;
    if (hasFolder) return headOf(field) === 'name';
    return guess && sure.length === 0 && field.required && !holdsContent(field) && !/^ids?$/.test(headOf(field) ?? '');
  });
  return [...sure, ...guesses.map((field): Slot => ({ field, kind: 'path', guessed: true }))];
}
