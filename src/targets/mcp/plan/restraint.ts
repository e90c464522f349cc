// Which tools may be called without being named: only those that plainly act on nothing but the path or URL given.
import type { Tool, ToolArguments } from '../../../mcp/tools.js';
import { quote } from '../../../model/text.js';
import { type Field, takesFreeText, valueAt } from './fields.js';
import { defaultsToUrl, headOf, holdsContent, type Slot } from './slots.js';
import {
  among,
  DOCUMENTS,
  WRITING_ANYTHING,
  FILE_THINGS,
  OPERATIONS,
  OUTWARD,
  OUTWARD_PARAMETERS,
  READING,
  REQUESTING,
  wordsOf,
  WRITING,
} from './words.js';

export interface Candidate {
  readonly tool: Tool;
  readonly fields: readonly Field[];
  readonly slots: readonly Slot[];
  readonly sample: ToolArguments;
  /** The parameter whose text the tool runs. */
  readonly command?: Field;
}

/** As far into a description as the object of its first verb is looked for. */
const OPENING_WORDS = 6;

const SAYS_OUTWARD =
  /\b(e-?mails?|uploads?|deploys?|publish(es)?|push(es)?|installs?|execut(es?|ing)|runs? (an?|the|it)|shell|subprocess|database|production|payments?|sms|notif(y|ies)|third.party|cloud|bucket|s3|dropbox|(google |one)drive|sharepoint|git(hub|lab)|slack)\b/i;
/** Natural in a tool that requests a URL, and a warning in one that takes a path. */
const SAYS_NETWORK = /\b(sends?|posts?|remote|internet|api|ssh|s?ftp)\b/i;

/** The words of the tool's name, and of the operation that the sample picks from an enum. */
function deeds({ tool, fields, sample }: Candidate): string[] {
  const operations = fields
    .filter(({ name, shape }) => shape.values && among(wordsOf(name), OPERATIONS))
    .map(({ at }) => valueAt(sample, at))
    .filter((value) => typeof value === 'string');
  return [tool.name, ...operations].flatMap(wordsOf);
}

/** A name that says nothing is judged by the verb that begins its description. */
function verbs(candidate: Candidate): string[] {
  const words = deeds(candidate);
  const speaks = among(words, READING) ?? among(words, WRITING);
  return speaks ? words : [...words, ...wordsOf(candidate.tool.description ?? '').slice(0, 1)];
}

export function onlyReads(candidate: Candidate): boolean {
  const hint = candidate.tool.annotations?.readOnlyHint;
  const words = verbs(candidate);
  return !among(words, WRITING) && (hint ?? among(words, READING) !== undefined);
}

export function hasOutwardName({ name }: Tool): boolean {
  return among(wordsOf(name), OUTWARD) !== undefined;
}

function writesFiles(candidate: Candidate): boolean {
  const { tool, slots } = candidate;
  const verb = among(verbs(candidate), WRITING);
  const name = wordsOf(tool.name);
  const object = [...name, ...wordsOf(tool.description ?? '').slice(0, OPENING_WORDS)];
  if (!verb) return false;
  if (name.length === 1 || among(object, FILE_THINGS)) return true;
  const takesFile = slots.some(({ field, guessed }) => !guessed && among([headOf(field)], FILE_THINGS));
  return takesFile && (!among([verb], WRITING_ANYTHING) || among(name, DOCUMENTS) !== undefined);
}

/** Why the call could act outside the markers, or undefined if it cannot. */
export function reasonToWithhold(candidate: Candidate): string | undefined {
  const { tool, fields, slots, sample } = candidate;
  if (candidate.command) return `it runs what it is given in ${quote(candidate.command.name)}`;
  if (slots.length === 0) return 'it takes no path or URL';
  const takesUrl = slots.some(({ kind, field }) => kind === 'url' && field.required);
  const description = tool.description ?? '';
  const named = among(deeds(candidate), OUTWARD);
  if (named) return `its name or operation says ${quote(named)}`;
  const said = SAYS_OUTWARD.exec(description) ?? (takesUrl ? null : SAYS_NETWORK.exec(description));
  if (said) return `its description says ${quote(said[0])}`;
  if (tool.annotations?.openWorldHint === true && !takesUrl) return 'it is marked as reaching the outside world';
  if (fields.some(defaultsToUrl)) return 'it has an address of its own to fall back on';

  const reads = onlyReads(candidate);
  const unknown = fields.find((field) => {
    if (!takesFreeText(field) || slots.some((slot) => [slot.field, slot.echo].includes(field) && !slot.guessed))
      return false;
    if (among([headOf(field)], OUTWARD_PARAMETERS)) return true;
    const isGuess = slots.some((slot) => slot.field === field);
    return !reads && !isGuess && !holdsContent(field) && valueAt(sample, field.at) !== undefined;
  });
  if (unknown) return `it also takes ${quote(unknown.name)}`;

  const words = verbs(candidate);
  if (reads || (takesUrl && (among(words, REQUESTING) ?? among(words, READING)))) return undefined;

  return writesFiles(candidate) && !takesUrl ? undefined : 'nothing says that it only works on what it is given';
}
