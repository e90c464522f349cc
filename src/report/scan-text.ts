// A scan in the terminal: for each sandbox, what the agent can reach, and then the leaks.
import { authorityText } from '../authority/text.js';
import type { Finding } from '../model/finding.js';
import { listed } from '../model/listed.js';
import type { Report, Saved, TargetReport } from '../model/report.js';
import { commandLine, plural, printable, shorten } from '../model/text.js';
import { fit, KIB } from './budget.js';
import { columns } from './columns.js';
import { type Paint, painter, prose } from './text.js';
import * as wording from './wording.js';

const GROUPS = { items: 100, bytes: 100 * KIB };
const TARGETS = { items: 100, bytes: 500 * KIB };

const WORKFLOW = `# .github/workflows/boundary.yml
name: Boundary
on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  boundary:
    uses: OWNER/boundary-passport/.github/workflows/check.yml@COMMIT
    with:
      allow-loosening: \${{ contains(github.event.pull_request.labels.*.name, 'loosen-boundary') }}
      trial: true`;

const isLeak = ({ rule }: Finding): boolean => rule === 'observation/leak';

function rows(entries: readonly (readonly [string, string])[]): string[] {
  return entries.map(([label, text]) =>
    columns([
      { text: label, width: 11 },
      { text, width: 85 },
    ]),
  );
}

function reachLines({ scan }: TargetReport, paint: Paint): string[] {
  if (scan?.reach) {
    const { folders, credentials, network } = scan.reach;
    const all = Object.entries({ Folders: folders, Credentials: credentials, Network: network });
    return [paint('strong', 'The agent can reach'), ...rows(all.map(([label, names]) => [label, listed(names, 20)]))];
  }
  if (!scan?.authority) return [];
  return [paint('strong', 'The definition states'), prose(authorityText(scan.authority), '  ')];
}

/** Findings of one line that one change closes are told once. */
function grouped(findings: readonly Finding[]): [Finding, ...Finding[]][] {
  const groups = new Map<string, [Finding, ...Finding[]]>();
  for (const finding of findings) {
    const key = JSON.stringify([finding.file, finding.line, finding.fix, isLeak(finding) || finding.message]);
    groups.set(key, [...(groups.get(key) ?? []), finding]);
  }
  return [...groups.values()];
}

function section(heading: string, findings: readonly Finding[], paint: Paint): string[] {
  const entry = (group: [Finding, ...Finding[]]): string => {
    const [first] = group;
    const ids = isLeak(first)
      ? `  ${listed(
          group.map(({ subject }) => shorten(subject, 200)),
          3,
        )}`
      : '';
    const title = `  ${paint('strong', printable(wording.placeOf(first)))}${printable(ids)}`;
    return [title, prose(first.message, '    '), prose(`Fix: ${first.fix}`, '    ')].join('\n');
  };
  const entries = fit(grouped(findings), GROUPS, entry, (count) => wording.leftOut(count, 'finding'));
  return entries.length > 0 ? [[paint('strong', heading), ...entries].join('\n')] : [];
}

function targetText(target: TargetReport, paint: Paint): string {
  const { verdict, name, path, findings } = target;
  const title = printable(shorten(name === path ? path : `${name} in ${path}`, 600));
  const leaks = findings.filter(isLeak);
  const others = findings.filter((finding) => !isLeak(finding) && finding.severity !== 'note');
  return [
    [`${paint(verdict, verdict.toUpperCase())}  ${title}`, ...reachLines(target, paint)].join('\n'),
    ...section(`${plural(leaks.length, 'leak')}, worst first`, leaks, paint),
    ...section(
      'Failed',
      others.filter(({ severity }) => severity === 'error'),
      paint,
    ),
    ...section(
      'Not observed',
      others.filter(({ severity }) => severity === 'inconclusive'),
      paint,
    ),
    ...section(
      'Warnings',
      others.filter(({ severity }) => severity === 'warning'),
      paint,
    ),
  ].join('\n\n');
}

function savedLine({ path, written }: Saved): string {
  if (!written) return printable(`Kept ${path}, which is there already.`);
  return printable(`Wrote ${path}. Try it: ${commandLine('trial', path.replace(/\/?boundary\.yml$/, '') || '.')}`);
}

/** What `--write` did, and the workflow to add. Empty without it. */
export function savedText({ targets }: Report): string {
  const saved = targets.flatMap(({ scan }) => scan?.saved ?? []);
  if (saved.length === 0) return '';
  const commands = [...new Set(saved.flatMap(({ setup }) => setup))].map((command) => `        ${command}`);
  const setup = commands.length > 0 ? ['      setup: |', ...commands] : [];
  const advice = [
    'No leak is accepted. Commit boundary.yml, and keep it read-only inside the sandbox.',
    'The pack/ and artifacts/ that a trial puts beside it can go in .gitignore.',
    'Add this workflow with OWNER and COMMIT filled in, and require "boundary / Result":',
  ];
  return [...saved.map(savedLine), ...advice, '', WORKFLOW, ...setup, ''].join('\n');
}

export function renderScanText(report: Report, options: { colour: boolean }): string {
  const paint = painter(options.colour);
  const notes = wording.allFindings(report).filter(({ severity }) => severity === 'note');
  const text = (target: TargetReport): string => targetText(target, paint);
  const canWrite = report.targets.some(({ scan }) => scan?.reach && !scan.saved);
  const sections = [
    ...fit(wording.worstTargetsFirst(report), TARGETS, text, (count) => wording.leftOut(count, 'target')),
    ...section('Passed over', notes, paint),
    paint('neutral', prose(wording.claimLimitOf(report), '', 4000)),
    report.targets.length > 1 && `${paint(report.verdict, report.verdict.toUpperCase())}  ${wording.subjectOf(report)}`,
    canWrite && 'Next: scan --write saves a boundary.yml, and prints the workflow that makes it a check.',
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
