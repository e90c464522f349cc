import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { brokenBindings } from '../pack/bindings.js';
import { readFolder } from '../pack/files/folder.js';
import { Pack } from '../pack/pack.js';
import { Reading } from './reading.js';

/** Writes the files of a pack to a new folder, and tells from that folder alone whether each claim binds. */
export function bindsFromDisk(files: ReadonlyMap<string, Buffer | string>): Reading<boolean> {
  const folder = mkdtempSync(join(tmpdir(), 'boundary-evidence-'));
  try {
    for (const [path, content] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    const read = readFolder(folder);
    const pack = read.value && new Pack(read.value);
    // A list of observations that cannot be read must not count as a refused alteration.
    if (pack?.observations) return Reading.whole(brokenBindings(pack).length === 0);
    const detail = 'The evidence could not be read back from the temporary folder.';
    return Reading.none({ detail, fix: 'Set TMPDIR to a local folder with free space.' });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
