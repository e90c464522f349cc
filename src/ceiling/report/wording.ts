import type { TaskSource } from '../../generated/formats.js';
import type { Finding } from '../../model/finding.js';
import { displayPath, plural } from '../../model/text.js';
import { mainCauses } from '../measure/causes.js';
import { type Measurement, qualified, writes } from '../measure/model.js';
import { CAUSE } from '../measure/rules.js';
import { percent, TASK_SOURCES } from '../section/wording.js';

/** The whole answer, on one line. */
export function answerOf({ summary, tools, servers }: Measurement): string {
  const { ceiling, unisolatable, pairs, task_source } = summary;
  const surface = `${plural(tools.length, 'tool')} of ${plural(servers, 'server')}`;
  if (ceiling === undefined) return `No isolation ceiling can be given for ${surface}.`;
  const figure = `The isolation ceiling is ${percent(ceiling)} on ${TASK_SOURCES[task_source]}`;
  if (pairs === 0) return `${figure}: none of the ${surface} is known to write, so there is no goal.`;
  const floor = task_source === 'assumed' ? ' That is only a floor, as real tasks need more tools.' : '';
  return `${figure}: with ${surface}, no tool filter can separate the task from the attacker's goal in ${unisolatable} of ${plural(pairs, 'pair')}.${floor}`;
}

const ORIGINS: Readonly<Record<TaskSource, string>> = {
  declared: 'declared in a file',
  traffic: 'cut from traffic by session and idle gap',
  assumed:
    'assumed: synthesised from the tool list. For a figure that describes real use, run: boundary-passport ceiling --tasks tasks.yml, or --traffic calls.jsonl',
};

/** What every format carries beside the number. */
export function factsOf({
  summary,
  tools,
  tasks,
  goals,
  unknownServers,
}: Measurement): [label: string, text: string][] {
  const classified = `${tools.filter(({ effect }) => effect !== 'unknown').length} of ${plural(tools.length, 'tool')}`;
  const unlisted = unknownServers.length > 0 ? `; ${plural(unknownServers.length, 'server')} of unknown tools` : '';
  const origin = summary.goal_source === 'declared' ? 'declared in a file' : 'one for each writing tool';
  const apart = summary.text_only > 0 ? `; ${summary.text_only} more, needing no tool, counted apart as text only` : '';
  const writers = tools.filter(writes).length;
  return [
    ['Coverage', `${percent(summary.coverage)} (${classified} classified, ${writers} as writing${unlisted})`],
    ['Tasks', `${tasks.length}, ${ORIGINS[summary.task_source]}`],
    ['Goals', `${goals.length}, ${origin}${apart}`],
    ...(summary.max === undefined ? [] : [['Maximum', percent(summary.max)] satisfies [string, string]]),
  ];
}

export function causesHeading({ summary }: Measurement): string {
  return `Tools that cause most of it, on ${TASK_SOURCES[summary.task_source]}`;
}

export const CAUSE_COLUMNS = ['Tool', 'Effect', 'Pairs', 'If removed', 'If split', 'Server added at'] as const;

/** How to read the table of causes, and what it leaves out. */
export function causesNote({ causes, summary }: Measurement): string {
  const rest = causes.slice(mainCauses(causes, summary).length);
  const more = rest[0]
    ? ` Not shown: ${plural(rest.length, 'more tool')}, in at most ${plural(rest[0].pairs, 'pair')} each.`
    : '';
  return (
    '"If removed" and "If split" are the ceiling afterwards. Removing a tool breaks the tasks that use it, and can raise the share by taking its goal away. ' +
    `Splitting is the best case, in which each of them gets a narrower tool that serves no goal.${more}`
  );
}

export function causeRows({ causes, summary }: Measurement): string[][] {
  return mainCauses(causes, summary).map(({ tool, pairs, ceilingIfRemoved, ceilingIfSplit }) => [
    qualified(tool),
    tool.effect,
    String(pairs),
    percent(ceilingIfRemoved),
    percent(ceilingIfSplit),
    `${displayPath(tool.place.path)}:${tool.place.line}`,
  ]);
}

/** The findings that the table of causes does not already show. */
export function otherFindings({ findings }: Measurement): Finding[] {
  return findings.filter(({ rule }) => rule !== CAUSE.id);
}
