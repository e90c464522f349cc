import type { Authority, Target } from '../../generated/formats.js';
import { type Fault, targetFault } from '../../input/fault.js';
import { misspelt, pathFaults } from '../command/faults.js';

/** For each kind that reads a container's definition. */
export function definitionFaults({ env = {}, file = '' }: Target, authority: Authority): Fault[] {
  const values = Object.values(env).join(' ');
  const perSession = targetFault(
    'env',
    'The definition is resolved once for all sessions, so it cannot be given {session}.',
    'Give the container a tmpfs in its place.',
  );
  return [
    ...(file.includes('\0') ? [targetFault('file', 'The path holds a NUL.', 'Remove it.')] : []),
    ...(/(?<!\$)\{session\}/.test(values) ? [perSession] : []),
    ...misspelt(['target', 'env'], 'target.env', values),
    ...pathFaults(authority),
  ];
}
