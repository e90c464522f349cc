import type { Authority, Target } from '../../generated/formats.js';
import { type Fault, targetFault } from '../../input/fault.js';
import { misspelt, pathFaults } from '../command/faults.js';

/** For each kind that reads the settings of a sandbox on the host's own files. */
export function settingsFaults({ env = {}, file = '' }: Target, authority: Authority): Fault[] {
  const moved: Fault = {
    at: ['authority', 'repository', 'path'],
    subject: 'authority.repository',
    message: 'This kind shows the repository at its path on the host.',
    fix: 'Leave the path out.',
  };
  return [
    ...(file.includes('\0') ? [targetFault('file', 'The path holds a NUL.', 'Remove it.')] : []),
    ...((authority.repository.path ?? '{repository}') === '{repository}' ? [] : [moved]),
    ...misspelt(['target', 'env'], 'target.env', Object.values(env).join(' ')),
    ...pathFaults(authority),
  ];
}
