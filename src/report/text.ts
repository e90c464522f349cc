import { caseTitle } from '../model/case-title.js';
import type { Finding, Severity } from '../model/finding.js';
import type { CaseReport, Report, Shift, TargetReport } from '../model/report.js';
import { listed } from '../model/listed.js';
import { printable, shorten } from '../model/text.js';
import { fit, KIB } from './budget.js';
import { changeHeading, type ComparedTarget, comparedTargets, shiftsOf, shiftTone } from './change.js';
import { columns, wrap } from './columns.js';
import { adviceOf, nextStep, type NextStep, otherCommand, snippetOf } from './next-step.js';
import { OVERVIEW_HEADINGS, overviewCells } from './overview-table.js';
import { REACH_HEADINGS, reachCells } from './reach-words.js';
import * as wording from './wording.js';

const WIDTH = 100;
const NAME_WIDTH = 26;
const FINDINGS = { items: 200, bytes: 300 * KIB };
const ACCEPTED = { items: 50, bytes: 50 * KIB };
const TARGET_ROWS = { items: 1000, bytes: 200 * KIB };
const TARGETS = { items: 30, bytes: 250 * KIB };
const CHANGES = { items: 300, bytes: 100 * KIB };
const SHIFTS = { items: 100, bytes: 50 * KIB };
const LEAKS = { items: 100, bytes: 50 * KIB };
const CASES = { items: 200, bytes: 150 * KIB };

type Style = wording.Tone | 'strong';
export type Paint = (style: Style, text: string) => string;

const ANSI: Readonly<Record<Style, string>> = {
  pass: '32',
  fail: '1;31',
  indeterminate: '1;35',
  accepted: '33',
  neutral: '2',
  strong: '1',
};
const SEVERITY_STYLES: Readonly<Record<Severity, Style>> = {
  error: 'fail',
  inconclusive: 'indeterminate',
  warning: 'accepted',
  note: 'neutral',
};

const coloured: Paint = (style, text) => `\u001b[${ANSI[style]}m${text}\u001b[0m`;
const plain: Paint = (_, text) => text;

export const painter = (colour: boolean): Paint => (colour ? coloured : plain);

function leftOut(noun: string): (count: number) => string {
  return (count) => wording.leftOut(count, noun);
}

export function prose(text: string, indent = '', length?: number): string {
  return indent + wrap(text, WIDTH - indent.length, length).join(`\n${indent}`);
}

function caseTable(all: readonly CaseReport[], paint: Paint): string {
  const cases = all.filter(wording.applies);
  const stateWidth = cases.reduce((most, each) => Math.max(most, wording.stateOf(each).length), 6);
  const width = Math.max(20, Math.floor((WIDTH - NAME_WIDTH - stateWidth - 8) / 2));
  const line = (name: string, state: string, declared: string, observed: string, style: Style): string =>
    columns([
      { text: name, width: NAME_WIDTH },
      { text: state, width: stateWidth, paint: (text) => paint(style, text) },
      { text: declared, width },
      { text: observed, width },
    ]);
  const caseLine = (each: CaseReport): string =>
    line(
      caseTitle(each),
      wording.stateOf(each),
      wording.declaredOf(each),
      wording.observedOf(each),
      wording.toneOf(each),
    );
  const headings = paint('neutral', line('Case', 'Result', 'Declared authority', 'Observed authority', 'neutral'));
  const others = all.filter((each) => !wording.applies(each)).map(caseTitle);
  return [
    ...(cases.length > 0 ? [headings, ...fit(cases, CASES, caseLine, leftOut('case'))] : []),
    ...(others.length > 0 ? [paint('neutral', prose(`Not applicable: ${listed(others, 30)}.`, '  '))] : []),
  ].join('\n');
}

/** Lays out rows in columns that are as wide as their widest cell, up to `most`. */
function laidOut(rows: readonly (readonly string[])[], most: number): (row: readonly string[]) => string {
  const widthOf = (column: number): number =>
    rows.reduce((width, row) => Math.max(width, Math.min(most, row[column]?.length ?? 0)), 0);
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  return (row) => columns(row.map((text, column) => ({ text, width: widths[column] ?? most })));
}

function leakList(cases: readonly CaseReport[], paint: Paint): string {
  const leaks = wording.leaksOf(cases);
  const width = leaks.reduce((most, { id }) => Math.max(most, Math.min(id.length, 60)), 0);
  const line = ({ caseIds, id, accepted }: wording.LeakLine): string =>
    `  ${printable(id).padEnd(width)}  ${paint('neutral', printable(listed(caseIds)))}${accepted ? paint('accepted', '  (accepted)') : ''}`;
  const lines = fit(leaks, LEAKS, line, leftOut('leak'));
  return lines.length === 0 ? '' : [paint('neutral', '  Leaks'), ...lines].join('\n');
}

function targetDetails(target: TargetReport, paint: Paint): string {
  const facts = [['Controls', wording.controlsOf(target)] as const, ...wording.digestsOf(target)];
  const lines = facts.map(([label, value]) => `  ${paint('neutral', label.padEnd(8))}  ${value}`).join('\n');
  return target.cases.length === 0
    ? lines
    : [caseTable(target.cases, paint), leakList(target.cases, paint), lines].filter(Boolean).join('\n\n');
}

function targetsSection(report: Report, paint: Paint): string {
  const [first, second] = report.targets;
  if (first && !second) return targetDetails(first, paint);
  const [targets, now] = [wording.worstTargetsFirst(report), new Date()];
  const headings = ['Verdict', 'Target', ...OVERVIEW_HEADINGS];
  const rows = targets.map((target) => [target.verdict, shorten(target.name, 100), ...overviewCells(target, now)]);
  const line = laidOut([headings, ...rows], 24);
  const overview = [paint('neutral', line(headings)), ...fit(rows, TARGET_ROWS, line, leftOut('target'))].join('\n');
  const titled = (target: TargetReport): string => {
    const title = printable(shorten(`${wording.labelOf(target)} in ${target.path}`, 600));
    return `${paint(target.verdict, target.verdict)}  ${title}\n${targetDetails(target, paint)}`;
  };
  const amiss = targets.filter(({ verdict }) => verdict !== 'pass');
  return [overview, ...fit(amiss, TARGETS, titled, leftOut('target'))].join('\n\n');
}

function reachTable({ change }: ComparedTarget, paint: Paint): string[] {
  const rows = (change.reach ?? []).map(reachCells);
  const line = laidOut([REACH_HEADINGS, ...rows], 27);
  return rows.length > 0
    ? ['', paint('neutral', line(REACH_HEADINGS)), ...fit(rows, SHIFTS, line, leftOut('change'))]
    : [];
}

function changeSection(target: ComparedTarget, report: Report, paint: Paint): string {
  const shifts = shiftsOf(target);
  const subjectWidth = shifts.reduce((most, { subject }) => Math.max(most, Math.min(subject.length, 32)), 4);
  const width = Math.floor((WIDTH - subjectWidth - 15) / 2);
  const line = (direction: string, { subject, before, after }: Omit<Shift, 'direction'>, style: Style): string =>
    columns([
      { text: direction, width: 7, paint: (text) => paint(style, text) },
      { text: subject, width: subjectWidth },
      { text: before, width },
      { text: after, width },
    ]);
  const headings = paint('neutral', line('', { subject: 'What', before: 'Before', after: 'After' }, 'neutral'));
  const rows = fit(shifts, SHIFTS, (shift) => line(shift.direction, shift, shiftTone(shift)), leftOut('change'));
  return [
    prose(changeHeading(target, report)),
    ...(rows.length > 0 ? [headings, ...rows] : []),
    ...reachTable(target, paint),
  ].join('\n');
}

function findingEntry(finding: Finding, next: NextStep, paint: Paint): string {
  const severity = paint(SEVERITY_STYLES[finding.severity], finding.severity);
  const heading = `${severity} ${paint('neutral', finding.rule)}  ${printable(wording.placeOf(finding))}`;
  const command = otherCommand(finding, next);
  const snippet = snippetOf(finding);
  const run = command === undefined ? [] : [`  Run: ${printable(command)}`];
  const paste = snippet === undefined ? [] : [`    ${printable(snippet)}`];
  return [
    paint('strong', finding.title),
    heading,
    prose(finding.message, '  '),
    prose(`Fix: ${(command ?? snippet) === undefined ? finding.fix : adviceOf(finding)}`, '  '),
    ...run,
    ...paste,
  ].join('\n');
}

/** The terminal report. It opens with the verdict and closes with the next step, where the eye lands. */
export function renderText(report: Report, options: { colour: boolean }): string {
  const paint = painter(options.colour);
  const next = nextStep(report);
  const verdict = paint(report.verdict, report.verdict.toUpperCase());
  const subject = paint('strong', printable(shorten(wording.subjectOf(report), 600)));
  const accepted = (sentence: string): string => paint('accepted', prose(sentence));
  const sections = [
    `${verdict}  ${subject}\n${prose(wording.overviewOf(report))}`,
    targetsSection(report, paint),
    ...fit(comparedTargets(report), CHANGES, (target) => changeSection(target, report, paint), leftOut('target')),
    fit(wording.acceptedCases(report), ACCEPTED, accepted, leftOut('accepted case')).join('\n'),
    ...fit(
      wording.findingsBesideAccepted(report),
      FINDINGS,
      (finding) => findingEntry(finding, next, paint),
      leftOut('finding'),
    ),
    paint('neutral', prose(wording.claimLimitOf(report), '', 4000)),
    prose(`Next: ${next.advice}`) +
      (next.command === undefined ? '' : `\n  ${paint('strong', printable(next.command))}`),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
