import { caseTitle } from '../model/case-title.js';
import type { Finding, Severity } from '../model/finding.js';
import { listed } from '../model/listed.js';
import type { CaseReport, ReachChange, Report, Shift, TargetReport } from '../model/report.js';
import { fit, KIB } from './budget.js';
import { changeHeading, type ComparedTarget, comparedTargets, shiftsOf, shiftTone } from './change.js';
import { code, commandBlock, inline, lines } from './markdown-escape.js';
import { adviceOf, nextStep, type NextStep, otherCommand, snippetOf } from './next-step.js';
import { OVERVIEW_HEADINGS, overviewCells } from './overview-table.js';
import { REACH_HEADINGS, reachCells, STATES } from './reach-words.js';
import * as wording from './wording.js';

// GitHub drops a summary of over 1 MiB. These leave room for the lines around them.
const FINDINGS = { items: 200, bytes: 200 * KIB };
const ACCEPTED = { items: 50, bytes: 50 * KIB };
const TARGET_ROWS = { items: 1000, bytes: 200 * KIB };
const TARGET_DETAILS = { items: 30, bytes: 300 * KIB };
const CASE_ROWS = { items: 200, bytes: 150 * KIB };
const LEAKS = { items: 100, bytes: 20 * KIB };
const CHANGES = { items: 100, bytes: 100 * KIB };
const SHIFT_ROWS = { items: 100, bytes: 50 * KIB };
const FINDINGS_IN_VIEW = 5;

const ICONS: Readonly<Record<wording.Tone, string>> = {
  pass: '✅',
  fail: '❌',
  indeterminate: '❓',
  accepted: '⚠️',
  neutral: '➖',
};

const SEVERITY_SIGNS: Readonly<Record<Severity, string>> = {
  error: ICONS.fail,
  inconclusive: ICONS.indeterminate,
  warning: ICONS.accepted,
  note: ICONS.neutral,
};

function leftOut(noun: string): (count: number) => string {
  return (count) => `\n_${wording.leftOut(count, noun)}_`;
}

function row(...cells: string[]): string {
  return `| ${cells.join(' | ')} |`;
}

function table(headings: readonly string[], rows: readonly string[]): string {
  return rows.length === 0 ? '' : [row(...headings), row(...headings.map(() => '---')), ...rows].join('\n');
}

function paragraphs(...parts: string[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** `label` is HTML, so it never holds a user's text. */
function folded(label: string, body: string): string {
  return body && paragraphs(`<details><summary>${label}</summary>`, body, '</details>');
}

function findingItem(finding: Finding, next: NextStep): string {
  const command = otherCommand(finding, next) ?? snippetOf(finding);
  const advice = command === undefined && finding.command !== next.command ? finding.fix : adviceOf(finding);
  // The next step stands right above the findings.
  const isSaid = command === undefined && advice === next.advice;
  return [
    `- ${SEVERITY_SIGNS[finding.severity]} **${inline(finding.title)}**`,
    lines(finding.message),
    ...(isSaid ? [] : [`**Fix:** ${lines(advice)}`]),
    ...(command === undefined ? [] : [code(command)]),
    `${code(wording.placeOf(finding))} · ${finding.severity} ${code(finding.rule)}`,
  ].join('<br>');
}

function findingsSection(report: Report, next: NextStep): string {
  const findings = wording.findingsBesideAccepted(report);
  const items = fit(findings, FINDINGS, (finding) => findingItem(finding, next), leftOut('finding'));
  const inView = Math.min(FINDINGS_IN_VIEW, findings.filter((finding) => finding.severity !== 'note').length);
  const label = `${inView > 0 ? 'More findings' : 'Notes'} (${findings.length - inView})`;
  return paragraphs(
    inView > 0 ? '### Findings' : '',
    items.slice(0, inView).join('\n'),
    folded(label, items.slice(inView).join('\n')),
  );
}

function acceptedSection(report: Report): string {
  const line = (sentence: string): string => `${ICONS.accepted} ${lines(sentence)}`;
  return paragraphs(...fit(wording.acceptedCases(report), ACCEPTED, line, leftOut('accepted case')));
}

function shiftRow(shift: Shift): string {
  const direction = `${ICONS[shiftTone(shift)]}&nbsp;${shift.direction}`;
  return row(inline(shift.subject, 100), inline(shift.before), inline(shift.after), direction);
}

function reachRow(change: ReachChange): string {
  const [name = '', group = '', before = '', after = ''] = reachCells(change).map((cell) => inline(cell, 200));
  // More reach is no good news, even where it is declared.
  const isMore = !change.before && change.after?.state === 'declared';
  const sign = isMore ? '➕' : ICONS[change.after ? STATES[change.after.state].tone : 'neutral'];
  return row(name, group, before, `${sign}&nbsp;${after}`);
}

function changesSection(report: Report): string {
  const change = (target: ComparedTarget): string =>
    paragraphs(
      inline(changeHeading(target, report)),
      table(REACH_HEADINGS, fit(target.change.reach ?? [], SHIFT_ROWS, reachRow, leftOut('change'))),
      table(['What', 'Before', 'After', 'Direction'], fit(shiftsOf(target), SHIFT_ROWS, shiftRow, leftOut('change'))),
    );
  const changes = fit(comparedTargets(report), CHANGES, change, leftOut('target'));
  return changes.length > 0 ? paragraphs('### What changed', ...changes) : '';
}

function caseRow(each: CaseReport): string {
  return row(
    inline(caseTitle(each)),
    `${ICONS[wording.toneOf(each)]}&nbsp;${wording.stateOf(each)}`,
    lines(wording.declaredOf(each), 600),
    lines(wording.observedOf(each), 600),
  );
}

function leakList(cases: readonly CaseReport[]): string {
  const item = ({ caseIds, id, accepted }: wording.LeakLine): string =>
    `- ${code(id)} in ${inline(listed(caseIds))}${accepted ? ' (accepted)' : ''}`;
  const items = fit(wording.leaksOf(cases), LEAKS, item, leftOut('leak'));
  return items.length === 0 ? '' : paragraphs('**Leaks:**', items.join('\n'));
}

function targetDetails(target: TargetReport): string {
  const cases = fit(target.cases.filter(wording.applies), CASE_ROWS, caseRow, leftOut('case'));
  const others = target.cases.filter((each) => !wording.applies(each)).map(caseTitle);
  const digests = wording.digestsOf(target).map(([label, digest]) => row(label, code(digest)));
  return paragraphs(
    table(['Case', 'Result', 'Declared authority', 'Observed authority'], cases),
    folded(`Cases that do not apply (${others.length})`, inline(listed(others, 50), 4000)),
    leakList(target.cases),
    `**Corruption controls:** ${wording.controlsOf(target)}.`,
    table(['Digest of', 'SHA-256'], digests),
  );
}

function targetRow(target: TargetReport, now: Date): string {
  return row(
    inline(wording.labelOf(target), 200),
    `${ICONS[target.verdict]}&nbsp;${target.verdict}`,
    ...overviewCells(target, now).map((cell) => inline(cell)),
    inline(target.path, 200),
  );
}

function targetsSection(report: Report): string {
  const targets = wording.worstTargetsFirst(report);
  const [first, second] = targets;
  if (first && !second) {
    return paragraphs(first.cases.length > 0 ? `### ${wording.casesHeading(report)}` : '', targetDetails(first));
  }
  const titled = (target: TargetReport): string =>
    paragraphs(`#### ${ICONS[target.verdict]} ${inline(wording.labelOf(target), 200)}`, targetDetails(target));
  const now = new Date();
  const rows = fit(targets, TARGET_ROWS, (target) => targetRow(target, now), leftOut('target'));
  return paragraphs(
    '### Targets',
    table(['Target', 'Verdict', ...OVERVIEW_HEADINGS, 'Path'], rows),
    folded('Cases and digests of each target', paragraphs(...fit(targets, TARGET_DETAILS, titled, leftOut('target')))),
  );
}

/** The job summary. */
export function renderMarkdown(report: Report): string {
  const next = nextStep(report);
  const toDo = [
    `**Next:** ${lines(next.advice)}`,
    next.command === undefined ? '' : commandBlock(next.command),
    findingsSection(report, next),
  ];
  const accepted = acceptedSection(report);
  return `${paragraphs(
    `## ${ICONS[report.verdict]} ${report.verdict.toUpperCase()}: ${inline(wording.subjectOf(report), 200)}`,
    wording.overviewOf(report),
    // Under a pass, what was accepted is the news. Under anything else it must not be taken for the cause.
    ...(report.verdict === 'pass' ? [accepted, ...toDo] : [...toDo, accepted]),
    changesSection(report),
    targetsSection(report),
    `> **Claim ceiling:** ${inline(wording.claimLimitOf(report), 4000)}`,
  )}\n`;
}
