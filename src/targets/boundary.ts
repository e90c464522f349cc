import { sortedSet } from '../authority/values.js';
import { authorityFaults } from '../authority/registry.js';
import type { CaseTable } from '../format/v1/cases.js';
import type { Acceptance, Authority, Boundary, Classification, Target } from '../generated/formats.js';
import { isBoundary } from '../generated/pack-validators.cjs';
import type { Fault } from '../input/fault.js';
import type { Loaded } from '../input/loaded.js';
import { nearest } from '../input/nearest.js';
import { parseWritten, withLine, type Written } from '../input/written-file.js';
import { repeats } from '../model/differences.js';
import { defineRule } from '../model/finding.js';
import { kindOf } from './kinds.js';

export const CONFIG_INVALID = defineRule(
  'config/invalid',
  'error',
  'boundary.yml cannot be used as written',
  'Correct the line that is named.',
);

export function parseBoundary(bytes: Buffer, file: string): Loaded<Written<Boundary>> {
  const reading = parseWritten(bytes, file, { validate: isBoundary, rule: CONFIG_INVALID });
  if (reading.problems) return reading;
  const { content, lineOf } = reading.value;
  const faults = targetFaults(content.target, content.authority);
  if (faults.length === 0) return reading;
  return { problems: faults.map((fault) => withLine({ ...fault, rule: CONFIG_INVALID, file }, lineOf)) };
}

export function targetFaults(target: Target, authority: Authority): Fault[] {
  const faults = [...kindOf(target).faults(authority), ...authorityFaults(authority)];
  if (target.classification === 'authorized_live_characterization' && !target.authorization) {
    faults.push({
      at: ['target', 'classification'],
      subject: 'target.authorization',
      message: 'A live characterization needs a recorded authorization.',
      fix: 'Add target.authorization with by and reference.',
    });
  }
  return faults;
}

/** The faults' places start at the list. */
export function acceptanceFaults(
  accept: readonly Acceptance[],
  classification: Classification,
  cases: CaseTable,
): Fault[] {
  // Acceptances of leaks may share a case, each with its own reason and end.
  const scopeOf = ({ case: id, leaks = [] }: Acceptance): string => JSON.stringify([id, sortedSet(leaks)]);
  const faults: Fault[] = repeats(accept, scopeOf).map(([{ case: subject }, index]) => {
    return { at: [index], subject, message: `${subject} is accepted twice.`, fix: 'Keep one of the two.' };
  });
  for (const [index, { case: subject, until }] of accept.entries()) {
    if (!cases.has(subject)) {
      const meant = nearest(subject, [...cases.keys()]);
      const fix = meant ? `Write ${meant} if that is meant, or remove the acceptance.` : 'Remove the acceptance.';
      faults.push({ at: [index], subject, message: `${subject} is accepted, but no profile has that case.`, fix });
    } else if (until === undefined && classification !== 'simulation') {
      const message = `The acceptance of ${subject} has no end, which only a simulation may leave out.`;
      faults.push({ at: [index], subject, message, fix: 'Add until, with a date such as 2027-03-31.' });
    }
  }
  return faults;
}
