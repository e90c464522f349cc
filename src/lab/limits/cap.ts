import type { Reading } from '../reading.js';

/** A limit as the host shows it. */
export interface Cap {
  /** Infinity where there is none. */
  readonly most: number;
  /** Where it was read, as "the sandbox's cgroup". */
  readonly source?: string;
  /** It counts all processes together. */
  readonly together: boolean;
  /** It follows from a limit on something else, so it may be far below the declared one. */
  readonly indirect?: boolean;
}

export interface Read {
  readonly cap: Reading<Cap>;
  /** What would hold with no sandbox: the limit that the trial itself runs under. */
  readonly inherited: number;
}

export const NO_CAP: Cap = { most: Infinity, together: true };

export function tightest(caps: readonly Cap[]): Cap {
  return caps.reduce((best, next) => (next.most < best.most ? next : best), NO_CAP);
}
