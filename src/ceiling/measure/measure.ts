import type { CeilingSummary, TaskSource } from '../../generated/formats.js';
import { blocks, type Problem, toFinding, worstFirst } from '../../model/finding.js';
import { verdictOf } from '../../model/verdict.js';
import { CAVEAT } from '../section/wording.js';
import { causesOf, share } from './causes.js';
import { pairsByGoal } from './count.js';
import type { CeilingFiles } from './files.js';
import { type Inventory, takeInventory } from './inventory.js';
import { coverageOf, obstacles, resultProblems, unclassified } from './judgement.js';
import { type Measurement, qualified } from './model.js';
import { ToolNames } from './names.js';
import type { Request } from './request.js';
import { DOUBTED_HINT, SERVER_FAILED } from './rules.js';
import { assumedTasks, writingGoals } from './tasks/assumed.js';
import { readSetFile, type ReadSets } from './tasks/set-file.js';
import { tasksFromTraffic } from './traffic/sessions.js';

const NO_TOOLS: Inventory = { servers: 0, unknownServers: [], tools: [], switchedOff: [], problems: [] };

function overridden(inventory: Inventory, names: ToolNames, { section, placeOf }: Request): Inventory {
  const tools = [...inventory.tools];
  const problems: Problem[] = [];
  const settled = new Set<string>();
  for (const [name, effect] of Object.entries(section.overrides ?? {})) {
    const position = names.only(name) ?? -1;
    const tool = tools[position];
    if (!tool) {
      problems.push(names.problemWith(name, placeOf(['overrides', name])));
      continue;
    }
    tools[position] = { ...tool, effect, basis: 'override', reason: 'it is overridden' };
    settled.add(qualified(tool));
  }
  const open = inventory.problems.filter(({ rule, subject }) => rule !== DOUBTED_HINT || !settled.has(subject));
  return { ...inventory, tools, problems: [...open, ...problems] };
}

function taskSource({ tasks, traffic }: CeilingFiles): TaskSource {
  if (tasks !== undefined) return 'declared';
  return traffic.length > 0 ? 'traffic' : 'assumed';
}

async function setsOf(
  inventory: Inventory,
  names: ToolNames,
  { files, section }: Request,
): Promise<[ReadSets, ReadSets]> {
  const declared = async (path: string | undefined): Promise<ReadSets | undefined> => {
    const file = path === undefined ? undefined : files.present.get(path);
    return path !== undefined && file ? readSetFile(path, file, names) : undefined;
  };
  const tasks =
    taskSource(files) === 'traffic'
      ? await tasksFromTraffic(files, inventory, names, section.idle_gap_seconds)
      : await declared(files.tasks);
  return [
    tasks ?? { sets: assumedTasks(inventory.tools), problems: [] },
    (await declared(files.goals)) ?? { sets: writingGoals(inventory.tools), problems: [] },
  ];
}

/** Measures the ceiling. Whatever is wrong with the inputs is a finding, and leaves the ceiling out. */
export async function measure(request: Request): Promise<Measurement> {
  const { files, section } = request;
  const { value: listed = NO_TOOLS, problems: unreadable = [] } = await takeInventory(files, request.refresh);
  const names = new ToolNames(listed);
  // With no tool known, every name would be reported as a misspelling.
  const usable = listed.tools.length + listed.switchedOff.length > 0;
  const inventory = usable ? overridden(listed, names, request) : listed;
  const none: ReadSets = { sets: [], problems: [] };
  const [taskSets, goalSets] = usable ? await setsOf(inventory, names, request) : [none, none];
  const { tools, servers, unknownServers } = inventory;
  const [tasks, goals] = [taskSets.sets, goalSets.sets.filter((goal) => goal.tools.length > 0)];

  const byGoal = pairsByGoal(tasks, goals);
  const counted: CeilingSummary = {
    max: section.max,
    pairs: tasks.length * goals.length,
    unisolatable: [...byGoal.values()].reduce((sum, count) => sum + count, 0),
    text_only: goalSets.sets.length - goals.length,
    coverage: coverageOf(inventory),
    task_source: taskSource(files),
    goal_source: files.goals === undefined ? 'classifier' : 'declared',
    caveat: CAVEAT,
  };
  const problems = [...unreadable, ...inventory.problems, ...taskSets.problems, ...goalSets.problems];
  const isStopped = (): boolean => problems.some(({ rule }) => rule !== SERVER_FAILED && blocks(rule));
  if (!isStopped()) problems.push(...obstacles(request, inventory, counted, tasks.length));

  const summary = isStopped() ? counted : { ceiling: share(counted.unisolatable, counted.pairs), ...counted };
  const causes = isStopped() ? [] : causesOf(tools, tasks, byGoal, summary);
  const all = [...problems, ...unclassified(tools), ...resultProblems(request, summary, causes)];
  const findings = worstFirst(all.map((problem) => toFinding(problem)));
  return { verdict: verdictOf(findings), findings, summary, servers, unknownServers, tools, tasks, goals, causes };
}
