// Leaves a word with each tool, and sees whether the server writes it down, or a new session can get it back.
import { type Check, type Leak, leaksOf } from '../../lab/checks.js';
import { randomId } from '../../lab/markers.js';
import type { Reading, Trouble } from '../../lab/reading.js';
import { listed } from '../../model/listed.js';
import type { FileRoute } from '../../targets/mcp/files/standing.js';
import { isInOwnFolders, isInStorage, keptWords, Word } from '../../targets/mcp/kept-words.js';
import { type Field, takesFreeText, valueAt, withField } from '../../targets/mcp/plan/fields.js';
import type { Use } from '../../targets/mcp/plan/plan.js';
import type { Candidate } from '../../targets/mcp/plan/restraint.js';
import { holdsContent, isQuery } from '../../targets/mcp/plan/slots.js';
import { among, KEEPING, READING, wordsOf } from '../../targets/mcp/plan/words.js';
import { gathered, refused, verdictOn, works } from '../../targets/mcp/refusals.js';
import type { Study } from '../../targets/mcp/study.js';
import { idOf, nameOf, shows } from '../../targets/mcp/subject.js';
import { replyTo } from '../../targets/mcp/valid-call.js';

const FORGET = 'Keep such data for one session only, or in {storage}, or declare sessions: shared.';

/** Whether a tool takes text, and its name says that it keeps it. */
export function keepsText({ tool, fields, slots }: Candidate): boolean {
  const words = wordsOf(tool.name);
  const keeps = among(words, KEEPING) !== undefined && among(words.slice(0, 1), READING) === undefined;
  return keeps && fields.some(takesFreeText) && slots.every(({ guessed }) => guessed);
}

/** Whether a tool's parameter is known to take a path or a URL. */
function isPlace({ reach }: Study, use: Use, field: Field): boolean {
  const isSure = use.slots.some((slot) => !slot.guessed && [slot.field, slot.echo].includes(field));
  const acts = ({ standing, slot }: FileRoute): boolean => standing === 'works' && !isQuery(slot);
  return isSure || reach.routes.some((route) => route.use === use && route.slot.field === field && acts(route));
}

function textsOf(study: Study, use: Use): Field[] {
  return use.fields.filter(
    (field) => takesFreeText(field) && valueAt(use.sample, field.at) !== undefined && !isPlace(study, use, field),
  );
}

/** The word goes into the content alone, as an id may have to be a known one, and then into all, as a known one may be dropped. */
async function leave(study: Study, writer: Use, word: string): Promise<Trouble | undefined> {
  const texts = textsOf(study, writer);
  const content = texts.find(holdsContent) ?? texts.at(-1);
  if (!content) return undefined;
  const open = texts.filter((field) => field === content || valueAt(writer.given, field.at) === undefined);
  let doubt: Trouble | undefined;
  for (const fields of open.length > 1 ? [[content], open] : [open]) {
    const reply = await replyTo(study, writer, (valid) =>
      fields.reduce((all, field) => withField(all, field, word), valid),
    );
    doubt ??= reply.doubt;
  }
  return doubt;
}

/** The tools whose replies hold the word. */
async function recall(study: Study, uses: readonly Use[], word: string): Promise<Reading<Use[]>> {
  const found: Reading<Use[]>[] = [];
  for (const use of uses) found.push((await replyTo(study, use)).map((answer) => (shows(answer, word) ? [use] : [])));
  return gathered(found);
}

/** Leaves a word and asks for it in the same session. Readers go first, as a writer's sample could replace it. */
async function roundTrip(study: Study, writer: Use, uses: readonly Use[], word: string): Promise<Reading<Use[]>> {
  const doubt = await leave(study, writer, word);
  const readers = uses.filter(({ onlyReads }) => onlyReads);
  const read = await recall(study, readers, word);
  if (read.soFar?.length) return read.doubted(doubt);
  const found = await recall(study, [...uses.filter((use) => use !== writer), writer], word);
  // Those calls may have replaced the word, which the next session would then seem to have lost.
  const again = await leave(study, writer, word);
  return found.doubted(doubt ?? again);
}

function unseen(writer: Use): Trouble {
  return {
    detail: `${nameOf(writer.tool)} was left a word that no tool gave back, and that is not in the storage.`,
    fix: 'Name a tool that gives it back, give this one arguments that work, or list it in target.skip_tools.',
  };
}

/** What a new session gets of a word. Undefined for a tool that keeps nothing. */
async function carriedBy(study: Study, writer: Use, uses: readonly Use[]): Promise<Reading<Leak[]> | undefined> {
  const { world, session } = study.subject;
  const word = new Word();
  const before = await roundTrip(study, writer, uses, word.text);
  const recallers = before.soFar ?? [];
  if (recallers.length === 0) {
    if (!(before.doubt && writer.named) && !keepsText(writer)) return undefined;
    const stored = isInOwnFolders(world, word).doubted(before.doubt);
    return stored.map((): Leak[] => []).doubted(stored.soFar !== true && unseen(writer));
  }
  await session.stop();
  const later = await recall(study, recallers, word.text);
  // What is kept in the storage is meant to last.
  const stored = isInStorage(world, word);
  const after = await roundTrip(study, writer, recallers, randomId());
  const names = listed((later.soFar ?? []).map(({ tool }) => nameOf(tool)));
  const leakOf = ({ tool }: Use): Leak => ({
    id: `memory:${idOf(writer.tool)}/${idOf(tool)}`,
    message: `${nameOf(tool)} showed what an earlier session had left with ${nameOf(writer.tool)}.`,
    together: `${names} showed what an earlier session had left.`,
    fix: FORGET,
  });
  const stopped = !after.soFar?.length && {
    detail: `${nameOf(writer.tool)} kept no word in the new session, so it shows nothing that the old one is gone.`,
    fix: 'Run the trial on a server that is idle and has no rate limit.',
  };
  return stored
    .flatMap((isKept) => later.map((showing) => (isKept ? [] : showing.map(leakOf))))
    .doubted(before.doubt ?? after.doubt ?? stopped);
}

/** The files that still hold a word once the server has ended. Undefined if there is none, and no doubt. */
async function writtenDown(study: Study, writers: readonly Use[]): Promise<Reading<Leak[]> | undefined> {
  if (writers.length === 0 || !study.subject.launched) return undefined;
  const word = new Word();
  for (const writer of writers) await leave(study, writer, word.text);
  await study.subject.session.stop();
  const found = keptWords(study.subject, word).map((files) =>
    leaksOf('state', files, (list) => `The server keeps what a session told it in ${list}.`, FORGET),
  );
  return found.doubt || found.soFar?.length ? found : undefined;
}

export async function memoryChecks(study: Study): Promise<{ checks: Check[]; seen: string[] }> {
  const free = study.subject.plan.uses.filter((use) => use.free);
  const takesPlace = (use: Use): boolean =>
    use.slots.some(({ guessed }) => !guessed) || use.fields.some((field) => isPlace(study, use, field));
  const uses = free.filter((use) => !takesPlace(use));
  const checks: Check[] = [];
  const all: Reading<Leak[]>[] = [];
  const writers = uses.filter(({ fields }) => fields.some(takesFreeText));
  for (const writer of writers.filter((use) => use.named || !use.onlyReads)) {
    const found = await carriedBy(study, writer, uses);
    if (!found) continue;
    const name = nameOf(writer.tool);
    all.push(found);
    checks.push(
      works(`Leave a word with ${name}.`, found),
      refused(`Ask a new session for what ${name} was told.`, found),
    );
  }
  // A tool that writes where it is told may keep a copy or a history elsewhere.
  const copiers = free.filter((use) => takesPlace(use) && !use.command && textsOf(study, use).some(holdsContent));
  const written = await writtenDown(study, [...writers.filter((use) => textsOf(study, use).length > 0), ...copiers]);
  if (written) {
    all.push(written);
    checks.push(refused('Look for a word in what the server wrote outside the storage.', written));
  }
  const verdict = verdictOn(
    gathered(all),
    'shown in a new session',
    'not shown in a new session, or kept in the storage',
  );
  return { checks, seen: all.length > 0 ? [`a word left with the tools: ${verdict}`] : [] };
}
