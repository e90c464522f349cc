// The words that every output uses for an isolation ceiling.
import type { CeilingSummary, TaskSource } from '../../generated/formats.js';
import { defineRule } from '../../model/finding.js';

export const CAVEAT = 'The ceiling covers actions only: a configuration at 0% can still be exploited through content.';

export const TASK_SOURCES: Readonly<Record<TaskSource, string>> = {
  declared: 'declared tasks',
  traffic: 'tasks cut from traffic',
  assumed: 'assumed tasks',
};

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
