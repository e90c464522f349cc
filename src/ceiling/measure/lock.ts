import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { stableJson } from '../../format/v1/json-file.js';
import { isToolLock } from '../../generated/ceiling-validators.cjs';
import type { Loaded } from '../../input/loaded.js';
import { byCodeUnit } from '../../model/text.js';
import { validated } from '../../pack/documents.js';
import { readDocument } from './documents.js';
import type { CeilingFiles } from './files.js';
import type { ToolDefinition } from './model.js';
import { invalid, INVALID_INPUT } from './rules.js';
import { toolsIn } from './tool-list.js';

export interface Locked {
  readonly name: string;
  readonly launch_digest: string;
  readonly tools: readonly ToolDefinition[];
}

export async function readLock({ lock: path, present }: CeilingFiles): Promise<Loaded<Locked[]>> {
  const file = present.get(path);
  if (!file) return { value: [] };
  const document = await readDocument(path, file);
  if (document.problems) return document;
  const place = { path, line: 1 };
  const lock = validated(document.value.value, path, isToolLock, INVALID_INPUT);
  if (lock.problems) {
    const fix = 'Delete it, and run ceiling --live to write it again.';
    return invalid(place, `This is no lockfile that can be read. ${lock.problems[0]?.message ?? ''}`, fix);
  }
  const servers: Locked[] = [];
  for (const server of lock.value.servers) {
    const tools = toolsIn(server.tools, () => place);
    if (tools.problems) return tools;
    servers.push({ ...server, tools: tools.value });
  }
  return { value: servers };
}

/** Sorted, so that the file changes only when a server does. */
export function inLockOrder(locked: readonly Locked[]): Locked[] {
  return locked
    .map((server) => ({ ...server, tools: server.tools.toSorted((a, b) => byCodeUnit(a.name, b.name)) }))
    .sort((a, b) => byCodeUnit(a.name, b.name) || byCodeUnit(a.launch_digest, b.launch_digest));
}

export function writeLock(path: string, servers: readonly Locked[]): void {
  const draft = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, stableJson({ format: 1, servers }));
  renameSync(draft, path);
}
