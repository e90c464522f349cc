import { plural, shorten } from '../../model/text.js';
import { markup, type Markup } from '../../report/html/markup.js';
import { eachUnisolatable, pairsByGoal } from '../measure/count.js';
import type { Measurement, ToolSet } from '../measure/model.js';
import { TASK_SOURCES } from '../section/wording.js';

const MOST = { tasks: 150, goals: 60 };
const LABEL = 44;

export const GRID_STYLE = `
.scroll { overflow: auto; }
.grid { width: auto; font-size: .8rem; }
.grid tr { border: 0; }
.grid th { padding: 0 .6rem 0 0; white-space: nowrap; font-weight: 400; vertical-align: middle; }
@media (min-width: 48rem) { .grid tbody th { position: sticky; left: 0; background: var(--card); } }
.grid thead th { padding: 0 0 .4rem; vertical-align: bottom; text-align: center; color: var(--ink); font-weight: 400; }
.grid thead span { writing-mode: vertical-rl; transform: rotate(180deg); }
.grid td { min-width: 1.5rem; height: 1.5rem; padding: 0; text-align: center; vertical-align: middle; }
.grid tbody td { border: 1px solid var(--line); }
.grid td.hit { background: var(--fail-tint); color: var(--fail); }
.grid tbody tr:hover th { text-decoration: underline; }
`;

function worstFirst(sets: readonly ToolSet[], counts: ReadonlyMap<ToolSet, number>, most: number): ToolSet[] {
  return sets.toSorted((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0)).slice(0, most);
}

/** A row for each task and a column for each goal, the worst first. A large grid shows its worst corner. */
export function gridOf({ tasks, goals, tools, summary }: Measurement): Markup | false {
  if (summary.ceiling === undefined || summary.pairs === 0) return false;
  const columns = worstFirst(goals, pairsByGoal(tasks, goals), MOST.goals);
  const byTask = new Map<ToolSet, number>();
  eachUnisolatable(tasks, columns, (task) => byTask.set(task, (byTask.get(task) ?? 0) + 1));
  const rows = worstFirst(tasks, byTask, MOST.tasks);
  const reached = new Map(rows.map((task) => [task, new Set<ToolSet>()]));
  eachUnisolatable(rows, columns, (task, goal) => reached.get(task)?.add(goal));

  const needs = (set: ToolSet): string => set.tools.flatMap((tool) => tools[tool]?.name ?? []).join(', ');
  const title = (set: ToolSet): string => shorten(`${set.id}: ${needs(set)}`, 400);
  const label = (task: ToolSet): string => shorten(summary.task_source === 'traffic' ? title(task) : task.id, LABEL);
  const heading = (goal: ToolSet): Markup =>
    markup`<th scope="col" title="${title(goal)}"><span>${shorten(goal.id, LABEL)}</span></th>`;
  const cell = (task: ToolSet, goal: ToolSet): Markup =>
    reached.get(task)?.has(goal)
      ? markup`<td class="hit"><span role="img" aria-label="un-isolatable">●</span></td>`
      : markup`<td></td>`;
  const row = (task: ToolSet): Markup =>
    markup`<tr><th scope="row" title="${title(task)}">${label(task)}</th>${columns.map((goal) => cell(task, goal))}</tr>`;
  const part = `${rows.length} of ${plural(tasks.length, 'task')} and ${columns.length} of ${plural(goals.length, 'goal')}`;
  return markup`
    <h2 id="grid">Tasks by goals</h2>
    <p class="muted">
      The rows are ${TASK_SOURCES[summary.task_source]}, and the columns goals. A dot is an un-isolatable pair.
      ${rows.length * columns.length < summary.pairs && `Shown are the worst ${part}.`}
    </p>
    <div class="card"><div class="scroll" role="region" aria-labelledby="grid" tabindex="0"><table class="grid">
      <thead><tr><td></td>${columns.map(heading)}</tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table></div></div>`;
}
