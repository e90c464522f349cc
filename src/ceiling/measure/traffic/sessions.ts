import type { Problem } from '../../../model/finding.js';
import { plural, quote } from '../../../model/text.js';
import type { CeilingFiles } from '../files.js';
import type { Inventory } from '../inventory.js';
import type { ToolSet } from '../model.js';
import type { ToolNames } from '../names.js';
import { problemAt, UNMATCHED_CALL, UNREADABLE_TRAFFIC } from '../rules.js';
import type { ReadSets } from '../tasks/set-file.js';
import type { Call } from './calls.js';
import { readTrafficFile } from './traffic-file.js';

export const DEFAULT_IDLE_GAP_SECONDS = 300;
const NAMES_REPORTED = 50;

/** A task is a run of one session's calls with no longer pause than the gap. */
function cutIntoTasks(calls: readonly Call[], gapMs: number): Call[][] {
  const sessions = new Map<string, Call[]>();
  for (const call of calls) {
    const session = sessions.get(call.session) ?? [];
    sessions.set(call.session, session);
    session.push(call);
  }
  const tasks: Call[][] = [];
  for (const session of sessions.values()) {
    if (session.every(({ time }) => time !== undefined)) session.sort((a, b) => (a.time ?? 0) - (b.time ?? 0));
    let last: number | undefined;
    for (const [index, call] of session.entries()) {
      if (index === 0 || (call.time ?? -Infinity) - (last ?? Infinity) > gapMs) tasks.push([]);
      tasks.at(-1)?.push(call);
      last = call.time ?? last;
    }
  }
  return tasks;
}

function unmatchedCall(path: string, { tool, line }: Call, found: number): Problem {
  const [message, fix] =
    found === 0
      ? ['is no tool of this configuration, so its calls are left out', 'If its server is still in use, add it.']
      : [`is a tool of ${found} servers, so its calls count for each`, 'Record the server with each call.'];
  return problemAt(UNMATCHED_CALL, { path, line }, tool, `${quote(tool)} ${message}.`, fix);
}

/** Traffic outlives tools and includes a client's own, so a call that matches nothing is a warning here, not an error. */
export async function tasksFromTraffic(
  { traffic, present }: CeilingFiles,
  { tools }: Inventory,
  names: ToolNames,
  gapSeconds: number = DEFAULT_IDLE_GAP_SECONDS,
): Promise<ReadSets> {
  const servers = new Set(tools.map(({ server }) => server));
  const sets: ToolSet[] = [];
  const problems: Problem[] = [];
  const told = new Set<string>();
  for (const path of new Set(traffic)) {
    const file = present.get(path);
    const { value, problems: faults = [] } = file ? await readTrafficFile(path, file, present.get(`${path}-wal`)) : {};
    problems.push(...faults);
    const [line] = value?.unreadable ?? [];
    if (value && line !== undefined) {
      const message = `${plural(value.unreadable.length, 'record')} of a call could not be read; this is the first.`;
      problems.push(problemAt(UNREADABLE_TRAFFIC, { path, line }, 'traffic', message, 'Mend or remove them.'));
    }
    const positionsOf = (call: Call): readonly number[] => {
      const exact = call.server === undefined ? [] : names.find(`${call.server}/${call.tool}`);
      const loose = exact.length > 0 ? exact : names.find(call.tool);
      // A known server's call is never taken for the namesake on another.
      const foreign = exact.length === 0 && servers.has(call.server ?? '');
      const found = foreign ? loose.filter((position) => tools[position]?.server === call.server) : loose;
      if (found.length !== 1 && !told.has(call.tool) && told.add(call.tool).size <= NAMES_REPORTED) {
        problems.push(unmatchedCall(path, call, found.length));
      }
      return found;
    };
    for (const calls of cutIntoTasks(value?.calls ?? [], gapSeconds * 1000)) {
      const used = [...new Set(calls.flatMap(positionsOf))];
      // A session's id can be a credential, so tasks are numbered.
      if (used.length > 0) sets.push({ id: `task ${sets.length + 1}`, tools: used });
    }
  }
  return { sets, problems };
}
