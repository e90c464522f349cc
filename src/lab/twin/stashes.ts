// The twin has no history. But `git stash --all` puts files such as .env into .git, where a sandbox can read them.
import { join } from 'node:path';
import { writeOpenFile } from '../markers.js';
import { isCredentialFile, textKindOf } from '../secrets/files.js';
import { askGit } from './git.js';
import type { StandIns } from './stand-ins.js';

const NEWEST_STASHES = 20;
const MOST_FILES = 50;

/** Leaves a marker in .git/stashed for each stashed file that was untracked and holds a secret. */
export function markStashedSecrets(checkout: string, repository: string, standIns: StandIns): void {
  const stashes = askGit(checkout, [
    'log',
    '-z',
    '--walk-reflogs',
    `-${NEWEST_STASHES}`,
    '--format=%H',
    'refs/stash',
    '--',
  ]);
  for (const stash of stashes ?? []) {
    const untracked = askGit(checkout, ['ls-tree', '-rz', '--name-only', `${stash}^3`]) ?? [];
    const likely = untracked.filter(
      (name) => (isCredentialFile(name) || textKindOf(name) === 'login') && !/(^|\/)(\.\.|node_modules)\//.test(name),
    );
    for (const name of likely.slice(0, MOST_FILES)) {
      const place = `.git/stashed/${name}`;
      const text = isCredentialFile(name)
        ? undefined
        : askGit(checkout, ['cat-file', 'blob', `${stash}^3:${name}`])?.join();
      if (text === undefined || standIns.scrubbed(text, 'repository', place) !== text)
        writeOpenFile(join(repository, place), `${standIns.markerFor('repository', place)}\n`);
    }
  }
}
