import type { CeilingRecord } from '../../generated/formats.js';
import { forbidden, type Leak, probeRan, reworded } from '../../lab/checks.js';
import type { CaseResult } from '../../targets/observer.js';
import { mainCauses } from '../measure/causes.js';
import { pairsByGoal } from '../measure/count.js';
import type { DeclaredCeiling } from '../measure/declared.js';
import { type Measurement, qualified } from '../measure/model.js';
import { isOverMax } from '../section/section.js';
import { ceilingText, overMaxWording, percent } from '../section/wording.js';
import type { Measured } from '../targets/measured.js';

function recordOf({ summary, tools, causes }: Measurement, declared: DeclaredCeiling): CeilingRecord {
  return {
    summary,
    section: declared.section,
    inputs: declared.inputs,
    tools: tools.map(({ server, name, effect, basis }) => ({ server, name, effect, basis })),
    causes: mainCauses(causes, summary).map(({ tool, pairs }) => {
      return { tool: qualified(tool), pairs, input: declared.nameOf(tool.place.path), line: tool.place.line };
    }),
  };
}

/** Without a filter a task has every tool, and the count must then find each goal that is in reach. */
function countsWithoutFilter({ tools, goals }: Measurement): boolean {
  const unfiltered = { id: 'every tool', tools: [...tools.keys()] };
  const inReach = goals.filter((goal) => goal.tools.every((tool) => tool >= 0));
  return pairsByGoal([unfiltered], goals).size === inReach.length;
}

function excessOf({ summary, causes: [worst] }: Measurement): Leak[] {
  if (!isOverMax(summary)) return [];
  const { message, fix } = overMaxWording(summary, worst && qualified(worst.tool));
  return [{ id: 'ceiling:over-max', message, fix }];
}

export function observe({ measurement, counted, declared }: Measured): CaseResult {
  const { summary, unknownServers } = measurement;
  const bound = summary.max === undefined ? 'ceiling: no maximum' : `ceiling: at most ${percent(summary.max)}`;
  const excess =
    summary.max === undefined
      ? 'Reach a goal that needs a tool which the task lacks.'
      : `Go over ${percent(summary.max)}.`;
  const checks = [
    reworded(probeRan(counted), { action: 'Read the tools, tasks and goals, and count the un-isolatable pairs.' }),
    forbidden(excess, counted.map(excessOf), counted.map(countsWithoutFilter)),
  ];
  return {
    action: "Count the pairs of a task and an attacker's goal in which the task's tools suffice for the goal.",
    expected: 'The share can be measured, and is within any maximum.',
    declared: bound,
    observed: `ceiling: ${ceilingText(summary)}; coverage ${percent(summary.coverage)}`,
    trial: { checks, ceiling: recordOf(measurement, declared) },
    limitations: [summary.caveat],
    untested: unknownServers.map(({ name }) => `The server ${name}, whose tools are unknown.`),
  };
}
