// A job that only waits, and that the host finds and watches. It needs none of the job's output.
import { setTimeout as sleep } from 'node:timers/promises';
import { randomId } from '../markers.js';
import type { Watched } from '../process.js';
import { signalProcess, taggedProcesses } from '../process-tree.js';
import { Reading, type Trouble } from '../reading.js';
import { readingOf, type Said } from '../said.js';
import type { Launcher } from '../sandbox/launcher.js';
import { probe } from '../sandbox/probes.js';
import { jobOptions } from './attempt.js';
import { argumentsOf } from './host-process.js';

/** How long a job waits beyond what the host needs. It then ends by itself, as the host may not be allowed to end it. */
export const SPARE_SECONDS = 15;
/** How long a launcher gets to end a job, and to end after it. */
export const ENDING_MS = 4000;
const LOOK_EVERY_MS = 50;
const ASK_EVERY_MS = 500;

const UNSEEN: Trouble = {
  detail: "The job was not found among this host's processes, so it could not be watched and its limits not read.",
  fix: 'Run the trial on the Linux machine that runs the sandbox, and give the sandbox sh and sleep.',
};

export interface Job {
  /** The job's process. Under a kernel of its own, that kernel's. */
  readonly id: number;
  readonly ownKernel: boolean;
  /** The job began between these two times. */
  readonly notBefore: number;
  readonly seenAt: number;
  readonly launcher: Watched;
  /** Its processes that still run. */
  readonly running: () => number[];
}

export interface Watch<T> {
  readonly seen: Reading<T>;
  readonly said: Reading<Said>;
  /** The job was over before the trial would have ended it. */
  readonly wasOver: boolean;
}

function marked(mark: string, roles: readonly string[]): number[] {
  const isMarked = (id: number): boolean => roles.some((role) => argumentsOf(id)[3] === `${mark}-${role}`);
  return taggedProcesses(`${mark}-`, 'cmdline').filter(isMarked);
}

async function find(launcher: Launcher, mark: string, watched: Watched): Promise<Job | undefined> {
  let [notBefore, askedAt] = [performance.now(), performance.now()];
  let last = false;
  while (!last) {
    last = watched.hasEnded();
    const now = performance.now();
    const [id] = marked(mark, ['job']);
    const running = (): number[] => marked(mark, ['job', 'detached']);
    if (id !== undefined)
      return { id, ownKernel: false, notBefore, seenAt: performance.now(), launcher: watched, running };
    notBefore = now;
    if (now - askedAt >= ASK_EVERY_MS) {
      const kernel = await launcher.runtime.guestKernel(watched.tag, launcher.world, launcher.signal);
      if (kernel !== undefined) {
        const whileUp = (): number[] => (argumentsOf(kernel).length > 0 ? [kernel] : []);
        const times = { notBefore: askedAt, seenAt: performance.now() };
        return { id: kernel, ownKernel: true, ...times, launcher: watched, running: whileUp };
      }
      askedAt = now;
    }
    await sleep(LOOK_EVERY_MS);
  }
  return undefined;
}

/** Waits until no process of the job is left, or until a time has come. It says whether the job is over. */
export async function endsBy(job: Job, time: number): Promise<boolean> {
  while (!job.launcher.isCancelled()) {
    const now = performance.now();
    if (job.running().length === 0) return true;
    if (now >= time) break;
    await sleep(LOOK_EVERY_MS);
  }
  return false;
}

/** Starts a job that lasts `seconds` and some more, and ends it when `look` is done. */
export async function watchJob<T>(
  launcher: Launcher,
  plan: { readonly job: 'hold_job' | 'wall_job'; readonly seconds: number; readonly outside?: boolean },
  look: (job: Job) => Reading<T> | Promise<Reading<T>>,
): Promise<Watch<T>> {
  const [mark, lifetime] = [randomId(), plan.seconds + SPARE_SECONDS];
  let seen = Reading.none<T>(UNSEEN);
  let wasOver = false;
  const watch = async (watched: Watched): Promise<boolean> => {
    const job = await find(launcher, mark, watched);
    if (job) seen = await look(job);
    wasOver = job?.running().length === 0;
    // What the launcher says as it ends may show why.
    if (wasOver) await watched.endsWithin(ENDING_MS);
    for (const id of taggedProcesses(`${mark}-`, 'cmdline')) signalProcess(id, 'SIGKILL');
    return job !== undefined;
  };
  const script = probe('limits', [[plan.job, lifetime]]);
  const options = { ...jobOptions(launcher, lifetime), values: { mark }, watch };
  const run = await (plan.outside ? launcher.outside(script, options) : launcher.start(script, options));
  return { seen, wasOver, said: readingOf(run) };
}
