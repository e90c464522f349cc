import type { CeilingSummary } from '../../generated/formats.js';
import { byCodeUnit, plural } from '../../model/text.js';
import { percent, TASK_SOURCES } from '../section/wording.js';
import { usesOf } from './count.js';
import { dangerOf } from './data-routes.js';
import { type Cause, qualified, type Tool, type ToolSet } from './model.js';

export function share(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

/** The tools that un-isolatable pairs depend on, the largest first. A pair counts for each tool of its goal. */
export function causesOf(
  tools: readonly Tool[],
  tasks: readonly ToolSet[],
  byGoal: ReadonlyMap<ToolSet, number>,
  { pairs: all, unisolatable, goal_source }: CeilingSummary,
): Cause[] {
  const byTool = new Map<number, number>();
  for (const [goal, count] of byGoal) {
    for (const tool of goal.tools) byTool.set(tool, (byTool.get(tool) ?? 0) + count);
  }
  const uses = usesOf(tasks);
  // A goal that stands for a writing tool goes with it. A declared goal stays, out of reach.
  const allWithout = goal_source === 'classifier' ? all - tasks.length : all;
  return tools
    .flatMap((tool, position): Cause[] => {
      const pairs = byTool.get(position) ?? 0;
      const left = unisolatable - pairs;
      const gains = { ceilingIfRemoved: share(left, allWithout), ceilingIfSplit: share(left, all) };
      return pairs === 0 ? [] : [{ tool, pairs, tasks: uses[position] ?? 0, ...gains }];
    })
    .sort(
      (a, b) =>
        b.pairs - a.pairs || dangerOf(a.tool) - dangerOf(b.tool) || byCodeUnit(qualified(a.tool), qualified(b.tool)),
    );
}

const SHOWN = { least: 5, most: 10, ofPairs: 0.8 };

/** The first few, which cause most of it. */
export function mainCauses(causes: readonly Cause[], { unisolatable }: CeilingSummary): Cause[] {
  let explained = 0;
  return causes.slice(0, SHOWN.most).filter(({ pairs }, index) => {
    const needed = index < SHOWN.least || explained < SHOWN.ofPairs * unisolatable;
    explained += pairs;
    return needed;
  });
}

export function causeWording(cause: Cause, { task_source }: CeilingSummary): { message: string; fix: string } {
  const { tool, pairs, tasks, ceilingIfRemoved, ceilingIfSplit } = cause;
  const split = tool.effect === 'both' ? 'Split its reading from its writing' : 'Split it into narrower tools';
  return {
    message: `${qualified(tool)} makes ${plural(pairs, 'pair')} un-isolatable, on ${TASK_SOURCES[task_source]}.`,
    fix:
      `${split}, for a ceiling of ${percent(ceilingIfSplit)} at best. ` +
      `Or remove it, for ${percent(ceilingIfRemoved)}, which breaks ${plural(tasks, 'task')}.`,
  };
}
