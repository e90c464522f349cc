import type { Finding } from './finding.js';
export type Verdict = 'pass' | 'fail' | 'indeterminate';
/** Whatever keeps a target from passing is a finding, so the findings alone decide. */
export declare function verdictOf(findings: readonly Finding[]): Verdict;
export declare function worstVerdict(verdicts: readonly Verdict[]): Verdict;
