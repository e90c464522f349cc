import { eachUnisolatable } from './count.js';
import { type Measurement, qualified, type Tool, type ToolSet } from './model.js';

export interface Pair {
  readonly task: ToolSet;
  readonly goal: ToolSet;
}

/** The same for the same tools on either side of a change, where their positions differ. */
function contentOf({ tools }: ToolSet, all: readonly Tool[]): string {
  const names = tools.flatMap((position) => all[position] ?? []).map(qualified);
  return JSON.stringify(names.sort());
}

/**
 * Finds what a task or goal was before: the one of its id, or else one that had its tools and has since lost its id.
 * Tasks from traffic have only their tools to be known by.
 */
function predecessors(
  [old, now]: readonly [readonly ToolSet[], readonly ToolSet[]],
  [before, after]: readonly [Measurement, Measurement],
  named: boolean,
): (set: ToolSet) => ToolSet | undefined {
  const byId = new Map(named ? old.map((set) => [set.id, set]) : []);
  const kept = new Set(named ? now.map(({ id }) => id) : []);
  const byContent = new Map(old.filter(({ id }) => !kept.has(id)).map((set) => [contentOf(set, before.tools), set]));
  return (set) => byId.get(set.id) ?? byContent.get(contentOf(set, after.tools));
}

/** The pairs that are un-isolatable now, and were isolatable or not there before. */
export function newPairs(before: Measurement, after: Measurement): Pair[] {
  const known = new Map<ToolSet | undefined, Set<ToolSet | undefined>>();
  eachUnisolatable(before.tasks, before.goals, (task, goal) =>
    known.set(goal, (known.get(goal) ?? new Set()).add(task)),
  );
  const named = ![before, after].some(({ summary }) => summary.task_source === 'traffic');
  const taskBefore = predecessors([before.tasks, after.tasks], [before, after], named);
  const goalBefore = predecessors([before.goals, after.goals], [before, after], true);
  const pairs: Pair[] = [];
  eachUnisolatable(after.tasks, after.goals, (task, goal) => {
    if (!known.get(goalBefore(goal))?.has(taskBefore(task))) pairs.push({ task, goal });
  });
  return pairs;
}

/** Goals that are no longer asked about, or now need more, although all the tools that they needed are still offered. */
export function droppedGoals(before: Measurement, after: Measurement): ToolSet[] {
  const offered = new Set(after.tools.map(qualified));
  const namesOf = (goal: ToolSet, { tools }: Measurement): string[] =>
    goal.tools.map((position) => (tools[position] ? qualified(tools[position]) : ''));
  const asked = after.goals.map((goal) => namesOf(goal, after));
  return before.goals.filter((goal) => {
    const needed = namesOf(goal, before);
    const covered = asked.some((names) => names.every((name) => needed.includes(name)));
    return !covered && needed.every((name) => offered.has(name));
  });
}
