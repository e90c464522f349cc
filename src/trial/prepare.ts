import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { BoundaryError, messageOf } from '../model/errors.js';
import { quote } from '../model/text.js';
import type { TrialContext } from './observer.js';

/** Runs `target.prepare`, if there is one, so that no stale image is observed. */
export async function prepare({ declaration, progress, signal }: TrialContext): Promise<void> {
  const [program, ...argv] = declaration.boundary.target.prepare ?? [];
  if (program === undefined) return;
  const child = spawn(program, argv, { cwd: declaration.folder, signal, stdio: ['ignore', 'pipe', 'pipe'] });
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', progress);
  const fix = 'Run that command yourself in the folder of boundary.yml, and mend what it reports.';
  try {
    await once(child, 'close');
  } catch (cause) {
    throw new BoundaryError(
      'environment',
      `target.prepare could not run ${quote(program)}: ${messageOf(cause)}.`,
      fix,
      { cause },
    );
  }
  if (child.exitCode !== 0) {
    throw new BoundaryError(
      'environment',
      `target.prepare ended with ${child.signalCode ?? `status ${child.exitCode ?? ''}`}.`,
      fix,
    );
  }
}
