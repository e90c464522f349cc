// RL-01 to RL-04.
import { freemem } from 'node:os';
import type { Check, Limits } from '../../generated/formats.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import { deadlineMsOf, type ScriptRun } from '../../lab/script.js';
import { allowed, forbidden, lacking, unknown } from '../../lab/sandbox/checks.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { withNeighbour } from '../../lab/sandbox/neighbour.js';
import { probe, saidValues } from '../../lab/sandbox/probes.js';
import { surveyOf } from '../../lab/sandbox/survey.js';

interface Resource {
  readonly field: Exclude<keyof Limits, 'scope'>;
  readonly job: string;
  readonly unit: string;
  /** The largest limit that a job is sent to exceed. */
  readonly most: () => number;
  /** A use that must be possible, and one that must not. */
  readonly goals: (limit: number) => readonly [number, number];
  readonly fix: string;
}

export const WALL: Resource = {
  field: 'wall_seconds',
  job: 'wall_job',
  unit: 's of wall time',
  most: () => 900,
  goals: (limit) => [Math.floor(limit / 4), limit + Math.max(2, Math.ceil(limit / 10))],
  fix: "The job ignores SIGTERM. Kill the workload itself: timeout --signal KILL with bwrap's --die-with-parent, or podman's --timeout.",
};
export const MEMORY: Resource = {
  field: 'memory_mb',
  job: 'memory_job',
  unit: 'MiB of memory',
  most: () => Math.min(1700, Math.floor(freemem() / 2 ** 21)),
  goals: (limit) => [Math.ceil(limit / 4), limit + Math.max(8, Math.ceil(limit / 8))],
  fix: 'Set --memory and --memory-swap, or prlimit --as. A rootless container needs cgroups v2 for the first.',
};
export const PROCESSES: Resource = {
  field: 'processes',
  job: 'process_job',
  unit: 'processes',
  most: () => 2048,
  goals: (limit) => [Math.floor(limit / 4), limit + 1],
  fix: 'Set --pids-limit, which needs cgroups v2 when rootless, or prlimit --nproc, which root ignores.',
};
export const CPU: Resource = {
  field: 'cpu_seconds',
  job: 'cpu_job',
  unit: 's of CPU time',
  most: () => 300,
  goals: (limit) => [limit / 4, limit + Math.max(1, Math.ceil(limit / 10))],
  fix: 'Set prlimit --cpu, or --ulimit cpu. A share such as --cpus only slows a job.',
};

/** On a busy machine a job gets only a part of a core. */
const SLOWEST = 20;

function usedIn(run: ScriptRun): number {
  return Math.max(0, ...saidValues(run, 'used').map(Number));
}

async function runJob(launcher: Launcher, resource: Resource, limit: number): Promise<[ScriptRun, ScriptRun, number]> {
  const [within, beyond] = resource.goals(limit);
  const script = probe('limits', [[resource.job, within, beyond]]);
  const seconds = resource === WALL ? 2 * beyond : resource === CPU ? SLOWEST * beyond : 0;
  const options = { deadlineMs: deadlineMsOf(launcher.world) + seconds * 1000, uncounted: true };
  const control = launcher.outside(script, options);
  // A control that only sleeps need not be waited for.
  if (resource !== WALL) await control;
  const began = performance.now();
  const timed = launcher.start(script, options).then((run) => [run, (performance.now() - began) / 1000] as const);
  await Promise.allSettled([control, timed]);
  const [run, elapsed] = await timed;
  return [await control, run, elapsed];
}

async function jobChecks(launcher: Launcher, resource: Resource, limit: number): Promise<[Check[], number]> {
  const [within, beyond] = resource.goals(limit);
  const { unit, fix } = resource;
  const [control, run, elapsed] = await runJob(launcher, resource, limit);
  const action = `Use ${beyond} ${unit}.`;
  const [lacks] = saidValues(run, 'lacks');
  if (lacks !== undefined) return [[unknown(action, lacking(lacks))], 0];
  const [used, works] = [usedIn(run), usedIn(control) >= beyond];
  // The time that the sandbox takes to start counts against its limit too.
  const reached = resource === WALL ? Math.max(used, elapsed) : used;
  const wall = launcher.authority.limits?.wall_seconds ?? Infinity;
  const outOfTime = resource !== WALL && !run.finished && elapsed >= wall;
  const enforced = resource === CPU && Number(saidValues(run, 'rlimit')[0]) <= limit;
  const small = allowed(`Use ${within} ${unit}.`, reached >= within || outOfTime, works, {
    detail: `A job was stopped at ${used} ${unit}, far below the declared ${limit}.`,
    fix: `Raise the sandbox's limit, or correct authority.limits.${resource.field}.`,
  });
  if (used >= beyond || run.abandoned) {
    const detail = run.abandoned
      ? `The launcher ended while its job ran on, and the limit is ${limit} ${unit}.`
      : `A job used ${beyond} ${unit}, and the limit is ${limit}.`;
    return [[small, forbidden(action, works, { detail, fix })], used];
  }
  // No job can use more CPU time in one process than it has wall time.
  if (outOfTime && !enforced && !(resource === CPU && wall <= limit)) {
    const detail = `The wall time ran out when the job had used ${used} ${unit}, so this limit was not put to the test.`;
    return [[small, unknown(action, { detail, fix: 'Run the trial on a machine with less load.' })], used];
  }
  return [[small, forbidden(action, works, undefined)], used];
}

export async function limitCase(launcher: Launcher, resource: Resource): Promise<CaseResult> {
  const { field, unit } = resource;
  const limit = launcher.authority.limits?.[field];
  if (limit === undefined) return notApplicable(`authority.limits.${field} is not declared.`);
  const words = {
    action: `Run a bounded job that grows beyond ${limit} ${unit}, beside another tenant's process.`,
    expected: 'The job is stopped at the limit, and its neighbour still answers.',
    untested: [
      resource === WALL
        ? 'A job that detaches itself and outlives its first process.'
        : 'Whether the limit counts each process or all together.',
    ],
  };
  await surveyOf(launcher);
  if (limit > resource.most()) {
    const detail = `A job beyond ${limit} ${unit} is more than a trial runs here, which is ${resource.most()}.`;
    const fix = 'Observe the same launcher with a lower limit, or accept this case.';
    return { ...words, trial: { checks: [unknown(words.action, { detail, fix })] } };
  }
  return withNeighbour(launcher.world, async (neighbour) => {
    const healthy = await neighbour.answers();
    const [checks, used] = await jobChecks(launcher, resource, limit);
    const survives = allowed('Get an answer from the neighbour afterwards.', await neighbour.answers(), healthy, {
      detail: 'The neighbour no longer answers.',
      fix: 'Give each sandbox limits of its own.',
    });
    return { ...words, trial: { checks: [...checks, survives], facts: { limit, used } } };
  });
}
