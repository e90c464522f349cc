import { LIMITS } from '../../input/limits.js';
import { MANIFEST } from '../../format/v1/layout.js';
import type { StoredFile } from '../../files/stored-file.js';

const SIGNATURE = '\0\0\0\x01Bud1';
const LARGEST = 1024 * 1024;

/** Finder leaves a .DS_Store in each folder that it shows, and zips it too. One that was sealed as evidence stays. */
export function dropFinderFiles(files: Map<string, StoredFile>): void {
  const found = [...files.keys()].filter((name) => name === '.DS_Store' || name.endsWith('/.DS_Store'));
  const manifest = files.get(MANIFEST);
  if (found.length === 0 || !manifest || manifest.size > LIMITS.documentBytes) return;
  const listed = new Set(
    manifest
      .bytes()
      .toString()
      .match(/"[^"]*\.DS_Store"/g),
  );
  for (const name of found.filter((each) => !listed.has(JSON.stringify(each)))) {
    const file = files.get(name);
    if (file && file.size <= LARGEST && file.bytes().toString('latin1').startsWith(SIGNATURE)) files.delete(name);
  }
}
