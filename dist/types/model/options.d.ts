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
}
export interface VerifyOptions {
    /** Picks what the controls corrupt. By default it comes from each pack's digest. */
    readonly seed?: number;
    /** The time against which acceptances and evidence expire. */
    readonly now?: Date;
}
