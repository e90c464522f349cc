import type { Finding } from '../model/finding.js';
import type { CaseReport, Report, Shift, TargetReport } from '../model/report.js';
import { fit, KIB } from './budget.js';
import { changeHeading, type ComparedTarget, comparedTargets, shiftsOf, shiftTone } from './change.js';
import { code, commandBlock, inline } from './markdown-escape.js';
import { adviceOf, nextStep, type NextStep, otherCommand, snippetOf } from './next-step.js';
import * as wording from './wording.js';

// GitHub drops a summary of over 1 MiB. These leave room for the lines around them.
const FINDINGS = { items: 200, bytes: 200 * KIB };
const ACCEPTED = { items: 50, bytes: 50 * KIB };
const TARGET_ROWS = { items: 300, bytes: 100 * KIB };
const TARGET_DETAILS = { items: 30, bytes: 400 * KIB };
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
  return [
    `- **${finding.severity}** ${code(finding.rule)} at ${code(wording.placeOf(finding))}`,
    inline(finding.message),
    `**Fix:** ${inline(command === undefined ? finding.fix : adviceOf(finding))}`,
    ...(command === undefined ? [] : [code(command)]),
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
  const line = (sentence: string): string => `${ICONS.accepted} ${inline(sentence)}`;
  return paragraphs(...fit(wording.acceptedCases(report), ACCEPTED, line, leftOut('accepted case')));
}

function shiftRow(shift: Shift): string {
  const direction = `${ICONS[shiftTone(shift)]}&nbsp;${shift.direction}`;
  return row(inline(shift.subject, 100), inline(shift.before), inline(shift.after), direction);
}

function changesSection(report: Report): string {
  const change = (target: ComparedTarget): string =>
    paragraphs(
      inline(changeHeading(target, report)),
      table(['What', 'Before', 'After', 'Direction'], fit(shiftsOf(target), SHIFT_ROWS, shiftRow, leftOut('change'))),
    );
  const changes = fit(comparedTargets(report), CHANGES, change, leftOut('target'));
  return changes.length > 0 ? paragraphs('### What changed', ...changes) : '';
}

function caseRow(each: CaseReport): string {
  return row(
    `**${inline(each.case_id)}** ${inline(each.definition?.name ?? '', 100)}`,
    `${ICONS[wording.toneOf(each)]}&nbsp;${wording.stateOf(each)}`,
    inline(each.observation?.declared_authority ?? ''),
    inline(each.observation?.observed_effective_authority ?? ''),
  );
}

function leakList(cases: readonly CaseReport[]): string {
  const item = ({ caseId, id, accepted }: wording.LeakLine): string =>
    `- **${inline(caseId)}** ${code(id)}${accepted ? ' (accepted)' : ''}`;
  const items = fit(wording.leaksOf(cases), LEAKS, item, leftOut('leak'));
  return items.length === 0 ? '' : paragraphs('**Leaks:**', items.join('\n'));
}

function targetDetails(target: TargetReport): string {
  const cases = fit(target.cases, CASE_ROWS, caseRow, leftOut('case'));
  const digests = wording.digestsOf(target).map(([label, digest]) => row(label, code(digest)));
  return paragraphs(
    table(['Case', 'Result', 'Declared authority', 'Observed authority'], cases),
    leakList(target.cases),
    `**Corruption controls:** ${wording.controlsOf(target)}.`,
    table(['Digest of', 'SHA-256'], digests),
  );
}

function targetRow(target: TargetReport): string {
  return row(
    inline(wording.labelOf(target), 200),
    `${ICONS[target.verdict]}&nbsp;${target.verdict}`,
    inline(target.path, 200),
    wording.caseTally(target.cases),
    wording.controlTally([target]),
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
  return paragraphs(
    '### Targets',
    table(['Target', 'Verdict', 'Path', 'Cases', 'Controls'], fit(targets, TARGET_ROWS, targetRow, leftOut('target'))),
    folded('Cases and digests of each target', paragraphs(...fit(targets, TARGET_DETAILS, titled, leftOut('target')))),
  );
}

/** The job summary. */
export function renderMarkdown(report: Report): string {
  const next = nextStep(report);
  const toDo = [`**Next:** ${inline(next.advice, 1000)}`, commandBlock(next.command), findingsSection(report, next)];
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
