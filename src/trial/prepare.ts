import { homedir } from 'node:os';
import { BoundaryError } from '../model/errors.js';
import { quote } from '../model/text.js';
import type { TrialContext } from '../targets/observer.js';
import { runProcess } from '../lab/process.js';

const PATIENCE_MS = 6 * 60 * 60 * 1000;

/** The variables of `target.env` that need no marker folder, so that an image is built where the launcher looks. */
function variablesOf(env: Readonly<Record<string, string>>): Record<string, string> {
  const filled = Object.entries(env).map(
    ([name, value]) => [name, value.replaceAll('{real_home}', homedir())] as const,
  );
  return Object.fromEntries(filled.filter(([, value]) => !/\{\w+\}/.test(value)));
}

/** Runs `target.prepare`, if there is one, so that no stale image is observed. */
export async function prepare({ declaration, progress, signal }: TrialContext): Promise<void> {
  const { prepare: argv, env = {} } = declaration.boundary.target;
  if (!argv) return;
  const run = await runProcess(
    argv.map((word) => word.replaceAll('{real_home}', homedir())),
    {
      cwd: declaration.folder,
      env: { ...process.env, ...variablesOf(env) },
      deadlineMs: PATIENCE_MS,
      signal,
      onLine: (line) => progress(line),
      onErrorLine: progress,
    },
  );
  if (run.status === 0) return;
  const message =
    run.error === undefined
      ? `target.prepare ended with ${run.signal ?? `status ${run.status ?? ''}`}.`
      : `target.prepare could not run ${quote(argv[0])}: ${run.error}.`;
  const fix = 'Run that command yourself in the folder of boundary.yml, and mend what it reports.';
  throw new BoundaryError('environment', message, fix);
}
