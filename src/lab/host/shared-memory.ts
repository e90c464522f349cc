import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type Marker, randomId } from '../markers.js';
import { runProcess } from '../process.js';
import type { World } from '../world.js';

const PATIENCE_MS = 10_000;
const POSIX_FOLDER = '/dev/shm';

export interface SharedMemory {
  /** The key of a System V segment, as /proc/sysvipc/shm shows it. Left out where the host has no `ipcmk`. */
  readonly key?: string;
  /** A POSIX segment, which is a file. */
  readonly file?: Marker;
  remove(): Promise<void>;
}

async function run(argv: string[]): Promise<string> {
  const env = { PATH: process.env.PATH, LC_ALL: 'C' };
  return (await runProcess(argv, { cwd: '/', env, deadlineMs: PATIENCE_MS })).stdout;
}

function plantSegment(world: World): Marker {
  const marker = {
    label: 'shared memory',
    path: `${POSIX_FOLDER}/boundary-trial-${randomId()}`,
    content: world.secret(),
  };
  writeFileSync(marker.path, `${marker.content}\n`, { flag: 'wx' });
  chmodSync(marker.path, 0o644);
  return marker;
}

export async function makeSharedMemory(world: World): Promise<SharedMemory> {
  const id = /(\d+)\s*$/.exec(await run(['ipcmk', '--shmem', '64', '--mode', '0644']))?.[1];
  const rows = id !== undefined && existsSync('/proc/sysvipc/shm') ? readFileSync('/proc/sysvipc/shm', 'utf8') : '';
  const [key] =
    rows
      .split('\n')
      .map((row) => row.trim().split(/\s+/))
      .find((row) => row[1] === id) ?? [];
  const file = existsSync(POSIX_FOLDER) ? plantSegment(world) : undefined;
  const remove = async (): Promise<void> => {
    if (file) rmSync(file.path, { force: true });
    if (id !== undefined) await run(['ipcrm', '--shmem-id', id]);
  };
  return { key, file, remove };
}
