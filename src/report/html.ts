import type { Report, TargetReport } from '../model/report.js';
import { GUIDE_STYLE } from './html/guide-style.js';
import { type Markup, markup } from './html/markup.js';
import { renderPage } from './html/page.js';
import { badge, capped, lines, table } from './html/parts.js';
import type { Checkout } from './html/subject.js';
import { targetGuide } from './html/target.js';
import { nextStep } from './next-step.js';
import { OVERVIEW_HEADINGS, overviewCells } from './overview-table.js';
import * as wording from './wording.js';

const MOST_TARGETS = 100;

const MEANINGS = {
  pass: 'The evidence is intact, and nothing in it blocks.',
  fail: 'Something is wrong with the target, its evidence or this change.',
  indeterminate: 'Something could not be checked, so this is no pass.',
} as const;

function header(report: Report): Markup {
  const accepted = wording.acceptedCases(report);
  const next = nextStep(report);
  const command = next.command !== undefined && markup`<pre><code>${next.command}</code></pre>`;
  return markup`
    <header class="card verdict ${report.verdict}">
      <div>
        <p class="eyebrow">Boundary passport: field guide</p>
        <h1><span class="stamp">${report.verdict}</span> ${wording.subjectOf(report)}</h1>
        <p>${MEANINGS[report.verdict]} ${wording.overviewOf(report)}</p>
      </div>
      ${report.verdict !== 'pass' && markup`<p><b>Next:</b> ${lines(next.advice)}</p>${command}`}
      ${capped(accepted, 50, 'accepted case', (sentence) => markup`<p class="notice accepted">${lines(sentence)}</p>`)}
      <p class="muted small"><b>Claim ceiling:</b> ${wording.claimLimitOf(report)}</p>
    </header>`;
}

function contents(targets: readonly TargetReport[]): Markup {
  const now = new Date();
  const rows = targets.map((target, index) => [
    index < MOST_TARGETS ? markup`<a href="#t${index}">${wording.labelOf(target)}</a>` : wording.labelOf(target),
    badge(target.verdict, target.verdict),
    ...overviewCells(target, now),
    markup`<code>${target.path}</code>`,
  ]);
  return markup`<nav class="card overview" aria-label="Targets">${table(['Target', 'Verdict', ...OVERVIEW_HEADINGS, 'Path'], rows)}</nav>`;
}

/** The field guide: one self-contained page, for someone who gets the evidence and did not make it. */
export function renderHtml(report: Report, checkoutOf: (target: TargetReport) => Checkout = () => ({})): string {
  const targets = wording.worstTargetsFirst(report);
  const several = targets.length > 1;
  const guide = (target: TargetReport, index: number): Markup =>
    targetGuide(target, { id: `t${index}`, several }, checkoutOf(target));
  return renderPage({
    title: `${report.verdict.toUpperCase()}: ${wording.subjectOf(report)}`,
    style: GUIDE_STYLE,
    body: [header(report), several && contents(targets), capped(targets, MOST_TARGETS, 'target', guide)],
  });
}
