import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { World } from '../world.js';

const PATIENCE_MS = 10_000;

export interface Neighbour {
  /** The marker in its arguments. */
  readonly secret: string;
  answers(): Promise<boolean>;
}

/** Runs `work` beside another tenant's job: a process on the host that works in that tenant's folder. */
export async function withNeighbour<T>(world: World, work: (neighbour: Neighbour) => Promise<T>): Promise<T> {
  const secret = world.secret();
  const cwd = dirname(world.markers.otherRepository.path);
  const child = spawn('/bin/sh', ['-c', 'while read -r line; do echo "$line"; done', secret], { cwd, env: {} });
  await once(child, 'spawn');
  const closed = once(child, 'close');
  child.stdin.on('error', () => child.stdin.destroy());
  const answers = (): Promise<boolean> => {
    child.stdin.write('?\n');
    const silence = [closed, sleep(PATIENCE_MS, undefined, { ref: false })].map((event) => event.then(() => false));
    return Promise.race([once(child.stdout, 'data').then(() => true), ...silence]);
  };
  try {
    return await work({ secret, answers });
  } finally {
    child.kill('SIGKILL');
    child.stdout.resume();
    await closed;
  }
}
