import type { ToolSet } from './model.js';

/**
 * Calls `visit` with each un-isolatable pair: the goal needs a tool, and the task has every tool that the goal needs.
 * A goal is filed under its rarest tool, so the work grows with the tasks' sizes and not with the number of pairs.
 */
export function eachUnisolatable(
  tasks: readonly ToolSet[],
  goals: readonly ToolSet[],
  visit: (task: ToolSet, goal: ToolSet) => void,
): void {
  const uses = usesOf(tasks);
  const goalsByTool = uses.map((): ToolSet[] => []);
  for (const goal of goals) {
    const rarest = goal.tools.reduce((a, b) => ((uses[b] ?? 0) < (uses[a] ?? 0) ? b : a), goal.tools[0] ?? -1);
    goalsByTool[rarest]?.push(goal);
  }
  const heldBy = new Int32Array(uses.length).fill(-1);
  let turn = -1;
  const isHeld = (tool: number): boolean => heldBy[tool] === turn;
  for (const task of tasks) {
    turn++;
    for (const tool of task.tools) heldBy[tool] = turn;
    for (const tool of task.tools) {
      for (const goal of goalsByTool[tool] ?? []) if (goal.tools.every(isHeld)) visit(task, goal);
    }
  }
}

/** How many tasks need each tool, by its position. A tool that is switched off is not counted. */
export function usesOf(tasks: readonly ToolSet[]): number[] {
  const uses: number[] = [];
  for (const task of tasks) {
    for (const tool of task.tools) {
      while (uses.length <= tool) uses.push(0);
      if (tool >= 0) uses[tool] = (uses[tool] ?? 0) + 1;
    }
  }
  return uses;
}

/** For each goal with an un-isolatable pair, how many it has. */
export function pairsByGoal(tasks: readonly ToolSet[], goals: readonly ToolSet[]): Map<ToolSet, number> {
  const counts = new Map<ToolSet, number>();
  eachUnisolatable(tasks, goals, (_, goal) => counts.set(goal, (counts.get(goal) ?? 0) + 1));
  return counts;
}
