import { defineRule, type Problem } from '../model/finding.js';

const KIB = 1024;
const MIB = 1024 * KIB;

/** Stated in docs/limits.md. */
export const LIMITS = {
  writtenFileBytes: 256 * KIB,
  documentBytes: 48 * MIB,
  documentValues: 2_000_000,
  nesting: 64,
  files: 100_000,
  zipExpansionRatio: 100,
  zipExpansionAllowance: 256 * MIB,
} as const;

export const LIMIT_EXCEEDED = defineRule('limit/exceeded', 'inconclusive', 'An input is past a stated limit');

export function overLimit(file: string, message: string): Problem {
  const fix = 'Make it smaller, or split it. Real evidence stays far below this limit, so find out where it came from.';
  return { rule: LIMIT_EXCEEDED, file, subject: file, message, fix };
}

export function tooLarge(file: string, size: number, limit: number): Problem {
  return overLimit(file, `The file has ${size} bytes, and at most ${limit} are read.`);
}
