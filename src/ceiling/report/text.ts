import type { Measurement } from '../measure/model.js';
import type { Finding } from '../../model/finding.js';
import { printable } from '../../model/text.js';
import { fit, KIB } from '../../report/budget.js';
import { columns, wrap } from '../../report/columns.js';
import { leftOut, placeOf } from '../../report/wording.js';
import { leadOf } from './routes.js';
import * as wording from './wording.js';

const WIDTH = 100;
const FINDINGS = { items: 60, bytes: 100 * KIB };

function indented(text: string): string {
  return `  ${wrap(text, WIDTH - 2).join('\n  ')}`;
}

function causeTable(measurement: Measurement): string[] {
  const rows = wording.causeRows(measurement);
  if (rows.length === 0) return [];
  const all = [wording.CAUSE_COLUMNS, ...rows];
  const widthOf = (column: number): number => Math.min(60, Math.max(...all.map((row) => row[column]?.length ?? 0)));
  const lines = all.map((row) => columns(row.map((text, column) => ({ text, width: widthOf(column) }))));
  return [[`${wording.causesHeading(measurement)}:`, ...lines].join('\n'), indented(wording.causesNote(measurement))];
}

function leadText(measurement: Measurement): string[] {
  const lead = leadOf(measurement);
  if (!lead) return [];
  const items = lead.items.map((text, index) =>
    columns([
      { text: `${index + 1}.`, width: 3 },
      { text, width: WIDTH - 7 },
    ]),
  );
  return [[`${lead.heading}${items.length > 0 ? ':' : '.'}`, ...items, indented(lead.note)].join('\n')];
}

function findingText(finding: Finding): string {
  const heading = printable(`${finding.severity}  ${finding.rule}  ${placeOf(finding)}`);
  return [heading, indented(finding.message), indented(`Fix: ${finding.fix}`)].join('\n');
}

export function ceilingText(measurement: Measurement): string {
  const facts = [...wording.factsOf(measurement), ['Verdict', measurement.verdict] as const].map(([label, text]) =>
    columns([
      { text: label, width: 8 },
      { text, width: WIDTH - 12 },
    ]),
  );
  // The answer and the caveat each keep to one line, for grep.
  const parts = [
    ...leadText(measurement),
    wording.answerOf(measurement),
    ...causeTable(measurement),
    ...fit(wording.otherFindings(measurement), FINDINGS, findingText, (count) => leftOut(count, 'finding')),
    facts.join('\n'),
    measurement.summary.caveat,
  ];
  return `${parts.join('\n\n')}\n`;
}
