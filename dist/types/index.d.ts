import type { Report } from './model/report.js';
import type { RecordOptions, ReplayOptions, ScanOptions, Sealed, SealOptions, TrialOptions, VerifyOptions } from './model/options.js';
export type { Authority, Boundary, CaseState, Observation, Passport, Profile, ReplayRecord, ResultState, } from './generated/formats.js';
export { BoundaryError, type ErrorCode } from './model/errors.js';
export type { Finding, RuleId, Severity } from './model/finding.js';
export type { CaseReport, Change, ControlReport, Report, Shift, TargetReport } from './model/report.js';
export type { Verdict } from './model/verdict.js';
export type { RecordOptions, ReplayOptions, ScanOptions, Sealed, SealOptions, TrialOptions, VerifyOptions };
/** Writes a template's boundary.yml into a folder, and returns the paths that it wrote. */
export declare function init(folder: string, options?: {
    readonly template?: string;
}): Promise<string[]>;
/** Finds the sandboxes that a folder or a file defines, and observes each. It needs no boundary.yml. */
export declare function scan(path?: string, options?: ScanOptions): Promise<Report>;
/** Observes a target, seals the evidence, and verifies it. */
export declare function trial(folder: string, options?: TrialOptions): Promise<Report>;
/** Adds an observation that was made elsewhere, or attaches files to one, and seals. */
export declare function record(folder: string, options: RecordOptions): Promise<Sealed>;
/** Rebuilds the derived files, the passport and the bundle. */
export declare function seal(folder: string, options?: SealOptions): Promise<Sealed>;
/** Verifies targets, folders of targets, bare packs or bundles. A fault in them is a finding, and is not thrown. */
export declare function verify(paths: string | readonly string[], options?: VerifyOptions): Promise<Report>;
/** Runs a target's trial again, leaves its pack as it is, and writes a replay record. */
export declare function replay(folder: string, options?: ReplayOptions): Promise<Report>;
