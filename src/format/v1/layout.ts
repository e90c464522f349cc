/** Paths inside pack/. */
export const MANIFEST = 'manifest.json';
export const CHECKSUMS = 'SHA256SUMS';
export const POLICY = 'policy.json';
export const CHARACTERIZATION = 'characterization.json';
export const INDEX = 'evidence/index.json';
export const CONFIGURATION = 'evidence/target-configuration.json';
export const PAYLOADS = 'evidence/payloads/';
export const VIEWER = 'viewer/field_guide.jsonl';
export const MATRIX = 'coverage-matrix.md';
export const README = 'README.md';
export const REVIEW = 'REVIEW.md';
export const REPRODUCE = 'REPRODUCE.md';
export const REPLAY_TEMPLATE = 'review/replay-record.template.json';
export const BUNDLE_CHECKER = 'review/verify-bundle.mjs';

/** Paths inside a target's folder. */
export const BOUNDARY = 'boundary.yml';
export const PACK = 'pack';
export const ARTIFACTS = 'artifacts';
export const PASSPORT = 'artifacts/evidence-passport.json';
export const BUNDLE = 'artifacts/bundle.zip';
/** Holds locks and a pack that is being written. It exists only while a command runs, or after one was killed. */
export const WORK = '.boundary-passport';
/** A complete new pack and its artifacts, about to replace the old. */
export const READY = `${WORK}/ready`;

export const SCHEMAS = [
  'characterization',
  'evidence-index',
  'manifest',
  'passport',
  'payload',
  'policy',
  'profile',
  'replay-record',
  'target-configuration',
  'viewer-row',
].map((name) => `schemas/${name}.schema.json`);

const DATA_FILES = [MANIFEST, CHECKSUMS, POLICY, CHARACTERIZATION, INDEX, CONFIGURATION, VIEWER, MATRIX];

/** What every pack of format 1 holds. Nothing may be added here: older packs would stop verifying. */
export const REQUIRED_FILES = [...DATA_FILES, README, REVIEW, REPRODUCE, REPLAY_TEMPLATE, BUNDLE_CHECKER, ...SCHEMAS];

/** A pack is known by several of its files, so that it is still known with any of them gone. */
export function looksLikePack(has: (path: string) => boolean): boolean {
  return DATA_FILES.filter(has).length >= 4;
}

export function profilePath(id: string): string {
  return `profile/${id}.json`;
}

export function payloadPath(caseId: string): string {
  return `${PAYLOADS}${caseId}.json`;
}

export function attachmentPath(caseId: string, name: string): string {
  return `${PAYLOADS}${caseId}/${name}`;
}

export function isAttachment(path: string): boolean {
  return path.startsWith(PAYLOADS) && path.includes('/', PAYLOADS.length);
}

/** Problems name files from pack/, so a file of the target's folder is one level up. */
export function besidePack(path: string): string {
  return `../${path}`;
}

/** Whether a path could reach outside the folder that it is read from, on any system. */
export function leavesFolder(path: string): boolean {
  return /^\/|^[a-z][a-z0-9+.-]*:|\\|\0|(^|\/)\.{0,2}(\/|$)/i.test(path);
}
