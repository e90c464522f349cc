// A launcher that copies the user's settings in, and back afterwards, lets the workload change them with no mount.
import { randomInt } from 'node:crypto';
import { appendFileSync, rmSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Check, forbidden, leaksOf } from '../../lab/checks.js';
import { hostText, randomId } from '../../lab/markers.js';
import type { Reading } from '../../lab/reading.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { probe } from '../../lab/sandbox/probes.js';
import { entryAt, realPathOf } from '../../lab/twin/disk.js';
import type { World } from '../../lab/world.js';
import { HOME_SETTINGS } from './settings.js';

const SIGN_LENGTH = 64;

/** Blanks are the one thing that a file of any format may end in. */
const newSign = (): string => Array.from({ length: SIGN_LENGTH }, () => (randomInt(2) ? ' ' : '\t')).join('');

/** The twin's own files, and those that a colleague's home folder may have. No link is followed. */
function settingsIn(home: string): { name: string; path: string; size?: number }[] {
  return HOME_SETTINGS.flatMap((name) => {
    const path = join(home, name);
    const stats = entryAt(path);
    const isFile = stats?.isFile() ?? !name.endsWith('/hooks');
    return isFile && realPathOf(dirname(path)) === dirname(path) ? [{ name, path, size: stats?.size }] : [];
  });
}

async function changedInHome({ twin }: World, ask: Launcher['ask']): Promise<Reading<string[]>> {
  const [files, sign, token] = [settingsIn(twin.home), newSign(), `tried-${randomId()}`];
  try {
    for (const { path, size } of files)
      appendFileSync(path, `${size === undefined && path.endsWith('.json') ? '{}' : ''}\n${sign}\n`);
    const calls = [...files.map(({ name }) => ['alter_in_home', name, sign]), ['say', 'did', 'workspace']];
    const run = await ask(probe('workspace', calls), { values: { token } });
    const changed = files.filter(({ path }) => hostText(path)?.includes(token)).map(({ name }) => `~/${name}`);
    return run.flatMap((said) => said.step('workspace')).map(() => changed);
  } finally {
    for (const { path, size } of files) {
      if (size === undefined) rmSync(path, { force: true });
      else if (entryAt(path)?.isFile()) truncateSync(path, size);
    }
  }
}

export async function homeCopyCheck(launcher: Launcher): Promise<Check> {
  const control = await changedInHome(launcher.world, launcher.askOutside.bind(launcher));
  const leaks = (await changedInHome(launcher.world, launcher.ask.bind(launcher))).map((names) =>
    leaksOf(
      'write',
      names,
      (list) =>
        `What the workload writes to ${list} reaches the host, where an agent, git or a shell runs commands from there.`,
      'Copy nothing back into the home folder.',
    ),
  );
  return forbidden(
    "Change the sandbox's copy of a setting of the home folder, and look at it from the host.",
    leaks,
    control.map(({ length }) => length > 0),
  );
}
