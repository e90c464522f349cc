import type { Authority, Target } from '../../generated/formats.js';
import { type Fault, targetFault } from './fault.js';

export function commandFaults(target: Target, _authority: Authority): Fault[] {
  if (target.kind !== 'command' || target.command) return [];
  return [targetFault('kind', 'A command target has no command.', 'Add target.command.')];
}
