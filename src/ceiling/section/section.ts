// What boundary.yml asks of an isolation ceiling.
import type { Boundary, CeilingSection, CeilingSummary } from '../../generated/formats.js';

export const CEILING_PROFILE = 'isolation-ceiling';

export const DEFAULT_MIN_COVERAGE = 0.8;

function listsCeiling({ profile }: Boundary): boolean {
  return [profile].flat().some((name) => name.toLowerCase() === CEILING_PROFILE);
}

/** The profile alone asks for a ceiling with every default. */
export function ceilingSection(boundary: Boundary): CeilingSection | undefined {
  return boundary.ceiling ?? (listsCeiling(boundary) ? {} : undefined);
}

/** The profiles that boundary.yml lists, and the one that a ceiling section switches on. */
export function profileNames(boundary: Boundary): string[] {
  return [...[boundary.profile].flat(), ...(boundary.ceiling && !listsCeiling(boundary) ? [CEILING_PROFILE] : [])];
}

export function isOverMax({ ceiling, max }: Pick<CeilingSummary, 'ceiling' | 'max'>): boolean {
  return ceiling !== undefined && max !== undefined && ceiling > max;
}
