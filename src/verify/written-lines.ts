// Moves the findings about cases from the pack, which a program wrote, to a line that a person wrote.
import { join } from 'node:path';
import { TERMS } from '../authority/registry.js';
import type { Declaration } from '../declaration/declaration.js';
import { BOUNDARY } from '../format/v1/layout.js';
import { caseTitle } from '../model/case-title.js';
import type { Finding } from '../model/finding.js';
import type { CaseReport, LeakReport } from '../model/report.js';
import { displayPath } from '../model/text.js';
import { type LeakFinder, leakFinderOf } from '../targets/leak-lines.js';
import type { Place } from '../targets/scanner.js';
import { leakSentences } from './brief-cause.js';
import { CASE_FAILED } from './rules/outcome.js';
import { termsOf } from './surroundings.js';

/** The term that the case tries. A fault that many cases share is the launcher's. */
function lineInDeclaration(each: CaseReport, isShared: boolean, declaration: Declaration): Place {
  const { folder, boundary, lineOf } = declaration;
  const covered = termsOf(each);
  const term = TERMS.find(({ name }) => !isShared && covered.includes(name));
  const start = ['file', 'command'].find((key) => key in boundary.target) ?? 'kind';
  return { file: join(folder, BOUNDARY), line: lineOf(term?.at ?? ['target', start]) };
}

const movedTo = (finding: Finding, { file, line }: Place): Finding => ({ ...finding, file: displayPath(file), line });

/** A finding for each line of the definition that opens a leak, with the change that closes it there. */
function byLine(finding: Finding, each: CaseReport, leaks: readonly LeakReport[], find: LeakFinder): Finding[] {
  const lines = new Map<string, { place: Place; leaks: LeakReport[] }>();
  for (const leak of leaks) {
    const found = find(leak);
    if (!found) return [];
    const key = `${found.line} ${found.file}`;
    lines.set(key, { place: found, leaks: [...(lines.get(key)?.leaks ?? []), { ...leak, fix: found.fix }] });
  }
  return [...lines.values()].map(({ place, leaks: here }) => {
    const advice = [...new Set(here.map(({ fix }) => fix))].slice(0, 6).join(' ');
    return {
      ...movedTo(finding, place),
      message: `${caseTitle(each)} failed: ${leakSentences(here)}`,
      fix: `${advice}${finding.fix.slice(finding.cause?.advice.length)}`,
      cause: { advice, leaks: here.map(({ id }) => id), opening: `${place.line} ${place.file}` },
    };
  });
}

export async function atWrittenLines(
  findings: readonly Finding[],
  cases: readonly CaseReport[],
  declaration: Declaration,
): Promise<Finding[]> {
  const find = await leakFinderOf(declaration);
  const reasonOf = ({ observation, result_state }: CaseReport): unknown =>
    result_state === 'indeterminate' && observation?.reason;
  return findings.flatMap((finding) => {
    const each = finding.cause && cases.find(({ case_id }) => case_id === finding.subject);
    if (!each) return finding;
    const leaks = finding.rule === CASE_FAILED.id ? (each.leaks ?? []) : [];
    const open = leaks.filter(({ id }) => finding.cause?.leaks?.includes(id));
    const placed = byLine(finding, each, open, find);
    const isShared = cases.some((other) => other !== each && reasonOf(each) && reasonOf(other) === reasonOf(each));
    return placed.length > 0 ? placed : movedTo(finding, lineInDeclaration(each, isShared, declaration));
  });
}
