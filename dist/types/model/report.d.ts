import type { Acceptance, Authority, CaseState, Facts, Leak, Observation, Policy, ProfileCase, ReplayRecord, TargetConfiguration } from '../generated/formats.js';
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
    /** Why it failed, where that can be said in fewer words than the observation has. */
    readonly brief?: string;
    /** What its trial noted, such as the runtime's version. */
    readonly facts?: Facts;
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
    /** Of the organization's policy that the target was held to. */
    readonly policy?: string;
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
/** One thing around a sandbox. `declared` is declared and was seen to be so. */
export interface Reachable {
    readonly group: 'folders' | 'credentials' | 'destinations' | 'host';
    readonly name: string;
    /** In a few words, such as "read-only". */
    readonly how: string;
    readonly state: 'declared' | 'leaked' | 'accepted' | 'not tried';
}
/** A side is left out where the thing is neither declared nor was seen. */
export interface ReachChange extends Pick<Reachable, 'group' | 'name'> {
    readonly before?: Pick<Reachable, 'how' | 'state'>;
    readonly after?: Pick<Reachable, 'how' | 'state'>;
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
    /** What the agent can reach now and could not before, or the reverse. Left out where nothing differs. */
    readonly reach?: readonly ReachChange[];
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
    /** Its evidence was made by this run, and is not in the repository. */
    readonly isAfresh?: boolean;
    /** Only where it was compared with a base. */
    readonly change?: Change;
    /** A replay record that is about this very pack, and where it is. */
    readonly replay?: {
        readonly path: string;
        readonly record: ReplayRecord;
    };
}
export interface Report {
    readonly verdict: Verdict;
    /** Never empty. */
    readonly targets: readonly TargetReport[];
}
