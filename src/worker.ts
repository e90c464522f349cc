// What a helper thread does: it takes from the queue that it was started with, until that is empty.
import { parentPort, workerData } from 'node:worker_threads';
import type { HashQueue } from './pack/hashing/queue.js';
import type { SubjectQueue } from './verify/in-parallel.js';

export async function runWorker(): Promise<void> {
  const queue = workerData as HashQueue | SubjectQueue;
  if (queue.work === 'hash') (await import('./pack/hashing/queue.js')).drain(queue);
  else
    await (
      await import('./verify/in-parallel.js')
    ).drainSubjects(queue, (verified) => parentPort?.postMessage(verified));
}
