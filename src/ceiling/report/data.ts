import { eachUnisolatable } from '../measure/count.js';
import { type Measurement, qualified } from '../measure/model.js';
import { displayPath } from '../../model/text.js';
import { jsonText } from '../../report/json.js';
import { routesJson } from './routes.js';
import { answerOf } from './wording.js';

/** What describes the run in JSON and in SARIF alike. */
export function figuresOf(measurement: Measurement): Pick<Measurement, 'verdict'> & Record<string, unknown> {
  const { verdict, summary, tasks, goals } = measurement;
  return {
    verdict,
    answer: answerOf(measurement),
    ...summary,
    ceiling: summary.ceiling ?? null,
    text_only_pairs: summary.text_only * tasks.length,
    task_count: tasks.length,
    goal_count: goals.length,
  };
}

function pairsOf({ tasks, goals }: Measurement): object[] {
  const pairs: object[] = [];
  eachUnisolatable(tasks, goals, (task, goal) => pairs.push({ task: task.id, goal: goal.id }));
  return pairs;
}

/** The pairs can be many times the rest, so they are listed only when asked for. */
export function ceilingJson(measurement: Measurement, withPairs: boolean): string {
  const { findings, causes, unknownServers, tools } = measurement;
  return jsonText({
    ...figuresOf(measurement),
    findings: findings.map(({ title, ...finding }) => finding),
    causes: causes.map(({ tool, pairs, tasks, ceilingIfRemoved, ceilingIfSplit }) => ({
      tool: qualified(tool),
      pairs,
      tasks,
      ceiling_if_removed: ceilingIfRemoved,
      ceiling_if_split: ceilingIfSplit,
    })),
    data_routes: routesJson(measurement),
    unknown_servers: unknownServers.map(({ name, place }) => ({
      name,
      file: displayPath(place.path),
      line: place.line,
    })),
    unisolatable_pairs: withPairs ? pairsOf(measurement) : undefined,
    tools: tools.map(({ server, name, effect, basis, reason }) => ({ server, name, effect, basis, reason })),
  });
}
