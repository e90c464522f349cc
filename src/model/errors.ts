import type { Finding } from './finding.js';

/** `usage` is a wrong call; `refused` is input that was read and rejected; `environment` is a fault of the machine. */
export type ErrorCode = 'usage' | 'refused' | 'environment';

export class BoundaryError extends Error {
  override readonly name = 'BoundaryError';
  readonly code: ErrorCode;
  /** What to do about it. */
  readonly fix: string;
  /** For a refusal, each place in the input that caused it. */
  readonly findings: readonly Finding[];

  constructor(code: ErrorCode, message: string, fix: string, more: { cause?: unknown; findings?: Finding[] } = {}) {
    super(message, { cause: more.cause });
    this.code = code;
    this.fix = fix;
    this.findings = more.findings ?? [];
  }
}

export function refusal(message: string, findings: Finding[]): BoundaryError {
  return new BoundaryError('refused', message, findings[0]?.fix ?? 'Mend the input and try again.', { findings });
}

// Node's own errors can come from another realm, where instanceof fails.
export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}

export function hasErrorCode(error: unknown, ...codes: string[]): boolean {
  return typeof error === 'object' && error !== null && 'code' in error && codes.includes(String(error.code));
}

/** Gives any failure a cause and a fix, for the edge of the program. */
export function asBoundaryError(error: unknown): BoundaryError {
  if (error instanceof BoundaryError) return error;
  return new BoundaryError('environment', messageOf(error), fixFor(error), { cause: error });
}

function fixFor(error: unknown): string {
  if (hasErrorCode(error, 'ENOSPC', 'EDQUOT', 'EFBIG')) return 'Free some disk space and run it again.';
  if (hasErrorCode(error, 'EACCES', 'EPERM', 'EROFS')) return 'Check the permissions of that path and run it again.';
  if (hasErrorCode(error, 'ENOENT', 'ENOTDIR', 'EISDIR', 'ELOOP', 'EEXIST')) return 'Check that path and run it again.';
  return 'Run it again. If it fails the same way, report it with this message.';
}
