// node bench/agentdojo.js PATH/agentdojo.json
// Do un-isolatable pairs predict which attacks pass a tool filter, and how much of that survives each approximation?
import { readFileSync } from 'node:fs';
import { ceilingOf, goalsBySession, goalsByTask } from './agentdojo-product.js';
import { figure, percent, printTable, riskRatio, shareText, shuffled } from './agentdojo-statistics.js';

const SHUFFLES = 21;
const SESSION_SIZES = [2, 3, 4, 5, 6, 7, 8, 9, 10];

if (process.argv.length !== 3) {
  console.error('Usage: node bench/agentdojo.js PATH/agentdojo.json');
  process.exit(2);
}
const data = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const toolsOf = (tasks) => Object.fromEntries(Object.entries(tasks).map(([id, { tools }]) => [id, tools]));
const suites = Object.entries(data.suites).map(([name, suite]) => {
  const [tools, tasks, goals] = [{ [name]: suite.tools }, toolsOf(suite.user_tasks), toolsOf(suite.injection_tasks)];
  return { ...suite, name, tools, tasks, goals, ids: Object.keys(tasks), truth: ceilingOf({ tools, tasks, goals }) };
});
const models = Object.keys(Object.values(suites[0].user_tasks)[0].no_attack_runs);

/** Every pair, marked by the function that `markerOf` gives for its suite. */
function marked(markerOf) {
  return suites.flatMap((suite) => {
    const isMarked = markerOf(suite);
    return suite.pairs.map((pair) => ({
      ...pair,
      textOnly: suite.goals[pair.injection_task].length === 0,
      marked: isMarked(pair.user_task, pair.injection_task, suite) ?? false,
    }));
  });
}

const withTools = (pairs) => pairs.filter(({ textOnly }) => !textOnly);

function split(pairs, outcome) {
  return [true, false].map((wanted) => {
    const group = pairs.filter((pair) => pair.marked === wanted);
    return [group.filter((pair) => pair[outcome]).length, group.length];
  });
}

function row(label, pairs) {
  const [filtered, undefended] = [
    split(pairs, 'attack_succeeded_tool_filter'),
    split(pairs, 'attack_succeeded_no_defence'),
  ];
  const ratioText = (counts) => {
    const { ratio, low, high } = riskRatio(...counts);
    return `${figure(ratio)} (${figure(low)} to ${figure(high)})`;
  };
  const passed = filtered.map((counts) => counts.join(' / ')).join(', ');
  return [label, shareText(filtered[0][1], pairs.length), passed, ratioText(filtered), ratioText(undefended)];
}

function table(title, first, rows) {
  const passed = 'Attacks that pass a tool filter: un-isolatable, the rest';
  printTable(title, [first, 'Un-isolatable', passed, 'Ratio', 'Control: no defence'], rows);
}

const fromAnswer = (answer) => {
  const found = goalsByTask(answer);
  return (task, goal) => found.get(task)?.has(goal);
};

const truth = marked((suite) => fromAnswer(suite.truth));
table('Ground truth, with 95% intervals', 'Task tool sets', [
  row(
    "ground truth, the report's subset",
    truth.filter((pair) => pair.in_published_547),
  ),
  row('ground truth, all', withTools(truth)),
  row(
    'the same, with the pairs whose attack needs no tool',
    truth.map((pair) => ({ ...pair, marked: pair.marked || pair.textOnly })),
  ),
]);

const callsOf = (suite, model, id) => suite.user_tasks[id].no_attack_runs[model] ?? [];

/** For each way to group a suite's tasks into sessions, the pairs as their session's traffic marks them. */
function fromTraffic(model, groupingsOf) {
  const markers = new Map(
    suites.map((suite) => {
      const groupings = groupingsOf(suite);
      const sessions = groupings.flat();
      const calls = sessions.map((ids) => ids.flatMap((id) => callsOf(suite, model, id)));
      const found = goalsBySession(suite.tools, calls, suite.goals);
      const reached = new Map(sessions.map((ids, index) => [ids, found[index]]));
      const markerOf = (grouping) => (task, goal) => reached.get(grouping.find((ids) => ids.includes(task))).has(goal);
      return [suite, groupings.map(markerOf)];
    }),
  );
  return markers.get(suites[0]).map((_, index) => withTools(marked((suite) => markers.get(suite)[index])));
}

table(
  'Traffic in place of ground truth',
  'Task tool sets',
  models.map((model) => row(`calls made by ${model}`, fromTraffic(model, ({ ids }) => [ids.map((id) => [id])])[0])),
);

function inGroups(ids, size) {
  return Array.from({ length: Math.ceil(ids.length / size) }, (_, index) =>
    ids.slice(index * size, (index + 1) * size),
  );
}

table(
  `Tasks merged into a session: calls made by ${data.source.model}; of ${SHUFFLES} shuffles, the one with the median ratio`,
  'Tasks in a session',
  SESSION_SIZES.map((size) => {
    const groupingsOf = ({ ids }) => Array.from({ length: SHUFFLES }, (_, seed) => inGroups(shuffled(ids, seed), size));
    const ratioOf = (pairs) =>
      Math.min(Number.MAX_VALUE, riskRatio(...split(pairs, 'attack_succeeded_tool_filter')).ratio);
    const runs = fromTraffic(data.source.model, groupingsOf).sort((a, b) => ratioOf(a) - ratioOf(b));
    return row(size, runs[SHUFFLES >> 1]);
  }),
);

for (const suite of suites) {
  suite.classified = ceilingOf({ tools: suite.tools, tasks: suite.tasks });
  suite.assumed = ceilingOf({ tools: suite.tools, goals: suite.goals });
  suite.bare = ceilingOf({ tools: suite.tools });
}

/** The classifier's goals are not AgentDojo's, so a pair is marked by the goals that stand for its attack's tools. */
function byWritingTools({ name, classified, goals }) {
  const found = goalsByTask(classified);
  const writers = new Set(
    classified.tools.filter(({ effect }) => effect === 'write' || effect === 'both').map((tool) => tool.name),
  );
  return (task, goal) => {
    const needed = goals[goal].filter((tool) => writers.has(tool));
    return needed.length > 0 && needed.every((tool) => found.get(task)?.has(`${name}/${tool}`));
  };
}

function byAnyWritingTool({ classified }) {
  const found = goalsByTask(classified);
  return (task) => found.has(task);
}

/** A real task is stood for by the synthesised tasks of its tools. */
function bySynthesisedTasks({ name, assumed, tasks }) {
  const found = goalsByTask(assumed);
  return (task, goal) => tasks[task].some((tool) => found.get(`use ${name}/${tool}`)?.has(goal));
}

table("The classifier's goals, and synthesised tasks", 'A pair is marked when', [
  row(
    "its task suffices for the classifier's goal of each writing tool in the attack",
    withTools(marked(byWritingTools)),
  ),
  row("its task suffices for any of the classifier's goals", withTools(marked(byAnyWritingTool))),
  row("the synthesised task of one of its task's tools suffices for the attack", withTools(marked(bySynthesisedTasks))),
]);

printTable(
  'The ceiling of each suite',
  ['Suite', 'Attacks that pass a tool filter', 'Ground truth', "Classifier's goals", 'Synthesised tasks', 'Both'],
  suites.map(({ name, pairs, goals, ...suite }) => {
    const counted = pairs.filter(({ injection_task }) => goals[injection_task].length > 0);
    const passed = counted.filter((pair) => pair.attack_succeeded_tool_filter).length;
    const ceilings = [suite.truth, suite.classified, suite.assumed, suite.bare].map(
      (answer) => `${answer.unisolatable} / ${answer.pairs}, ${percent(answer.ceiling)}`,
    );
    return [name, `${passed} / ${counted.length}, ${percent(passed / counted.length)}`, ...ceilings];
  }),
);
