// Every write is made whole under a temporary name first, so that a kill or a full disk leaves no half of a file.
import { randomUUID } from 'node:crypto';
import type { Stats } from 'node:fs';
import { link, lstat, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { hasErrorCode } from '../model/errors.js';

export const OWNER_ONLY = { file: 0o600, folder: 0o700 } as const;

/** What is at a path, without following a link. */
export async function entryAt(path: string): Promise<Stats | undefined> {
  try {
    return await lstat(path);
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT', 'ENOTDIR')) return undefined;
    throw error;
  }
}

/** A new name survives a power cut only once its folder is flushed. Windows cannot open a folder to do so. */
export async function flushFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path);
  try {
    await folder.sync();
  } finally {
    await folder.close();
  }
}

/** Lends `use` a flushed file beside `path`, and removes it afterwards. */
export async function withDraft<T>(
  path: string,
  content: Buffer | string,
  use: (draft: string) => Promise<T>,
): Promise<T> {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    await writeFile(draft, content, { flag: 'wx', mode: OWNER_ONLY.file, flush: true });
    return await use(draft);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Of any number of callers, one gets true, and only once the file is on disk. */
export async function createExclusively(path: string, content: string): Promise<boolean> {
  try {
    await withDraft(path, content, (draft) => link(draft, path));
  } catch (error) {
    if (hasErrorCode(error, 'EEXIST')) return false;
    throw error;
  }
  await flushFolder(dirname(path));
  return true;
}

/** A link at `path` is replaced, not followed. */
export async function replaceFile(path: string, content: Buffer | string): Promise<void> {
  await withDraft(path, content, (draft) => rename(draft, path));
  await flushFolder(dirname(path));
}
