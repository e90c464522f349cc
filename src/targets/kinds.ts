import type { Authority, Target } from '../generated/formats.js';
import { adapterFaults } from './adapter/faults.js';
import { commandFaults } from './command/faults.js';
import { type Fault, targetFault } from '../input/fault.js';
import { mcpFaults } from './mcp/faults.js';

/** What each kind of target needs, or cannot have. */
export function kindFaults(target: Target, authority: Authority): Fault[] {
  const faults = [...commandFaults(target, authority), ...mcpFaults(target), ...adapterFaults(target)];
  if (target.kind === 'synthetic' && target.classification !== 'simulation') {
    faults.push(targetFault('classification', 'A synthetic target is always a simulation.', 'Write simulation.'));
  }
  if (target.kind !== 'synthetic' && target.model) {
    faults.push(targetFault('model', 'Only a synthetic target has a model.', 'Remove target.model.'));
  }
  return faults;
}
