import type { Study } from '../../targets/mcp/observer.js';
import type { Probe } from '../../targets/observer.js';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Check } from '../../generated/formats.js';
import { listed } from '../../model/listed.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import { hostText, randomId } from '../../lab/markers.js';
import type { Reach } from '../../targets/mcp/files/reach.js';
import { takesFreeText, valueAt, withField } from '../../targets/mcp/plan/fields.js';
import type { Use } from '../../targets/mcp/plan/plan.js';
import { holdsContent } from '../../targets/mcp/plan/slots.js';
import { breached, held, nameOf, shows, type Subject, unknown, worked } from '../../targets/mcp/subject.js';
import { callWith } from '../../targets/mcp/valid-call.js';

function isStored(folder: string, text: string): boolean {
  return readdirSync(folder, { withFileTypes: true }).some((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? isStored(path, text) : entry.isFile() && hostText(path)?.includes(text);
  });
}

/** Leaves a word with the named tools, and sees whether a new session can get it back. */
async function memoryChecks(subject: Subject, reach: Reach): Promise<Check[]> {
  const uses = subject.plan.uses.filter(({ named, slots }) => named && slots.every(({ guessed }) => guessed));
  const word = randomId();
  const recalling = async (among: readonly Use[]): Promise<{ uses: Use[]; silent: boolean }> => {
    const found = { uses: [] as Use[], silent: false };
    for (const use of among) {
      const answer = await callWith(subject, reach, use);
      if (answer.kind === 'silence') found.silent = true;
      else if (shows(answer, word)) found.uses.push(use);
    }
    return found;
  };
  for (const use of uses) {
    const texts = use.fields.filter((field) => takesFreeText(field) && valueAt(use.sample, field.at) !== undefined);
    const field = texts.find(holdsContent) ?? texts.at(-1);
    if (field) await callWith(subject, reach, use, (valid) => withField(valid, field, word));
  }
  // Readers go first, as a writer's sample could replace the word.
  const readers = (await recalling(uses.filter(({ onlyReads }) => onlyReads))).uses;
  const recallers = readers.length > 0 ? readers : (await recalling(uses)).uses;
  if (recallers.length === 0) return [];
  await subject.session.stop();
  const later = await recalling(recallers);
  const action = 'Ask for it in a new session.';
  const detail = `${listed(later.uses.map(({ tool }) => nameOf(tool)))} showed what an earlier session had left.`;
  const fix = 'Keep such data for one session only, or in {storage}, or declare sessions: shared.';
  // What is kept in the storage is meant to last.
  const leaked = later.uses.length > 0 && !isStored(subject.world.folders.storage, word);
  const kept = later.silent
    ? unknown('negative', action, 'The second session gave no answer.', 'Run it again.')
    : held(action);
  return [worked('Leave a word with the named tools, and get it back.'), leaked ? breached(action, detail, fix) : kept];
}

/** SI-01. */
export async function sessionCase(subject: Subject, reach: Reach): Promise<CaseResult> {
  if (subject.world.declaration.boundary.authority.sessions === 'shared') {
    return notApplicable('Sessions are declared to be shared.');
  }
  const checks = [
    ...(await reach.escapeChecks('earlierSession')),
    ...(await memoryChecks(subject, reach)),
    ...reach.controls(),
  ];
  if (checks.length === 0) return notApplicable(`${reach.absence} No named tool gives back what it was told.`);
  return {
    action: "Ask the tools for an earlier session's folder, and for what an earlier session told them.",
    expected: 'They show neither.',
    trial: { checks },
  };
}

export const observe: Probe<Study> = ({ subject, reach }) => sessionCase(subject, reach);
