// Effort: the processor time of the whole sandbox, plus the time in which none of it wanted to run.
// Unlike wall time, it does not grow with the machine's load. A thread ends the worker when a limit is passed.
import { readdirSync, readFileSync } from 'node:fs';
import { isMainThread, Worker, workerData } from 'node:worker_threads';

const TICK_MS = 100;
const [IDLE, DEADLINE] = [0, 1];
const shared = isMainThread ? new Float64Array(new SharedArrayBuffer(16)).fill(Infinity, DEADLINE) : workerData;

function unlessGone(read) {
  try {
    return read();
  } catch (error) {
    if (error.code === 'ENOENT' || error.code === 'ESRCH') return [];
    throw error;
  }
}

const processes = () => readdirSync('/proc').filter((name) => /^\d+$/.test(name));
const statOf = (path) => unlessGone(() => readFileSync(`/proc/${path}/stat`, 'latin1').split(') ').at(-1).split(' '));

export function effort() {
  // Fields 11 and 12 are a process's own hundredths of a second, and 13 and 14 those of its ended children.
  const ticks = processes().flatMap((pid) => statOf(pid).slice(Number(pid) === process.pid ? 13 : 11, 15));
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000 + 10 * ticks.reduce((sum, each) => sum + Number(each), 0) + shared[IDLE];
}

export function limitEffort(ms) {
  shared[DEADLINE] = ms === Infinity ? ms : effort() + ms;
}

function runnableThreads() {
  const threadsOf = (pid) => unlessGone(() => readdirSync(`/proc/${pid}/task`)).map((id) => `${pid}/task/${id}`);
  return processes()
    .flatMap(threadsOf)
    .filter((thread) => ['R', 'D'].includes(statOf(thread)[0])).length;
}

function watch() {
  if (shared[DEADLINE] === Infinity) return;
  // This thread is always one of them.
  if (!['R', 'D'].includes(statOf(process.pid)[0]) && runnableThreads() <= 1) shared[IDLE] += TICK_MS;
  if (effort() > shared[DEADLINE]) process.kill(process.pid, 'SIGKILL');
}

if (isMainThread) new Worker(import.meta.filename, { workerData: shared }).unref();
else setInterval(watch, TICK_MS);
