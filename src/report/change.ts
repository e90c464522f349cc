// What the reports say of a comparison with the base. Nothing here is escaped.
import type { Change, Report, Shift, TargetReport } from '../model/report.js';
import { shorten } from '../model/text.js';
import { type Tone, worstTargetsFirst } from './wording.js';

export type ComparedTarget = TargetReport & { readonly change: Change };

const STATUSES: Readonly<Record<Change['status'], string>> = {
  new: 'is new',
  unchanged: 'is unchanged',
  changed: 'has changed',
  removed: 'was removed',
};
/** In the order in which a reviewer wants them. */
const TONES: ReadonlyMap<Shift['direction'], Tone> = new Map([
  ['looser', 'accepted'],
  ['worse', 'fail'],
  ['tighter', 'pass'],
  ['better', 'pass'],
  ['changed', 'neutral'],
]);

/** Among several targets, one that was left alone is no news. */
export function comparedTargets(report: Report): ComparedTarget[] {
  const compared = worstTargetsFirst(report).filter((target): target is ComparedTarget => target.change !== undefined);
  const news = compared.filter(({ change }) => change.status !== 'unchanged' || change.moved_from !== undefined);
  return report.targets.length > 1 ? news : compared;
}

export function changeHeading({ name, change }: ComparedTarget, report: Report): string {
  const target = report.targets.length > 1 ? `the target ${shorten(name, 200)}` : 'the target';
  const moved = change.moved_from === undefined ? '' : ` It moved here from ${shorten(change.moved_from, 200)}.`;
  return `Since the base ${change.base.slice(0, 10)}, ${target} ${STATUSES[change.status]}.${moved}`;
}

export function shiftsOf({ change }: ComparedTarget): Shift[] {
  const rank = ({ direction }: Shift): number => [...TONES.keys()].indexOf(direction);
  return [...change.declaration, ...change.cases].sort((a, b) => rank(a) - rank(b));
}

export function shiftTone({ direction }: Shift): Tone {
  return TONES.get(direction) ?? 'neutral';
}
