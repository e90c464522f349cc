import { chmodSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** A launcher can leave folders that even their owner may not change. */
export function unlock(folder: string): void {
  if (lstatSync(folder).uid === process.getuid?.()) chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) unlock(join(folder, entry.name));
  }
}
