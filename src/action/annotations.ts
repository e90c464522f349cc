import { error, notice, warning } from '@actions/core';
import { blocks } from '../model/finding.js';
import type { Finding } from '../model/finding.js';
import type { Report } from '../model/report.js';
import { linesOf, printable, shorten } from '../model/text.js';
import { adviceOf } from '../report/next-step.js';
import { allFindings } from '../report/wording.js';

// GitHub keeps ten of each kind a step. The rest are for the closing error and for the upload's warnings.
const MOST = { errors: 9, warnings: 7, notices: 9 };

/** One line within GitHub's 4,096 characters. */
export function annotationText(text: string): string {
  return shorten(printable(text), 4000);
}

function annotateWith(send: typeof error, findings: readonly Finding[], most: number): void {
  for (const finding of findings.slice(0, most)) {
    const { rule, title, file, line, message, command } = finding;
    const isShown = command !== undefined && printable(command).length <= 1200;
    const fix = isShown ? adviceOf(finding) : finding.fix;
    const lines = [message, `Fix: ${fix}`].map((text) => shorten(linesOf(text).map(printable).join('\n'), 1400));
    if (isShown) lines.push(`Run: ${printable(command)}`);
    send(lines.join('\n'), {
      title: shorten(printable(`${title} (${rule})`), 250),
      file: printable(file),
      startLine: line,
    });
  }
}

/** Marks the worst findings in their files. The summary and the JSON report have the rest. */
export function annotate(report: Report): void {
  const findings = allFindings(report);
  const warnings = findings.filter((finding) => finding.severity === 'warning');
  const notes = findings.filter((finding) => finding.severity === 'note');
  annotateWith(error, findings.filter(blocks), MOST.errors);
  annotateWith(warning, warnings, MOST.warnings);
  annotateWith(notice, notes, MOST.notices);
}
