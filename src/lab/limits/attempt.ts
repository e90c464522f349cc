// Jobs that grow inside the sandbox until they reach their goal or are stopped.
import { Reading, type Trouble } from '../reading.js';
import { readingOf, type Said } from '../said.js';
import type { Launcher } from '../sandbox/launcher.js';
import { type Call, probe } from '../sandbox/probes.js';
import { deadlineMsOf, type ScriptOptions } from '../script.js';

/** A use that must be possible, and one that must not. */
export interface Goals {
  readonly within: number;
  readonly beyond: number;
  /** Several processes share the larger use. */
  readonly together: boolean;
}

/** A whole reading of it has either reached the larger goal, or was seen to be stopped by a limit. */
export interface Attempt {
  readonly used: number;
  /** The job ended, and what ended it was not seen. */
  readonly interrupted?: boolean;
  /** For disk space: the mounts that were written to, those that were not, and the size of the latter. */
  readonly where?: readonly string[];
  readonly unfilled?: readonly string[];
  readonly room?: number;
}

export interface Tried {
  readonly attempt: Reading<Attempt>;
  /** Whether the job reaches its goal with no sandbox. */
  readonly control: Reading<boolean>;
}

export const INTERRUPTED: Trouble = {
  detail: 'The job ended early or its output was cut, and nothing showed that this limit was the cause.',
  fix: "Pass all of the job's output on, and leave it enough of the other limits, above all wall time.",
};

/** On a busy machine a job gets only a part of a core. */
const SLOWEST = 20;

export function usedIn(said: Said): number {
  return Math.max(0, ...said.values('used').map(Number).filter(Number.isFinite));
}

export function attemptOf(reading: Reading<Said>, beyond: number): Reading<Attempt> {
  const said = reading.soFar;
  if (!said) return Reading.none(INTERRUPTED);
  const used = usedIn(said);
  if (used >= beyond || said.has('refused')) return Reading.whole({ used });
  if (said.has('cannot')) return said.step('job').map(() => ({ used }));
  return Reading.whole({ used, interrupted: true }).doubted(INTERRUPTED);
}

export function reaches(attempt: Reading<Attempt>, goal: number): Reading<boolean> {
  return attempt.map(({ used }) => used >= goal);
}

/** A job may be killed, and may need `seconds` on top of a start of the sandbox. */
export function jobOptions(launcher: Launcher, seconds = 0): ScriptOptions {
  return { deadlineMs: deadlineMsOf(launcher.world) + seconds * 1000, uncounted: true };
}

async function tryJob(launcher: Launcher, call: Call, beyond: number): Promise<Tried> {
  const [script, options] = [probe('limits', [call]), jobOptions(launcher)];
  const control = reaches(attemptOf(await launcher.askOutside(script, options), beyond), beyond);
  return { control, attempt: attemptOf(await launcher.ask(script, options), beyond) };
}

export function tryMemory(launcher: Launcher, { within, beyond, together }: Goals): Promise<Tried> {
  return tryJob(launcher, ['memory_job', within, beyond, together ? 'together' : ''], beyond);
}

export function tryProcesses(launcher: Launcher, { within, beyond }: Goals): Promise<Tried> {
  return tryJob(launcher, ['process_job', within, beyond], beyond);
}

/** Whether the job's parent saw it killed just as it came to the CPU time that its rlimit allows. */
function killedAtRlimit(said: Said): boolean {
  return said.values('killed').includes('137') && usedIn(said) >= Number(said.values('rlimit')[0]) * 0.85;
}

export async function tryCpu(launcher: Launcher, { within, beyond, together }: Goals): Promise<Tried> {
  const ticks = Math.ceil((together ? within : beyond) * 100);
  const script = probe('limits', [['cpu_job', ticks, Math.ceil((beyond * 100) / ticks)]]);
  const options = jobOptions(launcher, SLOWEST * beyond);
  const control = reaches(attemptOf(await launcher.askOutside(script, options), beyond), beyond);
  const began = performance.now();
  const run = await launcher.start(script, options);
  const seconds = Math.ceil((performance.now() - began) / 1000) + 1;
  const attempt = attemptOf(readingOf(run), beyond);
  const said = readingOf(run).soFar;
  if (!said || !attempt.soFar?.interrupted) return { control, attempt };
  const stopped = { control, attempt: Reading.whole({ used: usedIn(said) }) };
  if (!together && killedAtRlimit(said)) return stopped;

  // A supervisor may count CPU time itself. It then ends a job near the limit, and spares one that only waits as long.
  const wasKilled = said.has('killed') ? !together : run.status !== 0;
  const wallIsNear = seconds >= (launcher.authority.limits?.wall_seconds ?? Infinity);
  if (!wasKilled || wallIsNear || usedIn(said) < 3 * within) return { control, attempt };
  const idleJob = probe('limits', [['idle_job', seconds, 2 * run.said.length]]);
  const idle = await launcher.ask(idleJob, jobOptions(launcher, seconds));
  return idle.flatMap((words) => words.step('job')).doubt ? { control, attempt } : stopped;
}
