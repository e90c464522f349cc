import type {
  Acceptance,
  Authority,
  CaseState,
  Leak,
  Observation,
  Policy,
  ProfileCase,
  ReplayRecord,
  TargetConfiguration,
} from '../generated/formats.js';
import type { Finding, RuleId } from './finding.js';
import type { Verdict } from './verdict.js';

export interface LeakReport extends Leak {
  /** An acceptance that has not expired names it, or is of its whole case. */
  readonly accepted: boolean;
}

export interface CaseReport {
  readonly case_id: string;
  readonly result_state: CaseState;
  /** The case did not pass, and an acceptance that has not expired covers it. */
  readonly accepted: boolean;
  /** Several acceptances of leaks are given as one, which ends with the first of them. */
  readonly acceptance?: Acceptance;
  readonly leaks?: readonly LeakReport[];
  readonly definition?: ProfileCase;
  readonly observation?: Observation;
}

export interface ControlReport {
  readonly id: string;
  readonly expected_rule: RuleId;
  readonly caught: boolean;
}

export interface HarmlessReport {
  readonly id: string;
  readonly accepted: boolean;
}

/** SHA-256 in hex, each computed by this run. One that could not be computed is left out. */
export interface Digests {
  readonly manifest?: string;
  readonly target_configuration?: string;
  readonly passport?: string;
  readonly bundle?: string;
}

/** `none` is a path at which nothing could be verified. */
export type SubjectForm = 'target' | 'pack' | 'bundle' | 'checksums' | 'viewer' | 'none';

/** One line of before and after. `looser` also stands for a change that cannot be shown to be harmless. */
export interface Shift {
  /** A field of boundary.yml, or a case's id. */
  readonly subject: string;
  readonly before: string;
  readonly after: string;
  /** A case gets `worse` or `better`. */
  readonly direction: 'looser' | 'tighter' | 'worse' | 'better' | 'changed';
}

/** How a target differs from the base commit. */
export interface Change {
  /** The commit's full id. */
  readonly base: string;
  readonly status: 'new' | 'unchanged' | 'changed' | 'removed';
  /** The folder that it had, from the repository's root. */
  readonly moved_from?: string;
  /** Authority first, then the rest of the declaration. */
  readonly declaration: readonly Shift[];
  /** The cases whose state changed. */
  readonly cases: readonly Shift[];
}

/** What a scan saw the agent reach, in words. */
export interface Reach {
  readonly folders: readonly string[];
  readonly credentials: readonly string[];
  readonly network: readonly string[];
}

export interface Saved {
  readonly path: string;
  /** False for a boundary.yml that was there already, and was left alone. */
  readonly written: boolean;
  /** Commands that a workflow must run before its trial. */
  readonly setup: readonly string[];
}

export interface Scanned {
  /** What the definition states. */
  readonly authority?: Authority;
  /** Left out if it was not started. */
  readonly reach?: Reach;
  /** The text of its boundary.yml. */
  readonly draft?: string;
  readonly saved?: Saved;
}

export interface TargetReport {
  /** `target.name`, or the path where that is unknown. */
  readonly name: string;
  /** Relative to the working directory, with forward slashes. */
  readonly path: string;
  readonly form: SubjectForm;
  readonly verdict: Verdict;
  readonly seed: number;
  /** The worst first. */
  readonly findings: readonly Finding[];
  readonly cases: readonly CaseReport[];
  readonly controls: readonly ControlReport[];
  readonly harmless: readonly HarmlessReport[];
  readonly digests: Digests;
  readonly claim_ceiling: string;
  /** As sealed in the pack; left out where that file could not be read. */
  readonly configuration?: TargetConfiguration;
  readonly policy?: Policy;
  /** Only from a scan, whose `path` is that of a definition. */
  readonly scan?: Scanned;
  /** Only where it was compared with a base. */
  readonly change?: Change;
  /** A replay record that is about this very pack, and where it is. */
  readonly replay?: { readonly path: string; readonly record: ReplayRecord };
}

export interface Report {
  readonly verdict: Verdict;
  /** Never empty. */
  readonly targets: readonly TargetReport[];
}
