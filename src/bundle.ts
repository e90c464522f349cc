// The entry of dist/bundle. The command, the action and the library share its chunks.
export * from './index.js';
export { useWorkerEntry } from './model/worker-entry.js';

export async function runCli(): Promise<void> {
  await (await import('./cli/main.js')).runCli();
}

export async function runAction(): Promise<void> {
  await (await import('./action/main.js')).runAction();
}

export async function runWorker(): Promise<void> {
  await (await import('./worker.js')).runWorker();
}
