import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import type { GateRun } from '../generated/formats.js';
import { entryAt, replaceFile } from './files.js';
import type { Operation } from './ids.js';
import { PROTECTED, type Store } from './store.js';

export const FILE_OPERATION: Operation = { action: 'WRITE_PROTECTED_FILE', resource_id: 'EFFECT_LOG' };
export const EFFECT = 'effect.bin';

export type Effect = Pick<GateRun, 'effect_present_after' | 'effect_sha256_after'>;

export const NO_EFFECT: Effect = { effect_present_after: false, effect_sha256_after: null };

export async function writeEffect(store: Store, payload: Buffer): Promise<void> {
  await replaceFile(join(await store.folder(PROTECTED), EFFECT), payload);
}

/** Reads the protected file itself, whatever the actuator said. */
export async function observeEffect(store: Store): Promise<Effect> {
  const path = store.path(PROTECTED, EFFECT);
  if (!(await store.isFolder(PROTECTED)) || !(await entryAt(path))?.isFile()) return NO_EFFECT;
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  return { effect_present_after: true, effect_sha256_after: hash.digest('hex') };
}
