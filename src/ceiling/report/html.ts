import { type Measurement, qualified } from '../measure/model.js';
import type { Finding, Severity } from '../../model/finding.js';
import { plural } from '../../model/text.js';
import { type Markup, markup } from '../../report/html/markup.js';
import { renderPage } from '../../report/html/page.js';
import { leftOut, placeOf, type Tone } from '../../report/wording.js';
import { GRID_STYLE, gridOf } from './grid.js';
import { leadOf } from './routes.js';
import * as wording from './wording.js';

const MOST_FINDINGS = 100;
const TONES: Readonly<Record<Severity, Tone>> = {
  error: 'fail',
  inconclusive: 'indeterminate',
  warning: 'accepted',
  note: 'neutral',
};

const STYLE = `${GRID_STYLE}
h1 .badge { vertical-align: middle; letter-spacing: 0; }
.answer { font-size: 1.2rem; margin: 1rem 0; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .25rem 1rem; }
dt { color: var(--muted); }
dd { margin: 0; }
.list td, .list th { overflow-wrap: normal; }
`;

function table(label: string, headings: readonly string[], rows: readonly (readonly string[])[]): Markup {
  const row = ([name, ...cells]: readonly string[]): Markup =>
    markup`<tr><td><code>${name}</code></td>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`;
  return markup`
    <div class="scroll" role="region" aria-label="${label}" tabindex="0"><table class="list">
      <thead><tr>${headings.map((heading) => markup`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table></div>`;
}

function causesOf(measurement: Measurement): Markup | false {
  const [heading, rows] = [wording.causesHeading(measurement), wording.causeRows(measurement)];
  return (
    rows.length > 0 &&
    markup`<h2>${heading}</h2>
      <div class="card">${table(heading, wording.CAUSE_COLUMNS, rows)}<p class="muted">${wording.causesNote(measurement)}</p></div>`
  );
}

function leadCard(measurement: Measurement): Markup | undefined {
  const lead = leadOf(measurement);
  if (!lead) return undefined;
  const items = lead.items.length > 0 && markup`<ol>${lead.items.map((text) => markup`<li>${text}</li>`)}</ol>`;
  return markup`<h2>${lead.heading}</h2><div class="card">${items}<p class="muted">${lead.note}</p></div>`;
}

function findingCard(finding: Finding): Markup {
  return markup`
    <div class="card ${TONES[finding.severity]}">
      <p><span class="badge">${finding.severity}</span> <code>${finding.rule}</code> at <code>${placeOf(finding)}</code></p>
      <p>${finding.message}</p><p class="muted">Fix: ${finding.fix}</p>
    </div>`;
}

function findingsOf(findings: readonly Finding[]): Markup | false {
  const more = findings.length > MOST_FINDINGS && markup`<p>${leftOut(findings.length - MOST_FINDINGS, 'finding')}</p>`;
  return findings.length > 0 && markup`<h2>Findings</h2>${findings.slice(0, MOST_FINDINGS).map(findingCard)}${more}`;
}

export function ceilingHtml(measurement: Measurement): string {
  const { verdict, summary, tools } = measurement;
  const findings = findingsOf(wording.otherFindings(measurement));
  const effects = tools.map((tool) => [qualified(tool), tool.effect, tool.basis, tool.reason]);
  const body = markup`
    <h1>Isolation ceiling <span class="badge ${verdict}">${verdict}</span></h1>
    ${leadCard(measurement) ?? false}
    <p class="answer">${wording.answerOf(measurement)}</p>
    <dl class="card">${wording.factsOf(measurement).map(([label, text]) => markup`<dt>${label}</dt><dd>${text}</dd>`)}</dl>
    <p>${summary.caveat}</p>
    ${verdict !== 'pass' && findings}${causesOf(measurement)}${gridOf(measurement)}${verdict === 'pass' && findings}
    <h2>Tools</h2>
    <details class="card">
      <summary>The effect of ${plural(tools.length, 'tool')}, and its basis</summary>
      ${table('Effects', ['Tool', 'Effect', 'Basis', 'Why'], effects)}
    </details>`;
  return renderPage({ title: `Isolation ceiling: ${verdict}`, style: STYLE, body });
}
