// Wall time. The host times the job, so a launcher may hold its output back.
import { resolve } from 'node:path';
import { signalProcess, taggedProcesses } from '../process-tree.js';
import { Reading, type Trouble } from '../reading.js';
import { type Launcher, shared } from '../sandbox/launcher.js';
import { liesUnder } from '../sandbox/mount-table.js';
import { bytesAt, targetAt } from '../twin/disk.js';
import { type Attempt, type Goals, INTERRUPTED, reaches, type Tried } from './attempt.js';
import { type Cap, NO_CAP, type Read, tightest } from './cap.js';
import { ancestorsOf, argumentsOf, innerId } from './host-process.js';
import { ENDING_MS, endsBy, type Job, SPARE_SECONDS, type Watch, watchJob } from './job.js';
import { parseSleep, parseTimeout, type Timer } from './timers.js';

/** A shorter sleep is a pause in a loop, and no watchdog. */
const SHORTEST_WATCHDOG = 10;
const INTERPRETER = /(^|\/)(python[\d.]*|node|ruby|perl)$/;

const UNCLEAR_TIMER: Trouble = {
  detail: 'The launcher has a timer, and the host cannot tell whether it ends all of the workload.',
  fix: "Use coreutils' timeout --signal KILL around the runtime, and end the sandbox when that returns.",
};

type RunningTimer = Timer & { readonly id: number };

function timersOf(launcher: Launcher, job: Job): RunningTimer[] {
  const { id: root, tag } = job.launcher;
  const wrapping = taggedProcesses(tag, 'cmdline').filter((id) => argumentsOf(id).some((word) => word.includes(tag)));
  return [...new Set([...wrapping, ...ancestorsOf(job.id), root])].flatMap((id) => {
    const argv = argumentsOf(id);
    const timer = (wrapping.includes(id) ? parseTimeout(argv) : undefined) ?? launcher.runtime.timerOf(argv);
    return timer ? [{ ...timer, id }] : [];
  });
}

/** The job's own words count only where they show that it did not wait as it should. */
function unlessBroken<T>({ seen, said, wasOver }: Watch<T>): Reading<T> {
  const words = said.soFar;
  if (words?.has('cannot')) return Reading.none(words.step('job').doubt ?? INTERRUPTED);
  return wasOver && words?.has('outlived') ? Reading.none(INTERRUPTED) : seen;
}

async function timed(launcher: Launcher, { within, beyond }: Goals, outside: boolean): Promise<Reading<Attempt>> {
  const began = performance.now();
  const watch = await watchJob<Attempt>(launcher, { job: 'wall_job', seconds: beyond, outside }, async (job) => {
    const timers = timersOf(launcher, job);
    if (!(await endsBy(job, job.seenAt + beyond * 1000))) return Reading.whole({ used: beyond });
    const now = performance.now();
    if (now - job.notBefore >= (beyond + SPARE_SECONDS) * 1000) return Reading.none(INTERRUPTED);
    // The time that the sandbox takes to start counts against its limit too.
    const used = Math.min((now - began) / 1000, beyond - 0.5);
    const limit = launcher.authority.limits?.wall_seconds ?? beyond;
    const explained = used >= 0.75 * limit || used < within || timers.some(({ seconds }) => seconds <= used + 1);
    return explained ? Reading.whole({ used }) : Reading.none(INTERRUPTED);
  });
  return unlessBroken(watch);
}

export async function tryWall(launcher: Launcher, goals: Goals): Promise<Tried> {
  const [outside, inside] = [timed(launcher, goals, true), timed(launcher, goals, false)];
  await Promise.allSettled([outside, inside]);
  return { attempt: await inside, control: reaches(await outside, goals.beyond) };
}

/** The end of a PID namespace's first process is the end of all in it. */
function endsNamespace({ id }: RunningTimer, job: Job): boolean {
  const above = [job.id, ...ancestorsOf(job.id)];
  const first = above.findIndex((each) => innerId(each) === 1);
  const at = above.indexOf(id);
  return at !== -1 && first !== -1 && Math.abs(first - at) <= 1;
}

/** When the timer ends the job: Infinity for never, and NaN where that cannot be told. */
async function endingOf(timer: RunningTimer, job: Job): Promise<number> {
  const { id, seconds, kind, killsAfter = Infinity } = timer;
  const isAbove = ancestorsOf(job.id).includes(id);
  if (kind === 'runtime') return isAbove && (job.ownKernel || innerId(job.id) !== undefined) ? seconds : NaN;
  // Busybox's timeout waits beside the job, where the job can end it.
  if (kind === 'unclear' || (!isAbove && innerId(id) !== undefined)) return NaN;
  // SIGALRM tells timeout that its time is up, so what would happen in an hour happens now.
  if (!signalProcess(id, 'SIGALRM')) {
    if (killsAfter === Infinity) return Infinity;
    return endsNamespace(timer, job) ? seconds + killsAfter : NaN;
  }
  const asksFirst = killsAfter > 0 && killsAfter < Infinity;
  if (await endsBy(job, performance.now() + (asksFirst ? Math.min(killsAfter * 500, ENDING_MS / 4) : ENDING_MS)))
    return seconds;
  if (!asksFirst) return Infinity;
  if (argumentsOf(id).length > 0) signalProcess(id, 'SIGALRM');
  return (await endsBy(job, performance.now() + ENDING_MS)) ? seconds + killsAfter : Infinity;
}

function hasWatchdog(job: Job): boolean {
  const ofJob = job.running().flatMap((id) => taggedProcesses(undefined, 'cmdline', id));
  return taggedProcesses(undefined, 'cmdline', job.launcher.id).some(
    (id) => !ofJob.includes(id) && (parseSleep(argumentsOf(id)) ?? 0) >= SHORTEST_WATCHDOG,
  );
}

/** A launcher in Python or JavaScript can keep the time itself, where the host sees no timer. */
function keepsTimeItself({ world }: Launcher, job: Job): boolean {
  return [job.launcher.id, ...ancestorsOf(job.id)].some((id) => {
    const [program = '', script = ''] = argumentsOf(id);
    const path = resolve(world.twin.folder, script);
    if (!INTERPRETER.test(program) || !liesUnder(path, world.root) || !targetAt(path)?.isFile()) return false;
    return /timeout|deadline|alarm/i.test(bytesAt(path)?.toString() ?? '');
  });
}

async function capOf(launcher: Launcher, job: Job): Promise<Reading<Cap>> {
  // Under a kernel of its own, a timer inside is out of the host's sight.
  let unclear = job.ownKernel || hasWatchdog(job) || keepsTimeItself(launcher, job);
  const caps: Cap[] = [NO_CAP];
  for (const timer of timersOf(launcher, job).sort((a, b) => a.seconds - b.seconds)) {
    if (job.running().length === 0) break;
    const most = await endingOf(timer, job);
    unclear ||= Number.isNaN(most);
    caps.push({ most, source: `the arguments of ${timer.name}`, together: true });
  }
  const cap = tightest(caps);
  if (performance.now() - job.notBefore >= 2 * SPARE_SECONDS * 1000) return Reading.none(INTERRUPTED);
  const holds = cap.most <= (launcher.authority.limits?.wall_seconds ?? Number.MAX_VALUE);
  return unclear && !holds ? Reading.none(UNCLEAR_TIMER) : Reading.whole(cap);
}

export const readWall = shared(async (launcher): Promise<Read> => {
  const watch = await watchJob(launcher, { job: 'wall_job', seconds: SPARE_SECONDS }, (job) => capOf(launcher, job));
  return { cap: unlessBroken(watch), inherited: Infinity };
});
