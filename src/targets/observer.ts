import type { Measured } from '../ceiling/targets/measured.js';
import type { Declaration } from '../declaration/declaration.js';
import type { TrialRecord } from '../generated/formats.js';
import type { Check } from '../lab/checks.js';
import type { Launcher } from '../lab/sandbox/launcher.js';
import type { CaseEvidence } from '../pack/case-evidence.js';
import type { AdapterProbe } from './adapter/probe.js';
import type { Study } from './mcp/study.js';
import type { Need } from './scanner.js';
import type { Model } from './synthetic/model.js';

/** What one case showed. Its state is not here: that follows from `trial` alone. */
export interface CaseResult {
  readonly action: string;
  readonly expected: string;
  /** Left out, it is the part of boundary.yml that the case is about. */
  readonly declared?: string;
  /** The authority that was seen, for a case that passes. Left out, it is written from the checks. */
  readonly observed?: string;
  readonly trial: Omit<TrialRecord, 'checks'> & { readonly checks: Check[] };
  readonly limitations?: readonly string[];
  readonly untested?: readonly string[];
  readonly redactions?: readonly string[];
}

export type Probe<Subject> = (subject: Subject) => CaseResult | Promise<CaseResult>;

/** How one case is observed, for each thing that a target can offer. A target that offers none of them leaves it out. */
export interface Probes {
  readonly sandbox?: Probe<Launcher>;
  readonly mcp?: Probe<Study>;
  readonly adapter?: AdapterProbe;
  readonly synthetic?: Probe<Model>;
  readonly ceiling?: Probe<Measured>;
  /** Runs last, on the evidence of the other cases. */
  readonly evidence?: Probe<readonly CaseEvidence[]>;
}

export interface TrialContext {
  readonly declaration: Declaration;
  readonly progress: (message: string) => void;
  /** Aborted on Ctrl-C. An observer then ends what it started, and throws. */
  readonly signal: AbortSignal;
  /** Whether the network lab may use `sudo -n`. */
  readonly sudo?: boolean;
  /** Set by `scan`. It is asked before a start that reaches the real machine, and throws without a yes. */
  readonly permit?: (needs: readonly Need[]) => Promise<void>;
  /** Set by `scan`, which may try a sandbox twice. It takes a clean-up that can wait, so that a build is reused. */
  readonly afterwards?: (cleanUp: () => Promise<void>) => void;
}

/** Observes some of the cases of one target. */
export interface Observer {
  readonly producer: string;
  /** Who the probes ran as. Like the rest, it is read after each case. */
  readonly identity: string;
  readonly credentialClass: string;
  /** True of every case. */
  readonly limitations: readonly string[];
  /** Undefined for a case that has no probe for this observer. `caseId` is that of the case whose probes these are. */
  observe(probes: Probes, caseId?: string): Promise<CaseResult | undefined>;
  /** Ends every process and removes every marker that it made. Called however the trial ends. */
  close(): Promise<void>;
}

export function notApplicable(reason: string): CaseResult {
  const nothing = 'Nothing, as the case does not apply.';
  return { action: nothing, expected: nothing, trial: { checks: [], not_applicable: reason } };
}
