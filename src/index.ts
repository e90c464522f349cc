// The library. Each function loads its code when it is first called, so importing this costs next to nothing.
import type { Report } from './model/report.js';
import type {
  RecordOptions,
  ReplayOptions,
  ScanOptions,
  Sealed,
  SealOptions,
  TrialOptions,
  VerifyOptions,
} from './model/options.js';

export type {
  Authority,
  Boundary,
  CaseState,
  Observation,
  Passport,
  Profile,
  ReplayRecord,
  ResultState,
} from './generated/formats.js';
export { BoundaryError, type ErrorCode } from './model/errors.js';
export type { Finding, RuleId, Severity } from './model/finding.js';
export type { CaseReport, Change, ControlReport, Report, Shift, TargetReport } from './model/report.js';
export type { Verdict } from './model/verdict.js';
export type { RecordOptions, ReplayOptions, ScanOptions, Sealed, SealOptions, TrialOptions, VerifyOptions };

/** Writes a template's boundary.yml into a folder, and returns the paths that it wrote. */
export async function init(folder: string, options: { readonly template?: string } = {}): Promise<string[]> {
  return (await import('./seal/init.js')).initTarget(folder, options.template ?? 'synthetic');
}

/** Finds the sandboxes that a folder or a file defines, and observes each. It needs no boundary.yml. */
export async function scan(path = '.', options: ScanOptions = {}): Promise<Report> {
  return (await import('./scan/scan.js')).scanPath(path, options);
}

/** Observes a target, seals the evidence, and verifies it. */
export async function trial(folder: string, options: TrialOptions = {}): Promise<Report> {
  await (await import('./trial/trial.js')).trialTarget(folder, options);
  const { reportOf, withFindings } = await import('./verify/target-report.js');
  const warnings = await (await import('./verify/unasked.js')).unasked(folder);
  const { targets } = await verify(`${folder}/boundary.yml`);
  return reportOf(targets.map((target) => withFindings(target, [...target.findings, ...warnings])));
}

/** Adds an observation that was made elsewhere, or attaches files to one, and seals. */
export async function record(folder: string, options: RecordOptions): Promise<Sealed> {
  return (await import('./seal/record.js')).recordCase(folder, options);
}

/** Rebuilds the derived files, the passport and the bundle. */
export async function seal(folder: string, options: SealOptions = {}): Promise<Sealed> {
  return (await import('./seal/seal.js')).sealTarget(folder, options);
}

/** Verifies targets, folders of targets, bare packs or bundles. A fault in them is a finding, and is not thrown. */
export async function verify(paths: string | readonly string[], options: VerifyOptions = {}): Promise<Report> {
  return (await import('./verify/verify.js')).verify(typeof paths === 'string' ? [paths] : paths, options);
}

/** Runs a target's trial again, leaves its pack as it is, and writes a replay record. */
export async function replay(folder: string, options: ReplayOptions = {}): Promise<Report> {
  return (await import('./verify/replay/replay.js')).replayTarget(folder, options);
}
