import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const made = [];
let madeBeforeThisTest = 0;

/** A new empty folder outside the checkout, removed when the test file ends. */
export function scratch() {
  // Only the native one spells out a short name of Windows, such as RUNNER~1.
  made.push(realpathSync.native(mkdtempSync(join(tmpdir(), 'boundary-test-'))));
  return made.at(-1);
}

export function beginTest() {
  madeBeforeThisTest = made.length;
}

export const scratchOfThisTest = () => made.slice(madeBeforeThisTest);

export function removeScratch() {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
