// What a pack holds of an isolation ceiling, and the words that every output uses for it.
import type { Boundary, CeilingRecord, CeilingSection, CeilingSummary, TaskSource } from '../generated/formats.js';
import { type Difference, differences } from '../model/differences.js';
import { defineRule } from '../model/finding.js';
import type { Pack } from './pack.js';

export const CEILING_PROFILE = 'isolation-ceiling';
export const CEILING_CASE = 'IC-01';
export const DEFAULT_MIN_COVERAGE = 0.8;
export const CAVEAT = 'The ceiling covers actions only: a configuration at 0% can still be exploited through content.';

export const TASK_SOURCES: Readonly<Record<TaskSource, string>> = {
  declared: 'declared tasks',
  traffic: 'tasks cut from traffic',
  assumed: 'assumed tasks',
};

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

export function sealedCeiling(pack: Pack): CeilingRecord | undefined {
  return pack.payload(CEILING_CASE)?.trial?.ceiling;
}

type Sources = Pick<CeilingRecord, 'section' | 'inputs'>;

/** Where the section or an input is not what the ceiling was measured from. */
export function ceilingDrift(sealed: Sources, now: Sources): Difference[] {
  return differences({ section: sealed.section, inputs: sealed.inputs }, { section: now.section, inputs: now.inputs });
}

export function isOverMax({ ceiling, max }: Pick<CeilingSummary, 'ceiling' | 'max'>): boolean {
  return ceiling !== undefined && max !== undefined && ceiling > max;
}

/** Only none is 0%, and only all is 100%. */
export function percent(share: number): string {
  const rounded = Number((share * 100).toPrecision(share < 0.01 ? 2 : 3));
  return `${share < 1 && rounded === 100 ? 99.9 : rounded}%`;
}

/** The number with its counts and the source of its tasks, which it never appears without. */
export function ceilingText({ ceiling = 0, unisolatable, pairs, task_source }: CeilingSummary): string {
  return `${percent(ceiling)} (${unisolatable} of ${pairs} pairs, on ${TASK_SOURCES[task_source]})`;
}

export const OVER_MAX = defineRule(
  'ceiling/over-max',
  'error',
  'The isolation ceiling is over its maximum',
  'Remove or split the tool that it names.',
);

/** `cause` is the tool in most of the pairs. */
export function overMaxWording(summary: CeilingSummary, cause = 'a writing tool'): { message: string; fix: string } {
  return {
    message: `The ceiling is ${ceilingText(summary)}, and the maximum is ${percent(summary.max ?? 0)}. Coverage is ${percent(summary.coverage)}.`,
    fix: `Remove or split ${cause}, which is in the most pairs, or take it from tasks that can do without it.`,
  };
}
