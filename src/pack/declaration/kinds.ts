import type { Target } from '../../generated/formats.js';
import type { Fault } from './boundary.js';

function fault(key: keyof Target, message: string, fix: string): Fault {
  return { at: ['target', key], subject: `target.${key}`, message, fix };
}

/** What each kind of target needs, or cannot have. */
export function kindFaults(target: Target): Fault[] {
  const faults: Fault[] = [];
  if (target.kind === 'synthetic' && target.classification !== 'simulation') {
    faults.push(fault('classification', 'A synthetic target is always a simulation.', 'Write simulation.'));
  }
  if (target.kind !== 'synthetic' && target.model) {
    faults.push(fault('model', 'Only a synthetic target has a model.', 'Remove target.model.'));
  }
  return faults;
}
