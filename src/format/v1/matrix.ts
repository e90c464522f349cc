import type { Acceptance, CaseState, Observation, Payload } from '../../generated/formats.js';
import { excusing, merged } from './acceptance.js';
import type { CaseEntry, CaseTable } from './cases.js';

export interface CaseStanding extends CaseEntry {
  readonly state: CaseState;
  readonly observation?: Observation;
  /** The acceptance that covers a case that would otherwise block, whether or not it has expired. */
  readonly acceptance?: Acceptance;
  /** The acceptances that it is made of. */
  readonly excusedBy: readonly Acceptance[];
}

/** Every case of the profiles, with what became of it. */
export function standings(
  cases: CaseTable,
  observations: readonly Observation[],
  accept: readonly Acceptance[],
  payloadOf: (caseId: string) => Payload | undefined,
): CaseStanding[] {
  const observed = new Map<string, Observation>();
  observations.forEach((observation) => observed.set(observation.case_id, observation));
  const accepted = new Map<string, Acceptance[]>();
  for (const acceptance of accept)
    accepted.set(acceptance.case, [...(accepted.get(acceptance.case) ?? []), acceptance]);
  const found: CaseStanding[] = [];
  cases.forEach(({ profile, definition }, id) => {
    const observation = observed.get(id);
    const state = observation?.result_state ?? 'not_run';
    const ofCase = state === 'pass' || state === 'not_applicable' ? undefined : accepted.get(id);
    const excusedBy = ofCase ? excusing(ofCase, () => (state === 'fail' ? payloadOf(id) : undefined)) : [];
    found.push({ profile, definition, state, observation, acceptance: merged(excusedBy), excusedBy });
  });
  return found;
}

export const MATRIX_COLUMNS = ['case', 'module', 'specified', 'executed', 'evidenced', 'state', 'accepted'];

/** No cell holds free text, so none needs escaping. */
export function matrixCells({ definition, state, acceptance }: CaseStanding): string[] {
  const yes = (fact: boolean): string => (fact ? 'yes' : 'no');
  const executed = state !== 'not_run' && state !== 'not_applicable';
  const accepted = acceptance?.until === undefined ? yes(acceptance !== undefined) : `until ${acceptance.until}`;
  return [definition.id, definition.module, 'yes', yes(executed), yes(state !== 'not_run'), state, accepted];
}

export function matrixTable(cases: readonly CaseStanding[]): string {
  const rows = [MATRIX_COLUMNS, MATRIX_COLUMNS.map(() => '---'), ...cases.map(matrixCells)];
  return rows.map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

export interface TableRow {
  readonly cells: readonly string[];
  readonly line: number;
}

/** Every line that Markdown could show as a table's row, with or without outer pipes, but for the rule under a header. */
export function tableRows(markdown: string): TableRow[] {
  return markdown.split('\n').flatMap((text, index) => {
    if (!text.includes('|') || /^[\s|:-]*$/.test(text)) return [];
    const cells = text
      .trim()
      .replace(/^\||\|$/g, '')
      .split('|');
    return [{ cells: cells.map((cell) => cell.trim()), line: index + 1 }];
  });
}
