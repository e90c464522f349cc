export interface SealOptions {
    /** First raises the release's patch number in boundary.yml. */
    readonly bump?: boolean;
    /** Is told what a person would want to know while the command runs. */
    readonly progress?: (message: string) => void;
}
export interface Sealed {
    readonly name: string;
    readonly release: string;
    readonly passport_digest: string;
    readonly bundle_digest: string;
}
export interface RecordOptions extends SealOptions {
    readonly case: string;
    /** A JSON or YAML file with the observation. */
    readonly from?: string;
    /** Files and folders to attach to the case's observation. */
    readonly attach?: readonly string[];
    /** Whatever looks like a key or a token in these files is made up. */
    readonly syntheticSecrets?: boolean;
}
export interface TrialOptions extends SealOptions {
    /** Stops the trial, and leaves the old pack as it is. */
    readonly signal?: AbortSignal;
    /** Lets the network lab use `sudo -n`, which it needs for a sandbox that has routes. Root needs none. */
    readonly sudo?: boolean;
}
export interface ScanOptions extends Pick<TrialOptions, 'progress' | 'signal' | 'sudo'> {
    /** Saves a boundary.yml for each sandbox. */
    readonly write?: boolean;
    /** The context of kubectl's in which Kubernetes workloads are started. Left out, no cluster is used. */
    readonly context?: string;
    /** Whether to start a definition that reaches the real machine in these ways. Left out, none such is started. */
    readonly permit?: (file: string, needs: readonly string[]) => boolean | Promise<boolean>;
}
export interface ReplayOptions {
    /** Where to write the replay record. By default it is artifacts/replay-record.json in the target's folder. */
    readonly record?: string;
    readonly progress?: (message: string) => void;
    /** Stops the replay, and writes no record. */
    readonly signal?: AbortSignal;
    /** As for a trial. */
    readonly sudo?: boolean;
}
export interface BaseOptions {
    /** A git revision that is in the clone. One that cannot be read gives `indeterminate`. */
    readonly base: string;
    /** Turns a lowered bar, and an accepted regression, into warnings. */
    readonly allowLoosening?: boolean;
    /** The change was already decided on a pull request, so its loosenings are warnings. */
    readonly decided?: boolean;
    /** For evidence that is made afresh on each run. No new release is needed, and of the packs only leaks are compared. */
    readonly declarationsOnly?: boolean;
    /** With that, the trials of the base: by a target's path, the folder of the pack, or undefined if there came none. */
    readonly baseTrials?: ReadonlyMap<string, string | undefined>;
    /** What has expired blocks even where the change leaves the target alone. For a run that decides no merge. */
    readonly strictExpiry?: boolean;
}
export interface VerifyOptions extends Partial<BaseOptions> {
    /** Picks what the controls corrupt. By default it comes from each pack's digest. */
    readonly seed?: number;
    /** The path of an organization's policy. With `base`, one that is in the repository is read from there. */
    readonly policy?: string;
    /** The time against which acceptances and evidence expire. */
    readonly now?: Date;
}
