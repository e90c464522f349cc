import type { Finding } from './finding.js';
/** `usage` is a wrong call; `refused` is input that was read and rejected; `environment` is a fault of the machine. */
export type ErrorCode = 'usage' | 'refused' | 'environment';
export declare class BoundaryError extends Error {
    readonly name = "BoundaryError";
    readonly code: ErrorCode;
    /** What to do about it. */
    readonly fix: string;
    /** For a refusal, each place in the input that caused it. */
    readonly findings: readonly Finding[];
    constructor(code: ErrorCode, message: string, fix: string, more?: {
        cause?: unknown;
        findings?: Finding[];
    });
}
export declare function refusal(message: string, findings: Finding[]): BoundaryError;
export declare function messageOf(error: unknown): string;
export declare function hasErrorCode(error: unknown, ...codes: string[]): boolean;
/** Gives any failure a cause and a fix, for the edge of the program. */
export declare function asBoundaryError(error: unknown): BoundaryError;
