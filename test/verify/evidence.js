// Evidence in memory, for tests of one rule or control. It starts from the frozen target, whose bytes never change.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MemoryFile } from '../../src/files/stored-file.js';
import { Pack } from '../../src/pack/pack.js';
import { openSubject } from '../../src/verify/open.js';
import { scratch } from '../support/scratch.js';

export const NOW = new Date('2027-01-01T00:00:00Z');
export const DAY = 24 * 60 * 60 * 1000;
export const DIGEST = 'ab'.repeat(32);
export const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${DIGEST}\nsize 9\n`;
export const PROFILES = ['authority-boundary', 'ours', 'isolation-ceiling'].map((id) => `profile/${id}.json`);

export const SEAL = { fix: 'Seal.', command: 'seal' };
export const observe = (caseId = 'all') => ({ fix: `Observe ${caseId}.`, command: `observe ${caseId}` });

export const fileOf = (content) => new MemoryFile(() => content);
export const textOf = ({ pack }, path) => pack.file(path).bytes().toString();

/** Its cases are RS-01, RS-02, CS-01, LC-01, ES-01, SI-01, CS-02, EV-01, CM-01 (an accepted fail), AU-01 and IC-01. */
export function frozenTarget(folder = join(scratch(), 'target')) {
  cpSync(fileURLToPath(new URL('../frozen/format-1/target', import.meta.url)), folder, { recursive: true });
  return folder;
}

export async function frozenEvidence() {
  const { evidence } = await openSubject({ path: frozenTarget(), form: 'target' }, NOW);
  return { ...evidence, mends: { observe, seal: SEAL } };
}

function edited(json, edit) {
  const value = JSON.parse(json);
  edit(value);
  return value;
}

/** Each change is null to remove a file, its new content, a StoredFile, or a function that edits its JSON in place. */
export function altered(evidence, changes = {}) {
  const files = new Map(evidence.pack.files);
  for (const [path, change] of Object.entries(changes)) {
    const content =
      typeof change === 'function' ? `${JSON.stringify(edited(textOf(evidence, path), change), null, 2)}\n` : change;
    if (content === null) files.delete(path);
    else files.set(path, content.kind ? content : fileOf(content));
  }
  return { ...evidence, pack: new Pack(files) };
}

/** A change for `altered`: by case, the fields that its observation gets, or null to drop it. */
export function observations(byCase) {
  const change = (each) => (byCase[each.case_id] === null ? [] : { ...each, ...byCase[each.case_id] });
  return { 'characterization.json': (file) => (file.observations = file.observations.flatMap(change)) };
}

export const withBeside = (evidence, change) => ({ ...evidence, beside: { ...evidence.beside, ...change } });

/** `edit` changes a copy of the declaration in place. */
export function redeclared(evidence, edit) {
  const { declaration } = evidence.beside;
  const { boundary, watched, profiles, ceiling } = declaration;
  const data = { boundary, watched, profiles, ceiling: { section: ceiling.section, inputs: ceiling.inputs } };
  return withBeside(evidence, { declaration: { ...declaration, ...edited(JSON.stringify(data), edit) } });
}

/** What the inspections find, with each rule as its id. */
export function problemsIn(evidence, inspections) {
  return inspections.flatMap(({ run }) => run(evidence)).map((problem) => ({ ...problem, rule: problem.rule.id }));
}

/** The same evidence as a reader of its bytes would have it, with no document handed over. */
export function reread(evidence) {
  const afresh = (file) => (file?.kind === 'file' ? fileOf(file.bytes()) : file);
  const pack = new Pack(new Map([...evidence.pack.files].map(([path, file]) => [path, afresh(file)])));
  return withBeside({ ...evidence, pack }, { passport: afresh(evidence.beside.passport) });
}
