import { refusal } from '../model/errors.js';
import { type Problem, toFinding } from '../model/finding.js';

/** What came of reading a file: its value, or why there is none. */
export type Loaded<T> =
  | { readonly value: T; readonly problems?: undefined }
  | { readonly value?: undefined; readonly problems: readonly Problem[] };

/** For commands that cannot go on without the value. */
export function valueOrRefuse<T>(reading: Loaded<T>, message: string): T {
  if (!reading.problems) return reading.value;
  throw refusal(
    message,
    reading.problems.map((problem) => toFinding(problem)),
  );
}
