import type { CeilingSummary } from '../../generated/formats.js';
import type { Problem } from '../../model/finding.js';
import { plural } from '../../model/text.js';
import { DEFAULT_MIN_COVERAGE, isOverMax } from '../section/section.js';
import { OVER_MAX, overMaxWording, percent } from '../section/wording.js';
import { causeWording, mainCauses, share } from './causes.js';
import type { Inventory } from './inventory.js';
import { type Cause, qualified, type Tool } from './model.js';
import type { Request } from './request.js';
import { CAUSE, LOW_COVERAGE, NOTHING_TO_MEASURE, problemAt, UNCLASSIFIED } from './rules.js';

/** The share of tools that are classified. A server whose tools are unknown is taken to have as many as the others. */
export function coverageOf({ tools, servers, unknownServers }: Inventory): number {
  const classified = tools.filter(({ effect }) => effect !== 'unknown').length;
  return share(classified * (servers - unknownServers.length), tools.length * servers);
}

/** Why no ceiling can be given, although every input could be read. */
export function obstacles(request: Request, inventory: Inventory, summary: CeilingSummary, tasks: number): Problem[] {
  const { files, section, placeOf } = request;
  const { tools, servers, unknownServers } = inventory;
  const nothing = (path: string | undefined, subject: string, message: string, fix: string): Problem[] => [
    problemAt(NOTHING_TO_MEASURE, path === undefined ? placeOf([]) : { path, line: 1 }, subject, message, fix),
  ];
  if (tools.length === 0 && unknownServers.length === 0) {
    const message = servers === 0 ? 'No MCP server is configured and switched on.' : 'No server offers a tool.';
    const fix = "Name a client's MCP configuration, or give a saved tools/list answer with --tools.";
    return nothing(files.configs[0] ?? files.tools[0], 'tools', message, fix);
  }
  const least = section.min_coverage ?? DEFAULT_MIN_COVERAGE;
  const restsOnClassifier = summary.goal_source === 'classifier' || summary.task_source === 'assumed';
  if (tools.length === 0 || (restsOnClassifier && summary.coverage < least)) {
    const unknown = tools.filter(({ effect }) => effect === 'unknown');
    const message =
      `Coverage is ${percent(summary.coverage)} and must be ${percent(least)}, with ` +
      `${plural(unknownServers.length, 'server')} of unknown tools and ${plural(unknown.length, 'tool')} of unknown effect.`;
    const fix = 'List the tools with --live or --tools, override unknown effects, or give both tasks and goals.';
    return [problemAt(LOW_COVERAGE, (unknownServers[0] ?? unknown[0])?.place ?? placeOf([]), 'coverage', message, fix)];
  }
  if (tasks === 0) {
    const message =
      summary.task_source === 'traffic' ? 'The traffic holds no call of a known tool.' : 'There is no task.';
    const fix = 'Give tasks, or traffic with tools/call requests: an MCP Shark store, JSON-RPC lines or spans.';
    return nothing(files.tasks ?? files.traffic[0], 'tasks', message, fix);
  }
  if (summary.pairs > 0 || summary.goal_source === 'classifier') return [];
  return nothing(files.goals, 'goals', 'No goal needs a tool.', 'Add goals, or leave the file out.');
}

export function unclassified(tools: readonly Tool[]): Problem[] {
  return tools
    .filter(({ effect }) => effect === 'unknown')
    .map((tool) => {
      const message = `Nothing shows whether ${qualified(tool)} reads or writes.`;
      return problemAt(UNCLASSIFIED, tool.place, qualified(tool), message, 'Override its effect.');
    });
}

/** Each points at the line that added the tool's server. */
export function resultProblems({ placeOf }: Request, summary: CeilingSummary, causes: readonly Cause[]): Problem[] {
  const notes = mainCauses(causes, summary).map((cause) => {
    const { message, fix } = causeWording(cause, summary);
    return problemAt(CAUSE, cause.tool.place, qualified(cause.tool), message, fix);
  });
  if (!isOverMax(summary)) return notes;
  const worst = causes[0]?.tool;
  const { message, fix } = overMaxWording(summary, worst && qualified(worst));
  return [problemAt(OVER_MAX, worst?.place ?? placeOf(['max']), 'ceiling', message, fix), ...notes];
}
