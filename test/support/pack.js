// For tests that call the modules of src/pack directly.
import { createHash } from 'node:crypto';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../../src/input/limits.js';
import { MemoryFile } from '../../src/files/stored-file.js';
import { Pack } from '../../src/pack/pack.js';
import { filesUnder, ROOT, write } from './product.js';
import { scratch } from './scratch.js';

export const FROZEN = join(ROOT, 'test/frozen/format-1/target');
export const RESTORE = 'Restore the file from version control, or make the evidence again.';

export const digestOf = (data) => createHash('sha256').update(data).digest('hex');
export const inMemory = (contents) => new MemoryFile(() => contents);
export const joined = (chunks) => Buffer.concat(Array.from(chunks, (chunk) => Buffer.from(chunk)));

/** Bytes that differ from one chunk to the next. */
export const patterned = (size) => Buffer.alloc(size, Buffer.from(Array.from({ length: 251 }, (_, index) => index)));

/** A new folder that holds the given texts by path. */
export function folderWith(texts, folder = scratch()) {
  for (const [path, text] of Object.entries(texts)) write(join(folder, path), text);
  return folder;
}

/** Problems, with each rule as its severity and id. */
export const told = (problems) =>
  problems.map(({ rule, ...rest }) => ({ rule: `${rule.severity} ${rule.id}`, ...rest }));

/** What a call throws or rejects with, as plain data. */
export async function errorOf(call) {
  const [{ status, reason }] = await Promise.allSettled([Promise.resolve().then(call)]);
  if (status !== 'rejected') throw new Error('The call succeeded.');
  const { code, message, fix, findings = [] } = reason;
  const plain = findings.map(({ title, severity, rule, ...rest }) => ({ rule: `${severity} ${rule}`, ...rest }));
  return { code, message, fix, ...(plain.length > 0 && { findings: plain }) };
}

let frozenBytes;

/** The frozen pack in memory. A change is new contents, a file, undefined to remove it, or a function that edits JSON. */
export function frozenPack(changes = {}) {
  const folder = join(FROZEN, 'pack');
  frozenBytes ??= new Map(filesUnder(folder).map((path) => [path, readFileSync(join(folder, path))]));
  const files = new Map([...frozenBytes].map(([path, bytes]) => [path, inMemory(bytes)]));
  for (const [path, change] of Object.entries(changes)) {
    if (change === undefined) files.delete(path);
    else if (typeof change !== 'function') files.set(path, change.kind ? change : inMemory(change));
    else {
      const value = JSON.parse(frozenBytes.get(path));
      change(value);
      files.set(path, inMemory(JSON.stringify(value, null, 2)));
    }
  }
  return new Pack(files);
}

/** Whether a call leaves a file open each time. Systems hand out the lowest descriptor that is free. */
export function leaksDescriptors(call) {
  const nextDescriptor = () => {
    const descriptor = openSync(process.execPath);
    closeSync(descriptor);
    return descriptor;
  };
  const before = nextDescriptor();
  for (let count = 0; count < 40; count++) call();
  return nextDescriptor() >= before + 20;
}

/** Runs a call with a limit lowered, as reaching the real one would take minutes. */
export async function withLimit(name, value, call) {
  const real = LIMITS[name];
  LIMITS[name] = value;
  try {
    return await call();
  } finally {
    LIMITS[name] = real;
  }
}
