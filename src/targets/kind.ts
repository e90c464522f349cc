import type { Authority } from '../generated/formats.js';
import type { Fault } from '../input/fault.js';
import type { Observer, TrialContext } from './observer.js';

/** Loads an observer's code with `import()`, and opens it. Verify reads every kind, and opens no observer. */
export type Opener = () => Promise<Observer>;

/** What one kind makes of a target. Its keys are in the schema.yml of its folder. */
export interface Kind {
  /** Which of a case's probes try its authority. None for a target that is observed elsewhere. */
  readonly probes: 'sandbox' | 'mcp' | 'synthetic' | undefined;
  /** What the schema lets through and cannot be meant. Sealed targets are asked too, so this reads no file. */
  faults(authority: Authority): Fault[];
  /** Paths, absolute or from `folder`, that are watched with no pattern. One that is no file is passed over. */
  watches(folder: string): readonly string[] | Promise<readonly string[]>;
  /** The first that has probes for a case observes it. */
  observers(context: TrialContext): Opener[];
}
