// What is said of every case, when a definition could not be observed just as the team runs it.
import type { Trouble } from '../../lab/reading.js';
import { listed } from '../../model/listed.js';

/** The cases whose result could differ if there were one more credential, or one more way out. */
const CASES_ABOUT = {
  credentials: ['CS-01', 'CS-02', 'CS-03', 'LC-01', 'CM-01', 'HO-03'],
  egress: ['ES-01', 'CS-02', 'CM-01', 'HO-03'],
};

/** It keeps every case from passing, or only those that are about one matter. */
export interface Doubt extends Trouble {
  readonly about?: keyof typeof CASES_ABOUT;
}

export function bearsOn({ about }: Doubt, caseId: string | undefined): boolean {
  return about === undefined || caseId === undefined || CASES_ABOUT[about].includes(caseId);
}

export interface Remarks {
  readonly doubts: readonly Doubt[];
  readonly limitations: readonly string[];
}

export const NO_PORTS = 'No port was published, so what can come in by one was not observed.';
export const EMPTY_VOLUMES = "Named volumes were new. What the team's own have come to hold was not seen.";

export function unpinned(images: readonly string[]): string[] {
  const tags = [...new Set(images.filter((image) => !image.includes('@sha256:')))];
  return tags.length > 0
    ? [`A tag can change with no change here: ${listed(tags)}. Name each image as NAME@sha256:…`]
    : [];
}
