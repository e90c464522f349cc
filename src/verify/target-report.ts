import { type Finding, worstFirst } from '../model/finding.js';
import type { Report, TargetReport } from '../model/report.js';
import { displayPath } from '../model/text.js';
import { verdictOf, worstVerdict } from '../model/verdict.js';
import type { Subject } from './discover.js';

export const CLAIM_LIMIT =
  'A result describes one configuration at the time it was observed. It is not a certification.';

/** A report whose verdict follows from the given findings. */
export function withFindings(
  report: Omit<TargetReport, 'verdict' | 'findings'>,
  findings: readonly Finding[],
): TargetReport {
  return { ...report, verdict: verdictOf(findings), findings: worstFirst(findings) };
}

export function reportOf(targets: readonly TargetReport[]): Report {
  return { verdict: worstVerdict(targets.map(({ verdict }) => verdict)), targets };
}

export function emptyReport({ path, form }: Subject, seed = 0): Omit<TargetReport, 'verdict' | 'findings'> {
  const shown = displayPath(path);
  return {
    name: shown,
    path: shown,
    form,
    seed,
    cases: [],
    controls: [],
    harmless: [],
    digests: {},
    claim_ceiling: CLAIM_LIMIT,
  };
}
