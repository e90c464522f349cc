export type Severity = 'error' | 'inconclusive' | 'warning' | 'note';
export type Family = 'config' | 'schema' | 'profile' | 'observation' | 'viewer' | 'matrix' | 'evidence' | 'manifest' | 'passport' | 'bundle' | 'drift' | 'policy' | 'replay' | 'receipt' | 'control' | 'limit' | 'ceiling';
export type RuleId = `${Family}/${string}`;
export interface RuleInfo {
    readonly id: RuleId;
    readonly severity: Severity;
    /** One line that is true of every finding of the rule. */
    readonly title: string;
    /** What to do about it, in Markdown, for docs/rules.md. Each finding has a more exact fix of its own. */
    readonly help: string;
}
/** Why a case did not pass, so that a report can tell once what several cases share. */
export interface Cause {
    /** The change to make. The finding's fix begins with it. */
    readonly advice: string;
    /** The ids of its leaks, where they are all that is wrong. */
    readonly leaks?: readonly string[];
    /** The line of a definition or launcher that opens those leaks, where one was found. */
    readonly opening?: string;
    /** Else, what is wrong, in words. */
    readonly reason?: string;
}
export interface Finding {
    readonly rule: RuleId;
    readonly title: string;
    readonly severity: Severity;
    /** Relative to the working directory, with forward slashes. A file inside a zip is `bundle.zip/name`. */
    readonly file: string;
    readonly line: number;
    /** The case, field or file that the finding is about. */
    readonly subject: string;
    readonly message: string;
    readonly fix: string;
    /** The fix as a command to paste, where there is one. */
    readonly command?: string;
    /** A line for boundary.yml that the fix ends with. Reports keep it in one piece. */
    readonly snippet?: string;
    readonly cause?: Cause;
    /** A loosening that would block, had it not been allowed. */
    readonly isAllowed?: true;
}
export type DataPath = readonly (string | number)[];
/** A finding before its file and line are worked out, which only findings that get reported need. */
export interface Problem {
    readonly rule: RuleInfo;
    readonly severity?: Severity;
    readonly file: string;
    /** A line, or the place in a JSON or YAML file. */
    readonly at?: number | DataPath;
    readonly subject: string;
    readonly message: string;
    readonly fix: string;
    readonly command?: string;
    readonly snippet?: string;
    readonly cause?: Cause;
    readonly isAllowed?: true;
    /** The files that `file` was compared with. Damage to one of them makes this problem an echo. */
    readonly against?: readonly string[];
    /** A rule whose finding about the same subject says less, and is left out for this one. */
    readonly replaces?: RuleId;
}
export declare function defineRule(id: RuleId, severity: Severity, title: string, help: string): RuleInfo;
export declare function toFinding(problem: Problem, file?: string, line?: number): Finding;
export declare function worstFirst(findings: readonly Finding[]): Finding[];
export declare function blocks(finding: {
    readonly severity: Severity;
}): boolean;
