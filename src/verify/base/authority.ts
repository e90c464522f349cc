import { TERMS } from '../../authority/registry.js';
import type { Authority } from '../../generated/formats.js';
import { directionOf, fieldShifts, type PlacedShift } from './fields.js';
import { AUTHORITY_WIDENED } from './rules.js';

/** A change to a field that no term stands for, which may lower the bar. */
function unknownShifts(at: readonly string[], before: object, after: object): PlacedShift[] {
  const known = ({ subject }: PlacedShift): boolean =>
    TERMS.some((term) => `${term.at.join('.')}.`.startsWith(`${subject}.`));
  return fieldShifts(at, [before, after], {}, AUTHORITY_WIDENED).filter((shift) => !known(shift));
}

/** Both are in their sealed form, in which order and repeats no longer differ. */
export function authorityShifts(before: Authority, after: Authority): PlacedShift[] {
  const shifts = TERMS.filter((term) => term.differs(before, after)).map(({ at, text, exceeds }): PlacedShift => ({
    subject: at.join('.'),
    before: text(before),
    after: text(after),
    direction: directionOf(exceeds, before, after),
    rule: AUTHORITY_WIDENED,
    at,
  }));
  return [
    ...shifts,
    ...unknownShifts(['authority'], before, after),
    ...unknownShifts(['authority', 'limits'], before.limits ?? {}, after.limits ?? {}),
  ];
}
