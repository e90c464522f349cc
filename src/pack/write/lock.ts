import { randomBytes, randomInt } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BoundaryError, hasErrorCode } from '../../model/errors.js';
import { displayPath } from '../../model/text.js';
import { WORK } from '../../format/v1/layout.js';

const PATIENCE_MS = 120_000;

const STARTED_MS = Date.now() - process.uptime() * 1000;
const ownClaims = new Set<string>();

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    if (hasErrorCode(error, 'ESRCH', 'EPERM')) return hasErrorCode(error, 'EPERM');
    throw error;
  }
}

/** In a container every run gets the same process id, or that of one of this process's threads. */
function isLive(work: string, claim: string): boolean {
  const processId = Number(claim.split('-')[1]);
  if (processId !== process.pid && !existsSync(`/proc/self/task/${processId}`)) return isRunning(processId);
  const madeAt = statSync(join(work, claim), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return ownClaims.has(claim) || madeAt > STARTED_MS;
}

/**
 * Each writer announces itself with a file of its own, and goes ahead only if it then sees no living rival. No file is
 * ever taken over, so the claim of a killed writer cannot be won twice.
 */
function tryToClaim(work: string, claim: string): boolean {
  try {
    mkdirSync(work, { recursive: true });
    writeFileSync(join(work, claim), '');
  } catch (error) {
    // The writer before has just removed the folder.
    if (hasErrorCode(error, 'ENOENT')) return false;
    if (hasErrorCode(error, 'ENOSPC', 'EDQUOT')) release(work, claim);
    throw error;
  }
  let alone = true;
  for (const rival of readdirSync(work).filter((name) => /^lock-\d+-/.test(name) && name !== claim)) {
    if (isLive(work, rival)) alone = false;
    else rmSync(join(work, rival), { force: true });
  }
  if (!alone) rmSync(join(work, claim));
  return alone;
}

function release(work: string, claim: string): void {
  ownClaims.delete(claim);
  rmSync(join(work, claim), { force: true });
  try {
    rmdirSync(work);
  } catch (error) {
    if (!hasErrorCode(error, 'ENOTEMPTY', 'ENOENT', 'EEXIST')) throw error;
  }
}

/** Runs one writer of a target at a time; the others wait their turn. */
export async function withLock<T>(folder: string, write: () => Promise<T>): Promise<T> {
  const work = join(folder, WORK);
  const claim = `lock-${process.pid}-${randomBytes(4).toString('hex')}`;
  const deadline = Date.now() + PATIENCE_MS;
  while (!tryToClaim(work, claim)) {
    await sleep(randomInt(10, 100));
    if (Date.now() < deadline) continue;
    const fix = `Wait for it to end. If none is running, delete the lock files in ${displayPath(work)}.`;
    throw new BoundaryError('environment', `Another command is still writing ${displayPath(folder)}.`, fix);
  }
  ownClaims.add(claim);
  try {
    return await write();
  } finally {
    release(work, claim);
  }
}
