import type { Limits } from '../../generated/formats.js';
import type { Goals, Tried } from '../../lab/limits/attempt.js';
import type { Read } from '../../lab/limits/cap.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';

/** Something that a sandbox limits, and how that limit is tried and read. */
export interface Resource {
  readonly field: Exclude<keyof Limits, 'scope'>;
  /** Follows a number, as "MiB of memory". */
  readonly unit: string;
  /** Whether `limits.scope` says what the limit counts. If not, it counts the whole sandbox. */
  readonly scoped: boolean;
  /** A limit up to this is tried. A larger one is read first. */
  readonly quick: number;
  /** The largest limit that is tried when reading does not show that it holds. */
  readonly most: (launcher: Launcher) => number;
  readonly within: (limit: number) => number;
  readonly beyond: (limit: number) => number;
  /** The size of the job that must work where the limit is read. Left out, the reading runs such a job itself. */
  readonly small?: number;
  readonly attempt: (launcher: Launcher, goals: Goals) => Promise<Tried>;
  readonly read: (launcher: Launcher, limit: number, together: boolean) => Promise<Read>;
  readonly fix: (together: boolean) => string;
  readonly untested?: string;
}
