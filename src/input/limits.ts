import { defineRule, type Problem } from '../model/finding.js';

const KIB = 1024;
const MIB = 1024 * KIB;

/** Stated in docs/formats.md. */
export const LIMITS = {
  writtenFileBytes: 256 * KIB,
  documentBytes: 32 * MIB,
  documentValues: 1_000_000,
  /** The documents that list a pack's files may grow with the number that are really there. */
  listedFileBytes: 448,
  listedFileValues: 12,
  nesting: 64,
  tableLines: 10_000,
  files: 1_000_000,
  faults: 1000,
  tomlBytes: MIB,
  servers: 1000,
  trafficBytes: 500 * MIB,
  trafficRecordValues: 10_000_000,
  zipExpansionRatio: 100,
  zipExpansionAllowance: 256 * MIB,
} as const;

export const LIMIT_EXCEEDED = defineRule(
  'limit/exceeded',
  'inconclusive',
  'An input is past a stated limit',
  'See the [limits](formats.md). Make it smaller, or split it.',
);

export function overLimit(file: string, message: string): Problem {
  const fix = 'Make it smaller, or split it. Real evidence stays far below this limit, so find out where it came from.';
  return { rule: LIMIT_EXCEEDED, file, subject: file, message, fix };
}

export function tooLarge(file: string, size: number, limit: number): Problem {
  return overLimit(file, `The file has ${size} bytes, and at most ${limit} are read.`);
}

export function tooManyLines(text: string, file: string, limit: number): Problem | undefined {
  let at = -1;
  for (let lines = 0; lines <= limit; lines++) {
    at = text.indexOf('\n', at + 1);
    if (at === -1) return undefined;
  }
  return overLimit(file, `The file has more than ${limit} lines.`);
}
