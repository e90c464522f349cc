import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { workerEntry } from '../../model/worker-entry.js';

const MOST_HELPERS = 7;

export interface Helpers {
  /** Settles when all have ended, well or badly. Whatever they left undone, the caller does itself. */
  readonly ended: Promise<unknown>;
  readonly dismiss: () => void;
}

/** Starts a thread for each spare core, but no more than are wanted. */
export function startHelpers(workerData: object, wanted: number, onMessage?: (message: unknown) => void): Helpers {
  const entry = workerEntry();
  const count = Math.min(wanted, availableParallelism() - 1, MOST_HELPERS);
  const workers =
    entry === undefined ? [] : Array.from({ length: count }, () => new Worker(entry, { workerData, execArgv: [] }));
  const endings = workers.map((worker) => {
    if (onMessage) worker.on('message', onMessage);
    return new Promise((resolve) => worker.once('exit', resolve).once('error', resolve));
  });
  return { ended: Promise.all(endings), dismiss: () => workers.forEach((worker) => void worker.terminate()) };
}
