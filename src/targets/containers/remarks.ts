// What is said of every case, when a definition could not be observed just as the team runs it.
import type { Trouble } from '../../lab/reading.js';
import { listed } from '../../model/listed.js';

export interface Remarks {
  /** Each keeps every case from passing. */
  readonly doubts: readonly Trouble[];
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
