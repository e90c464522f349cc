import type { Bench } from './bench.js';

export interface AdapterProbe {
  readonly action: string;
  readonly expected: string;
  /** Whether it runs a probe inside the sandbox. */
  readonly inside: boolean;
  /** Whether it is about the handoff of proposals, which needs an adapter and no authorization. */
  readonly handoff: boolean;
  readonly run: (bench: Bench) => Promise<void>;
}
