import type { Boundary, CeilingSection } from '../../generated/formats.js';
import type { Problem } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import { fieldShifts, type PlacedShift } from '../../verify/base/fields.js';
import { POLICY_RELAXED } from '../../verify/base/rules.js';
import type { Side } from '../../verify/base/side.js';
import { ceilingSection, DEFAULT_MIN_COVERAGE } from '../section/section.js';
import { percent } from '../section/wording.js';
import { type CeilingChanges, OVERRIDE_ADDED, relaxed } from './change-rules.js';

function overrideProblems({ overrides: old = {} }: CeilingSection, { overrides = {} }: CeilingSection): Problem[] {
  return Object.entries(overrides)
    .filter(([tool, effect]) => old[tool] !== effect)
    .map(([tool, effect]) => ({
      ...relaxed(['overrides', tool], `${quote(tool)} is now taken as ${effect}, whatever the classifier finds.`),
      rule: OVERRIDE_ADDED,
    }));
}

function boundProblems(old: CeilingSection, now: CeilingSection): Problem[] {
  const problems: Problem[] = [];
  const { max = 1 } = old;
  if ((now.max ?? 1) > max) {
    const state = now.max === undefined ? 'gone' : percent(now.max);
    problems.push(relaxed(['max'], `The maximum was ${percent(max)} at the base, and is now ${state}.`));
  }
  const [was, is] = [old.min_coverage ?? DEFAULT_MIN_COVERAGE, now.min_coverage ?? DEFAULT_MIN_COVERAGE];
  if (is < was) {
    problems.push(
      relaxed(['min_coverage'], `Coverage had to be ${percent(was)} at the base, and now only ${percent(is)}.`),
    );
  }
  return problems;
}

/** How a change lowers the bar of a ceiling. The share is not compared: a new server can make it fall. */
export async function ceilingChanges(before: Side, after: Side): Promise<CeilingChanges> {
  const [old, now] = [ceilingSection(before.boundary), ceilingSection(after.boundary)];
  // A section that is gone has taken its profile with it, and is reported as that.
  if (!old || !now) return { loosened: [], notes: [] };
  const { loosened, notes } = await (
    await import('./measured-changes.js')
  ).measuredChanges([before, after], [old, now]);
  return { loosened: [...loosened, ...overrideProblems(old, now), ...boundProblems(old, now)], notes };
}

/** For the summary alone: ceilingChanges judges these. */
export function ceilingShifts(before: Boundary, after: Boundary): PlacedShift[] {
  const sections = [before.ceiling ?? {}, after.ceiling ?? {}] as const;
  return fieldShifts(['ceiling'], sections, {}, POLICY_RELAXED).map((shift) => ({ ...shift, direction: 'changed' }));
}
