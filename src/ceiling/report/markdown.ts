import type { Measurement } from '../measure/model.js';
import type { Finding } from '../../model/finding.js';
import { fit, KIB } from '../../report/budget.js';
import { code, inline } from '../../report/markdown-escape.js';
import { leftOut, placeOf } from '../../report/wording.js';
import { leadOf } from './routes.js';
import * as wording from './wording.js';

const FINDINGS = { items: 100, bytes: 200 * KIB };

function causeTable(measurement: Measurement): string[] {
  const rows = wording.causeRows(measurement).map((cells) => cells.map((cell) => inline(cell)));
  const headings = wording.CAUSE_COLUMNS;
  const lines = [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return rows.length === 0
    ? []
    : [`### ${wording.causesHeading(measurement)}`, lines.join('\n'), wording.causesNote(measurement)];
}

function leadParts(measurement: Measurement): string[] {
  const lead = leadOf(measurement);
  if (!lead) return [];
  const items = lead.items.map((text, index) => `${index + 1}. ${inline(text)}`);
  return [`**${lead.heading}**`, ...(items.length > 0 ? [items.join('\n')] : []), inline(lead.note)];
}

function findingItem(finding: Finding): string {
  const heading = `- **${finding.severity}** ${code(finding.rule)} at ${code(placeOf(finding))}`;
  return `${heading}: ${inline(finding.message)} **Fix:** ${inline(finding.fix)}`;
}

export function ceilingMarkdown(measurement: Measurement): string {
  const items = fit(
    wording.otherFindings(measurement),
    FINDINGS,
    findingItem,
    (count) => `\n_${leftOut(count, 'finding')}_`,
  );
  const facts = wording.factsOf(measurement).map(([label, text]) => `- **${label}:** ${text}`);
  const parts = [
    `## Isolation ceiling: ${measurement.verdict}`,
    ...leadParts(measurement),
    wording.answerOf(measurement),
    facts.join('\n'),
    ...causeTable(measurement),
    ...(items.length > 0 ? ['### Findings', items.join('\n')] : []),
    `_${measurement.summary.caveat}_`,
  ];
  return `${parts.join('\n\n')}\n`;
}
