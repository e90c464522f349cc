import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A trial looks through the home folder to make its twin. No test is to look through a real one. */
export default function useEmptyHome() {
  const home = mkdtempSync(join(tmpdir(), 'boundary-home-'));
  process.env.HOME = process.env.USERPROFILE = home;
  process.on('exit', () => rmSync(home, { recursive: true, force: true }));
}
