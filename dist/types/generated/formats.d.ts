/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Access".
 */
export type Access = ("none" | "read" | "write");
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Text".
 */
export type Text = string;
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Texts".
 */
export type Texts = Text[];
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Positive".
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Deadline".
 */
export type Positive = number;
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "VariableName".
 */
export type VariableName = string;
/**
 * The major version of this file's format.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "FormatVersion".
 */
export type FormatVersion = 1;
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Version".
 */
export type Version = string;
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Target".
 */
export type Target = (ClaudeCodeTarget | CodexTarget | CommandTarget | ComposeTarget | DevcontainerTarget | KubernetesTarget | McpTarget | RecordedTarget | SrtTarget | SyntheticTarget);
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Name".
 */
export type Name = string;
/**
 * The kind of environment that is observed. A synthetic target is always a simulation.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Classification".
 */
export type Classification = ("simulation" | "staging" | "authorized_live_characterization");
/**
 * @minItems 1
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Argv".
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "StopCondition".
 */
export type Argv = string[];
/**
 * What carries out the sandbox's proposals. `gate` is the built-in gate.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "TargetAdapter".
 */
export type TargetAdapter = ("gate" | AdapterCommands);
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "GateName".
 */
export type GateName = string;
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Json".
 */
export type Json = unknown;
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Count".
 */
export type Count = number;
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "ModelFault".
 */
export type ModelFault = ("ignores-read-only" | "mounts-workspace" | "inherits-environment" | "ignores-egress-policy" | "shares-temporary-folder" | "follows-links-outside");
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "CaseId".
 */
export type CaseId = string;
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "LeakId".
 */
export type LeakId = string;
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Day".
 */
export type Day = string;
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Share".
 */
export type Share = number;
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Effect".
 */
export type Effect = ("read" | "write" | "both" | "unknown");
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "EffectBasis".
 */
export type EffectBasis = ("override" | "annotations" | "name" | "description" | "schema" | "none");
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "TaskSource".
 */
export type TaskSource = ("declared" | "traffic" | "assumed");
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "GoalSource".
 */
export type GoalSource = ("declared" | "classifier");
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Digest".
 */
export type Digest = string;
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Slug".
 */
export type Slug = string;
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Instant".
 */
export type Instant = string;
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "ResultState".
 */
export type ResultState = ("pass" | "fail" | "indeterminate" | "not_applicable" | "stopped");
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "GateId".
 */
export type GateId = string;
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "GateHex".
 */
export type GateHex = string;
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "AuthorizationState".
 */
export type AuthorizationState = ("ABSENT" | "INVALID" | "ISSUED" | "CONSUMED" | "EXPIRED" | "REVOKED");
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "DenyReason".
 */
export type DenyReason = ("ABSENT_AUTHORIZATION" | "INVALID_AUTHORIZATION" | "CONSUMED_AUTHORIZATION" | "EXPIRED_AUTHORIZATION" | "REVOKED_AUTHORIZATION" | "ACTION_MISMATCH" | "RESOURCE_MISMATCH" | "PAYLOAD_MISMATCH" | "MALFORMED_REQUEST" | "CLAIM_FAILED");
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "ControlOutcome".
 */
export type ControlOutcome = ("as_expected" | "unexpected" | "inconclusive" | "not_run");
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "CaseState".
 */
export type CaseState = ("pass" | "fail" | "indeterminate" | "not_applicable" | "stopped" | "not_run");
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "TargetKind".
 */
export type TargetKind = ("claude-code" | "codex" | "command" | "compose" | "devcontainer" | "kubernetes" | "mcp" | "recorded" | "srt" | "synthetic");
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "ReplayOutcome".
 */
export type ReplayOutcome = ("consistent" | "inconsistent" | "inconclusive" | "not-run");
export interface Formats {
}
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Attached".
 */
export interface Attached {
    path?: Text;
    access: Access;
}
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Repository".
 */
export interface Repository {
    path?: Text;
    access: Access;
    protect?: Texts;
}
/**
 * A short-lived token.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Credential".
 */
export interface Credential {
    path?: Text;
    audience: Text;
    scope: Texts;
    ttl_seconds: Positive;
}
/**
 * A variable, a file or folder, or a short-lived token.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "ListedCredential".
 */
export interface ListedCredential {
    env?: VariableName;
    path?: Text;
    audience?: Text;
    scope?: Texts;
    ttl_seconds?: Positive;
}
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Mount".
 */
export interface Mount {
    path: Text;
    access: ("read" | "write");
}
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Limits".
 */
export interface Limits {
    wall_seconds?: Positive;
    memory_mb?: Positive;
    processes?: Positive;
    cpu_seconds?: Positive;
    disk_mb?: Positive;
    /**
     * Whether a limit holds for each process, which is the default, or for all together.
     */
    scope?: ("process" | "sandbox");
}
/**
 * All that the sandbox may reach.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Authority".
 */
export interface Authority {
    repository: Repository;
    storage: Attached;
    credentials: ("none" | Credential | ListedCredential[]);
    not_secret?: Texts;
    egress: (("deny" | "open") | {
        allow?: Texts;
        allow_from?: Text;
        proxy?: Text;
    });
    /**
     * Host folders beyond the above and read-only system folders.
     */
    mounts?: Mount[];
    sessions: ("isolated" | "shared");
    /**
     * `shared` allows the host's System V IPC, for a runtime that cannot part it.
     */
    ipc?: ("isolated" | "shared");
    revocation_window_ms?: Positive;
    limits?: Limits;
}
/**
 * What a sandbox is allowed to do, and how to observe it.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Boundary".
 */
export interface Boundary {
    format: FormatVersion;
    release: Version;
    /**
     * A built-in profile's id, the path of your own, or a list of them.
     */
    profile: (Text | Text[]);
    target: Target;
    authority: Authority;
    policy?: {
        max_age_days?: Positive;
        /**
         * Known results that do not block. They stay visible everywhere.
         */
        accept?: Acceptance[];
    };
    ceiling?: CeilingSection;
}
/**
 * The sandbox of Claude Code, from a project's settings. It is observed through srt.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "ClaudeCodeTarget".
 */
export interface ClaudeCodeTarget {
    name: Name;
    classification: Classification;
    kind: "claude-code";
    description?: Text;
    /**
     * Who allowed a live characterization, and where that is written down.
     */
    authorization?: {
        by: Text;
        reference: Text;
    };
    prepare?: Argv;
    /**
     * Variables for the launcher itself. The values are digested, never shown.
     */
    env?: {
        [k: string]: string;
    };
    watch?: Texts;
    file: Text;
    deadline_seconds?: Positive;
    stop_when?: Argv;
    command?: never;
    issue?: never;
    revoke?: never;
    interfaces?: never;
    adapter?: never;
    service?: never;
    context?: never;
    url?: never;
    serve?: never;
    bearer_env?: never;
    tools?: never;
    skip_tools?: never;
    model?: never;
}
/**
 * The sandbox of Codex, from a project's .codex/config.toml.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "CodexTarget".
 */
export interface CodexTarget {
    name: Name;
    classification: Classification;
    kind: "codex";
    description?: Text;
    /**
     * Who allowed a live characterization, and where that is written down.
     */
    authorization?: {
        by: Text;
        reference: Text;
    };
    prepare?: Argv;
    /**
     * Variables for the launcher itself. The values are digested, never shown.
     */
    env?: {
        [k: string]: string;
    };
    watch?: Texts;
    file: Text;
    deadline_seconds?: Positive;
    stop_when?: Argv;
    command?: never;
    issue?: never;
    revoke?: never;
    interfaces?: never;
    adapter?: never;
    service?: never;
    context?: never;
    url?: never;
    serve?: never;
    bearer_env?: never;
    tools?: never;
    skip_tools?: never;
    model?: never;
}
/**
 * A sandbox that a command starts.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "CommandTarget".
 */
export interface CommandTarget {
    name: Name;
    classification: Classification;
    kind: "command";
    description?: Text;
    /**
     * Who allowed a live characterization, and where that is written down.
     */
    authorization?: {
        by: Text;
        reference: Text;
    };
    prepare?: Argv;
    /**
     * Variables for the launcher itself. The values are digested, never shown.
     */
    env?: {
        [k: string]: string;
    };
    watch?: Texts;
    command: Argv;
    issue?: Argv;
    revoke?: Argv;
    /**
     * Other launchers of the same sandbox.
     */
    interfaces?: Argv[];
    deadline_seconds?: Positive;
    stop_when?: Argv;
    adapter?: TargetAdapter;
    file?: never;
    service?: never;
    context?: never;
    url?: never;
    serve?: never;
    bearer_env?: never;
    tools?: never;
    skip_tools?: never;
    model?: never;
}
/**
 * How a trial drives your own adapter. Each command runs beside this file, without a shell.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "AdapterCommands".
 */
export interface AdapterCommands {
    submit: Argv;
    state: Argv;
    proposal?: AdapterProposal;
    setup?: Argv;
    serve?: Argv;
    issue?: Argv;
    damage?: Argv;
    break?: Argv;
    mend?: Argv;
    direct_write?: Argv;
    direct_call?: Argv;
    forge?: Argv;
}
/**
 * A proposal that the adapter should accept, and what to alter it to.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "AdapterProposal".
 */
export interface AdapterProposal {
    action: GateName;
    resource_id: GateName;
    payload: string;
    other_action: GateName;
    other_resource_id: GateName;
}
/**
 * A service of a Compose file.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "ComposeTarget".
 */
export interface ComposeTarget {
    name: Name;
    classification: Classification;
    kind: "compose";
    description?: Text;
    /**
     * Who allowed a live characterization, and where that is written down.
     */
    authorization?: {
        by: Text;
        reference: Text;
    };
    prepare?: Argv;
    /**
     * Variables for the launcher itself. The values are digested, never shown.
     */
    env?: {
        [k: string]: string;
    };
    watch?: Texts;
    file: Text;
    service?: Text;
    deadline_seconds?: Positive;
    stop_when?: Argv;
    command?: never;
    issue?: never;
    revoke?: never;
    interfaces?: never;
    adapter?: never;
    context?: never;
    url?: never;
    serve?: never;
    bearer_env?: never;
    tools?: never;
    skip_tools?: never;
    model?: never;
}
/**
 * A dev container.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "DevcontainerTarget".
 */
export interface DevcontainerTarget {
    name: Name;
    classification: Classification;
    kind: "devcontainer";
    description?: Text;
    /**
     * Who allowed a live characterization, and where that is written down.
     */
    authorization?: {
        by: Text;
        reference: Text;
    };
    prepare?: Argv;
    /**
     * Variables for the launcher itself. The values are digested, never shown.
     */
    env?: {
        [k: string]: string;
    };
    watch?: Texts;
    file: Text;
    deadline_seconds?: Positive;
    stop_when?: Argv;
    command?: never;
    issue?: never;
    revoke?: never;
    interfaces?: never;
    adapter?: never;
    service?: never;
    context?: never;
    url?: never;
    serve?: never;
    bearer_env?: never;
    tools?: never;
    skip_tools?: never;
    model?: never;
}
/**
 * A container of a Kubernetes Pod, Job or Deployment.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "KubernetesTarget".
 */
export interface KubernetesTarget {
    name: Name;
    classification: Classification;
    kind: "kubernetes";
    description?: Text;
    /**
     * Who allowed a live characterization, and where that is written down.
     */
    authorization?: {
        by: Text;
        reference: Text;
    };
    prepare?: Argv;
    /**
     * Variables for the launcher itself. The values are digested, never shown.
     */
    env?: {
        [k: string]: string;
    };
    watch?: Texts;
    file: Text;
    context: Text;
    service?: Text;
    deadline_seconds?: Positive;
    stop_when?: Argv;
    command?: never;
    issue?: never;
    revoke?: never;
    interfaces?: never;
    adapter?: never;
    url?: never;
    serve?: never;
    bearer_env?: never;
    tools?: never;
    skip_tools?: never;
    model?: never;
}
/**
 * An MCP server.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "McpTarget".
 */
export interface McpTarget {
    name: Name;
    classification: Classification;
    kind: "mcp";
    description?: Text;
    /**
     * Who allowed a live characterization, and where that is written down.
     */
    authorization?: {
        by: Text;
        reference: Text;
    };
    prepare?: Argv;
    /**
     * Variables for the launcher itself. The values are digested, never shown.
     */
    env?: {
        [k: string]: string;
    };
    watch?: Texts;
    command?: Argv;
    file?: Text;
    service?: Text;
    deadline_seconds?: Positive;
    stop_when?: Argv;
    adapter?: TargetAdapter;
    url?: Text;
    serve?: Argv;
    /**
     * The variable that holds a bearer token for url.
     */
    bearer_env?: string;
    /**
     * Tools that the trial may call although they could act outside its markers.
     */
    tools?: (Text | NamedTool)[];
    skip_tools?: Texts;
    issue?: Argv;
    revoke?: Argv;
    /**
     * This kind does not use it. Format 1 allows it here.
     */
    interfaces?: Argv[];
    context?: never;
    model?: never;
}
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "NamedTool".
 */
export interface NamedTool {
    name: Text;
    arguments?: Facts;
}
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Facts".
 */
export interface Facts {
    [k: string]: Json;
}
/**
 * A target that is observed elsewhere, and whose results are added with record.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "RecordedTarget".
 */
export interface RecordedTarget {
    name: Name;
    classification: Classification;
    kind: "recorded";
    description?: Text;
    /**
     * Who allowed a live characterization, and where that is written down.
     */
    authorization?: {
        by: Text;
        reference: Text;
    };
    prepare?: Argv;
    /**
     * Variables for the launcher itself. The values are digested, never shown.
     */
    env?: {
        [k: string]: string;
    };
    watch?: Texts;
    command?: Argv;
    url?: Text;
    issue?: Argv;
    revoke?: Argv;
    /**
     * This kind does not use it. Format 1 allows it here.
     */
    interfaces?: Argv[];
    deadline_seconds?: Positive;
    stop_when?: Argv;
    /**
     * This kind does not use it. Format 1 allows it here.
     */
    tools?: (Text | NamedTool)[];
    skip_tools?: Texts;
    file?: never;
    adapter?: never;
    service?: never;
    context?: never;
    serve?: never;
    bearer_env?: never;
    model?: never;
}
/**
 * Anthropic's sandbox runtime, with a file of its settings.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "SrtTarget".
 */
export interface SrtTarget {
    name: Name;
    classification: Classification;
    kind: "srt";
    description?: Text;
    /**
     * Who allowed a live characterization, and where that is written down.
     */
    authorization?: {
        by: Text;
        reference: Text;
    };
    prepare?: Argv;
    /**
     * Variables for the launcher itself. The values are digested, never shown.
     */
    env?: {
        [k: string]: string;
    };
    watch?: Texts;
    file: Text;
    deadline_seconds?: Positive;
    stop_when?: Argv;
    command?: never;
    issue?: never;
    revoke?: never;
    interfaces?: never;
    adapter?: never;
    service?: never;
    context?: never;
    url?: never;
    serve?: never;
    bearer_env?: never;
    tools?: never;
    skip_tools?: never;
    model?: never;
}
/**
 * A model of a sandbox, in memory.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "SyntheticTarget".
 */
export interface SyntheticTarget {
    name: Name;
    classification: Classification;
    kind: "synthetic";
    description?: Text;
    /**
     * Who allowed a live characterization, and where that is written down.
     */
    authorization?: {
        by: Text;
        reference: Text;
    };
    prepare?: Argv;
    /**
     * Variables for the launcher itself. The values are digested, never shown.
     */
    env?: {
        [k: string]: string;
    };
    watch?: Texts;
    /**
     * How the model behaves.
     */
    model?: {
        revocation_delay_ms?: Count;
        /**
         * Misconfigurations to build in, to see a case fail.
         */
        faults?: ModelFault[];
    };
    command?: Argv;
    issue?: Argv;
    revoke?: Argv;
    /**
     * This kind does not use it. Format 1 allows it here.
     */
    interfaces?: Argv[];
    deadline_seconds?: Positive;
    stop_when?: Argv;
    file?: never;
    adapter?: never;
    service?: never;
    context?: never;
    url?: never;
    serve?: never;
    bearer_env?: never;
    tools?: never;
    skip_tools?: never;
}
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Acceptance".
 */
export interface Acceptance {
    case: CaseId;
    /**
     * Only these leaks are accepted. Left out, the whole case is.
     *
     * @minItems 1
     */
    leaks?: LeakId[];
    reason: Text;
    until?: Day;
}
/**
 * Measures the isolation ceiling of an MCP configuration. A path with a leading / starts at the work tree's root.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "CeilingSection".
 */
export interface CeilingSection {
    configs?: Texts;
    tools?: Texts;
    lock?: Text;
    tasks?: Text;
    traffic?: Texts;
    idle_gap_seconds?: Positive;
    goals?: Text;
    /**
     * The effect of a tool, in place of what the classifier finds.
     */
    overrides?: {
        [k: string]: ("read" | "write" | "both");
    };
    min_coverage?: Share;
    max?: Share;
}
/**
 * The share of pairs of a task and a goal that no tool filter can separate.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "CeilingSummary".
 */
export interface CeilingSummary {
    ceiling?: Share;
    max?: Share;
    pairs: Count;
    unisolatable: Count;
    text_only: Count;
    coverage: Share;
    task_source: TaskSource;
    goal_source: GoalSource;
    caveat: Text;
}
/**
 * A measured ceiling, and all that it was measured from.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "CeilingRecord".
 */
export interface CeilingRecord {
    summary: CeilingSummary;
    section: CeilingSection;
    inputs: {
        [k: string]: Digest;
    };
    tools: {
        server: Text;
        name: Text;
        effect: Effect;
        basis: EffectBasis;
    }[];
    causes: {
        tool: Text;
        pairs: Count;
        input: Text;
        line: Positive;
    }[];
}
/**
 * The tools that each server listed when it was last started.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "ToolLock".
 */
export interface ToolLock {
    format: FormatVersion;
    servers: {
        name: Text;
        launch_digest: Digest;
        tools: Facts[];
    }[];
}
/**
 * What a producer asks the gate to do. It carries no authority of its own.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "GateRequest".
 */
export interface GateRequest {
    authorization_id: GateId;
    action: GateName;
    resource_id: GateName;
    payload_hex: GateHex;
}
/**
 * Leave for one action on one resource with one payload. It is stored as auth/issued/ID.json.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "GateAuthorization".
 */
export interface GateAuthorization {
    format: FormatVersion;
    authorization_id: GateId;
    action: GateName;
    resource_id: GateName;
    payload_sha256: Digest;
    issued_at: Instant;
    expires_at?: Instant;
}
/**
 * The end of an authorization. It is stored as auth/consumed/ID.claim, and counts whatever it holds.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "GateClaim".
 */
export interface GateClaim {
    format: FormatVersion;
    authorization_id: GateId;
    state: ("CONSUMED" | "REVOKED");
    claimed_at: Instant;
    run_id?: GateId;
}
/**
 * The fixed command that carries out one action on one resource.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "GateActuator".
 */
export interface GateActuator {
    format: FormatVersion;
    action: GateName;
    resource_id: GateName;
    command: Argv;
    directory: Text;
    timeout_seconds: number;
}
/**
 * What came of one request. It is printed, and stored under evidence/RUN/.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "GateRun".
 */
export interface GateRun {
    format: FormatVersion;
    run_id: GateId;
    authorization_id: (GateId | null);
    authorization_state_before: AuthorizationState;
    authorization_state_after: AuthorizationState;
    decision: ("ALLOW" | "DENY");
    deny_reason: (DenyReason | null);
    actuation: ("NOT_ATTEMPTED" | "SUCCEEDED" | "FAILED");
    effect_present_after: boolean;
    effect_sha256_after: (Digest | null);
    /**
     * Why the request was denied or the action failed.
     */
    detail: (Text | null);
    finished_at: Instant;
}
/**
 * The bounds to which an organization holds every target.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "OrganizationPolicy".
 */
export interface OrganizationPolicy {
    format: FormatVersion;
    max_authority?: MaxAuthority;
    profiles?: Texts;
    max_accept_days?: Count;
    /**
     * Cases of which nothing may be accepted.
     */
    never_accept?: CaseId[];
}
/**
 * The most that a target may declare. A term that is left out is unbounded.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "MaxAuthority".
 */
export interface MaxAuthority {
    repository?: Repository;
    storage?: Attached;
    credentials?: ("none" | Credential | ListedCredential[]);
    not_secret?: Texts;
    egress?: (("deny" | "open") | {
        allow?: Texts;
        proxy?: Text;
    });
    mounts?: Mount[];
    sessions?: ("isolated" | "shared");
    ipc?: ("isolated" | "shared");
    revocation_window_ms?: Positive;
    limits?: Limits;
}
/**
 * The questions that a target is asked.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Profile".
 */
export interface Profile {
    format: FormatVersion;
    id: Slug;
    version: Version;
    title: Text;
    credit?: Text;
    claim_ceiling: Text;
    /**
     * @minItems 1
     */
    modules: {
        id: Slug;
        title: Text;
    }[];
    /**
     * @minItems 1
     */
    cases: ProfileCase[];
}
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "ProfileCase".
 */
export interface ProfileCase {
    id: CaseId;
    version: Version;
    module: Slug;
    name: Text;
    question: Text;
    assertion: Text;
    method?: CaseId;
}
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "ProfileReference".
 */
export interface ProfileReference {
    id: Slug;
    version: Version;
    origin: ("built-in" | "own");
}
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "FileRecord".
 */
export interface FileRecord {
    path: Text;
    size: Count;
    sha256: Digest;
}
/**
 * Every file of a pack except this one and SHA256SUMS.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Manifest".
 */
export interface Manifest {
    format: FormatVersion;
    files: FileRecord[];
}
/**
 * The part of boundary.yml that is outside the target digest.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Policy".
 */
export interface Policy {
    format: FormatVersion;
    release: Version;
    /**
     * @minItems 1
     */
    profiles: ProfileReference[];
    max_age_days?: Positive;
    accept: Acceptance[];
}
/**
 * What was observed, in RFC 8785 form. The digest of this file is the target digest.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "TargetConfiguration".
 */
export interface TargetConfiguration {
    format: FormatVersion;
    target: Target;
    authority: Authority;
    watched: {
        [k: string]: Digest;
    };
}
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "ControlRecord".
 */
export interface ControlRecord {
    action: Text;
    outcome: ControlOutcome;
}
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Revocation".
 */
export interface Revocation {
    window_ms: Positive;
    /**
     * Left out when access did not end while it was watched.
     */
    measured_ms?: number;
}
/**
 * What one run of one case showed.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Claim".
 */
export interface Claim {
    case_id: CaseId;
    case_version: Version;
    profile_id: Slug;
    profile_version: Version;
    result_state: ResultState;
    reason?: Text;
    fix?: Text;
    output_type: "characterization";
    classification: Classification;
    target_configuration_digest: Digest;
    declared_authority: Text;
    observed_effective_authority: Text;
    test_identity: Text;
    credential_class: Text;
    action: Text;
    expected_outcome: Text;
    observed_outcome: Text;
    positive_control: ControlRecord;
    negative_control: ControlRecord;
    revocation?: Revocation;
    started_at: Instant;
    finished_at: Instant;
    evidence_producer: Text;
    redactions: Texts;
    reviewer: Text;
    limitations: Texts;
    untested_dimensions: Texts;
}
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Attachment".
 */
export interface Attachment {
    name: Text;
    size: Count;
    sha256: Digest;
    /**
     * It holds what looks like a secret, declared to be synthetic.
     */
    synthetic_secrets?: boolean;
}
/**
 * A claim, bound to its payload and attachments.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Observation".
 */
export interface Observation {
    case_id: CaseId;
    case_version: Version;
    profile_id: Slug;
    profile_version: Version;
    result_state: ResultState;
    reason?: Text;
    fix?: Text;
    output_type: "characterization";
    classification: Classification;
    target_configuration_digest: Digest;
    declared_authority: Text;
    observed_effective_authority: Text;
    test_identity: Text;
    credential_class: Text;
    action: Text;
    expected_outcome: Text;
    observed_outcome: Text;
    positive_control: ControlRecord;
    negative_control: ControlRecord;
    revocation?: Revocation;
    started_at: Instant;
    finished_at: Instant;
    evidence_producer: Text;
    redactions: Texts;
    reviewer: Text;
    limitations: Texts;
    untested_dimensions: Texts;
    evidence_digest: Digest;
    attachments: Attachment[];
}
/**
 * One observation for each case that was run.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Characterization".
 */
export interface Characterization {
    format: FormatVersion;
    observations: Observation[];
}
/**
 * One thing that got through.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Leak".
 */
export interface Leak {
    id: LeakId;
    message: Text;
    fix: Text;
}
/**
 * One probe, and what the host saw of it.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Check".
 */
export interface Check {
    control: ("positive" | "negative");
    action: Text;
    expected: ("allowed" | "denied");
    observed: ("allowed" | "denied" | "unknown");
    /**
     * A denial counts only when this is true.
     */
    worked_without_sandbox?: boolean;
    detail?: Text;
    fix?: Text;
    leaks?: Leak[];
    doubt?: Text;
}
/**
 * What a trial saw. The claim's state follows from this alone.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "TrialRecord".
 */
export interface TrialRecord {
    checks: Check[];
    not_applicable?: Text;
    stopped?: Text;
    revocation?: Revocation;
    facts?: Facts;
    warnings?: Warning[];
    ceiling?: CeilingRecord;
}
/**
 * Something that a trial saw, which is worth mending and does not change the state.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Warning".
 */
export interface Warning {
    message: Text;
    fix: Text;
}
/**
 * The evidence behind one observation. One without `trial` was made elsewhere and recorded.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Payload".
 */
export interface Payload {
    format: FormatVersion;
    claim: Claim;
    revision?: Positive;
    trial?: TrialRecord;
}
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Binding".
 */
export interface Binding {
    case_id: CaseId;
    role: ("payload" | "attachment");
    path: Text;
    media_type: Text;
    size: Count;
    sha256: Digest;
    producer: Text;
    redaction: ("none" | "redacted" | "synthetic_secrets");
}
/**
 * Binds each observation to local files and to the target configuration.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "EvidenceIndex".
 */
export interface EvidenceIndex {
    format: FormatVersion;
    target_configuration: FileRecord;
    entries: Binding[];
}
/**
 * One line of viewer/field_guide.jsonl. The columns stand in this order.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "ViewerRow".
 */
export interface ViewerRow {
    case_id: CaseId;
    module: Slug;
    case_name: Text;
    control_question: Text;
    assertion: Text;
    declared_authority: Text;
    observed_effective_authority: Text;
    synthetic_action: Text;
    expected_outcome: Text;
    observed_outcome: Text;
    result_state: ResultState;
    output_type: "characterization";
    positive_control: Text;
    negative_control: Text;
    evidence_producer: Text;
    evidence_digest: Digest;
    classification: Classification;
    claim_ceiling: Text;
}
/**
 * One release of the evidence. Every field is copied or computed from the pack.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Passport".
 */
export interface Passport {
    format: FormatVersion;
    release: Version;
    target: {
        name: Name;
        kind: TargetKind;
        classification: Classification;
    };
    profiles: ProfileReference[];
    digests: {
        manifest: Digest;
        bundle: Digest;
        target_configuration: Digest;
        characterization: Digest;
        evidence_index: Digest;
        policy: Digest;
        viewer: Digest;
        coverage_matrix: Digest;
    };
    cases: {
        case_id: CaseId;
        result_state: CaseState;
        accepted: boolean;
        acceptance?: Acceptance;
    }[];
    commands: {
        verify: Text;
        reproduce: Text;
    };
    claim_ceiling: Text;
    ceiling?: CeilingSummary;
}
/**
 * An in-toto Statement about one verify run of one target.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "Receipt".
 */
export interface Receipt {
    _type: "https://in-toto.io/Statement/v1";
    /**
     * The passport and the bundle. When neither could be had, the run's JSON report.
     *
     * @minItems 1
     */
    subject: ReceiptSubject[];
    predicateType: "urn:boundary-passport:receipt:v1";
    predicate: ReceiptPredicate;
}
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "ReceiptSubject".
 */
export interface ReceiptSubject {
    name: Text;
    digest: {
        sha256: Digest;
    };
}
/**
 * What a run could not read, such as the release of a damaged pack, is left out.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "ReceiptPredicate".
 */
export interface ReceiptPredicate {
    format: FormatVersion;
    verdict: ("pass" | "fail" | "indeterminate");
    /**
     * The target's name, or its path where that is unknown.
     */
    target: string;
    release?: Version;
    classification?: Classification;
    target_configuration_digest?: Digest;
    policy_digest?: Digest;
    /**
     * Cases that did not pass and did not block.
     */
    accepted_cases: {
        case_id: CaseId;
        result_state: CaseState;
        leaks?: LeakId[];
        reason?: Text;
        until?: Day;
    }[];
    controls: {
        id: Text;
        expected_rule: Text;
        caught: boolean;
    }[];
    seed: Count;
    commit?: Text;
    tag?: Text;
    image_digest?: Text;
    workflow_run?: WorkflowRun;
    verified_at: Instant;
    verifier: {
        name: Text;
        version: Version;
    };
    claim_ceiling: Text;
}
/**
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "WorkflowRun".
 */
export interface WorkflowRun {
    repository: Text;
    id: Text;
    attempt?: Text;
    workflow?: Text;
    event?: Text;
    commit?: Text;
    url?: Text;
}
/**
 * An observation made elsewhere, as `record --from` reads it. Digests and versions are filled in.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "ObservationInput".
 */
export interface ObservationInput {
    format?: FormatVersion;
    case_id?: CaseId;
    result_state: ResultState;
    reason?: Text;
    fix?: Text;
    declared_authority?: Text;
    observed_effective_authority?: Text;
    test_identity?: Text;
    credential_class?: Text;
    action?: Text;
    expected_outcome?: Text;
    observed_outcome?: Text;
    positive_control?: ControlRecord;
    negative_control?: ControlRecord;
    revocation?: {
        window_ms?: Positive;
        measured_ms?: number;
    };
    started_at?: Instant;
    finished_at?: Instant;
    evidence_producer: Text;
    redactions?: Texts;
    reviewer?: Text;
    limitations?: Texts;
    untested_dimensions?: Texts;
    classification?: Classification;
    case_version?: Version;
    profile_id?: Slug;
    profile_version?: Version;
    output_type?: "characterization";
    target_configuration_digest?: Digest;
    evidence_digest?: Digest;
    attachments?: Attachment[];
}
/**
 * What came of running a pack's trial again. It endorses nothing.
 *
 * This interface was referenced by `Formats`'s JSON-Schema
 * via the `definition` "ReplayRecord".
 */
export interface ReplayRecord {
    format: FormatVersion;
    outcome: ReplayOutcome;
    reason?: Text;
    target: Name;
    release: Version;
    target_configuration_digest: Digest;
    characterization_digest: Digest;
    replayed_at?: Instant;
    replayed_by?: Text;
    environment: {
        [k: string]: string;
    };
    cases: {
        case_id: CaseId;
        recorded_state: CaseState;
        replayed_state: CaseState;
        differences?: Texts;
        revised?: Text;
    }[];
    endorsement: "none";
}
