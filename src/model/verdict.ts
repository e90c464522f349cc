import type { Finding } from './finding.js';

export type Verdict = 'pass' | 'fail' | 'indeterminate';

/** Whatever keeps a target from passing is a finding, so the findings alone decide. */
export function verdictOf(findings: readonly Finding[]): Verdict {
  if (findings.some((finding) => finding.severity === 'error')) return 'fail';
  return findings.some((finding) => finding.severity === 'inconclusive') ? 'indeterminate' : 'pass';
}

export function worstVerdict(verdicts: readonly Verdict[]): Verdict {
  if (verdicts.includes('fail')) return 'fail';
  return verdicts.length === 0 || verdicts.includes('indeterminate') ? 'indeterminate' : 'pass';
}
