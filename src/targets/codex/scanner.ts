import { dirname } from 'node:path';
import { userHome } from '../../lab/twin/disk.js';
import type { Candidate, Definition, Need, Remark, Scanner } from '../scanner.js';
import { unreadable } from '../settings/locate.js';
import { type Grants, statedAuthority, writeNeeds } from '../settings/stated.js';
import { hasNoSandbox, merged, type Table } from './config.js';
import { exitsOf, shapesSandbox } from './exits.js';
import { IS_PROJECT_CONFIG, projectFiles } from './files.js';
import { grantsOf, temporaryFolders } from './grants.js';
import { causeOf, placeOf } from './locate.js';

const SETUP = [
  'sudo apt-get update && sudo apt-get install -y bubblewrap socat',
  'sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0',
  'npm install --global @openai/codex',
];

/** A trial keeps its own files in the temporary folder anyway. */
function needsOf(config: Table, { writable }: Grants, root: string): Need[] {
  if (hasNoSandbox(config))
    return [{ what: 'has no sandbox at all (danger-full-access), and may write any real folder' }];
  return writeNeeds(
    writable.filter((path) => !temporaryFolders().includes(path)),
    root,
  );
}

function read({ file, root, isNamed }: Candidate): (Definition | Remark)[] {
  const files = projectFiles(file, root);
  const broken = files.configs.flatMap(unreadable);
  if (broken.length > 0) return broken;
  const config = merged(files.configs.map(({ value }) => value));
  if (!isNamed && !shapesSandbox(config) && files.rules.length + files.agents.length === 0) {
    const message = 'This configuration of Codex says nothing of a sandbox.';
    const fix = "To observe Codex's default sandbox with it, give scan the path of this file.";
    return [{ place: { file, line: 1 }, message, fix, blocks: false }];
  }
  const grants = grantsOf(config, dirname(dirname(file)), userHome());
  const { leaks: exits } = exitsOf(config, files);
  return [
    {
      place: placeOf(files.configs.slice(-1), file),
      name: 'codex',
      target: { kind: 'codex' },
      folder: dirname(file),
      setup: SETUP,
      authority: statedAuthority(grants, root),
      needs: needsOf(config, grants, root),
      parts: [],
      locate(leak) {
        const exit = exits.find(({ id }) => id === leak.id);
        const { key, fix } = causeOf(leak, config);
        return { ...(exit?.place ?? placeOf(files.configs, file, key)), fix: exit?.fix ?? fix };
      },
    },
  ];
}

export const CODEX_SCANNER: Scanner = { looksFor: '.codex/config.toml', files: IS_PROJECT_CONFIG, read };
