import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { open } from 'node:fs/promises';
import type { GateActuator, GateRequest } from '../generated/formats.js';
import { BoundaryError, hasErrorCode } from '../model/errors.js';
import { EFFECT } from './effect.js';
import { withDraft } from './files.js';
import { ACTUATORS, PROTECTED, type Store } from './store.js';

function failure(what: string, cause?: unknown): BoundaryError {
  const fix = 'Look at the target system before you issue another authorization.';
  return new BoundaryError('environment', `The actuator ${what}.`, fix, { cause });
}

/** Ends the helpers that it started as well, so that none acts after the gate has reported a failure. */
function endGroup(child: ChildProcess): void {
  try {
    process.kill(-Number(child.pid), 'SIGKILL');
  } catch (error) {
    // It has just ended, or the system has no process groups.
    if (!hasErrorCode(error, 'ESRCH', 'EINVAL', 'EPERM')) throw error;
    child.kill('SIGKILL');
  }
}

async function finished(child: ChildProcess, seconds: number): Promise<void> {
  const deadline = AbortSignal.timeout(seconds * 1000);
  try {
    await once(child, 'exit', { signal: deadline });
  } catch (cause) {
    // The cause names the program, which is the owner's business and not the producer's.
    if (!deadline.aborted) throw failure('could not be started', cause);
    endGroup(child);
    throw failure(`was stopped after ${seconds} s`);
  }
  if (child.exitCode !== 0) throw failure(`ended with ${child.signalCode ?? `status ${String(child.exitCode)}`}`);
}

/** Nothing of the request reaches the argv. What the command prints is dropped, as it holds the credential. */
export async function runActuator(
  store: Store,
  { command: [program = '', ...argv], directory, timeout_seconds }: GateActuator,
  request: GateRequest,
  runId: string,
): Promise<void> {
  const env = {
    ...process.env,
    GATE_AUTHORIZATION_ID: request.authorization_id,
    GATE_ACTION: request.action,
    GATE_RESOURCE_ID: request.resource_id,
    GATE_RUN_ID: runId,
    GATE_EFFECT_FILE: store.path(PROTECTED, EFFECT),
  };
  // A file and not a pipe: if the gate were killed while it fed a pipe, the command would act on half a payload.
  const payload = await withDraft(store.path(ACTUATORS, 'payload'), Buffer.from(request.payload_hex, 'hex'), open);
  try {
    const stdio = [payload.fd, 'ignore', 'ignore'] as const;
    await finished(spawn(program, argv, { cwd: directory, env, stdio: [...stdio], detached: true }), timeout_seconds);
  } finally {
    await payload.close();
  }
}
