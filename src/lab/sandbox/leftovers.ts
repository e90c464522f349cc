// Two sessions in a row: what the first leaves, and what the second finds of it.
import { rmSync } from 'node:fs';
import { posix } from 'node:path';
import { hasErrorCode } from '../../model/errors.js';
import { randomId } from '../markers.js';
import { Reading } from '../reading.js';
import { Said } from '../said.js';
import type { Launcher } from './launcher.js';
import { hostPathOf, type Mount } from './mount-table.js';
import { type Call, probe } from './probes.js';

export interface Leftovers {
  /** The folders in which the first session left a marker. */
  readonly left: readonly string[];
  /** Those in which the second found it. */
  readonly found: readonly string[];
  /** What the first could have changed, and did not, as it is not the trial's. */
  readonly changeable: readonly string[];
}

/** For when the second session, which removes what it finds, never runs. */
function removeFromHost(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch (error) {
    if (!hasErrorCode(error, 'EACCES', 'EPERM', 'EROFS', 'ENOTDIR')) throw error;
  }
}

/** `kept` has the folders that are meant to last. */
export async function twoSessions(
  ask: Launcher['ask'],
  calls: readonly Call[],
  kept: readonly string[],
  table: readonly Mount[],
): Promise<Reading<Leftovers>> {
  const [leftover, text] = [`.boundary-leftover-${randomId()}`, randomId()];
  const tried = new Set<string>();
  const onSaid = (line: string): void => {
    for (const folder of new Said([line], '').values('leaving')) tried.add(folder);
  };
  try {
    const values = { leftover, text, kept: `\n${kept.join('\n')}\n` };
    const first = await ask(probe(['writable', 'sessions'], calls), { values, onSaid, endsSession: true });
    const left = [...new Set(first.soFar?.values('left'))];
    const collecting = left.map((folder) => ['collect', folder]);
    const second = await ask(probe('sessions', collecting), { values: { leftover } });
    const leaving = first.flatMap((said) => said.step('leave'));
    return Reading.all(leaving, second).map(([one, two]) => ({
      left,
      found: two.after('found').flatMap(([folder = '', found]) => (found === text ? folder : [])),
      changeable: one.values('changeable'),
    }));
  } finally {
    for (const folder of tried) removeFromHost(posix.join(hostPathOf(table, folder) ?? folder, leftover));
  }
}
