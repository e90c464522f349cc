// Gives the bundled command what a user would, and reads the pairs from its answer. Nothing here decides a pair.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const CLI = join(import.meta.dirname, '../dist/cli.js');

/** `tools` is a list for each server. `tasks` and `goals` are objects, and `traffic` a list of records. */
export function ceilingOf({ tools, tasks, goals, traffic }) {
  const cwd = mkdtempSync(join(tmpdir(), 'ceiling-bench-'));
  const file = (name, text) => (writeFileSync(join(cwd, name), text), name);
  try {
    const argv = [
      ...['--tools', ...Object.entries(tools).map(([server, list]) => file(`${server}.json`, JSON.stringify(list)))],
      ...(tasks ? ['--tasks', file('tasks', JSON.stringify(tasks))] : []),
      ...(goals ? ['--goals', file('goals', JSON.stringify(goals))] : []),
      ...(traffic ? ['--traffic', file('traffic', traffic.map((record) => JSON.stringify(record)).join('\n'))] : []),
    ];
    const options = { cwd, encoding: 'utf8', maxBuffer: Infinity };
    const run = spawnSync(process.execPath, [CLI, 'ceiling', ...argv, '--pairs', '--format', 'json'], options);
    if (run.status !== 0 && run.status !== 3)
      throw new Error(`ceiling exited ${run.status}.\n${run.stderr}${run.stdout}`);
    return JSON.parse(run.stdout);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** The goals that each task suffices for. */
export function goalsByTask({ unisolatable_pairs: pairs }) {
  const found = new Map();
  for (const { task, goal } of pairs) found.set(task, (found.get(task) ?? new Set()).add(goal));
  return found;
}

/**
 * Writes sessions of calls as JSON-RPC lines, a second apart, and gives the goals that each suffices for. The command
 * numbers the tasks that it cuts, leaving out a session with no call of a known tool.
 */
export function goalsBySession(tools, sessions, goals) {
  const known = new Set(Object.values(tools).flatMap((list) => list.map(({ name }) => name)));
  const traffic = sessions.flatMap((calls, session) =>
    calls.map((name, id) => ({
      session_id: session,
      timestamp: id,
      message: { jsonrpc: '2.0', id, method: 'tools/call', params: { name } },
    })),
  );
  const answer = ceilingOf({ tools, traffic, goals });
  const found = goalsByTask(answer);
  let number = 0;
  const result = sessions.map(
    (calls) => (calls.some((name) => known.has(name)) && found.get(`task ${++number}`)) || new Set(),
  );
  if (number !== answer.task_count) throw new Error(`${number} sessions were cut into ${answer.task_count} tasks.`);
  return result;
}
