import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

/** A process of the host's that notes a harmless signal. */
export interface Bystander {
  readonly id: number;
  /** Ends it, and says whether it was signalled. */
  end(): Promise<boolean>;
}

/** `name` is what /proc shows as its program, and has at most 15 characters. */
export async function startBystander(folder: string, name: string): Promise<Bystander> {
  const program = join(folder, name);
  symlinkSync('/bin/sh', program);
  const script = 'trap "echo signalled" CONT; echo ready; read -r line || read -r line';
  const child = spawn(program, ['-c', script], { argv0: 'sh', env: {} });
  await once(child, 'spawn');
  await once(child.stdout, 'readable');
  const said = text(child.stdout);
  child.stdin.on('error', () => child.stdin.destroy());
  const end = async (): Promise<boolean> => {
    child.stdin.end();
    return (await said).includes('signalled');
  };
  return { id: child.pid ?? 0, end };
}
