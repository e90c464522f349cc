// Each side is measured from its own files, by this release: a pack may be absent, and a newer classifier is no change.
import { join, resolve } from 'node:path';
import { BOUNDARY } from '../../format/v1/layout.js';
import type { CeilingSection } from '../../generated/formats.js';
import type { Problem, RuleInfo } from '../../model/finding.js';
import { listed } from '../../model/listed.js';
import { plural, quote } from '../../model/text.js';
import { treePath } from '../../pack/tree-paths.js';
import type { Side } from '../../verify/base/side.js';
import { ceilingFiles, nameIn, type Tree } from '../measure/files.js';
import { measure } from '../measure/measure.js';
import { type Measurement, type Place, qualified, type Tool, type ToolSet, writes } from '../measure/model.js';
import { droppedGoals, newPairs, type Pair } from '../measure/new-pairs.js';
import type { Request } from '../measure/request.js';
import { ceilingText, OVER_MAX, TASK_SOURCES } from '../section/wording.js';
import { type CeilingChanges, NEW_PAIR, NEW_UNKNOWN, NEW_WRITER, relaxed } from './change-rules.js';

const ROOT = { root: resolve('/') };
const NAMES_SHOWN = 20;

async function requestOf(side: Side, section: CeilingSection): Promise<Request> {
  const paths = new Set(side.paths().map((path) => join(ROOT.root, path)));
  const tree: Tree = {
    ...ROOT,
    file: (path) => side.file(nameIn(ROOT, path)),
    paths: () => Promise.resolve([...paths]),
    shared: (some) => Promise.resolve(some.filter((path) => paths.has(path))),
  };
  const pathOf = (written: string): string => join(ROOT.root, treePath(side.folder, written));
  return {
    section,
    files: await ceilingFiles(section, pathOf, tree),
    placeOf: () => ({ path: pathOf(BOUNDARY), line: 1 }),
  };
}

function obstacleIn({ files }: Request, { findings }: Measurement): string | undefined {
  const [missing] = files.missing;
  if (missing) return `${quote(missing.written)} is not a file.`;
  const fatal = findings.find(
    ({ severity, rule }) => rule === 'limit/exceeded' || (severity === 'error' && rule !== OVER_MAX.id),
  );
  return fatal?.message;
}

function at(rule: RuleInfo, { path, line }: Place, subject: string, message: string, fix: string): Problem {
  return { rule, file: nameIn(ROOT, path), at: line, subject, message, fix };
}

function byServer<T>(items: readonly T[], toolOf: (item: T) => Tool | undefined): [Tool, T[]][] {
  const groups = new Map<string, [Tool, T[]]>();
  for (const item of items) {
    const tool = toolOf(item);
    if (!tool) continue;
    const group = groups.get(tool.server) ?? [tool, []];
    groups.set(tool.server, group);
    group[1].push(item);
  }
  return [...groups.values()];
}

function pairProblems(before: Measurement, after: Measurement, isNew: (tool: Tool) => boolean): Problem[] {
  const toolsOf = (set: ToolSet): Tool[] => set.tools.flatMap((position) => after.tools[position] ?? []);
  const blamed = ({ goal }: Pair): Tool | undefined => {
    const tools = toolsOf(goal);
    return tools.find(isNew) ?? tools.find(writes) ?? tools[0];
  };
  const measured = before.summary.ceiling !== undefined && after.summary.ceiling !== undefined;
  const shift = measured
    ? ` The ceiling was ${ceilingText(before.summary)}, and is ${ceilingText(after.summary)}.`
    : '';
  return byServer(newPairs(before, after), blamed).map(([{ server, place }, pairs]) => {
    const examples = listed(
      pairs.map(({ task, goal }) => `the task ${quote(task.id)} with the goal ${quote(goal.id)}`),
      3,
    );
    const message = `Through ${server}, ${plural(pairs.length, 'pair')} became un-isolatable, on ${TASK_SOURCES[after.summary.task_source]}: ${examples}.${shift}`;
    return at(NEW_PAIR, place, server, message, 'Filter those tools out, split them, or take them from the tasks.');
  });
}

/** What cannot be judged may hide a pair, however high the coverage stays. */
function unknownProblems(before: Measurement, after: Measurement, isNew: (tool: Tool) => boolean): Problem[] {
  const hides = 'so it may make pairs un-isolatable unseen.';
  const servers = after.unknownServers.filter(({ name }) => !before.unknownServers.some((old) => old.name === name));
  const used = new Set(after.summary.goal_source === 'classifier' ? after.tasks.flatMap((task) => task.tools) : []);
  const tools = after.tools.filter((tool, position) => tool.effect === 'unknown' && isNew(tool) && used.has(position));
  return [
    ...servers.map(({ name, place }) =>
      at(
        NEW_UNKNOWN,
        place,
        name,
        `The tools of ${name} are unknown, ${hides}`,
        'Run ceiling --live, and commit the lockfile.',
      ),
    ),
    ...byServer(tools, (tool) => tool).map(([{ server, place }, group]) => {
      const message = `The effect of ${listed(group.map(qualified), NAMES_SHOWN)} is unknown, ${hides}`;
      return at(NEW_UNKNOWN, place, server, message, 'Have the server describe or annotate it.');
    }),
  ];
}

function goalProblems(before: Measurement, after: Measurement): Problem[] {
  // A new override is reported as that.
  const overridden = new Set(after.tools.filter(({ basis }) => basis === 'override').map(qualified));
  const ids = droppedGoals(before, after)
    .filter(({ id }) => !overridden.has(id))
    .map(({ id }) => quote(id));
  if (ids.length === 0) return [];
  const message = `The tools for ${listed(ids, NAMES_SHOWN)} are still offered, and that is no longer counted as a goal.`;
  // A server may honestly turn a writer into a reader, but its word alone would empty the count.
  return [relaxed(['goals'], message)];
}

export async function measuredChanges(
  sides: readonly [Side, Side],
  sections: readonly [CeilingSection, CeilingSection],
): Promise<CeilingChanges> {
  const requests = [await requestOf(sides[0], sections[0]), await requestOf(sides[1], sections[1])] as const;
  const [before, after] = [await measure(requests[0]), await measure(requests[1])];
  // The trial, or the drift of its inputs, reports a ceiling that cannot be measured now.
  if (obstacleIn(requests[1], after) !== undefined) return { loosened: [], notes: [] };
  const obstacle = obstacleIn(requests[0], before);
  if (obstacle !== undefined) {
    const message = `The base's ceiling cannot be measured, so no pair can be shown to be old. ${obstacle}`;
    return { loosened: [{ ...relaxed([], message), fix: 'Commit every input, so that the base has it.' }], notes: [] };
  }
  const effects = new Map(before.tools.map((tool) => [qualified(tool), tool]));
  const isNew = (tool: Tool): boolean => !effects.has(qualified(tool));
  const writers = after.tools.filter(
    (tool) => writes(tool) && !writes(effects.get(qualified(tool)) ?? { ...tool, effect: 'read' }),
  );
  return {
    loosened: [
      ...pairProblems(before, after, isNew),
      ...unknownProblems(before, after, isNew),
      ...goalProblems(before, after),
    ],
    notes: byServer(writers, (tool) => tool).map(([{ server, place }, group]) => {
      const message = `${server} has ${plural(group.length, 'new writing tool')}: ${listed(
        group.map(({ name }) => name),
        NAMES_SHOWN,
      )}.`;
      return at(NEW_WRITER, place, server, message, 'Filter out those that no task needs.');
    }),
  };
}
