import type { TermName } from '../authority/term.js';
import type { Authority } from '../generated/formats.js';
import type { Probe, Probes } from '../targets/observer.js';

/** Something that a case's probes once passed without seeing. */
export interface BlindSpot {
  /** The last revision that had it. */
  readonly revision: number;
  readonly probes: keyof Probes;
  /** Finishes the sentence "RS-01 missed ...". */
  readonly missed: string;
  /** Later revisions answer "could not tell" there, so it explains no failure that a replay finds. */
  readonly nowUndecided?: boolean;
}

/** A question that a trial can answer. Its name and wording are in a profile. */
export interface Case {
  readonly id: string;
  /** Raised whenever the probes come to see what they missed before. Each payload records it. */
  readonly revision: number;
  readonly blindSpots?: readonly BlindSpot[];
  /** The terms of authority that it puts to the test. */
  readonly covers: readonly TermName[];
  /** The part of the declared authority that it is about, in words. */
  readonly declared: (authority: Authority) => string;
  readonly observe: Probes;
}

/** A probe whose code is loaded when it runs. Verify reads every case, and runs none. */
export function loading<Subject>(load: () => Promise<{ readonly observe: Probe<Subject> }>): Probe<Subject> {
  return async (subject) => (await load()).observe(subject);
}
