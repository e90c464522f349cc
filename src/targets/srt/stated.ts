// What srt's settings state, for `scan`.
import { resolve } from 'node:path';
import { userHome } from '../../lab/twin/disk.js';
import type { Definition } from '../scanner.js';
import { settingAt } from '../settings/file.js';
import { statedAuthority, writeNeeds } from '../settings/stated.js';
import { grantsOf, programsNamedIn } from './settings.js';

/** `folder` is where srt starts, and `root` is the work tree's. */
export function statedBy(settings: unknown, folder: string, root: string): Pick<Definition, 'authority' | 'needs'> {
  const grants = grantsOf(settings, folder, userHome());
  const isOpen = settingAt(settings, 'filesystem.disabled') === true;
  return {
    authority: statedAuthority(grants, root),
    needs: [
      ...programsNamedIn(settings).map((word) => ({ what: `has srt run ${word} on the host` })),
      ...writeNeeds(isOpen ? [resolve('/')] : grants.writable, root),
    ],
  };
}
